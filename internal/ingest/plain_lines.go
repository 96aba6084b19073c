package ingest

import "strings"

// addPlainLines reads the next lines for as long as they hold only plain numbers, without cutting them into cells first.
// It is the quick twin of splitter.next and builder.add, and leaves every other line to them.
func (b *builder) addPlainLines(s *splitter) {
	const maxMisses, cellsAtOnce = 100, 1 << 20
	t := &b.table
	if b.margin > 0 || b.misses > maxMisses {
		return
	}
	for stop := len(t.Values) + cellsAtOnce; len(t.Values) < stop; b.misses-- {
		values, rest, ok := b.plainLine(t.Values, s.rest)
		if !ok {
			b.marks.unsure = b.marks.unsure[:min(len(b.marks.unsure), len(t.Values))]
			b.misses++
			return
		}
		s.rest, s.line = rest, s.line+1
		t.Values, t.Lines, t.Rows = values, append(t.Lines, int32(s.line)), t.Rows+1
	}
}

// plainLine appends the numbers on the first line of text to values, and returns the text after it.
func (b *builder) plainLine(values []float64, text string) ([]float64, string, bool) {
	separator, otherMark, last := b.separator, byte(','), b.table.Cols-1
	if separator == ',' {
		otherMark = '.'
	}
	for col := 0; ; col++ {
		for text != "" && text[0] == ' ' {
			text = text[1:]
		}
		v, style, n := scanNumber(text, otherMark)
		if col == last {
			separator = '\n'
		}
		if n == 0 || n == len(text) || text[n] != separator || !b.marks.add(len(values), col, style) {
			return nil, "", false
		}
		if values, text = append(values, v), text[n+1:]; col == last {
			return values, text, true
		}
	}
}

// countRows counts the lines, from the given one on, that have a digit and are not comments.
// It stops once they are too many.
func countRows(text string, from int) int {
	rows := 0
	for range from - 1 {
		_, text, _ = strings.Cut(text, "\n")
	}
	for i := 0; i < len(text) && rows <= maxCells; i++ {
		c := text[i]
		hasDigit, comment := c-'0' <= 9, (c == '#' || c == '%') && (i == 0 || text[i-1] == '\n')
		if !hasDigit && !comment {
			continue
		}
		if hasDigit {
			rows++
		}
		end := strings.IndexByte(text[i:], '\n')
		if end < 0 {
			break
		}
		i += end
	}
	return rows
}
