package ingest

const noteSparse = "The matrix was stored as sparse. The entries not listed are zero."

// fillSparse sets a table of zeros from one of three layouts, all counting from 0.
// In "coo", entry k is at row outer[k] and column inner[k]. In "csr", row i has the entries from outer[i]
// up to outer[i+1], and inner holds their columns; "csc" is the same by columns.
func fillSparse(t *Table, layout string, values, outer, inner []float64) error {
	entries := min(len(values), len(inner))
	if layout == "coo" {
		if len(outer) != len(values) || len(inner) != len(values) {
			return errMalformed
		}
		for k, value := range values {
			if err := t.addEntry(outer[k], inner[k], value); err != nil {
				return err
			}
		}
		return nil
	}
	if lines := map[string]int{"csr": t.Rows, "csc": t.Cols}[layout]; len(outer) != lines+1 || outer[0] != 0 {
		return errMalformed
	}
	k := 0
	for line, end := range outer[1:] {
		if !(end >= float64(k) && end <= float64(entries)) {
			return errMalformed
		}
		for ; k < int(end); k++ {
			row, col := float64(line), inner[k]
			if layout == "csc" {
				row, col = col, row
			}
			if err := t.addEntry(row, col, values[k]); err != nil {
				return err
			}
		}
	}
	return nil
}

// addEntry adds to the entry at a row and column counted from 0, as sparse formats do with repeats.
func (t *Table) addEntry(row, col, value float64) error {
	i, j := int(row), int(col)
	if float64(i) != row || float64(j) != col || i < 0 || i >= t.Rows || j < 0 || j >= t.Cols {
		return errMalformed
	}
	t.Values[i*t.Cols+j] += value
	return nil
}
