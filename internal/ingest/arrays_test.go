package ingest

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/problem"
)

// savedMatrix is what NumPy and SciPy saved in testdata/arrays.
var savedMatrix = mat.NewDense(2, 3, []float64{1, 0, 3, 0, 5, 6})

func expectArray(t *testing.T, file []byte, c Choices, want mat.Matrix) *Data {
	t.Helper()
	data, err := readDocument(t, file).Select(c)
	if err != nil {
		t.Fatal(err)
	}
	if got := data.Channels[0].X; !mat.Equal(got, want) {
		t.Errorf("got\n%v\nwant\n%v", mat.Formatted(got), mat.Formatted(want))
	}
	return data
}

func packed(order binary.ByteOrder, values ...any) (data []byte) {
	for _, v := range values {
		var err error
		if data, err = binary.Append(data, order, v); err != nil {
			panic(err)
		}
	}
	return data
}

func npyFile(descr, byColumn, shape string, entries []byte) []byte {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n", descr, byColumn, shape)
	return packed(binary.LittleEndian, []byte(npyMagic+"\x01\x00"), uint16(len(header)), []byte(header), entries)
}

func TestSavedArraysOpen(t *testing.T) {
	for name := range strings.FieldsSeq("float16.npy longdouble.npy compressed.npz several.npz sparse-csr.npz sparse-csc.npz " +
		"sparse-coo.npz v4.mat v4-sparse.mat v6.mat v7.mat v7-sparse.mat") {
		t.Run(name, func(t *testing.T) { expectArray(t, fixtureFile(t, "arrays", name), Choices{}, savedMatrix) })
	}
	expectArray(t, fixtureFile(t, "arrays", "v7-logical.mat"), Choices{}, mat.NewDense(2, 3, []float64{1, 0, 1, 0, 1, 1}))
}

func TestNPYInEveryTypeAndOrder(t *testing.T) {
	for code, entries := range map[string]any{
		"i1": []int8{1, -2, 3, 4, 5, 6}, "i2": []int16{1, -2, 3, 4, 5, 6}, "i4": []int32{1, -2, 3, 4, 5, 6}, "i8": []int64{1, -2, 3, 4, 5, 6},
		"u1": []uint8{1, 200, 3, 4, 5, 6}, "u2": []uint16{1, 200, 3, 4, 5, 6}, "u4": []uint32{1, 200, 3, 4, 5, 6}, "u8": []uint64{1, 200, 3, 4, 5, 6},
		"f4": []float32{1, -2, 3, 4, 5, 6}, "f8": []float64{1, -2, 3, 4, 5, 6},
	} {
		want := []float64{1, -2, 3, 4, 5, 6}
		if code[0] == 'u' {
			want[1] = 200
		}
		for mark, order := range map[string]binary.ByteOrder{"<": binary.LittleEndian, ">": binary.BigEndian} {
			expectArray(t, npyFile(mark+code, "False", "2, 3", packed(order, entries)), Choices{}, mat.NewDense(2, 3, want))
			expectArray(t, npyFile(mark+code, "True", "2, 3", packed(order, entries)), Choices{}, mat.NewDense(3, 2, want).T())
		}
	}
	long := make([]float64, 20_000) // more than is read at once
	for i := range long {
		long[i] = float64(i)
	}
	expectArray(t, npyFile("<f8", "False", "100, 200", packed(binary.LittleEndian, long)), Choices{}, mat.NewDense(100, 200, long))
	expectArray(t, npyFile("<f8", "True", "200, 100", packed(binary.LittleEndian, long)), Choices{}, mat.NewDense(100, 200, long).T())
	expectArray(t, npyFile("|b1", "False", "3,", []byte{1, 0, 1}), Choices{}, mat.NewVecDense(3, []float64{1, 0, 1}))
	expectArray(t, npyFile("<f2", "False", "", []byte{1, 0x80}), Choices{}, mat.NewDense(1, 1, []float64{-0x1p-24}))
}

