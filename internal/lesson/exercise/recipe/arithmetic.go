package recipe

import "math"

const (
	// roundoff is the gap, absolute and relative, within which two exact numbers are equal. It keeps
	// every comparison, and so every variant, the same on processors that round differently.
	roundoff = 1e-10
	// cancelled is the share of its terms below which a sum is taken to be exactly zero.
	cancelled = 1e-13
)

// Equals reports whether c and d agree to within their slack.
func (c Cell) Equals(d Cell) bool {
	return math.Abs(c.X-d.X) <= c.Slack+d.Slack+roundoff*max(1, math.Abs(d.X))
}

func (c Cell) below(d Cell) bool { return c.X < d.X && !c.Equals(d) }

// Equals reports whether v and w have one shape and agree to within their slack. A number is
// compared with every entry of a matrix.
func (v Value) Equals(w Value) bool {
	if !v.SameShape(w) && !v.IsScalar() && !w.IsScalar() {
		return false
	}
	return zip(v, w, func(a, b Cell) Cell { return truth(a.Equals(b)) }).Holds()
}

// zip pairs the entries of a and b, repeating a single row or column to fit.
func zip(a, b Value, f func(a, b Cell) Cell) Value {
	fit := func(m, n int) int {
		if m == 1 {
			return n
		}
		if n != 1 && n != m {
			fail("the shapes %d×%d and %d×%d do not fit", a.Rows, a.Cols, b.Rows, b.Cols)
		}
		return m
	}
	return build(fit(a.Rows, b.Rows), fit(a.Cols, b.Cols), func(i, j int) Cell {
		return f(a.At(i%a.Rows, j%a.Cols), b.At(i%b.Rows, j%b.Cols))
	})
}

// loosely lifts f to cells: the result's slack is the most that f moves over the inputs' ranges.
func loosely(f func(x, y float64) float64) func(a, b Cell) Cell {
	return func(a, b Cell) Cell {
		out := Cell{X: f(a.X, b.X)}
		if a.Slack == 0 && b.Slack == 0 {
			return out
		}
		for _, x := range [...]float64{a.X - a.Slack, a.X + a.Slack} {
			for _, y := range [...]float64{b.X - b.Slack, b.X + b.Slack} {
				if moved := math.Abs(f(x, y) - out.X); moved > out.Slack {
					out.Slack = moved
				}
			}
		}
		return out
	}
}

func add(a, b Cell) Cell {
	sum := a.X + b.X
	if math.Abs(sum) < cancelled*math.Abs(a.X) {
		sum = 0
	}
	return Cell{sum, a.Slack + b.Slack}
}

func negate(c Cell) Cell { return Cell{0 - c.X, c.Slack} }

var (
	multiply = loosely(func(x, y float64) float64 { return x * y })
	divide   = loosely(func(x, y float64) float64 { return x / y })
	raise    = loosely(math.Pow)
)

// Minus returns v − w.
func (v Value) Minus(w Value) Value { return zip(v, w.Map(negate), add) }

// Times returns the matrix product, or the multiple when either side is a number.
func (v Value) Times(w Value) Value {
	if v.IsScalar() || w.IsScalar() {
		return zip(v, w, multiply)
	}
	if v.Cols != w.Rows {
		fail("a %d×%d matrix cannot multiply a %d×%d one", v.Rows, v.Cols, w.Rows, w.Cols)
	}
	return build(v.Rows, w.Cols, func(i, j int) (sum Cell) {
		for k := range v.Cols {
			sum = add(sum, multiply(v.At(i, k), w.At(k, j)))
		}
		return sum
	})
}

// SquaredNorm returns the sum of the squares of the entries.
func (v Value) SquaredNorm() Cell { return total(zip(v, v, multiply)) }

func total(v Value) (sum Cell) {
	for _, c := range v.Cells {
		sum = add(sum, c)
	}
	return sum
}

func entrywise(f func(a, b Cell) Cell) func(a, b Value) Value {
	return func(a, b Value) Value { return zip(a, b, f) }
}

var operators = map[string]func(a, b Value) Value{
	"+":  entrywise(add),
	"-":  Value.Minus,
	"*":  Value.Times,
	".*": entrywise(multiply),
	"/":  entrywise(divide),
	"^":  entrywise(raise),
	"<":  entrywise(func(a, b Cell) Cell { return truth(a.below(b)) }),
	">":  entrywise(func(a, b Cell) Cell { return truth(b.below(a)) }),
	"<=": entrywise(func(a, b Cell) Cell { return truth(!b.below(a)) }),
	">=": entrywise(func(a, b Cell) Cell { return truth(!a.below(b)) }),
	"==": func(a, b Value) Value { return boolean(a.Equals(b)) },
	"!=": func(a, b Value) Value { return boolean(!a.Equals(b)) },
	"..": func(a, b Value) Value { return span(a.Whole(), b.Whole()) },
}

func span(first, last int) Value {
	return build(max(0, last-first+1), 1, func(i, _ int) Cell { return Cell{X: float64(first + i)} })
}

// stack sets blocks one above another.
func stack(blocks []Value) (out Value) {
	for _, b := range blocks {
		if len(b.Cells) == 0 {
			continue
		}
		if out.Rows > 0 && b.Cols != out.Cols {
			fail("the blocks between [ and ] do not fit together")
		}
		out = Value{Rows: out.Rows + b.Rows, Cols: b.Cols, Cells: append(out.Cells, b.Cells...)}
	}
	return out
}

// submatrix picks rows and columns, counted from 1.
func submatrix(v, rows, cols Value) Value {
	place := func(c Cell, size int) int {
		i := wholeNumber(c.X)
		if i < 1 || i > size {
			fail("the index %d is outside 1 to %d", i, size)
		}
		return i - 1
	}
	return build(len(rows.Cells), len(cols.Cells), func(i, j int) Cell {
		return v.At(place(rows.Cells[i], v.Rows), place(cols.Cells[j], v.Cols))
	})
}
