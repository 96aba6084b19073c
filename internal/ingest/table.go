package ingest

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/problem"
)

// maxListedColumns bounds the columns that are offered one by one.
const maxListedColumns = MaxShortSide

// selection is a table on its way to becoming a matrix.
type selection struct {
	*Table
	top   int // the first row of data: 1 below a header, else 0
	kinds []columnKind
	used  []int // the columns of the matrix
	rows  []int // the rows of the matrix
	notes []string
}

func (t *Table) data(c Choices) (*Data, error) {
	if t.Problem != "" {
		return nil, problem.New(problem.Invalid, "%s", t.Problem)
	}
	s := &selection{Table: t, notes: slices.Clone(t.Notes)}
	if t.FirstRow != nil && (c.Header == On || c.Header == Auto && t.HasHeader) {
		s.top = 1
		s.note("Took line %d as the header.", t.line(0))
	}
	gappy := t.gappyRows(s.top)
	s.kinds = t.columnKinds(s.top, gappy)
	if err := s.pickColumns(c.Columns); err != nil {
		return nil, err
	}
	if err := s.pickRows(gappy); err != nil {
		return nil, err
	}
	if err := checkShape(int64(len(s.rows)), int64(len(s.used))); err != nil {
		return nil, err
	}
	data := &Data{Channels: []Channel{{Name: "matrix", X: s.matrix()}}, Notes: s.notes}
	s.describe(data)
	return data, nil
}

func (s *selection) note(format string, args ...any) {
	s.notes = append(s.notes, fmt.Sprintf(format, args...))
}

func (s *selection) isNamed(col int) bool { return s.top == 1 && s.FirstRow[col] != "" }

// name returns a column's header, or else its number.
func (s *selection) name(col int) string {
	if s.isNamed(col) {
		return s.FirstRow[col]
	}
	return "column " + strconv.Itoa(s.Margin+col+1)
}

func (s *selection) quotedName(col int) string {
	if s.isNamed(col) {
		return quote(s.name(col))
	}
	return s.name(col)
}

func (s *selection) pickColumns(spans []Span) error {
	for _, span := range spans {
		if span.First < 1 || span.Last > s.Cols {
			return problem.New(problem.Invalid, "There is no column %d: the table has %s.", span.Last, count(s.Cols, "column"))
		}
		for col := span.First - 1; col < span.Last; col++ {
			s.used = append(s.used, col)
		}
	}
	var aside [columnKindCount][]int
	for col, kind := range s.kinds {
		if spans == nil && kind == numberColumn {
			s.used = append(s.used, col)
		} else if _, used := slices.BinarySearch(s.used, col); !used {
			aside[kind] = append(aside[kind], col)
		}
	}
	if len(s.used) == 0 {
		return s.noNumbers()
	}
	for kind, cols := range aside {
		if len(cols) > 0 {
			s.note(asideNotes[kind], list(len(cols), func(i int) string { return s.quotedName(cols[i]) }))
		}
	}
	if spans == nil {
		s.noteCounter()
	}
	return nil
}

func (s *selection) noNumbers() error {
	for _, cell := range s.Texts {
		if row := cell.Index / s.Cols; row >= s.top {
			return problem.New(problem.Invalid, "No column holds numbers: %s has %s. Give a table of numbers, a matrix or an image.",
				s.place(row, cell.Index%s.Cols, "line"), quote(cell.Text))
		}
	}
	return problem.New(problem.Invalid, "There are no numbers below the header. Give a table of numbers, a matrix or an image.")
}

// place names a cell as the file's author would find it.
func (s *selection) place(row, col int, lineWord string) string {
	place := fmt.Sprintf("%s %d, column %d", lineWord, s.line(row), s.Margin+col+1)
	if s.isNamed(col) {
		place += " (" + quote(s.FirstRow[col]) + ")"
	}
	return place
}

