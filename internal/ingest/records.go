package ingest

import (
	"slices"
	"strings"
	"unicode"

	"svdlab/internal/problem"
)

// sheetCells stands for the separator of a spreadsheet, whose rows come in cells already.
const sheetCells = 0

// record is one row of a file, in cells without their quotes and padding.
type record struct {
	line     int
	cells    []string
	indented bool // it starts with a space or a quote, as the names above an R or pandas printout do
	quoted   bool // it starts with a quote
	comment  bool // its cells are what follows the comment sign
}

// recordSource gives a file's rows one by one, then nil. Each call may overwrite the last one's result.
type recordSource func() (*record, error)

// extent returns how many cells there are up to the last one that is not empty.
func (r *record) extent() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

// splitter cuts text into records. A separator of ' ' stands for any run of white space.
type splitter struct {
	rest      string
	separator byte
	line      int
	record    record
}

func (s *splitter) next() (*record, error) {
	if s.rest == "" {
		return nil, nil
	}
	s.line++
	line, after, _ := strings.Cut(s.rest, "\n")
	r := &s.record
	*r = record{line: s.line, cells: r.cells[:0], quoted: strings.HasPrefix(line, `"`)}
	r.indented = r.quoted || strings.HasPrefix(line, " ")
	if len(line) > longLine {
		n := countCells(line, s.separator)
		if n > longestRow {
			return nil, errTooManyCells
		}
		r.cells = slices.Grow(r.cells, n)
	}
	line, r.comment = cutComment(line)
	if !r.comment && strings.IndexByte(line, '"') >= 0 {
		return r, s.splitQuoted()
	}
	s.rest = after
	if s.separator != ';' {
		line = strings.TrimSuffix(line, ";")
	}
	if s.separator == ' ' {
		for cell := range strings.FieldsSeq(line) {
			r.cells = append(r.cells, cell)
		}
		return r, nil
	}
	start := 0
	for i := range len(line) {
		if line[i] == s.separator {
			r.cells, start = append(r.cells, trimCell(line[start:i])), i+1
		}
	}
	r.cells = append(r.cells, trimCell(line[start:]))
	return r, nil
}

const (
	longLine   = 1 << 20                // the length from which a line's cells are counted before they are stored
	longestRow = MaxEntries + maxLabels // in cells
)

// countCells counts the cells of a line, whatever its quotes, and may stop once they are too many.
func countCells(line string, separator byte) int {
	if separator != ' ' {
		return 1 + strings.Count(line, string(separator))
	}
	n := 0
	for range strings.FieldsSeq(line) {
		if n++; n > longestRow {
			break
		}
	}
	return n
}

func trimCell(cell string) string {
	if n := len(cell); n > 0 && cell[0]-'!' < 94 && cell[n-1]-'!' < 94 {
		return cell
	}
	return strings.TrimSpace(cell)
}

// cutComment returns the text of a line that is a comment, or else the line without a comment after its numbers.
func cutComment(line string) (string, bool) {
	text := strings.TrimLeft(line, " \t")
	if text != "" && (text[0] == '#' || text[0] == '%' || strings.HasPrefix(text, "//")) {
		first := text
		if end := strings.IndexAny(text, ",;\t |"); end >= 0 {
			first = text[:end]
		}
		if !isMissing(first) && !isSheetError(first) {
			return strings.TrimLeft(text, "#%/ "), true
		}
	}
	if at := strings.IndexByte(line, '#'); at > 1 && line[at-1] == ' ' && strings.HasPrefix(line[at:], "# ") {
		if before := strings.TrimRight(line[:at], " "); before != "" && startsWithDigit(before[len(before)-1:]) {
			return before, false
		}
	}
	return line, false
}

// splitQuoted reads a record whose cells may be in quotes, and so hold separators and line ends.
func (s *splitter) splitQuoted() error {
	r := &s.record
	padding, ends := " ", "\n"+string(s.separator)
	if s.separator == ' ' {
		padding, ends = " \t", "\n \t"
	}
	for len(r.cells) <= maxCells {
		s.rest = strings.TrimLeft(s.rest, padding)
		quoted, isQuoted := "", strings.HasPrefix(s.rest, `"`)
		if isQuoted {
			end := closingQuote(s.rest)
			if end < 0 {
				return problem.New(problem.Invalid, "Line %d, column %d opens a quotation mark that is never closed. Close it or remove it.",
					s.line, len(r.cells)+1)
			}
			quoted, s.rest = strings.ReplaceAll(s.rest[1:end], `""`, `"`), s.rest[end+1:]
			s.line += strings.Count(quoted, "\n")
		}
		end := strings.IndexAny(s.rest, ends)
		if end < 0 {
			end = len(s.rest)
		}
		tail := s.rest[:end]
		if strings.Contains(quoted, "\n") && strings.TrimFunc(tail, unicode.IsSpace) != "" {
			return problem.New(problem.Invalid, "Line %d, column %d opens a quotation mark that is not closed in its cell. Close it or remove it.",
				r.line, len(r.cells)+1)
		}
		if cell := trimCell(quoted + tail); cell != "" || isQuoted || s.separator != ' ' {
			r.cells = append(r.cells, cell)
		}
		last := end == len(s.rest) || s.rest[end] == '\n'
		if s.rest = s.rest[min(end+1, len(s.rest)):]; last {
			return nil
		}
	}
	return errTooManyCells
}

// closingQuote returns the index of the quote that closes the one at the start of text, or −1.
func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			if !strings.HasPrefix(text[i+1:], `"`) {
				return i
			}
			i++
		}
	}
	return -1
}

// replay gives the records, and then those of rest, if there is one.
func replay(records []record, rest recordSource) recordSource {
	return func() (*record, error) {
		if len(records) > 0 {
			r := &records[0]
			records = records[1:]
			return r, nil
		}
		if rest == nil {
			return nil, nil
		}
		return rest()
	}
}
