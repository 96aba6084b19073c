package ingest

import (
	"regexp"
	"slices"
	"strings"
)

// findNames looks upwards from the first clean row for a row of names. Any rows between are faulty data.
func (l *layout) findNames() bool {
	for i := l.start - 1; i >= 0; i-- {
		r := l.aligned(l.rows[i])
		if l.isNames(r) {
			l.header, l.start = &r.record, i+1
			if lower := l.aligned(l.rows[i+1]); lower.kinds[0] == emptyCell && i+2 < len(l.rows) && l.isNumbering(lower, l.rows[i+2:]) {
				l.header, l.start = &lower.record, i+2 // the second level of pandas's names
				return true
			}
			upper, ok := l.above(2)
			if upper = l.aligned(upper); !ok || !l.isNames(upper) {
				return true
			}
			// Of two rows of words, the lower may be units, or data with a typo.
			if seen, _ := l.overNumbers(r); areUnits(r) {
				l.header = &upper.record
			} else if upper.filled >= r.filled && (seen[wordCell] == 1 || r.numbers > 0) {
				continue
			}
			return true
		}
		if len(r.cells) != l.width && r.numbers == 0 {
			break
		}
	}
	return false
}

// findOtherHeader looks for numbers that name the columns, or for names in a comment, as numpy.savetxt writes them.
func (l *layout) findOtherHeader(head []record) error {
	first := l.aligned(l.rows[l.start])
	if l.start+1 < len(l.rows) && l.isNumbering(first, l.rows[l.start+1:]) {
		l.header = &first.record
		l.start++
		return nil
	}
	if i := slices.IndexFunc(head, func(r record) bool { return r.line == first.line }); i > 0 && head[i-1].comment {
		if r := classify(head[i-1]); r.numbers == 0 && l.isNames(r) && !strings.Contains(r.cells[0], ":") {
			l.header = &r.record
			return nil
		}
	}
	return l.checkLineAbove()
}

// aligned puts a possible header in line with the columns. R and pandas leave out the cell above the row names,
// and some files put a word such as "Data:" before the names.
func (l *layout) aligned(r headRow) headRow {
	switch {
	case len(r.cells) == l.width-1 && r.filled == len(r.cells) && (r.filled > 1 || r.indented) && l.hasRowNames(r):
		r.cells = append([]string{""}, r.cells...)
	case len(r.cells) == l.width+1 && l.separator == ' ' && strings.HasSuffix(r.cells[0], ":"):
		r.cells = r.cells[1:]
	default:
		return r
	}
	return classify(r.record)
}

// hasRowNames reports whether the first column below a possible header holds words or counts the rows.
func (l *layout) hasRowNames(header headRow) bool {
	var names []string
	for _, r := range l.rows {
		if r.line > header.line && l.isTypical(r) {
			names = append(names, r.cells[0])
		}
	}
	if !l.numeric[0] || header.quoted && l.rows[len(l.rows)-1].quoted { // R quotes its row names, in whatever order
		return true
	}
	first, step, rising := progression(names)
	return rising && (header.indented && header.numbers == 0 || step == 1 && (first == 0 || first == 1) && (header.numbers == 0 || first == 0))
}

// progression reports whether cells hold rising whole numbers, the first of them, and their step if it is constant.
func progression(cells []string) (first, step float64, rising bool) {
	previous := 0.0
	step = 1
	for i, cell := range cells {
		v, style, ok := plainNumber(cell)
		switch {
		case !ok || style != wholeNumber || i > 0 && v <= previous:
			return 0, 0, false
		case i == 0:
			first = v
		case i == 1:
			step = v - previous
		case v-previous != step:
			step = 0
		}
		previous = v
	}
	return first, step, len(cells) > 0
}

// areYears reports whether cells are years, in either order.
func areYears(cells []string) bool {
	if len(cells) > 1 && cells[0] > cells[1] {
		cells = slices.Clone(cells)
		slices.Reverse(cells)
	}
	first, _, rising := progression(cells)
	return rising && len(cells) > 1 && first >= 1800 && len(cells[len(cells)-1]) == 4 && cells[len(cells)-1] <= "2100"
}

