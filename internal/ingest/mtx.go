package ingest

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"svdlab/internal/problem"
)

// A Matrix Market file has a banner, comments, a line with the size, and then an entry on each line.

// marketFile reads such a file line by line.
type marketFile struct {
	lines  *bufio.Scanner
	line   int
	fields [][]byte // of the current line

	layout, field, symmetry string
	rows, cols, entries     int64
}

func newMarketFile(r io.Reader) *marketFile {
	m := &marketFile{lines: bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))}
	m.lines.Split(scanAnyLines)
	return m
}

// scanAnyLines is bufio.ScanLines, except that a carriage return alone ends a line too.
func scanAnyLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for i, c := range data {
		if c == '\n' {
			break
		}
		if c == '\r' && i+1 < len(data) && data[i+1] != '\n' {
			return i + 1, data[:i], nil
		}
	}
	return bufio.ScanLines(data, atEOF)
}

func isMatrixMarket(data []byte) bool {
	m := newMarketFile(bytes.NewReader(data[:min(len(data), 256)]))
	return m.nextLine() && bytes.EqualFold(bytes.TrimLeft(m.fields[0], "%"), []byte("MatrixMarket")) && m.fields[0][0] == '%'
}

func listMatrixMarket(data []byte) ([]array, error) {
	m := newMarketFile(bytes.NewReader(data))
	if err := m.readBanner(); err != nil {
		return nil, err
	}
	if err := m.readSize(); err != nil {
		return nil, err
	}
	a := array{shape: []int64{m.rows, m.cols}, fill: m.readArray}
	if m.layout == "coordinate" {
		a.fill, a.notes = m.readCoordinates, []string{noteSparse}
	}
	if m.field == "pattern" {
		a.notes = append(a.notes, "The file gives a pattern alone, so each listed entry is 1.")
	}
	if m.symmetry != "general" {
		a.notes = append(a.notes, "The matrix is "+m.symmetry+", so one triangle was filled in from the other.")
	}
	return []array{a}, nil
}

// nextLine moves to the next line that is not empty.
func (m *marketFile) nextLine() bool {
	for m.lines.Scan() {
		m.line++
		if m.fields = slices.AppendSeq(m.fields[:0], bytes.FieldsSeq(m.lines.Bytes())); len(m.fields) > 0 {
			return true
		}
	}
	return false
}

// nextData moves to the next line that is not a comment, and drops a comment at its end.
func (m *marketFile) nextData() bool {
	for m.nextLine() {
		if comment := slices.IndexFunc(m.fields, func(f []byte) bool { return f[0] == '%' }); comment >= 0 {
			m.fields = m.fields[:comment]
		}
		if len(m.fields) > 0 {
			return true
		}
	}
	return false
}

func (m *marketFile) fault(format string, args ...any) error {
	return problem.New(problem.Invalid, "Line %d: %s", m.line, fmt.Sprintf(format, args...))
}

func (m *marketFile) readBanner() error {
	m.nextLine()
	if words := strings.Fields(strings.ToLower(m.lines.Text())); len(words) == 5 && words[1] == "matrix" {
		m.layout, m.field, m.symmetry = words[2], words[3], strings.Replace(words[4], "hermitian", "symmetric", 1)
	}
	if m.field == "complex" {
		return refuseComplex("its real part or its absolute values")
	}
	if !slices.Contains([]string{"array", "coordinate"}, m.layout) ||
		!slices.Contains([]string{"real", "double", "integer", "unsigned-integer", "pattern"}, m.field) ||
		!slices.Contains([]string{"general", "symmetric", "skew-symmetric"}, m.symmetry) ||
		m.layout == "array" && m.field == "pattern" {
		return m.fault("this is not a Matrix Market banner that can be read. It should be like “%s”.", "%%MatrixMarket matrix coordinate real general")
	}
	return nil
}

func (m *marketFile) readSize() error {
	sizes, wanted := []*int64{&m.rows, &m.cols}, "rows and columns"
	if m.layout == "coordinate" {
		sizes, wanted = append(sizes, &m.entries), "rows, columns and entries"
	}
	whole := m.nextData() && len(m.fields) == len(sizes)
	for i := 0; whole && i < len(sizes); i++ {
		n, err := strconv.ParseInt(string(m.fields[i]), 10, 64)
		*sizes[i], whole = n, err == nil && n >= 0
	}
	if !whole {
		return m.fault("the size should stand here, as the numbers of %s.", wanted)
	}
	if m.symmetry != "general" && m.rows != m.cols {
		return m.fault("a %s matrix must be square, and this one is %d × %d. Change the banner to “general”.", m.symmetry, m.rows, m.cols)
	}
	return nil
}

