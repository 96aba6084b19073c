// Package recipe is the small matrix language in which an exercise file draws its numbers, derives
// its answers and states the properties that an answer must have.
package recipe

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"
)

// Cell is a number known to within Slack. Only what a student typed has slack. Arithmetic carries it
// along, so a property holds for a rounded answer exactly when rounding could explain the gap.
type Cell struct{ X, Slack float64 }

// Value is a matrix, of which a number is the 1×1 case, or else a piece of text or an exhibit.
type Value struct {
	Rows, Cols int
	Cells      []Cell // by rows
	Text       string
	Exhibit    *Exhibit
}

// Exhibit is a plot or a picture that a text asks to show.
type Exhibit struct {
	Kind        string // the name of the function that made it
	Data        Value
	Description string
}

// fault is how evaluation unwinds; Expr.Eval turns it into an error.
type fault string

func fail(format string, args ...any) { panic(fault(fmt.Sprintf(format, args...))) }

// maxCells stops a slip such as ones(1e9, 1e9) before it takes the memory.
const maxCells = 1 << 16

func build(rows, cols int, at func(i, j int) Cell) Value {
	if rows < 0 || cols < 0 || rows > maxCells || cols > maxCells || rows*cols > maxCells {
		fail("a %d×%d matrix is out of range", rows, cols)
	}
	v := Value{Rows: rows, Cols: cols, Cells: make([]Cell, rows*cols)}
	for k := range v.Cells {
		v.Cells[k] = at(k/cols, k%cols)
	}
	return v
}

// Scalar returns an exact number.
func Scalar(x float64) Value { return Value{Rows: 1, Cols: 1, Cells: []Cell{{X: x}}} }

// Column returns an exact column vector.
func Column(xs []float64) Value {
	return build(len(xs), 1, func(i, _ int) Cell { return Cell{X: xs[i]} })
}

// FromMatrix returns an exact copy of m.
func FromMatrix(m mat.Matrix) Value {
	rows, cols := m.Dims()
	return build(rows, cols, func(i, j int) Cell { return Cell{X: m.At(i, j)} })
}

// Identity returns the n×n identity.
func Identity(n int) Value { return build(n, n, func(i, j int) Cell { return truth(i == j) }) }

func truth(holds bool) Cell {
	if holds {
		return Cell{X: 1}
	}
	return Cell{}
}

func boolean(holds bool) Value { return Scalar(truth(holds).X) }

// At returns the entry in row i and column j, counted from 0.
func (v Value) At(i, j int) Cell { return v.Cells[i*v.Cols+j] }

// Col returns column j, counted from 0.
func (v Value) Col(j int) Value {
	return build(v.Rows, 1, func(i, _ int) Cell { return v.At(i, j) })
}

// T returns the transpose.
func (v Value) T() Value { return build(v.Cols, v.Rows, func(i, j int) Cell { return v.At(j, i) }) }

// Flat returns the entries, by rows, as one column.
func (v Value) Flat() Value { return Value{Rows: len(v.Cells), Cols: 1, Cells: v.Cells} }

// Diagonal returns the entries (i, i) as a column.
func (v Value) Diagonal() Value {
	return build(min(v.Rows, v.Cols), 1, func(i, _ int) Cell { return v.At(i, i) })
}

// Floats returns the entries by rows.
func (v Value) Floats() []float64 {
	xs := make([]float64, len(v.Cells))
	for k, c := range v.Cells {
		xs[k] = c.X
	}
	return xs
}

// Map applies f to each entry.
func (v Value) Map(f func(Cell) Cell) Value {
	return build(v.Rows, v.Cols, func(i, j int) Cell { return f(v.At(i, j)) })
}

// IsScalar reports whether v is one number.
func (v Value) IsScalar() bool { return len(v.Cells) == 1 }

// IsVector reports whether v is one row or one column.
func (v Value) IsVector() bool { return v.Rows == 1 || v.Cols == 1 }

// SameShape reports whether v and w have the same numbers of rows and columns.
func (v Value) SameShape(w Value) bool { return v.Rows == w.Rows && v.Cols == w.Cols }

// Holds reports whether v, taken as a condition, is true: no entry is zero.
func (v Value) Holds() bool {
	for _, c := range v.Cells {
		if c.X == 0 {
			return false
		}
	}
	return true
}

func (v Value) number() float64 {
	if !v.IsScalar() {
		fail("a single number is needed, not a %d×%d matrix", v.Rows, v.Cols)
	}
	return v.Cells[0].X
}

// Whole returns v as an integer.
func (v Value) Whole() int { return wholeNumber(v.number()) }

func wholeNumber(x float64) int {
	if !isWhole(x) || math.Abs(x) > 1e15 {
		fail("a whole number is needed, not %g", x)
	}
	return int(math.Round(x))
}

func isWhole(x float64) bool { return Cell{X: x}.Equals(Cell{X: math.Round(x)}) }