// pickRows leaves out the rows with missing values, if there is a header, and refuses any other cell that is no number.
func (s *selection) pickRows(gappy []int) error {
	var dropped []int
	s.rows = make([]int, 0, s.Rows)
	for row := s.top; row < s.Rows; row++ {
		if len(gappy) == 0 || gappy[0] != row {
			s.rows = append(s.rows, row)
			continue
		}
		gappy = gappy[1:]
		values, whole := s.row(row), true
		for _, col := range s.used {
			if !math.IsNaN(values[col]) {
				continue
			}
			if text := s.text(row, col); s.top == 0 || !isMissing(text) {
				return badCell(s.place(row, col, "Line"), text)
			}
			whole = false
		}
		if whole {
			s.rows = append(s.rows, row)
		} else {
			dropped = append(dropped, s.line(row))
		}
	}
	if len(dropped) == 0 {
		return nil
	}
	lines := lineList(dropped)
	if len(s.rows) == 0 {
		return problem.New(problem.Invalid, "Every row has a missing value (%s). Fill them in, or use fewer columns.", lines)
	}
	s.note("Left out %s with missing values: %s.", count(len(dropped), "row"), lines)
	return nil
}

// badCell explains why the text at a place cannot be an entry of a matrix.
func badCell(place, text string) error {
	if isNumber(text) {
		return problem.New(problem.Invalid,
			"%s is %s, but numbers above it use the other of point and comma. Write the whole column one way, without thousands separators.",
			place, quote(text))
	}
	return problem.New(problem.Invalid, "%s%s", place, whyNotAnEntry(text))
}

func (s *selection) matrix() *mat.Dense {
	if len(s.used) == s.Cols && len(s.rows) == s.Rows-s.top {
		return mat.NewDense(len(s.rows), s.Cols, s.Values[s.top*s.Cols:])
	}
	values := make([]float64, 0, len(s.rows)*len(s.used))
	for _, row := range s.rows {
		for _, col := range s.used {
			values = append(values, s.Values[row*s.Cols+col])
		}
	}
	return mat.NewDense(len(s.rows), len(s.used), values)
}

// describe fills in the names, the labels and the panel's switches.
func (s *selection) describe(data *Data) {
	data.Reading.Header, data.Reading.CanHeader = s.top == 1, s.FirstRow != nil && s.Rows > 1
	for col, kind := range s.kinds {
		_, used := slices.BinarySearch(s.used, col)
		if kind != textColumn && kind != emptyColumn && math.IsNaN(s.Values[col]) {
			data.Reading.CanHeader = false // these names cannot be data
		}
		if s.Cols > 1 && s.Cols <= maxListedColumns {
			numeric := kind != textColumn && kind != emptyColumn
			data.Reading.Columns = append(data.Reading.Columns, Column{col + 1, s.name(col), numeric, used})
		}
		switch {
		case used && s.top == 1:
			data.ColumnNames = append(data.ColumnNames, s.name(col))
		case used || kind == emptyColumn:
		case kind == indexColumn && data.RowNames == nil:
			data.RowNames = s.cells(col)
		case len(data.Labels) < maxLabels:
			label := Label{s.name(col), s.cells(col)}
			if data.RowNames == nil && kind == textColumn && allDifferent(label.Values) {
				data.RowNames = label.Values
			}
			data.Labels = append(data.Labels, label)
		}
	}
}

// maxLabels bounds the columns that are offered for colouring a plot.
const maxLabels = 16

// cells returns a column as text, for the rows of the matrix.
func (s *selection) cells(col int) []string {
	cells := make([]string, len(s.rows))
	for i, row := range s.rows {
		if v := s.Values[row*s.Cols+col]; math.IsNaN(v) {
			cells[i] = s.text(row, col)
		} else {
			cells[i] = formatNumber(v)
		}
	}
	return cells
}

func formatNumber(v float64) string {
	if v == math.Trunc(v) && math.Abs(v) < 1e15 {
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return strconv.FormatFloat(v, 'g', -1, 64)
}

func allDifferent(values []string) bool {
	seen := map[string]bool{}
	for _, v := range values {
		if seen[v] {
			return false
		}
		seen[v] = true
	}
	return true
}
