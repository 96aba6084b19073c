package ingest

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"svdlab/internal/problem"
)

// marks settles whether 1.234 and 1,234 are decimals or thousands, once the whole table has been seen.
type marks struct {
	columns []notation // everything seen in each column
	unsure  []notation // for each cell up to the last unsure one: unsurePoint, unsureComma or nothing
}

// add records a cell's notation. It reports false if the cell's decimal mark contradicts its column's.
func (m *marks) add(index, col int, style notation) bool {
	const both = decimalPoint | decimalComma
	if (m.columns[col]|style)&both == both {
		return false
	}
	m.columns[col] |= style
	// A mark that its column has used for decimals is sure.
	if style &= (unsurePoint | unsureComma) &^ (m.columns[col] & both * (unsurePoint / decimalPoint)); style != 0 {
		m.unsure = append(append(m.unsure, make([]notation, index-len(m.unsure))...), style)
	}
	return true
}

// markReading is what an unsure mark turns out to be.
type markReading uint8

const (
	surelyDecimal markReading = iota
	likelyDecimal
	thousandsMark
	undecided
)

// readMark judges an unsure mark by its own column, then by the whole table, then by the separator's customs.
func readMark(mark, column, table notation, separator byte) markReading {
	same, other := decimalPoint, decimalComma
	if mark == unsureComma {
		same, other = other, same
	}
	evidence := column
	if column&(same|other) == 0 {
		evidence = table
	}
	switch {
	case evidence&(same|other) == same:
		return surelyDecimal
	case mark == unsurePoint && separator == sheetCells: // a sheet's true numbers have points, but its text need not
		if table&decimalComma != 0 {
			return undecided
		}
		return surelyDecimal
	case evidence&(same|other) == other && (mark == unsureComma || separator != ' '):
		return thousandsMark
	case evidence&(same|other) != 0 || table&unsurePoint != 0 && table&unsureComma != 0 && separator != ',' && separator != ';':
		return undecided
	case mark == unsureComma && separator == ',':
		return thousandsMark
	case mark == unsureComma && separator == ';':
		return likelyDecimal
	case mark == unsureComma || separator == ';' && (column&wholeNumber != 0 || table&unsureComma != 0):
		return undecided
	case separator == ',' || separator == ' ' || separator == '|':
		return surelyDecimal
	}
	return likelyDecimal
}

// settle corrects the cells that hold thousands and notes each reading that was not plain, or refuses to guess.
func (m *marks) settle(t *Table, separator byte) error {
	var table notation
	for _, column := range m.columns {
		table |= column
	}
	var noted [undecided]notation
	for i, mark := range m.unsure[:min(len(m.unsure), len(t.Values))] {
		if mark == 0 {
			continue
		}
		v, reading := t.Values[i], readMark(mark, m.columns[i%t.Cols], table, separator)
		if reading == undecided {
			decimal := strconv.FormatFloat(v, 'f', 3, 64)
			return problem.New(problem.Invalid,
				"Line %d, column %d is %s, which could be a decimal or a number of thousands. Write %s0 for the first or %s for the second; "+
					"in a spreadsheet, store the cells as numbers with no thousands separator.",
				t.line(i/t.Cols), t.Margin+i%t.Cols+1, asWritten(v, mark), decimal, strings.Replace(decimal, ".", "", 1))
		}
		if reading == thousandsMark {
			t.Values[i] = math.Round(1000 * v)
		}
		if reading != surelyDecimal && noted[reading]&mark == 0 {
			noted[reading] |= mark
			t.Notes = append(t.Notes, fmt.Sprintf(
				"Read %s on line %d as %s, and others like it in the same way. If that is wrong, save the file with decimal points and no thousands separators.",
				asWritten(v, mark), t.line(i/t.Cols), formatNumber(t.Values[i])))
		}
	}
	if !t.HasHeader { // a bare matrix has no dates
		table &^= slash
	}
	for _, n := range []struct {
		style notation
		note  string
	}{
		{decimalComma, "Read the comma as a decimal mark."},
		{percentSign, "Read percentages as fractions, so 50% is 0.5."},
		{slash, "Read cells such as 1/5 as fractions. If they are dates, leave their column out."},
		{accountant, "Read numbers in brackets as negative, so (12) is −12."},
	} {
		if table&n.style != 0 {
			t.Notes = append(t.Notes, n.note)
		}
	}
	return nil
}

func asWritten(v float64, mark notation) string {
	text := strconv.FormatFloat(v, 'f', 3, 64)
	if mark == unsureComma {
		text = strings.Replace(text, ".", ",", 1)
	}
	return quote(text)
}
