package ingest

import (
	"bytes"
	"encoding/binary"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"svdlab/internal/problem"
)

// A .npy file is a Python dictionary and then the entries. It is read here, because the libraries
// for it know neither float16 nor long double, and trust the shape.

const npyMagic = "\x93NUMPY"

var (
	npyDescr = regexp.MustCompile(`['"]descr['"]\s*:\s*(?:\[|['"]([<>|=]?)([a-zA-Z?])(\d*))`)
	npyOrder = regexp.MustCompile(`['"]fortran_order['"]\s*:\s*(True|False)`)
	npyShape = regexp.MustCompile(`['"]shape['"]\s*:\s*\(([\d\s,L]*)\)`)
)

type npyHeader struct {
	number   numberType
	byColumn bool
	shape    []int64
}

// opener opens a stream afresh, so that a header can be read long before the entries.
type opener func() (io.Reader, error)

func isNPY(data []byte) bool { return hasAt(data, 0, npyMagic) }

func listNPY(data []byte) ([]array, error) {
	return []array{npyArray("", func() (io.Reader, error) { return bytes.NewReader(data), nil })}, nil
}

func npyArray(name string, open opener) array {
	header, _, err := openNPY(open)
	a := array{name: name, shape: header.shape, refusal: err}
	switch kind := header.number.kind; {
	case err != nil:
	case kind == 'c':
		a.refusal = refuseComplex("A.real or abs(A)")
	case !header.number.isKnown():
		a.shape = nil
		a.refusal = problem.New(problem.Invalid, "The array holds text, dates, objects or records instead of plain numbers. "+
			"Convert it with A.astype(float) and save it again.")
	case len(header.shape) > 2:
		a.refusal = refuseDimensions(header.shape, "A[0] or A[:, :, 0]")
	case len(header.shape) == 1:
		a.notes = []string{"The array has one dimension, and was taken as a column."}
	}
	a.fill = func(t *Table) error {
		_, entries, err := openNPY(open)
		if err != nil {
			return err
		}
		rowLength := 1
		if header.byColumn {
			rowLength = t.Cols
		}
		if err := header.number.readInto(t.Values, entries, rowLength); err != nil {
			return err
		}
		// Arm's long double has x86's name and another layout, which decodes to NaN or to zeros.
		if header.number.size == 16 && (checkFinite(t) != nil || slices.Min(t.Values) == 0 && slices.Max(t.Values) == 0) {
			return problem.New(problem.Invalid, "These long doubles cannot be read as finite numbers. Save A.astype(float) instead.")
		}
		return verifyEnd(entries)
	}
	return a
}

// openNPY reads the header, and returns the stream at the first entry.
func openNPY(open opener) (h npyHeader, r io.Reader, err error) {
	if r, err = open(); err != nil {
		return h, nil, err
	}
	start := make([]byte, len(npyMagic)+2+4) // then the version, and the header's length in 2 or 4 bytes
	if _, err := io.ReadFull(r, start[:10]); err != nil || !isNPY(start) {
		return h, nil, errMalformed
	}
	if start[len(npyMagic)] > 1 {
		if _, err := io.ReadFull(r, start[10:]); err != nil {
			return h, nil, err
		}
	}
	const longestHeader = 4096 // only records need more than 200 bytes, and they are refused by their start
	length := binary.LittleEndian.Uint32(start[8:])
	text := make([]byte, min(length, longestHeader))
	if _, err := io.ReadFull(r, text); err != nil {
		return h, nil, err
	}
	descr, order, shape := npyDescr.FindSubmatch(text), npyOrder.FindSubmatch(text), npyShape.FindSubmatch(text)
	if descr != nil && descr[2] == nil {
		return h, r, nil
	}
	if descr == nil || order == nil || shape == nil || length > longestHeader {
		return h, nil, errMalformed
	}
	h.number = numberType{kind: descr[2][0], bigEndian: string(descr[1]) == ">"}
	h.number.size, _ = strconv.Atoi(string(descr[3])) // objects have no size, and are refused
	if h.number.kind == 'b' {
		h.number.kind = 'u'
	}
	h.byColumn = string(order[1]) == "True"
	for _, side := range strings.FieldsFunc(string(shape[1]), func(r rune) bool { return r < '0' || r > '9' }) {
		n, err := strconv.ParseInt(side, 10, 64)
		if err != nil {
			return h, nil, err
		}
		h.shape = append(h.shape, n)
	}
	return h, r, nil
}
