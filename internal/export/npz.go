// Package export writes matrices and factors as files that NumPy and spreadsheets read.
package export

import (
	"archive/zip"
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"strings"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

// Factors writes U, s and Vt as an .npz archive. Several channels stack on a first axis.
func Factors(w io.Writer, svds []*compute.SVD) error {
	rows, cols := svds[0].Dims()
	k := min(rows, cols)
	archive := zip.NewWriter(w)
	for _, array := range []struct {
		name  string
		shape string
		of    func(*compute.SVD) *mat.Dense
	}{
		{"U", fmt.Sprintf("%d, %d", rows, k), func(s *compute.SVD) *mat.Dense { return s.U }},
		{"s", fmt.Sprintf("%d,", k), func(s *compute.SVD) *mat.Dense { return mat.NewDense(1, k, s.Sigma) }},
		{"Vt", fmt.Sprintf("%d, %d", k, cols), func(s *compute.SVD) *mat.Dense { return s.Vt }},
	} {
		if len(svds) > 1 {
			array.shape = fmt.Sprintf("%d, %s", len(svds), array.shape)
		}
		// Factors do not compress, so they are stored as they are.
		file, err := archive.CreateHeader(&zip.FileHeader{Name: array.name + ".npy", Method: zip.Store})
		if err != nil {
			return err
		}
		out := bufio.NewWriterSize(file, bufferBytes) // it keeps the first error for Flush
		_, _ = out.Write(npyHeader(array.shape))
		for _, svd := range svds {
			writeFloats(out, array.of(svd))
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return archive.Close()
}

// npyHeader starts a version 1.0 file of float64s. The format pads it to a multiple of 64 bytes.
func npyHeader(shape string) []byte {
	const magic = "\x93NUMPY\x01\x00"
	text := "{'descr': '<f8', 'fortran_order': False, 'shape': (" + shape + "), }"
	text += strings.Repeat(" ", 63-(len(magic)+2+len(text))%64) + "\n"
	return append(binary.LittleEndian.AppendUint16([]byte(magic), uint16(len(text))), text...)
}

func writeFloats(out *bufio.Writer, x *mat.Dense) {
	rows, _ := x.Dims()
	for i := range rows {
		bytes := out.AvailableBuffer()
		for _, entry := range x.RawRowView(i) {
			bytes = binary.LittleEndian.AppendUint64(bytes, math.Float64bits(entry))
		}
		_, _ = out.Write(bytes)
	}
}
