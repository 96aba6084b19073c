package exercise

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"svdlab/internal/expr"
	"svdlab/internal/ingest"
	"svdlab/internal/lesson/exercise/recipe"
)

// Within these limits, no product that a check forms can overflow.
const (
	maxAnswerSide = 20
	maxMagnitude  = 1e30
	// infinite stands in for an entry such as 1/0, which is a mistake to be named and no slip of the pen.
	infinite = maxMagnitude
)

var (
	// dressing is what people and programs put around numbers: "σ1 =", "≈", "np.float64", "5 and 3".
	dressing      = regexp.MustCompile(`(?:[\pL\\][\pL\pN_{}]*\s*)?[=≈]|np\.(?:float|int)\d+|\band\b`)
	angleBrackets = strings.NewReplacer("<", "[", "⟨", "[", ">", "]", "⟩", "]")
	infinity      = regexp.MustCompile(`(?i)∞|\\infty|\b(?:np\.)?inf(?:inity)?\b|\b1/0(\s|[,;)\]]|$)`)
	decimalComma  = regexp.MustCompile(`(\d),(\d)`)
)

// read takes the text as it stands if it can, and otherwise more freely. A complaint is always about the text as it stands.
func (p *numericPart) read(text string) (answer, *Unreadable) {
	a, u := p.readStrictly(text)
	if u == nil {
		return a, p.checkCommas(text, a.value)
	}
	bare := angleBrackets.Replace(dressing.ReplaceAllString(text, " "))
	if p.kind() != Number {
		bare = infinity.ReplaceAllString(bare, recipe.Typed(infinite)+"$1")
	}
	if a, failed := p.readStrictly(bare); failed == nil {
		return a, p.checkCommas(bare, a.value)
	}
	// A matrix that this turns into one column had a row too short, and a lone 1,500 stays ambiguous.
	if a, failed := p.readStrictly(decimalComma.ReplaceAllString(bare, "$1.$2")); failed == nil && (p.kind() == Vector || a.value.Cols > 1) {
		return a, nil
	}
	return a, u
}

// checkCommas turns back a matrix such as "6,32; 3,16" that has the wrong form, but would have the right one with decimal commas.
func (p *numericPart) checkCommas(text string, yours recipe.Value) *Unreadable {
	hasForm := yours.SameShape(p.right)
	if hasForm && p.Check.name == singularValuesCheck {
		hasForm = yours.Equals(yours.Diagonal().Diag().Resize(yours.Rows, yours.Cols))
	}
	if hasForm || p.listsDiagonal(yours) {
		return nil
	}
	other, u := p.readStrictly(decimalComma.ReplaceAllString(text, "$1.$2"))
	if u != nil || other.value.SameShape(yours) || !other.value.SameShape(p.right) && !p.listsDiagonal(other.value) {
		return nil
	}
	return unreadable(0, "These commas could be decimal marks or part the entries. Write decimals with points, or put a space after each comma.")
}

func (p *numericPart) readStrictly(text string) (answer, *Unreadable) {
	read := readArray
	if p.kind() == Number {
		read = readNumber
	}
	a, u := read(text)
	switch {
	case u != nil:
		return a, u
	case slices.ContainsFunc(a.value.Cells, func(c recipe.Cell) bool { return math.Abs(c.X) > maxMagnitude }):
		return a, unreadable(0, "No answer here has a number as large as that.")
	case p.kind() == Vector && !a.value.IsVector():
		return a, unreadable(0, "This is a %d×%d matrix. Give one row or one column of numbers.", a.value.Rows, a.value.Cols)
	case p.kind() == Vector:
		a.value = a.value.Flat()
	}
	a.value = a.value.Map(func(c recipe.Cell) recipe.Cell {
		if math.Abs(c.X) < 1/maxMagnitude {
			return recipe.Cell{}
		}
		return asTyped(c)
	})
	return a, nil
}

func readNumber(text string) (answer, *Unreadable) {
	x, err := expr.Number(text)
	if err != nil {
		return answer{}, unparsed(err)
	}
	formula, err := expr.Parse(text)
	if err != nil {
		return answer{}, unparsed(err)
	}
	return answer{value: recipe.Scalar(x), tex: withDecimal(formula.TeX(), x)}, nil
}

var plainNumber = regexp.MustCompile(`^-?[\d.]+$`)

// withDecimal follows the formula for x with its value, unless it is a plain number already.
func withDecimal(tex string, x float64) string {
	switch value := recipe.DecimalTeX(x); {
	case plainNumber.MatchString(tex) || tex == value:
		return tex
	case value == recipe.SpellTeX(recipe.RoundTo(x, 12)):
		return tex + " = " + value
	default:
		return tex + ` \approx ` + value
	}
}

func readArray(text string) (answer, *Unreadable) {
	m, err := ingest.ParseMatrix(text)
	if err != nil {
		return answer{}, unparsed(err)
	}
	if rows, cols := m.Dims(); max(rows, cols) > maxAnswerSide {
		return answer{}, unreadable(0, "No answer here has more than %d rows or columns.", maxAnswerSide)
	}
	value := recipe.FromMatrix(m)
	return answer{value: value, tex: value.TeX(asEntered)}, nil
}

// asEntered writes a short decimal as it stands, and anything else as the fraction or surd that it is.
func asEntered(x float64) string {
	switch short := recipe.RoundTo(x, 10); {
	case math.Abs(x) == infinite:
		return `\infty`
	case short == recipe.RoundTo(x, 14):
		return recipe.SpellTeX(short)
	}
	return recipe.ExactTeX(x)
}