// countsFromZero reports whether cells are the names that pandas gives to columns that have none.
func countsFromZero(cells []string) bool {
	first, step, rising := progression(cells)
	return rising && first == 0 && step == 1
}

// isNames reports whether a row names the columns in words.
func (l *layout) isNames(r headRow) bool {
	if r.extent() > l.width || len(r.cells) < l.width && len(r.cells) < l.rows[l.start].extent() {
		return false
	}
	seen, columns := l.overNumbers(r)
	if r.filled == 1 && r.kinds[0] != emptyCell {
		return r.words == 1 && columns == 1 && l.numeric[0] && l.rows[l.start].filled == 1 && !startsAsNumber(r.cells[0])
	}
	if r.kinds[0] == wordCell && l.numeric[0] { // such as "wavelength, 400, 410, 420"
		rest := r.cells[1:r.extent()]
		if _, step, _ := progression(rest); len(r.cells[0]) > 2 && !startsWithDigit(r.cells[0]) && (step > 1 && len(rest) > 2 || areYears(rest)) {
			return true
		}
	}
	numbers := r.numbers
	if slices.Contains(r.cells, "pi") { // a name too
		numbers--
	}
	return seen[wordCell] > 0 && 2*(seen[wordCell]+seen[numberCell]) >= columns && seen[wordCell] > numbers
}

// cornerPattern matches a word that names a column of labels, and is hardly a label itself.
var cornerPattern = regexp.MustCompile(`(?i)^(?:name|id|label|sample|subject|student|user|item|gene|country|city|region|date)s?$`)

// isNumbering reports whether a row names the columns by years, or by numbers beside a corner that is empty or a name.
func (l *layout) isNumbering(r headRow, below []headRow) bool {
	if len(r.cells) != l.width {
		return false
	}
	firstNumber := slices.Index(r.kinds, numberCell)
	if firstNumber < 0 {
		return false
	}
	names := r.cells[firstNumber:r.extent()]
	switch {
	case firstNumber > 0 && r.words == 0 && r.filled == len(names):
		corner := firstNumber - 1
		if !l.numeric[corner] && corner < len(below[0].kinds) && below[0].kinds[corner] == wordCell {
			return true
		}
		if from, step, _ := progression(names); corner == 0 && from == 1 && step == 1 && len(names) > 1 &&
			len(below) > 1 && below[0].cells[0] == "1" && below[1].cells[0] == "2" {
			return true // both ways, as R numbers them
		}
		return corner == 0 && (areYears(names) || countsFromZero(names) && (len(names) > 2 || l.hasRowNames(r)) ||
			len(below) > 2 && countsFromZero([]string{below[0].cells[0], below[1].cells[0], below[2].cells[0]}))
	case firstNumber > 0 && len(names) > 1 && cornerPattern.MatchString(r.cells[0]) && below[0].cells[0] != r.cells[0]:
		return true
	case areYears(names):
		next := below[0].cells
		v, _, _ := readCell(next[min(firstNumber, len(next)-1)], true)
		return v < 1800 || v > 2100
	case firstNumber > 0 || len(names) < 2 || !countsFromZero(names) || len(below) < 2 || l.separator == ' ':
		return false
	}
	// pandas writes a point in every float, so 0, 1, 2 above those alone cannot be a row of them.
	return !slices.ContainsFunc(below, func(r headRow) bool {
		return slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" && !strings.ContainsAny(cell, ".,e") })
	})
}

var unitPattern = regexp.MustCompile(`^([(\[].*[)\]]|[-%]|°.|[kcmµn]?(m|g|s|l|L|V|A|W|N|J|K|Hz|Pa|mol)[23²³]?(/.+)?|h|min|deg|units?|<\w+>|)$`)

func areUnits(r headRow) bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool { return !unitPattern.MatchString(cell) })
}