// nextEntry moves to entry k, which must have that many fields.
func (m *marketFile) nextEntry(k int64, fields int) error {
	if !m.nextData() {
		return problem.New(problem.Invalid, "The file ends at line %d, after %d of its %d entries. Download or save it again.", m.line, k, m.entries)
	}
	if len(m.fields) != fields {
		return m.fault("an entry should have %s here, separated by spaces, and this line has %d.", count(fields, "number"), len(m.fields))
	}
	return nil
}

func (m *marketFile) checkEnd() error {
	if m.nextData() {
		return m.fault("the size promises %d entries, and there are more. Correct the size or remove them.", m.entries)
	}
	return m.lines.Err()
}

func (m *marketFile) value(field int) (float64, error) {
	text := m.fields[field]
	v, err := strconv.ParseFloat(string(text), 64)
	if err != nil { // Fortran writes its exponents with a D
		v, err = strconv.ParseFloat(strings.Replace(strings.ToUpper(string(text)), "D", "E", 1), 64)
	}
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		return 0, m.fault("%s in column %d is not a finite number. Write it like -1.5e-3.", quote(string(text)), field+1)
	}
	return v, nil
}

// put adds an entry, and its mirror image when the file holds one triangle.
func (m *marketFile) put(t *Table, i, j int, v float64) {
	t.Values[i*t.Cols+j] += v
	if i != j && m.symmetry == "symmetric" {
		t.Values[j*t.Cols+i] += v
	} else if i != j && m.symmetry == "skew-symmetric" {
		t.Values[j*t.Cols+i] -= v
	}
}

// readArray reads the columns in turn: all of each, or its part from or below the diagonal.
func (m *marketFile) readArray(t *Table) error {
	firstRow := func(int) int { return 0 }
	m.entries = m.rows * m.cols
	switch m.symmetry {
	case "symmetric":
		firstRow, m.entries = func(j int) int { return j }, m.rows*(m.rows+1)/2
	case "skew-symmetric":
		firstRow, m.entries = func(j int) int { return j + 1 }, m.rows*(m.rows-1)/2
	}
	k := int64(0)
	for j := range t.Cols {
		for i := firstRow(j); i < t.Rows; i, k = i+1, k+1 {
			if err := m.nextEntry(k, 1); err != nil {
				return err
			}
			v, err := m.value(0)
			if err != nil {
				return err
			}
			m.put(t, i, j, v)
		}
	}
	return m.checkEnd()
}

func (m *marketFile) readCoordinates(t *Table) (err error) {
	fields := 3
	if m.field == "pattern" {
		fields = 2
	}
	listed := make([]bool, len(t.Values))
	for k := range m.entries {
		if err := m.nextEntry(k, fields); err != nil {
			return err
		}
		// A failed Atoi gives 0 or an extreme, which the range excludes.
		i, _ := strconv.Atoi(string(m.fields[0]))
		j, _ := strconv.Atoi(string(m.fields[1]))
		if i < 1 || i > t.Rows || j < 1 || j > t.Cols {
			return m.fault("row %s, column %s is not in a %d × %d matrix. Both count from 1.", quote(string(m.fields[0])), quote(string(m.fields[1])), t.Rows, t.Cols)
		}
		v := 1.0
		if fields == 3 {
			if v, err = m.value(2); err != nil {
				return err
			}
		}
		i, j = i-1, j-1
		switch {
		case i == j && v != 0 && m.symmetry == "skew-symmetric":
			noteOnce(t, "The diagonal was kept as it is listed, although a skew-symmetric matrix has zeros there.")
		case i != j && m.symmetry != "general" && listed[j*t.Cols+i]:
			return m.fault("a %s file lists one triangle, and this one has both. Change the banner to “general”.", m.symmetry)
		case listed[i*t.Cols+j]:
			noteOnce(t, "Entries listed more than once were added up.")
		}
		listed[i*t.Cols+j] = true
		m.put(t, i, j, v)
	}
	return m.checkEnd()
}

func noteOnce(t *Table, note string) {
	if !slices.Contains(t.Notes, note) {
		t.Notes = append(t.Notes, note)
	}
}
