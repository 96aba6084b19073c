package export

import (
	"encoding/csv"
	"io"
	"strconv"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/ingest"
)

// Labelled writes a CSV with a header: the label columns, and then the leading columns of x under the given names.
func Labelled(w io.Writer, labels []ingest.Label, names []string, x *mat.Dense) error {
	// Without a byte-order mark, Excel takes UTF-8 labels for its local code page.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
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
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return text
	}
	return Inert(text)
}
