package export

import (
	"bufio"
	"encoding/csv"
	"io"
	"strconv"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/ingest"
)

// newSheet starts a CSV for a spreadsheet. Without a byte-order mark, Excel takes UTF-8 for its local code page.
func newSheet(w io.Writer) *csv.Writer {
	out := bufio.NewWriterSize(w, bufferBytes)
	_, _ = out.WriteString("\ufeff") // an empty buffer has room for it
	return csv.NewWriter(out)        // which adopts out, and so flushes it
}

// Records writes rows of text, changing any cell that could run as a formula.
func Records(w io.Writer, rows [][]string) error {
	for _, row := range rows {
		for i, cell := range row {
			row[i] = inert(cell)
		}
	}
	return newSheet(w).WriteAll(rows)
}

// Labelled writes a CSV with a header: the label columns, and then the leading columns of x under the given names.
func Labelled(w io.Writer, labels []ingest.Label, names []string, x *mat.Dense) error {
	out := newSheet(w)
	var record []string
	for _, label := range labels {
		record = append(record, labelCell(label.Name))
	}
	if err := out.Write(append(record, names...)); err != nil {
		return err
	}
	rows, _ := x.Dims()
	for i := range rows {
		record = record[:0]
		for _, label := range labels {
			record = append(record, labelCell(label.Values[i]))
		}
		for _, entry := range x.RawRowView(i)[:len(names)] {
			record = append(record, strconv.FormatFloat(entry, 'g', -1, 64))
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// labelCell leaves a label such as -1 a number.
func labelCell(text string) string {
	safe := inert(text)
	if safe != text {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			return text
		}
	}
	return safe
}
