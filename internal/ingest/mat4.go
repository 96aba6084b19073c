package ingest

import (
	"bytes"
	"cmp"
	"encoding/binary"
)

// MATLAB's version 4 has no signature. Each variable is five 32-bit numbers, a name, and its
// entries column by column.

const mat4Text, mat4Sparse = 1, 2

type mat4Variable struct {
	name       string
	number     numberType
	form       uint32
	rows, cols int64
	isComplex  bool
	rest       []byte // from the first entry to the end of the file
}

func isMAT4(data []byte) bool {
	_, ok := parseMAT4(data)
	return ok
}

func parseMAT4(data []byte) (v mat4Variable, ok bool) {
	const headerSize, longestName = 20, 256
	if len(data) < headerSize {
		return v, false
	}
	// The type's decimal digits are the byte order (1 for big-endian), a zero, the precision and the form.
	order := binary.ByteOrder(binary.LittleEndian)
	code := order.Uint32(data)
	if code >= 100 {
		order = binary.BigEndian
		code = order.Uint32(data) - 1000
	}
	precisions := []numberType{{kind: 'f', size: 8}, {kind: 'f', size: 4}, {kind: 'i', size: 4}, {kind: 'i', size: 2}, {kind: 'u', size: 2}, {kind: 'u', size: 1}}
	imaginary, nameEnd := order.Uint32(data[12:]), headerSize+int(order.Uint32(data[16:]))
	if int(code/10) >= len(precisions) || code%10 > mat4Sparse || imaginary > 1 ||
		nameEnd < headerSize+2 || nameEnd > min(headerSize+longestName, len(data)) || data[nameEnd-1] != 0 {
		return v, false
	}
	v = mat4Variable{
		name: string(data[headerSize : nameEnd-1]), number: precisions[code/10], form: code % 10,
		rows: int64(order.Uint32(data[4:])), cols: int64(order.Uint32(data[8:])),
		isComplex: imaginary == 1, rest: data[nameEnd:],
	}
	v.number.bigEndian = order == binary.BigEndian
	return v, true
}

func listMAT4(data []byte) (arrays []array, err error) {
	for len(data) > 0 && len(arrays) <= maxArrays {
		v, ok := parseMAT4(data)
		if !ok {
			return nil, errMalformed
		}
		size := float64(v.rows) * float64(v.cols) * float64(v.number.size)
		if v.isComplex {
			size *= 2
		}
		if size > float64(len(v.rest)) {
			return nil, cmp.Or(checkShape(v.rows, v.cols), errTruncated)
		}
		arrays, data = append(arrays, v.array()), v.rest[int(size):]
	}
	return arrays, nil
}

func (v mat4Variable) array() array {
	a := array{name: v.name, shape: []int64{v.rows, v.cols}}
	switch {
	case v.form == mat4Text:
		a.shape, a.refusal = nil, errMATText
	case v.isComplex || v.form == mat4Sparse && v.cols == 4:
		a.refusal = refuseComplex(matlabParts)
	case v.form != mat4Sparse:
		a.fill = func(t *Table) error { return v.number.readInto(t.Values, bytes.NewReader(v.rest), t.Cols) }
	case v.cols != 3 || v.rows == 0:
		a.refusal = errMalformed
	default:
		// Each row is (i, j, value), counting from 1, and a last one gives the shape.
		at := func(row, col int64) float64 { return v.number.decode(v.rest[(col*v.rows+row)*int64(v.number.size):]) }
		last := v.rows - 1
		a.shape, a.notes = []int64{int64(at(last, 0)), int64(at(last, 1))}, []string{noteSparse}
		a.fill = func(t *Table) error {
			for k := range last {
				if err := t.addEntry(at(k, 0)-1, at(k, 1)-1, at(k, 2)); err != nil {
					return err
				}
			}
			return nil
		}
	}
	return a
}
