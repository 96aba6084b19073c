// Package expr reads the one syntax for numbers and formulas that matrices and exercise answers share:
// 1e-3, 1/3, sqrt(2)/2, √2, \frac{1}{\sqrt{2}}, Sqrt[2], 2N, r(N+n+1), Nn², min(N, n).
package expr

import (
	"fmt"
	"math"
	"unicode/utf8"

	"svdlab/internal/problem"
)

// The bounds that keep parsing and evaluation quick.
const (
	maxLength = 500 // characters
	maxDepth  = 40
)

// Error says why some text cannot be read, and where. It unwraps to a problem of kind Invalid.
type Error struct {
	Position int    // in characters, from 1
	Message  string // whole sentences, without the position
}

func (e *Error) Error() string { return fmt.Sprintf("At character %d: %s", e.Position, e.Message) }

func (e *Error) Unwrap() error { return &problem.Error{Kind: problem.Invalid, Message: e.Error()} }

// Expr is a parsed formula.
type Expr struct {
	kind  kind
	value float64 // of a number or constant
	name  string  // of a variable or function; for a number or constant, its TeX
	args  []*Expr
}

type kind int

const (
	number kind = iota
	constant
	variable
	call
	negation
	percentage
	sum
	difference
	product
	quotient
	power
	root // args: the radicand, then the degree
)

// Parse reads a formula in the given case-sensitive variables. Its errors are of type *Error.
//
// A variable "l" may also be typed as ℓ or \ell, and one such as "sigma1" as σ₁, sigma_1 or \sigma_{1}.
func Parse(text string, variables ...string) (*Expr, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return nil, &Error{maxLength + 1, fmt.Sprintf("This is longer than the limit of %d characters.", maxLength)}
	}
	p := parser{text: text, variables: variables, names: namesFor(variables)}
	e := p.whole()
	if p.err != nil {
		return nil, p.err
	}
	return e, nil
}

// Number reads a formula without variables and returns its value, which is finite. Its errors are of type *Error.
func Number(text string) (float64, error) {
	e, err := Parse(text)
	if err != nil {
		return 0, err
	}
	v := e.Eval(nil)
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return 0, &Error{1, "This has no finite value. Look for a division by zero, the root of a negative number or a huge power."}
	}
	return v, nil
}

// Eval returns the formula's value. That is NaN or infinite where the formula is undefined or a variable has no value.
func (e *Expr) Eval(values map[string]float64) float64 {
	arg := func(i int) float64 { return e.args[i].Eval(values) }
	switch e.kind {
	case variable:
		if v, ok := values[e.name]; ok {
			return v
		}
		return math.NaN()
	case call:
		f, v := functions[e.name], arg(0)
		if f.fold == nil {
			return f.apply(v)
		}
		for i := 1; i < len(e.args); i++ {
			v = f.fold(v, arg(i))
		}
		return v
	case negation:
		return -arg(0)
	case percentage:
		return arg(0) / 100
	case sum:
		return arg(0) + arg(1)
	case difference:
		return arg(0) - arg(1)
	case product:
		return arg(0) * arg(1)
	case quotient:
		return arg(0) / arg(1)
	case power:
		return math.Pow(arg(0), arg(1))
	case root:
		degree := arg(1)
		if degree == 3 {
			return math.Cbrt(arg(0))
		}
		return math.Pow(arg(0), 1/degree)
	default:
		return e.value
	}
}
