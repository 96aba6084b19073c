package exercise

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"svdlab/internal/expr"
	"svdlab/internal/ingest"
	"svdlab/internal/lesson/exercise/recipe"
	"svdlab/internal/markup"
	"svdlab/internal/problem"
)

// answer is what a student's text was understood to say.
type answer struct {
	value    recipe.Value // number, vector or matrix
	formulas []*expr.Expr // one, or two for a shape
	rounded  bool         // a formula has a decimal in it
	picks    []int        // places of options or steps
	fillings []answer     // for each step picked, what fills its blank
	tex      string       // the preview
}

// Limits on an answer. Within them, no product that a check forms can overflow.
const (
	maxAnswerLength = 4000 // characters
	maxAnswerSide   = 20
	maxMagnitude    = 1e30
)

func unreadable(position int, format string, args ...any) *Unreadable {
	return &Unreadable{Position: position, Message: fmt.Sprintf(format, args...)}
}

// unparsed turns a parser's error into ours.
func unparsed(err error) *Unreadable {
	if at, ok := errors.AsType[*expr.Error](err); ok {
		return unreadable(at.Position, "%s", at.Message)
	}
	return unreadable(0, "%s", err)
}

// after moves u's position along by the text that came before the piece being read.
func (u *Unreadable) after(before string) *Unreadable {
	u.Position = max(u.Position, 1) + utf8.RuneCountInString(before)
	return u
}

func (u *Unreadable) Error() string { return u.Unwrap().Error() }

// Unwrap returns a problem whose message also says which part is meant, and where.
func (u *Unreadable) Unwrap() error {
	if u.Position == 0 {
		return problem.New(problem.Invalid, "Part %s: %s", u.Part, u.Message)
	}
	return problem.New(problem.Invalid, "Part %s, character %d: %s", u.Part, u.Position, u.Message)
}

func (v *Variant) read(part int, text string) (a answer, u *Unreadable) {
	switch {
	case strings.TrimSpace(text) == "":
		u = unreadable(0, "This part has no answer yet.")
	case utf8.RuneCountInString(text) > maxAnswerLength:
		u = unreadable(0, "An answer can have at most %d characters.", maxAnswerLength)
	default:
		a, u = v.parts[part].read(text)
	}
	if u != nil {
		u.Part = v.Exercise.file.Parts[part].ID.text
	}
	return a, u
}

// Preview typesets what a part's answer is understood to say, as inline HTML. It is empty for
// options; for a proof it shows the last step's typed blank. When the text cannot be read, the error is an *Unreadable.
func (v *Variant) Preview(part, text string) (string, error) {
	at := slices.IndexFunc(v.Exercise.file.Parts, func(p partSpec) bool { return p.ID.text == part })
	if at < 0 {
		return "", problem.New(problem.NotFound, "This exercise has no part of that name.")
	}
	a, u := v.read(at, text)
	switch {
	case u != nil:
		return "", u
	case a.tex == "":
		return "", nil
	}
	return markup.Math(a.tex, false)
}

func (p *numericPart) read(text string) (answer, *Unreadable) {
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
	if x == recipe.RoundTo(x, 10) {
		return recipe.SpellTeX(x)
	}
	return recipe.ExactTeX(x)
}

var (
	bigO           = regexp.MustCompile(`^\s*(?:[OΘ𝒪]|Theta|\\Theta|\\mathcal\{O\})\s*(?:\(|\\left)`)
	shapeSeparator = regexp.MustCompile(`^(?:\\times|by|[xX×*,])`)
	shapeBrackets  = regexp.MustCompile(`^\s*[(\[]([^()]*,[^()]*)[)\]]\s*$`)
)

