package ingest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"slices"

	"svdlab/internal/problem"
)

// MATLAB's versions 5 to 7 share one format: a header, then an element for each variable, which
// version 7 compresses. An element is a type, a size and its contents, often further elements.

const (
	matHeaderSize = 128

	elementMatrix, elementCompressed = 14, 15

	classCell, classStruct, classChar, classSparse = 1, 2, 4, 5
	classUint64, classOpaque                       = 15, 17 // the classes from sparse to uint64 are numeric
	flagLogical, flagComplex                       = 1 << 9, 1 << 11

	matlabParts = "real(A) or abs(A)"
)

// matNumbers are the numeric types of element. A variable of any class may be stored in any of them.
var matNumbers = map[uint32]numberType{
	1: {kind: 'i', size: 1}, 2: {kind: 'u', size: 1}, 3: {kind: 'i', size: 2}, 4: {kind: 'u', size: 2},
	5: {kind: 'i', size: 4}, 6: {kind: 'u', size: 4}, 7: {kind: 'f', size: 4}, 9: {kind: 'f', size: 8},
	12: {kind: 'i', size: 8}, 13: {kind: 'u', size: 8},
}

func isMAT5(data []byte) bool {
	return hasAt(data, matHeaderSize-4, "\x00\x01IM") || hasAt(data, matHeaderSize-4, "\x01\x00MI")
}

func isHDF5(data []byte) bool {
	const signature = "\x89HDF\r\n\x1a\n"
	return hasAt(data, 0, signature) || hasAt(data, 512, signature) || hasAt(data, matHeaderSize-4, "\x00\x02IM")
}

func refuseHDF5([]byte) ([]array, error) {
	return nil, problem.New(problem.Invalid, "This is a MATLAB v7.3 or other HDF5 file, which cannot be read. "+
		"In MATLAB, save it again with save('A.mat', 'A', '-v7'); in Python, with numpy.save.")
}

func listMAT5(data []byte) (arrays []array, err error) {
	order := binary.ByteOrder(binary.LittleEndian)
	if data[matHeaderSize-2] == 'M' {
		order = binary.BigEndian
	}
	for rest, seen := data[matHeaderSize:], 0; len(rest) >= 8 && seen <= 2*maxArrays; seen++ {
		kind, end := order.Uint32(rest), 8+int(order.Uint32(rest[4:]))
		if end > len(rest) || kind != elementMatrix && kind != elementCompressed {
			return nil, errMalformed
		}
		element := rest[:end]
		rest = rest[end:]
		v, err := openVariable(element, order)
		if err != nil {
			return nil, err
		}
		if v.name != "" { // the nameless one is MATLAB's own store for objects
			arrays = append(arrays, array{name: v.name, shape: v.shape, refusal: v.refusal(), notes: v.notes(), fill: func(t *Table) error {
				v, err := openVariable(element, order)
				if err != nil {
					return err
				}
				return v.fill(t)
			}})
		}
	}
	return arrays, nil
}

// matVariable is a variable whose header has been read.
type matVariable struct {
	r       io.Reader
	order   binary.ByteOrder
	padding int64 // after the element last opened

	flags, class uint32
	shape        []int64
	name         string
}

func openVariable(element []byte, order binary.ByteOrder) (*matVariable, error) {
	v := &matVariable{r: bytes.NewReader(element[8:]), order: order}
	if order.Uint32(element) == elementCompressed {
		var err error
		if v.r, err = zlib.NewReader(v.r); err != nil {
			return nil, err
		}
		v.padding = 8 // the type and size of the matrix element inside
	}
	flags, err := v.header()
	if err != nil || len(flags) < 4 {
		return nil, errMalformed
	}
	v.flags = order.Uint32(flags)
	if v.class = v.flags & 0xff; v.class != classOpaque {
		sides, err := v.header()
		if err != nil {
			return nil, err
		}
		for ; len(sides) >= 4; sides = sides[4:] {
			v.shape = append(v.shape, int64(order.Uint32(sides)))
		}
	}
	name, err := v.header()
	v.name = string(name)
	if v.class < classSparse || v.class > classUint64 {
		v.shape = nil // its size says nothing of how likely it is to be the data
	}
	return v, err
}

