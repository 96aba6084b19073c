// Package ingest turns the bytes that a student brings into matrices.
//
// Reading has two steps. Read decodes a file into a Document, which is all that is stored. Select applies the
// student's Choices to a Document, so that any of them can be changed later without the file.
package ingest

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// Document is the working content of one file: a picture, or tables with the likeliest first.
type Document struct {
	Format  string // completes "Read as …", such as "comma-separated text"
	Picture *Picture
	Tables  []Table
	Notes   []string // what was done to the file as a whole
}

// Table is one sheet or array. An array of numbers needs only Name, Rows, Cols and Values.
type Table struct {
	Name       string // unique within its Document
	Rows, Cols int
	Values     []float64 // row by row, a header included; NaN where a cell holds no finite number
	Texts      []Text    // the cells that are neither numbers nor empty, in order
	FirstRow   []string  // the first row as written; nil when it cannot be a header
	HasHeader  bool      // whether the first row is more likely names than data
	Lines      []int32   // the line of the file that each row came from; nil means 1, 2, 3, …
	Margin     int       // how many empty columns of the file lie to the left of the first
	Notes      []string  // what was done to this table
	Problem    string    // why it cannot be opened; such a table has no cells
}

// Text is a cell that holds something other than a finite number.
type Text struct {
	Index int // into Table.Values
	Text  string
}

// Data is what a Document holds under some Choices. Its matrices may share the Document's memory: do not change them.
type Data struct {
	IsImage     bool
	Channels    []Channel
	ColumnNames []string // nil, or one for each column
	RowNames    []string // nil, or one for each row
	Labels      []Label  // the table's columns that are not in the matrix
	Notes       []string // each thing done to the input
	Reading     Reading
}

// Channel is one matrix: a table's, or one colour of a picture.
type Channel struct {
	Name string
	X    *mat.Dense
}

// Label is a named column with one value for each row of the matrix.
type Label struct {
	Name   string
	Values []string
}

// Reading is what the "how this was read" panel shows.
type Reading struct {
	Corner    [][]float64 // the top left of the first channel
	Decisions []string    // the format, then Data.Notes
	Choices   Choices     // as they were asked for
	Tables    []TableInfo // empty unless there are several to pick from
	Columns   []Column    // the table's columns before transposing; empty when there are none to pick from
	Header    bool        // whether the first row was taken as names

	CanHeader, CanTranspose, CanGrey bool  // which switches apply
	Sides                            []int // the longer sides that a picture can be worked at, descending
}

// TableInfo describes a sheet or array that can be picked, unless it has a Problem.
type TableInfo struct {
	Name       string
	Rows, Cols int
	Chosen     bool
	Problem    string
}

// Column describes one column of a table.
type Column struct {
	Number  int    // from 1, as in Choices.Columns
	Name    string // its header, or "column 3"
	Numeric bool   // whether it can be used
	Used    bool
}

// FromMatrix returns a Document that holds a copy of x alone.
func FromMatrix(x mat.Matrix) (*Document, error) {
	rows, cols := x.Dims()
	if err := checkShape(int64(rows), int64(cols)); err != nil {
		return nil, err
	}
	table := Table{Rows: rows, Cols: cols, Values: mat.DenseCopyOf(x).RawMatrix().Data}
	if err := checkFinite(&table); err != nil {
		return nil, err
	}
	return &Document{Format: "a matrix", Tables: []Table{table}}, nil
}

func (t *Table) row(row int) []float64 { return t.Values[row*t.Cols:][:t.Cols] }

// text returns what is written in a cell that holds no number.
func (t *Table) text(row, col int) string {
	i, found := slices.BinarySearchFunc(t.Texts, row*t.Cols+col, func(c Text, index int) int {
		return cmp.Compare(c.Index, index)
	})
	if !found {
		return ""
	}
	return t.Texts[i].Text
}

// line returns the line of the file that a row came from.
func (t *Table) line(row int) int {
	if t.Lines == nil {
		return row + 1
	}
	return int(t.Lines[row])
}
