package ingest

import (
	"fmt"
	"slices"
	"strings"
)

// noteDoubts says where a table was read in the likelier of two ways.
func (b *builder) noteDoubts() {
	t := &b.table
	note := func(format string, args ...any) { t.Notes = append(t.Notes, fmt.Sprintf(format, args...)) }
	if b.afterGap > 0 {
		note("Read on past the empty line above line %d. If a second matrix starts there, give one at a time.", b.afterGap)
	}
	if t.HasHeader {
		return
	}
	if (t.Cols > 2 && t.Rows > 1 || t.Rows > 2) && countsFromZero(t.FirstRow) {
		note("Kept line %d as data, though pandas also names columns 0, 1, 2 and so on.", t.line(0))
	}
	if t.Rows > 3 && slices.Equal(t.FirstRow, []string{fmt.Sprint(t.Rows - 1), "2"}) {
		note("Kept line %d as data, though it is also the size of the rest. If it only gives the size, take it as the header.", t.line(0))
	}
	// A few short pairs, such as 1,2 and 3,4, are a small matrix beyond doubt.
	if b.mayBeOneColumn() && (t.Rows > 3 || slices.ContainsFunc(b.rows[b.start:], func(r headRow) bool {
		return len(r.cells) == 2 && (len(r.cells[1]) > len(r.cells[0]) || strings.Contains(r.cells[0], "."))
	})) {
		note("Read each line as two numbers. If %s is one, write it with a decimal point and no thousands separator.",
			quote(strings.Join(b.rows[b.start].cells, string(b.separator))))
	}
}

// noteCounter points out a first column that counts up by one, as years and row numbers do, but was not taken as an index.
func (s *selection) noteCounter() {
	const fewest = 3
	col := s.used[0]
	if len(s.used) == 1 || s.Rows-s.top < fewest || s.top == 0 && s.line(0) == 1 { // a bare matrix has no index
		return
	}
	for row := s.top + 1; row < s.Rows; row++ {
		if s.row(row)[col] != s.row(row - 1)[col]+1 {
			return
		}
	}
	s.note("Kept %s in the matrix, though it counts up by one. If it only names the rows, leave it out.", s.quotedName(col))
}