func TestAnotherArrayCanBePicked(t *testing.T) {
	data := expectArray(t, fixtureFile(t, "arrays", "several.npz"), Choices{Table: "n"}, mat.NewDense(1, 1, []float64{7}))
	expectNote(t, data.Notes, "“z” cannot be opened. The matrix is complex")
	if len(data.Reading.Tables) != 5 {
		t.Errorf("on offer: %+v", data.Reading.Tables)
	}
}

// bigEndianMAT returns a file of doubles stored as 16-bit numbers, as MATLAB stores small whole ones.
func bigEndianMAT(rows, cols uint32, entries ...int16) []byte {
	const flags, sides, shortName, int16s, classDouble uint32 = 6, 5, 1<<16 | 1, 3, 6
	variable := packed(binary.BigEndian, []uint32{flags, 8, classDouble, 0, sides, 8, rows, cols, shortName, 'A' << 24, int16s, 2 * rows * cols}, entries)
	var compressed bytes.Buffer
	w := zlib.NewWriter(&compressed)
	_, _ = w.Write(packed(binary.BigEndian, []uint32{elementMatrix, uint32(len(variable))}, variable))
	_ = w.Close()
	return packed(binary.BigEndian, fmt.Appendf(nil, "%124s\x01\x00MI", ""), []uint32{elementCompressed, uint32(compressed.Len())}, compressed.Bytes())
}

func TestBigEndianMAT(t *testing.T) {
	expectArray(t, bigEndianMAT(2, 3, 1, 0, 0, 5, 3, 6), Choices{}, savedMatrix)
	version4 := packed(binary.BigEndian, []uint32{1000, 2, 3, 0, 2}, []byte("A\x00"), []float64{1, 0, 0, 5, 3, 6})
	expectArray(t, version4, Choices{}, savedMatrix)
}

func TestArraysThatAreNotRealMatricesSayWhatToDo(t *testing.T) {
	for name, words := range map[string]string{
		"complex.npy": "A.real", "objects.npy": "astype(float)", "records.npy": "astype(float)", "sparse-dia.npz": "tocsr",
		"cube-and-labels.npz": "3 dimensions (4 × 3 × 3)", "v4-complex.mat": "real(A)", "v7-complex.mat": "real(A)",
		"v7-cube.mat": "A(:, :, 1)", "v7-struct.mat": "s.field", "v7-cell.mat": "c{1}",
	} {
		t.Run(name, func(t *testing.T) { expectQuickRefusal(t, fixtureFile(t, "arrays", name), problem.Invalid, words) })
	}
	expectQuickRefusal(t, fmt.Appendf(nil, "%-124s\x00\x02IM", "MATLAB 7.3 MAT-file"), problem.Invalid, "-v7")
	expectQuickRefusal(t, npyFile("<f8", "False", "2, 1", packed(binary.LittleEndian, 1.0, math.NaN())), problem.Invalid, "Row 2, column 1")
	expectQuickRefusal(t, npyFile("<f8", "False", "0, 3", nil), problem.Invalid, "empty")
	expectQuickRefusal(t, npyFile("<f8", "False", "2, 3", make([]byte, 47)), problem.Invalid, "cut short")
	flipped := fixtureFile(t, "arrays", "v7.mat")
	flipped[len(flipped)-1] ^= 1
	expectQuickRefusal(t, flipped, problem.Invalid, "damaged")
}

