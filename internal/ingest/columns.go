package ingest

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// columnKind is what a column of a table holds. Only a numberColumn is used unless the student says otherwise.
type columnKind uint8

const (
	numberColumn columnKind = iota
	indexColumn
	textColumn
	sparseColumn
	emptyColumn
	columnKindCount
)

// asideNotes say why columns of each kind are not in the matrix.
var asideNotes = [columnKindCount]string{
	numberColumn: "Left out, as chosen: %s.",
	indexColumn:  "Took %s as an index: it names the rows and is not in the matrix.",
	textColumn:   "Kept as labels, outside the matrix, because they hold text: %s.",
	sparseColumn: "Left out because most values are missing: %s.",
	emptyColumn:  "Left out because there are no values: %s.",
}

// tally counts what a column holds.
type tally struct{ numbers, words, missing int32 }

// isText tells a column of text from a column of numbers with typos, which are few.
func (c tally) isText() bool {
	return c.words > 0 && c.numbers == 0 || c.words >= 3 && c.words > c.numbers || c.words >= 10 && 4*c.words >= c.numbers
}

// gappyRows returns the rows from top on in which some cell holds no number. Most large tables have none.
func (t *Table) gappyRows(top int) (rows []int) {
	for row := top; row < t.Rows; row++ {
		if !allFinite(t.row(row)) {
			rows = append(withRoom(rows), row)
		}
	}
	return rows
}

func (t *Table) tallies(top int, gappy []int) []tally {
	tallies := make([]tally, t.Cols)
	for col := range tallies {
		tallies[col].numbers = int32(t.Rows - top)
	}
	for _, row := range gappy {
		for col, v := range t.row(row) {
			if math.IsNaN(v) {
				tallies[col].numbers--
			}
		}
	}
	for _, cell := range t.Texts {
		if cell.Index < top*t.Cols {
			continue
		}
		switch c := &tallies[cell.Index%t.Cols]; kindOfCell(cell.Text) {
		case numberCell:
			c.numbers++
		case wordCell:
			c.words++
		default:
			c.missing++
		}
	}
	return tallies
}

// columnKinds judges each column by its rows from top on.
func (t *Table) columnKinds(top int, gappy []int) []columnKind {
	kinds := make([]columnKind, t.Cols)
	rows, leading := t.Rows-top, true // an index stands before the numbers
	for col, c := range t.tallies(top, gappy) {
		switch {
		case c.isText() && t.Rows > 1:
			kinds[col] = textColumn
		case c == tally{} && t.Rows > 1:
			kinds[col] = emptyColumn
		case top == 0:
		case c.numbers == 0:
			kinds[col] = emptyColumn
		case leading && t.isIndex(col):
			kinds[col] = indexColumn
		case 2*int(c.numbers+c.words) < rows && c.words == 0:
			kinds[col] = sparseColumn
		}
		leading = leading && kinds[col] != numberColumn
	}
	if !slices.Contains(kinds, numberColumn) { // gaps everywhere are a matter for the rows
		for col, kind := range kinds {
			if kind == sparseColumn {
				kinds[col] = numberColumn
			}
		}
	}
	return kinds
}

// indexHint is what the name of a column says of it.
type indexHint uint8

const (
	noIndex indexHint = iota
	surelyIndex
	indexIfRising
	indexIfWhole
)

// idPattern matches "id", "Student ID", "customer_id" and "PassengerId", but not "acid" or "LIPID".
var idPattern = regexp.MustCompile(`(?i:^id|[ _.]id)$|[a-z]I[dD]$`)

func hintOf(name string) indexHint {
	switch strings.ToLower(strings.Trim(name, ". ")) {
	case "", "unnamed: 0", "rownames", "row.names":
		return surelyIndex
	case "date", "datum", "index", "idx", "#", "no", "nr", "row", "obs", "observation", "case":
		return indexIfRising
	}
	if idPattern.MatchString(name) {
		return indexIfWhole
	}
	return noIndex
}

// isIndex reports whether the numbers in a column, which is not the last, only name the rows below the header.
func (t *Table) isIndex(col int) bool {
	hint := hintOf(t.FirstRow[col])
	if hint == noIndex || col == t.Cols-1 || col > 0 && t.FirstRow[col] == "" && t.FirstRow[col-1] != "" {
		return false
	}
	for row := 1; hint != surelyIndex && row < t.Rows; row++ {
		if v := t.row(row)[col]; v != math.Trunc(v) || hint == indexIfRising && row > 1 && v <= t.row(row - 1)[col] {
			return false
		}
	}
	return true
}
