package ingest

import (
	"slices"
	"strings"
)

// separators are in order of preference: a later one turns up inside the cells of an earlier one, seldom the reverse.
const separators = "\t;|, "

var separatorNames = map[byte]string{'\t': "tab", ';': "semicolon", '|': "bar", ',': "comma", ' ': "space"}

// findSeparator returns the separator that best parts a sample of lines into numbers.
func findSeparator(sample string) byte {
	if isOneColumn(sample) {
		return '\t'
	}
	var scores [len(separators)]int
	for i := range separators {
		scores[i] = separatorScore(sample, separators[i])
	}
	best := slices.Max(scores[:])
	for i, score := range scores {
		separator := separators[i]
		switch {
		case best == 0 && separator != ' ' && strings.IndexByte(sample, separator) >= 0:
			return separator
		case best == 0 || 5*score < 3*best:
		case separator == '\t' && tabsAlign(sample):
			return ' '
		default:
			return separator
		}
	}
	return '\t' // one column
}

// sampleLines returns the first lines of text that are not comments, with long ones cut short.
func sampleLines(text string) string {
	const maxLines, maxLength, maxSize = 200, 2000, 64 << 10
	var sample strings.Builder
	lines := 0
	for line := range strings.Lines(text) {
		if _, comment := cutComment(line); comment || strings.TrimSpace(line) == "" {
			continue
		}
		if len(line) > maxLength {
			line = line[:1+strings.LastIndexAny(line[:maxLength], "0123456789")] + "\n"
		}
		sample.WriteString(line)
		if lines++; lines == maxLines || sample.Len() > maxSize {
			break
		}
	}
	return sample.String()
}

// eachRecord visits the lines of a sample, each on its own, so that a quote that was cut short spoils only its line.
func eachRecord(sample string, separator byte, visit func(*record)) {
	s := splitter{separator: separator}
	for s.rest = range strings.Lines(sample) {
		if r, _ := s.next(); r != nil {
			visit(r)
		}
	}
}

// separatorScore gives two points for each line that falls into cells with a number among them, and one if some cell
// still holds several numbers. Only lines of one width count.
func separatorScore(sample string, separator byte) int {
	byWidth, best := map[int]int{}, 0
	eachRecord(sample, separator, func(r *record) {
		numbers, lumps := 0, 0
		for _, cell := range r.cells {
			if kind := kindOfCell(cell); kind == numberCell && (separator != ',' || !strings.Contains(cell, " ")) {
				numbers++
			} else if isLump(cell) {
				lumps++
			}
		}
		if numbers > 0 && r.extent() > 1 {
			width := len(r.cells)
			if separator == '\t' {
				width = 0 // see tabsAlign
			}
			byWidth[width] += 2 - min(lumps, 1)
			best = max(best, byWidth[width])
		}
	})
	return best
}

// isLump reports whether a cell is made of numbers and separators.
func isLump(cell string) bool {
	if !strings.ContainsAny(cell, separators) {
		return false
	}
	for part := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if kindOfCell(part) == wordCell {
			return false
		}
	}
	return true
}

// tabsAlign reports whether runs of tabs only line the numbers up: lines differ in tabs, but not in how many cells they fill.
func tabsAlign(sample string) bool {
	widths, fills := map[int]bool{}, map[int]bool{}
	eachRecord(sample, '\t', func(r *record) {
		if row := classify(*r); row.numbers > 0 {
			widths[len(r.cells)], fills[row.filled] = true, true
			fills[len(strings.Fields(strings.Join(r.cells, " ")))] = true
		}
	})
	return len(widths) > 1 && len(fills) == 1
}
