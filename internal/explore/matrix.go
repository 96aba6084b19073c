package explore

import (
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/expr"
	"svdlab/internal/format"
)

// The sizes of entry, besides 0, that a figure can draw and square with room to spare.
const smallestEntry, largestEntry = 1e-30, 1e9

// Sizes bounds the shape of an editable matrix.
type Sizes struct{ MinRows, MaxRows, MinCols, MaxCols int }

// Exactly allows one shape.
func Exactly(rows, cols int) Sizes { return Sizes{rows, rows, cols, cols} }

func (s Sizes) allow(rows, cols int) bool {
	return s.MinRows <= rows && rows <= s.MaxRows && s.MinCols <= cols && cols <= s.MaxCols
}

func (s Sizes) String() string {
	least, most := format.Shape(s.MinRows, s.MinCols), format.Shape(s.MaxRows, s.MaxCols)
	if least == most {
		return least
	}
	return "from " + least + " to " + most
}

// Matrix is a small matrix that the reader edits. A list of points is one too, a point to a row.
type Matrix struct {
	Name  string
	X     *mat.Dense
	Cells [][]string // as typed, so that 1/3 stays 1/3
	Sizes Sizes
}

// Matrix reads a matrix written as "3,0;4,5". A form sends the same as name.cols and one name.cell an entry.
func (in *Input) Matrix(name, fallback string, sizes Sizes) Matrix {
	cells := splitCells(in.text(name, fallback))
	if cols, _ := strconv.Atoi(in.values.Get(name + ".cols")); cols > 0 && !in.values.Has(name) {
		cells = slices.Collect(slices.Chunk(in.values[name+".cell"], cols))
	}
	ragged := slices.ContainsFunc(cells, func(row []string) bool { return len(row) != len(cells[0]) })
	if len(cells) == 0 || ragged || !sizes.allow(len(cells), len(cells[0])) {
		in.Fail(name, "The matrix %s must be %s, with commas between entries and semicolons between rows.", name, sizes)
		cells = splitCells(fallback)
	}
	m := Matrix{Name: name, X: mat.NewDense(len(cells), len(cells[0]), nil), Cells: cells, Sizes: sizes}
	for i, row := range cells {
		for j, cell := range row {
			value, err := readEntry(cell)
			if err != nil {
				in.Fail(m.Field(i, j), "Row %d, column %d: %v", i+1, j+1, err)
			}
			m.X.Set(i, j, value)
		}
	}
	in.keep(name, joinCells(cells), fallback)
	return m
}

func readEntry(cell string) (float64, error) {
	fail := func(message string) (float64, error) { return 0, &FieldError{Message: message} }
	if strings.TrimSpace(cell) == "" {
		return fail("Type a number, such as 2, −0.5 or 1/3.")
	}
	if strings.ContainsAny(cell, ",;") {
		return fail("Type one number, with a point for decimals.")
	}
	value, err := expr.Number(cell)
	if mistake, ok := errors.AsType[*expr.Error](err); ok {
		return fail(mistake.Message)
	}
	if size := math.Abs(value); size > largestEntry || size != 0 && size < smallestEntry {
		return fail("This figure takes 0 and sizes from " + format.Number(smallestEntry, 1) + " to " + format.Number(largestEntry, 1) + ".")
	}
	return value, nil
}

func splitCells(text string) (cells [][]string) {
	for row := range strings.SplitSeq(text, ";") {
		cells = append(cells, strings.Split(row, ","))
	}
	return cells
}

func joinCells(cells [][]string) string {
	rows := make([]string, len(cells))
	for i, row := range cells {
		rows[i] = strings.Join(row, ",")
	}
	return strings.Join(rows, ";")
}

// Field names the entry in row i and column j, both counted from 0, for a Handle or a FieldError.
func (m Matrix) Field(i, j int) string { return fmt.Sprintf("%s.%d.%d", m.Name, i+1, j+1) }

// Resized returns the state with rows and columns added as zeros or taken off the end,
// or "" when that shape is not allowed.
func (m Matrix) Resized(moreRows, moreCols int) string {
	rows, cols := len(m.Cells)+moreRows, len(m.Cells[0])+moreCols
	if !m.Sizes.allow(rows, cols) {
		return ""
	}
	cells := make([][]string, rows)
	for i := range cells {
		cells[i] = slices.Repeat([]string{"0"}, cols)
		if i < len(m.Cells) {
			copy(cells[i], m.Cells[i])
		}
	}
	return m.Name + "=" + url.QueryEscape(joinCells(cells))
}
