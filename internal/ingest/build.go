package ingest

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"svdlab/internal/problem"
)

// maxCells leaves room for names and labels around a matrix at the limit.
const maxCells = MaxEntries * 5 / 4

var errTooManyCells = problem.New(problem.TooLarge, "The table is past the limit of 10 million entries. Keep fewer rows or columns.")

// builder turns the records of a text file or a sheet into a Table.
type builder struct {
	*layout
	table    Table
	marks    marks
	model    int     // the line whose width the others must have
	footer   *record // the first line of what is a footnote unless more data follow
	skipped  [skipReasons][]int
	afterGap int // the first row of bare numbers that an empty line parts from those above
	misses   int // how many more lines were not plain than were
	shared   map[string]string
	lastLine int // where cancellation was last looked for
}

// Why a line is not part of the table.
const (
	skippedTitle = iota
	skippedComment
	skippedFooter
	skipReasons
)

var skipNotes = [skipReasons]string{
	"Skipped the text above the numbers: %s.", "Skipped comments: %s.", "Skipped the text below the numbers: %s.",
}

// buildTable reads a table from its records. If they come from text, its splitter lets a table past the limits be
// refused before it is read, and plain lines be read quickly.
func buildTable(ctx context.Context, next recordSource, separator byte, text *splitter) (*Table, error) {
	var whole splitter
	if text != nil {
		whole = *text
	}
	head, err := readHead(next)
	if err != nil {
		return nil, err
	}
	l, err := findLayout(head, separator)
	if err != nil {
		return nil, err
	}
	firstLine := l.rows[l.start].line
	b := &builder{layout: l, model: firstLine, shared: map[string]string{},
		table: Table{Cols: l.end - l.margin, Margin: l.margin, HasHeader: l.header != nil}}
	if i := slices.IndexFunc(l.rows[l.start:], l.isTypical); i >= 0 {
		b.model = l.rows[l.start+i].line
	}
	if text != nil {
		if err := b.reserve(countRows(whole.rest, firstLine-whole.line), len(whole.rest)); err != nil {
			return nil, err
		}
	}
	b.marks.columns = make([]notation, b.table.Cols)
	if l.header != nil {
		b.model = l.header.line
		b.addHeader()
	}
	for records := replay(head, next); ; {
		r, err := records()
		switch {
		case err != nil:
			return nil, err
		case r == nil:
			return b.finish()
		case l.header != nil && r.line == l.header.line || r.extent() == 0:
		case r.comment:
			b.skipped[skippedComment] = append(b.skipped[skippedComment], r.line)
		case r.line < firstLine:
			b.skipped[skippedTitle] = append(b.skipped[skippedTitle], r.line)
		default:
			if err := b.add(r); err != nil {
				return nil, err
			}
			if text != nil && r == &text.record {
				b.addPlainLines(text)
			}
		}
		if r.line-b.lastLine > 100_000/b.table.Cols {
			if b.lastLine = r.line; ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
}

// readHead returns the first records that are not empty: enough to get past any title.
func readHead(next recordSource) ([]record, error) {
	const minRows, maxRows, enoughCells, maxComments = 3, 300, 20_000, 100_000
	var head []record
	for rows, cells := 0, 0; rows < minRows || rows < maxRows && cells < enoughCells; {
		r, err := next()
		if r == nil || err != nil {
			return head, err
		}
		if r.extent() == 0 {
			continue
		}
		if cells += len(r.cells); cells > maxCells || len(head) > maxComments {
			return nil, errTooManyCells
		}
		head = append(head, *r)
		head[len(head)-1].cells = slices.Clone(r.cells)
		if r.comment {
			cells -= len(r.cells) - 1
		} else {
			rows++
		}
	}
	return head, nil
}

func (b *builder) reserve(rows, size int) error {
	if rows > maxCells {
		return errTooManyCells
	}
	cols := 0
	for col, numeric := range b.numeric {
		if numeric && (b.header == nil || col >= len(b.header.cells) || hintOf(b.header.cells[col]) == noIndex) {
			cols++
		}
	}
	if checkShape(int64(max(rows, 1)), int64(max(cols, 1))) != nil {
		return checkShape(int64(max(rows, 1)), int64(b.table.Cols))
	}
	if rows*b.table.Cols > maxCells {
		return errTooManyCells
	}
	b.table.Values = make([]float64, 0, min((rows+1)*b.table.Cols, size+b.table.Cols))
	b.table.Lines = make([]int32, 0, rows+1)
	if labels := b.rows[len(b.rows)-1].words; labels > 0 {
		b.table.Texts = make([]Text, 0, min((rows+1)*labels, size/2, maxCells)+b.table.Cols)
	}
	return nil
}

func (b *builder) addHeader() {
	cells := make([]string, b.end)
	copy(cells, b.header.cells)
	b.addCells(b.header.line, cells[b.margin:])
	b.marks = marks{columns: make([]notation, b.table.Cols)}
}

func (b *builder) add(r *record) error {
	if b.separator == sheetCells && len(r.cells) < b.end {
		r.cells = append(r.cells, make([]string, b.end-len(r.cells))...)
	}
	b.joinLabel(r)
	fits := len(r.cells) >= b.end && r.extent() <= b.end && strings.Join(r.cells[:b.margin], "") == ""
	// A label with no values is a row with gaps, unless it stands apart or where a number belongs.
	apart := b.table.Rows > 0 && r.line > b.table.line(b.table.Rows-1)+1
	if !fits || r.extent() == b.margin+1 && b.table.Cols > 1 && (b.numeric[b.margin] || apart || b.header == nil) {
		if i := slices.IndexFunc(r.cells, isEllipsis); i >= 0 {
			return elidedError(r.line, i)
		}
		if isProse(r) {
			if b.footer == nil {
				b.footer = &record{line: r.line, cells: slices.Clone(r.cells)}
			}
			b.skipped[skippedFooter] = append(b.skipped[skippedFooter], r.line)
			return nil
		}
	}
	switch {
	case b.footer != nil:
		return problem.New(problem.Invalid, "Line %d, column %d has %s amid the rows of numbers. Remove that line, or keep one table to a file.",
			b.footer.line, b.margin+1, quote(strings.TrimSpace(strings.Join(b.footer.cells, " "))))
	case !fits:
		return raggedError(r, b.model, b.end, b.separator)
	case len(b.table.Values) > maxCells:
		return errTooManyCells
	}
	texts := len(b.table.Texts)
	if apart && b.afterGap == 0 && texts == 0 && len(b.skipped[skippedComment]) == 0 && b.table.line(b.table.Rows-1) > b.model {
		b.afterGap = r.line
	}
	b.addCells(r.line, r.cells[b.margin:b.end])
	for _, cell := range b.table.Texts[texts:] {
		if isEllipsis(cell.Text) || cell.Text == ".." && b.separator == ' ' { // in a file, ".." is a gap
			return elidedError(r.line, b.margin+cell.Index%b.table.Cols)
		}
	}
	return nil
}

func elidedError(line, col int) error {
	return problem.New(problem.Invalid, "Line %d, column %d is an ellipsis. %s", line, col+1, elidedAdvice)
}

// isProse reports whether a row that does not fill the table is a sentence, such as a source or a footnote.
func isProse(r *record) bool {
	row := classify(*r)
	text := strings.TrimSpace(strings.Join(r.cells, " "))
	return row.words > 0 && !startsWithDigit(text) && (row.numbers == 0 && len(text) > 3 || row.words > 2*row.numbers && row.words > 2)
}

func (b *builder) addCells(line int, cells []string) {
	t := &b.table
	if t.Rows == 0 && (t.HasHeader || t.Cols <= maxListedColumns) {
		for _, cell := range cells {
			t.FirstRow = append(t.FirstRow, b.keep(strings.Join(strings.Fields(cell), " ")))
		}
	}
	t.Rows, t.Lines = t.Rows+1, append(t.Lines, int32(line))
	values, spaced := t.Values, b.separator != ','
	for col, cell := range cells {
		v, style, ok := readCell(cell, spaced)
		if !ok || !b.marks.add(len(values), col, style) {
			if v = math.NaN(); cell != "" {
				t.Texts = append(withRoom(t.Texts), Text{len(values), b.keep(cell)})
			}
		}
		values = append(values, v)
	}
	t.Values = values
}

// keep returns a valid copy of a cell, so that the table does not hold on to the whole file. Repeated labels share one.
func (b *builder) keep(cell string) string {
	const maxShared = 1000
	kept, ok := b.shared[cell]
	if !ok {
		if kept = strings.Clone(strings.ToValidUTF8(cell, "\ufffd")); len(b.shared) < maxShared {
			b.shared[cell] = kept
		}
	}
	return kept
}

// withRoom doubles a full slice. Left to itself, append grows a long one by a quarter, and so copies it five times over.
func withRoom[T any](s []T) []T {
	if len(s) < cap(s) {
		return s
	}
	return slices.Grow(s, len(s))
}

func (b *builder) finish() (*Table, error) {
	t := &b.table
	for reason, lines := range b.skipped {
		switch {
		case len(lines) > 2 && reason != skippedComment:
			t.Notes = append(t.Notes, fmt.Sprintf(skipNotes[reason], fmt.Sprintf("lines %d to %d", lines[0], lines[len(lines)-1])))
		case len(lines) > 0:
			t.Notes = append(t.Notes, fmt.Sprintf(skipNotes[reason], lineList(lines)))
		}
	}
	b.dropTotals()
	b.noteDoubts()
	if err := b.marks.settle(t, b.separator); err != nil {
		return nil, err
	}
	if t.line(t.Rows-1) == t.Rows {
		t.Lines = nil
	}
	return t, nil
}

// dropTotals leaves out the last rows if their labels say that they sum up the others.
func (b *builder) dropTotals() {
	for t := &b.table; t.Rows > 2; {
		label := t.text(t.Rows-1, 0)
		switch strings.ToLower(strings.TrimSuffix(label, ":")) {
		case "total", "totals", "grand total", "sum", "all", "mean", "average", "summe", "gesamt", "totale", "totaal", "итого", "合计", "合計":
		default:
			return
		}
		t.Notes = append(t.Notes, fmt.Sprintf("Left out line %d, %s, which sums up the others.", t.line(t.Rows-1), quote(label)))
		t.Rows--
		t.Values, t.Lines = t.Values[:t.Rows*t.Cols], t.Lines[:t.Rows]
		t.Texts = slices.DeleteFunc(t.Texts, func(cell Text) bool { return cell.Index >= len(t.Values) })
	}
}