// next opens the next element. One of at most 4 bytes packs its size beside its type.
func (v *matVariable) next() (kind uint32, size int64, err error) {
	var word [4]byte
	if _, err := io.CopyN(io.Discard, v.r, v.padding); err != nil {
		return 0, 0, err
	}
	if _, err := io.ReadFull(v.r, word[:]); err != nil {
		return 0, 0, err
	}
	kind = v.order.Uint32(word[:])
	if size = int64(kind >> 16); size > 0 {
		v.padding = -size & 3
		return kind & 0xffff, size, nil
	}
	_, err = io.ReadFull(v.r, word[:])
	size = int64(v.order.Uint32(word[:]))
	v.padding = -size & 7
	return kind, size, err
}

// header reads one of the short elements at the start of a variable.
func (v *matVariable) header() ([]byte, error) {
	const longest = 4096
	_, size, err := v.next()
	if err != nil || size > longest {
		return nil, errMalformed
	}
	contents := make([]byte, size)
	_, err = io.ReadFull(v.r, contents)
	return contents, err
}

// numbers opens the next element as a run of numbers.
func (v *matVariable) numbers() (number numberType, count int64, err error) {
	kind, size, err := v.next()
	number, known := matNumbers[kind]
	if err != nil || !known || size%int64(number.size) != 0 {
		return number, 0, errMalformed
	}
	number.bigEndian = v.order == binary.BigEndian
	return number, size / int64(number.size), nil
}

func (v *matVariable) refusal() error {
	const thenSave = "and save that with save('A.mat', 'A')."
	switch {
	case v.class == classStruct:
		return problem.New(problem.Invalid, "It is a struct. Take the matrix out, as in A = s.field, "+thenSave)
	case v.class == classCell:
		return problem.New(problem.Invalid, "It is a cell array. Take the matrix out, as in A = c{1}, "+thenSave)
	case v.class == classChar:
		return errMATText
	case v.class < classSparse || v.class > classUint64:
		return problem.New(problem.Invalid, "It is a table, string or other object. Make it a matrix, as in A = table2array(T), "+thenSave)
	case v.flags&flagComplex != 0:
		return refuseComplex(matlabParts)
	case len(v.shape) > 2:
		return refuseDimensions(v.shape, "A(:, :, 1)")
	}
	return nil
}

var errMATText = problem.New(problem.Invalid, "It holds text. Save a matrix of numbers instead.")

func (v *matVariable) notes() []string {
	if v.class == classSparse {
		return []string{noteSparse}
	}
	return nil
}

func (v *matVariable) fill(t *Table) error {
	if v.class == classSparse {
		return v.fillSparse(t)
	}
	number, count, err := v.numbers()
	if err != nil || count != int64(len(t.Values)) {
		return errMalformed
	}
	if err := number.readInto(t.Values, v.r, t.Cols); err != nil {
		return err
	}
	return verifyEnd(v.r)
}

func (v *matVariable) fillSparse(t *Table) error {
	var parts [3][]float64 // the rows, the starts of the columns, the values
	for i := range parts {
		if i == 2 && v.flags&flagLogical != 0 { // all true, and MATLAB misstates their type
			return fillSparse(t, "csc", slices.Repeat([]float64{1}, len(parts[0])), parts[1], parts[0])
		}
		number, count, err := v.numbers()
		if err != nil {
			return err
		}
		if parts[i], err = number.readVector(v.r, count); err != nil {
			return err
		}
	}
	if err := verifyEnd(v.r); err != nil {
		return err
	}
	return fillSparse(t, "csc", parts[2], parts[1], parts[0])
}
