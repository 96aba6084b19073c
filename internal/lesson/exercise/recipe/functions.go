package recipe

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// function is a built-in. Its signature has a letter for each argument: m for a number or matrix,
// t for text and a for either. A final + repeats the letter before it.
type function struct {
	signature string
	apply     func(a []Value) Value
}

// drawing is a built-in that uses chance, which only a script may do.
type drawing struct {
	signature string
	apply     func(r *Random, a []Value) Value
}

var drawings = map[string]drawing{
	"int": {"mm", func(r *Random, a []Value) Value { return r.ints(1, 1, a[0].Whole(), a[1].Whole()) }},
	"ints": {"mmmm", func(r *Random, a []Value) Value {
		return r.ints(a[0].Whole(), a[1].Whole(), a[2].Whole(), a[3].Whole())
	}},
	"distinct":   {"mmm", func(r *Random, a []Value) Value { return r.distinct(a[0].Whole(), a[1].Whole(), a[2].Whole()) }},
	"signs":      {"m", func(r *Random, a []Value) Value { return r.signs(a[0].Whole()) }},
	"pick":       {"a+", func(r *Random, a []Value) Value { return a[r.Between(0, len(a)-1)] }},
	"shuffle":    {"m", func(r *Random, a []Value) Value { return r.shuffle(a[0]) }},
	"frame":      {"m", func(r *Random, a []Value) Value { return r.frame(a[0].Whole(), false) }},
	"orthogonal": {"m", func(r *Random, a []Value) Value { return unitColumns(r.frame(a[0].Whole(), true)) }},
}

var functions = map[string]function{
	"sqrt":  eachEntry(math.Sqrt),
	"abs":   eachEntry(math.Abs),
	"exp":   eachEntry(math.Exp),
	"floor": eachEntry(floor),
	"ceil":  eachEntry(func(x float64) float64 { return 0 - floor(-x) }),
	"round": eachEntry(func(x float64) float64 { return floor(x + 0.5) }),

	"sum":   {"m", func(a []Value) Value { return single(total(a[0])) }},
	"min":   {"m+", func(a []Value) Value { return extreme(a, -1) }},
	"max":   {"m+", func(a []Value) Value { return extreme(a, 1) }},
	"norm":  {"m", func(a []Value) Value { return single(length(a[0])) }},
	"mean":  {"m", func(a []Value) Value { return filled(1, a[0].Rows, 1/float64(a[0].Rows)).Times(a[0]) }},
	"sort":  {"m", func(a []Value) Value { return descending(a[0].Floats()) }},
	"tails": {"m", func(a []Value) Value { return tails(a[0]) }},

	"rows":     {"m", func(a []Value) Value { return Scalar(float64(a[0].Rows)) }},
	"cols":     {"m", func(a []Value) Value { return Scalar(float64(a[0].Cols)) }},
	"eye":      {"m", func(a []Value) Value { return Identity(a[0].Whole()) }},
	"ones":     {"mm", func(a []Value) Value { return filled(a[0].Whole(), a[1].Whole(), 1) }},
	"diag":     {"m", func(a []Value) Value { return a[0].Diag() }},
	"diagonal": {"m", func(a []Value) Value { return a[0].Diagonal() }},
	"resize":   {"mmm", func(a []Value) Value { return a[0].Resize(a[1].Whole(), a[2].Whole()) }},
	"unit":     {"m", func(a []Value) Value { return unitColumns(a[0]) }},

	"sigma":       {"m", func(a []Value) Value { return a[0].Sigma() }},
	"rank":        {"m", func(a []Value) Value { return Scalar(float64(a[0].Rank())) }},
	"left":        {"m", func(a []Value) Value { u, _ := singularVectors(a[0]); return u }},
	"right":       {"m", func(a []Value) Value { _, v := singularVectors(a[0]); return v }},
	"truncate":    {"mm", func(a []Value) Value { return truncate(a[0], a[1].Whole()) }},
	"pinv":        {"m", func(a []Value) Value { return pseudoinverse(a[0]) }},
	"eigenvalues": {"m", func(a []Value) Value { return a[0].Eigenvalues() }},

	"not":   {"m", func(a []Value) Value { return boolean(!a[0].Holds()) }},
	"whole": {"m", func(a []Value) Value { return boolean(allWhole(a[0])) }},
	"apart": {"m+", func(a []Value) Value { return boolean(apart(entriesOf(a))) }},

	"decimal": {"m", func(a []Value) Value { return Value{Text: a[0].TeX(DecimalTeX)} }},
	"list":    {"m", func(a []Value) Value { return Value{Text: a[0].Join(ExactTeX, ", ")} }},
	"join":    {"mt", func(a []Value) Value { return Value{Text: a[0].Join(bracketed, a[1].Text)} }},

	"picture":  exhibit("picture"),
	"spectrum": exhibit("spectrum"),
	"scatter":  exhibit("scatter"),
}

