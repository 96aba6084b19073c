package ingest

import (
	"slices"
	"strings"

	"svdlab/internal/problem"
)

// headRow is one of a file's first records, with the kind of each cell.
type headRow struct {
	record
	kinds                  []cellKind
	numbers, words, filled int
}

func classify(r record) headRow {
	row := headRow{record: r, kinds: make([]cellKind, len(r.cells))}
	for i, cell := range r.cells {
		switch row.kinds[i] = kindOfCell(cell); row.kinds[i] {
		case emptyCell:
			continue
		case numberCell:
			row.numbers++
		case wordCell:
			row.words++
		}
		row.filled++
	}
	return row
}

// layout is where a table lies among a file's first records.
type layout struct {
	separator byte
	rows      []headRow // neither comments nor empty
	width     int       // in cells, of most rows with numbers
	numeric   []bool    // for each column, whether it mostly holds numbers
	start     int       // the first row of data, in rows
	header    *record   // in line with the columns; nil if there is none
	margin    int       // the table is the cells from margin up to end
	end       int
}

var errNoNumbers = problem.New(problem.Invalid, "There are no numbers in this. Give a table of numbers, a matrix or an image.")

func findLayout(head []record, separator byte) (*layout, error) {
	l := &layout{separator: separator}
	widest := 0
	for _, r := range head {
		widest = max(widest, len(r.cells))
	}
	for _, r := range head {
		if separator == sheetCells { // a sheet's rows stop at their last value
			r.cells = append(r.cells, make([]string, widest-len(r.cells))...)
		}
		if !r.comment {
			l.rows = append(l.rows, classify(r))
		}
	}
	if !l.findColumns() {
		return nil, errNoNumbers
	}
	for i := range l.rows {
		if r := &l.rows[i].record; l.joinLabel(r) {
			l.rows[i] = classify(*r)
		}
	}
	l.start = slices.IndexFunc(l.rows, l.isClean)
	if l.start < 0 {
		l.start = slices.IndexFunc(l.rows, l.isTypical)
	}
	// However odd the rows above are, one with nothing but numbers is never a title.
	if i := slices.IndexFunc(l.rows[:l.start], func(r headRow) bool { return r.numbers > 1 && r.words == 0 && r.kinds[0] != emptyCell }); i >= 0 {
		l.start = i
	}
	if !l.findNames() {
		for l.start > 0 && l.isData(l.rows[l.start-1]) {
			l.start--
		}
		if err := l.findOtherHeader(head); err != nil {
			return nil, err
		}
	}
	l.findEdges()
	return l, nil
}

func (l *layout) isTypical(r headRow) bool { return len(r.cells) == l.width && r.numbers > 0 }

// findColumns finds the usual width and the columns of numbers. It reports false if there are no numbers.
func (l *layout) findColumns() bool {
	weights := map[int]float64{}
	for _, r := range l.rows {
		if width := len(r.cells); r.numbers > 0 {
			weight := float64(r.numbers) / float64(r.numbers+r.words)
			if r.indented && countsFromZero(r.cells) { // perhaps the names that pandas prints
				weight /= 2
			}
			if weights[width] += weight; weights[width] > weights[l.width] {
				l.width = width
			}
		}
	}
	l.numeric = make([]bool, l.width)
	for col := range l.numeric {
		var seen [wordCell + 1]int
		for i := range l.rows {
			if r := &l.rows[i]; len(r.cells) == l.width && r.numbers > 0 {
				seen[r.kinds[col]]++
			}
		}
		l.numeric[col] = seen[numberCell] > 0 && seen[numberCell] >= seen[wordCell]
	}
	return l.width > 0
}

// joinLabel makes one cell of a label that spaces have split, as in "New York 1.5 2", and reports whether it did.
func (l *layout) joinLabel(r *record) bool {
	words := len(r.cells) - l.width + 1
	if l.separator != ' ' || l.numeric[0] || words < 2 {
		return false
	}
	label, rest := classify(record{cells: r.cells[:words]}), classify(record{cells: r.cells[words-1:]})
	seen, columns := l.overNumbers(rest)
	// One whole number may end a title or a footnote, as in "Results for 2020".
	if label.words < words || seen[numberCell] < columns || columns == 1 && !strings.ContainsAny(strings.Join(rest.cells[1:], ""), ".,") {
		return false
	}
	r.cells = append([]string{strings.Join(label.cells, " ")}, r.cells[words:]...)
	return true
}

// overNumbers counts the cells of each kind that a row has in the columns of numbers, and those columns.
func (l *layout) overNumbers(r headRow) (seen [wordCell + 1]int, columns int) {
	for col, numeric := range l.numeric {
		if numeric {
			if columns++; col < len(r.kinds) {
				seen[r.kinds[col]]++
			}
		}
	}
	return seen, columns
}

// isClean reports whether a row is data beyond doubt.
func (l *layout) isClean(r headRow) bool {
	seen, columns := l.overNumbers(r)
	return l.isTypical(r) && seen[wordCell] == 0 && 2*seen[numberCell] > columns
}

// isData reports whether a row just above the data is more of it, though faulty, rather than a title.
func (l *layout) isData(r headRow) bool {
	if r.words == 0 || r.numbers > r.words {
		return true
	}
	if r.numbers == 0 {
		seen, _ := l.overNumbers(r)
		return len(r.cells) == l.width && (seen[missingCell] > 0 && seen[wordCell] == 0 || l.width == 1 && startsAsNumber(r.cells[0]))
	}
	return len(r.cells) == l.width && 2*r.filled > l.width || r.kinds[0] == numberCell && l.separator != ' '
}

// findEdges leaves out the empty columns on either side.
func (l *layout) findEdges() {
	l.margin = l.width
	include := func(r *record) {
		l.margin = min(l.margin, slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }))
		l.end = max(l.end, r.extent())
	}
	if l.header != nil {
		include(l.header)
	}
	for _, r := range l.rows[l.start:] {
		if l.isTypical(r) {
			include(&r.record)
		}
	}
}

// above returns the row that is n above the first row of data, if nothing lies between it and the next.
func (l *layout) above(n int) (headRow, bool) {
	i := l.start - n
	if i < 0 || l.rows[i].line+1 != l.rows[i+1].line {
		return headRow{}, false
	}
	return l.rows[i], true
}

// checkLineAbove refuses names that do not fit the columns, which may mean that commas have split the numbers.
func (l *layout) checkLineAbove() error {
	r, ok := l.above(1)
	if !ok || l.separator == ' ' || len(r.cells) == l.width || r.numbers > 0 {
		return nil
	}
	first := l.rows[l.start]
	if r.filled > 1 {
		return raggedError(&first.record, r.line, len(r.cells), l.separator)
	}
	if len(r.cells) > 1 || strings.TrimRight(r.cells[0], ":=") != r.cells[0] || !l.mayBeOneColumn() {
		return nil
	}
	return problem.New(problem.Invalid,
		"Line %d is %s, which could be two numbers or one with a decimal comma. For two, remove line %d or give it two names; for one, write a point.",
		first.line, quote(strings.Join(first.cells, ",")), r.line)
}

func raggedError(r *record, otherLine, want int, separator byte) error {
	advice := "Give every row the same number."
	if separator == ',' && len(r.cells) > want {
		advice += " A number with a comma in it needs quotation marks."
	}
	return problem.New(problem.Invalid, "Line %d has %s, but line %d has %d: they part at column %d. %s",
		r.line, count(len(r.cells), "value"), otherLine, want, min(len(r.cells), want)+1, advice)
}
