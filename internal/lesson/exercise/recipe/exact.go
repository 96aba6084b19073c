package recipe

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// ratio finds p/q = x ≥ 0 with q at most limit, by continued fractions.
func ratio(x float64, limit int) (p, q int, ok bool) {
	if x > 1e15 {
		return 0, 0, false
	}
	p, q = 1, 0
	pBefore, qBefore := 0, 1
	for rest := x; rest <= 1e15; rest = 1 / (rest - math.Floor(rest)) {
		if q > 0 && rest > float64(limit+1) {
			break
		}
		p, pBefore = int(rest)*p+pBefore, p
		q, qBefore = int(rest)*q+qBefore, q
		if q > limit || q > 1 && p > 1e6 {
			break
		}
		if math.Abs(float64(p)/float64(q)-x) <= 2e-13*x {
			return p, q, true
		}
	}
	return 0, 0, false
}

// pullSquares writes n as outside²·inside.
func pullSquares(n int) (outside, inside int) {
	outside, inside = 1, n
	for f := 2; f*f <= inside; f++ {
		for inside%(f*f) == 0 {
			outside, inside = outside*f, inside/(f*f)
		}
	}
	return outside, inside
}

// notation is a way of writing surds: as TeX, or as a student would type them.
type notation struct{ root, timesRoot, fraction string }

var (
	texNotation   = notation{`\sqrt{%d}`, `%d\sqrt{%d}`, `\frac{%s}{%s}`}
	typedNotation = notation{`sqrt(%d)`, `%d*sqrt(%d)`, `%s/%s`}
)

func (n notation) term(whole, root int) string {
	switch {
	case root == 1:
		return strconv.Itoa(whole)
	case whole == 1:
		return fmt.Sprintf(n.root, root)
	}
	return fmt.Sprintf(n.timesRoot, whole, root)
}

// exact writes x as a fraction or surd, if it is one with small numbers.
func (n notation) exact(x float64) (string, bool) {
	if x < 0 {
		text, ok := n.exact(-x)
		return "-" + text, ok
	}
	top, bottom, ok := ratio(x, 5000)
	topRoot, bottomRoot := 1, 1
	if !ok {
		p, q, ok := ratio(x*x, 20000)
		if !ok || p == 0 || p > 1e6 {
			return "", false
		}
		top, topRoot = pullSquares(p)
		bottom, bottomRoot = pullSquares(q)
	}
	if topRoot > 1 && bottomRoot > 1 {
		top, topRoot, bottomRoot = top*topRoot, 1, topRoot*bottomRoot // 2/√6, as in a unit vector
	}
	if bottom == 1 && bottomRoot == 1 {
		return n.term(top, topRoot), true
	}
	below := n.term(bottom, bottomRoot)
	if strings.Contains(below, "*") {
		below = "(" + below + ")"
	}
	return fmt.Sprintf(n.fraction, n.term(top, topRoot), below), true
}

// Typed spells x as a student could type it, with nothing lost.
func Typed(x float64) string {
	if text, ok := typedNotation.exact(x); ok {
		return text
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// ExactTeX writes x as a whole number, fraction or surd where it is one, and otherwise as a decimal.
func ExactTeX(x float64) string {
	if text, ok := texNotation.exact(x); ok {
		return text
	}
	return DecimalTeX(x)
}

// RoundTo rounds x to a number of significant figures.
func RoundTo(x float64, figures int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', figures-1, 64), 64) // At worst ±Inf.
	return rounded
}

// DecimalTeX writes x to four significant figures, or to the unit when it is larger than that.
func DecimalTeX(x float64) string {
	switch size := math.Abs(x); {
	case size == 0:
		return "0"
	case size >= 1e4 && size < 1e12:
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return SpellTeX(RoundTo(x, 4))
}

// SpellTeX writes every digit of x, with a power of ten when it is very large or small.
func SpellTeX(x float64) string {
	if size := math.Abs(x); size == 0 || size >= 1e-4 && size < 1e12 {
		return strconv.FormatFloat(x+0, 'f', -1, 64)
	}
	digits, exponent, found := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
	if !found {
		return `\infty`
	}
	power, _ := strconv.Atoi(exponent) // FormatFloat wrote it.
	if digits == "1" {
		return fmt.Sprintf(`10^{%d}`, power)
	}
	return fmt.Sprintf(`%s \times 10^{%d}`, digits, power)
}

// Join writes the entries of v with a separator between them.
func (v Value) Join(write func(float64) string, separator string) string {
	texts := make([]string, len(v.Cells))
	for k, c := range v.Cells {
		texts[k] = write(c.X)
	}
	return strings.Join(texts, separator)
}

// JoinRows writes the entries of v with one separator within rows and another between them.
func (v Value) JoinRows(write func(float64) string, within, between string) string {
	rows := make([]string, v.Rows)
	for i := range rows {
		rows[i] = Value{Cells: v.Cells[i*v.Cols : (i+1)*v.Cols]}.Join(write, within)
	}
	return strings.Join(rows, between)
}

// TeX writes a number, or a matrix in brackets.
func (v Value) TeX(write func(float64) string) string {
	if v.IsScalar() {
		return write(v.Cells[0].X)
	}
	return `\begin{bmatrix}` + v.JoinRows(write, " & ", ` \\ `) + `\end{bmatrix}`
}

// Exact writes v exactly. A matrix whose entries share a denominator has it taken out in front.
func (v Value) Exact() string {
	if scale, ok := commonDenominator(v); ok {
		return fmt.Sprintf(`\frac{1}{%s}`, ExactTeX(scale)) + v.Times(Scalar(scale)).TeX(ExactTeX)
	}
	return v.TeX(ExactTeX)
}

// commonDenominator finds the least d > 1, whole or a square root, that makes every entry whole.
// It passes over diagonal matrices, which read better entry by entry.
func commonDenominator(v Value) (float64, bool) {
	squared, offDiagonal := 1, false
	for k, c := range v.Cells {
		_, q, ok := ratio(c.X*c.X*float64(squared), 1e6)
		if squared *= q; !ok || squared > 1e6 {
			return 0, false
		}
		offDiagonal = offDiagonal || c.X != 0 && k/v.Cols != k%v.Cols
	}
	d := math.Sqrt(float64(squared))
	return d, squared > 1 && offDiagonal && allWhole(v.Times(Scalar(d)))
}