func (p *symbolicPart) read(text string) (answer, *Unreadable) {
	pieces := [][2]int{{0, len(text)}}
	switch p.kind() {
	case Growth:
		if wrapper := bigO.FindString(text); wrapper != "" {
			pieces[0][0] = len(strings.TrimSuffix(strings.TrimSuffix(wrapper, "("), `\left`))
		}
	case Shape:
		if pieces = splitShape(text); pieces == nil {
			return answer{}, unreadable(0, "Give a shape as rows × columns, such as 7 x 9.")
		}
	}
	a := answer{rounded: strings.Contains(text, ".")}
	var tex []string
	for _, piece := range pieces {
		formula, err := expr.Parse(text[piece[0]:piece[1]], p.letters.all...)
		if err != nil {
			return answer{}, unparsed(err).after(text[:piece[0]])
		}
		a.formulas, tex = append(a.formulas, formula), append(tex, formula.TeX())
	}
	a.tex = strings.Join(tex, ` \times `)
	if p.kind() == Growth {
		a.tex = `\mathcal{O}\left(` + a.tex + `\right)`
	}
	return a, nil
}

// splitShape finds the rows and the columns in "N x k" or "(N, k)", as ranges of bytes.
func splitShape(text string) [][2]int {
	start, end := 0, len(text)
	if inside := shapeBrackets.FindStringSubmatchIndex(text); inside != nil {
		start, end = inside[2], inside[3]
	}
	depth := 0
	for i := start; i < end; i++ {
		depth += strings.Count(text[i:i+1], "(") - strings.Count(text[i:i+1], ")")
		if depth != 0 || strings.HasSuffix(text[:i+1], "max") {
			continue
		}
		if separator := shapeSeparator.FindString(text[i:end]); separator != "" {
			return [][2]int{{start, i}, {i + len(separator), end}}
		}
	}
	return nil
}

var pickPattern = regexp.MustCompile(`[^\s,;]+`)

// readPicks reads letters that name places among count options.
func readPicks(text string, count int) (picks []int, _ *Unreadable) {
	for _, at := range pickPattern.FindAllStringIndex(text, -1) {
		name := strings.ToLower(text[at[0]:at[1]])
		place := strings.Index(alphabet[:count], name)
		if place < 0 || len(name) != 1 {
			return nil, unreadable(1, "Use the letters a to %s, with commas between them.", letter(count-1)).after(text[:at[0]])
		}
		picks = append(picks, place)
	}
	return picks, nil
}

func (p *choicePart) read(text string) (answer, *Unreadable) {
	picks, u := readPicks(text, len(p.options))
	if u == nil && (len(picks) == 0 || !p.many && len(picks) > 1) {
		u = unreadable(0, "Choose one of the options.")
	}
	return answer{picks: picks}, u
}

func (p *matchingPart) read(text string) (answer, *Unreadable) {
	picks, u := readPicks(text, len(p.pairs))
	if u == nil && len(picks) != len(p.pairs) {
		u = unreadable(0, "Choose a match for each of the %d.", len(p.pairs))
	}
	return answer{picks: picks}, u
}

var linePattern = regexp.MustCompile(`[^;\n]+`)

func (p *proofPart) read(text string) (a answer, _ *Unreadable) {
	for _, at := range linePattern.FindAllStringIndex(text, -1) {
		names, filling, _ := strings.Cut(text[at[0]:at[1]], "=")
		picks, u := readPicks(names, len(p.shown))
		if u != nil {
			return a, u.after(text[:at[0]])
		}
		for i, place := range picks {
			own := ""
			if i == len(picks)-1 {
				own = filling
			}
			if u := p.addStep(&a, place, own); u != nil {
				return a, u.after(text[:at[1]-len(own)])
			}
		}
	}
	if len(a.picks) == 0 {
		return a, unreadable(0, "Put at least one step into the proof.")
	}
	return a, nil
}

func (p *proofPart) addStep(a *answer, place int, filling string) *Unreadable {
	number, blank, filled := len(a.picks)+1, p.shown[place].blank, strings.TrimSpace(filling) != ""
	var read answer
	switch {
	case slices.Contains(a.picks, place):
		return unreadable(0, "Step %d repeats an earlier one.", number)
	case blank == nil && filled:
		return unreadable(0, "Step %d has no blank to fill.", number)
	case blank != nil && !filled:
		return unreadable(0, "Step %d has a blank still to fill.", number)
	case blank != nil:
		var u *Unreadable
		if read, u = blank.read(filling); u != nil {
			return unreadable(u.Position, "The blank in step %d cannot be read. %s", number, u.Message)
		}
	}
	a.picks, a.fillings, a.tex = append(a.picks, place), append(a.fillings, read), read.tex
	return nil
}