// Functions lists the names of the built-in functions.
func Functions() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(functions)), maps.Keys(drawings))
	return slices.Sorted(slices.Values(append(names, "if")))
}

func call(name string, args []node) node {
	if name == "if" {
		arguments(name, "aaa", args)
		return func(s *Scope) Value {
			if numeric(args[0](s)).Holds() {
				return args[1](s)
			}
			return args[2](s)
		}
	}
	if f, ok := functions[name]; ok {
		evaluate := arguments(name, f.signature, args)
		return func(s *Scope) Value { return f.apply(evaluate(s)) }
	}
	d, ok := drawings[name]
	if !ok {
		fail("there is no function %q; there are %s", name, strings.Join(Functions(), ", "))
	}
	evaluate := arguments(name, d.signature, args)
	return func(s *Scope) Value {
		if s.random == nil {
			fail("%s uses chance, so it belongs under draw", name)
		}
		return d.apply(s.random, evaluate(s))
	}
}

// arguments checks the number of arguments now, and their types when they are evaluated.
func arguments(name, signature string, args []node) func(*Scope) []Value {
	types, repeats := strings.CutSuffix(signature, "+")
	if !repeats && len(args) != len(types) {
		fail("%s takes %d argument(s), not %d", name, len(types), len(args))
	}
	return func(s *Scope) []Value {
		values := make([]Value, len(args))
		for i, arg := range args {
			values[i] = arg(s)
			switch types[min(i, len(types)-1)] {
			case 'm':
				mustBeFinite(numeric(values[i]))
			case 't':
				if values[i].Text == "" {
					fail("argument %d of %s must be text in double quotes", i+1, name)
				}
			}
		}
		return values
	}
}

func eachEntry(f func(float64) float64) function {
	lifted := loosely(func(x, _ float64) float64 { return f(x) })
	return function{"m", func(a []Value) Value { return zip(a[0], Scalar(0), lifted) }}
}

func exhibit(kind string) function {
	return function{"mt", func(a []Value) Value {
		if len(a[0].Cells) == 0 || kind == "scatter" && a[0].Cols != 2 {
			fail("a %d×%d matrix cannot be shown by %s", a[0].Rows, a[0].Cols, kind)
		}
		return Value{Exhibit: &Exhibit{kind, a[0], a[1].Text}}
	}}
}

// floor does not let roundoff pull a whole number down.
func floor(x float64) float64 {
	if isWhole(x) {
		return math.Round(x) + 0
	}
	return math.Floor(x)
}

func single(c Cell) Value { return Value{Rows: 1, Cols: 1, Cells: []Cell{c}} }

func filled(rows, cols int, x float64) Value {
	return build(rows, cols, func(_, _ int) Cell { return Cell{X: x} })
}

func entriesOf(values []Value) (cells []Cell) {
	for _, v := range values {
		cells = append(cells, v.Cells...)
	}
	return cells
}

func extreme(values []Value, direction float64) Value {
	cells := entriesOf(values)
	if len(cells) == 0 {
		fail("an empty list has no smallest or largest entry")
	}
	best := cells[0]
	for _, c := range cells {
		if direction*c.X > direction*best.X {
			best = c
		}
	}
	return single(best)
}

func length(v Value) Cell { return raise(v.SquaredNorm(), Cell{X: 0.5}) }

// tails returns, for each i, the sum of the entries after the i-th, added from the far end.
func tails(v Value) Value {
	out := filled(len(v.Cells), 1, 0)
	for i := len(v.Cells) - 2; i >= 0; i-- {
		out.Cells[i] = add(out.Cells[i+1], v.Cells[i+1])
	}
	return out
}

// Diag returns the square matrix with the entries of v on its diagonal.
func (v Value) Diag() Value {
	return zip(Identity(len(v.Cells)), v.Flat(), multiply)
}

// Resize crops v, or pads it with zeros, below and to the right.
func (v Value) Resize(rows, cols int) Value {
	return build(rows, cols, func(i, j int) Cell {
		if i < v.Rows && j < v.Cols {
			return v.At(i, j)
		}
		return Cell{}
	})
}

func unitColumns(v Value) Value {
	return zip(v, build(1, v.Cols, func(_, j int) Cell { return length(v.Col(j)) }), divide)
}

func allWhole(v Value) bool {
	return !slices.ContainsFunc(v.Cells, func(c Cell) bool { return !isWhole(c.X) })
}

// apart reports whether every two numbers differ by over 2%, well clear of rounding to three figures.
func apart(cells []Cell) bool {
	for i, a := range cells {
		for _, b := range cells[:i] {
			if (Cell{a.X, 0.02 * max(math.Abs(a.X), math.Abs(b.X))}).Equals(b) {
				return false
			}
		}
	}
	return true
}

// bracketed writes x so that it can be multiplied or squared as it stands.
func bracketed(x float64) string {
	if x >= 0 && isWhole(x) {
		return ExactTeX(x)
	}
	return `\left(` + ExactTeX(x) + `\right)`
}