func npzFile(t *testing.T, members ...[]byte) []byte {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i, member := range members {
		w, err := archive.Create(fmt.Sprintf("arr_%d.npy", i))
		if err == nil {
			_, err = w.Write(member)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestHugeArraysAreRefusedFromTheirHeaders(t *testing.T) {
	for _, file := range [][]byte{
		npyFile("<f8", "False", "4294967296, 4294967296", nil),
		npzFile(t, npyFile("<f8", "False", "20000, 2000", nil), npyFile("|u1", "False", "", []byte{1})),
		bigEndianMAT(20000, 2000),
		packed(binary.LittleEndian, []uint32{0, 20000, 2000, 0, 2}, []byte("A\x00")),
		[]byte("%%MatrixMarket matrix coordinate real general\n1000000 1000000 1\n1 1 1\n"),
	} {
		expectQuickRefusal(t, file, problem.TooLarge, "10 million")
	}
	expectQuickRefusal(t, bigEndianMAT(2501, 2501), problem.TooLarge, "2,500")
}

func TestTheLimitHoldsForAFilesArraysTogether(t *testing.T) {
	large := npyFile("|u1", "False", "6000, 1000", make([]byte, 6_000_000))
	tables := readDocument(t, npzFile(t, large, large)).Tables
	if tables[0].Rows != 6000 || !strings.Contains(tables[1].Problem, "10 million") {
		t.Errorf("got %d rows, then %q", tables[0].Rows, tables[1].Problem)
	}
}

const marketBanner = "%%MatrixMarket matrix "

var marketFiles = map[string][]float64{ // each has two rows
	marketBanner + "array real general\n% by columns\n2 3\n1\n0\n0\n5.\n3D0\n.6e1\n":                        {1, 0, 3, 0, 5, 6},
	marketBanner + "array integer symmetric\n2 2\n1\n2\n3":                                                  {1, 2, 2, 3},
	marketBanner + "array real general\r2 1\r1\r2\r":                                                        {1, 2},
	marketBanner + "array real skew-symmetric\n2 2\n7\n":                                                    {0, -7, 7, 0},
	marketBanner + "coordinate real general\n2 2 3\n1 2 4\n2 1 -1 % late\n1 2 0.5\n":                        {0, 4.5, -1, 0},
	marketBanner + "coordinate pattern symmetric\n2 2 2\n2 1\n2 2\n":                                        {0, 1, 1, 1},
	"\ufeff%%MatrixMarket  MATRIX Coordinate Real Skew-Symmetric\r\n\r\n 2\t2  1\r\n\r\n2 1 3\r\n\r\n%\r\n": {0, -3, 3, 0},
}

func TestMatrixMarket(t *testing.T) {
	for file, want := range marketFiles {
		expectArray(t, []byte(file), Choices{}, mat.NewDense(2, len(want)/2, want))
	}
	for file, words := range map[string]string{
		"coordinate complex hermitian\n1 1 1\n1 1 1 0":     "complex",
		"coordinate real\n1 1 1\n1 1 1":                    "Line 1: this is not a Matrix Market banner",
		"coordinate real general\n2 2\n1 1 1":              "Line 2: the size",
		"array real symmetric\n2 3\n":                      "must be square",
		"coordinate real general\n2 2 1\n0 1 1":            "Line 3: row “0”",
		"coordinate real general\n2 2 1\n1 1 1,5":          "Line 3: “1,5” in column 3",
		"coordinate real general\n2 2 1\n1 1":              "Line 3: an entry should have 3 numbers",
		"array real general\n2 1\n1\nnan":                  "Line 4: “nan”",
		"array real general\n2 2\n1\n2\n3":                 "after 3 of its 4 entries",
		"array real general\n1 1\n1\n2":                    "Line 4: the size promises 1",
		"coordinate real symmetric\n2 2 2\n2 1 5\n1 2 5\n": "Line 4: a symmetric file lists one triangle",
	} {
		expectQuickRefusal(t, []byte(marketBanner+file), problem.Invalid, words)
	}
}

func FuzzNumPy(f *testing.F) { fuzzReading(f, "arrays/*.np?") }
func FuzzMAT(f *testing.F)   { fuzzReading(f, "arrays/*.mat", string(bigEndianMAT(1, 2, 3, 4))) }
func FuzzMatrixMarket(f *testing.F) {
	fuzzReading(f, "arrays/*.mtx", slices.Collect(maps.Keys(marketFiles))...)
}
