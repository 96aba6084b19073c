package export

import (
	"bufio"
	"io"
	"strconv"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

// bufferBytes is how much of a download is sent at a time.
const bufferBytes = 256 << 10

// bandEntries is how much of Xℓ is held at a time, so that a slow download takes little memory.
const bandEntries = 1 << 18

// Matrix writes x as bare comma-separated numbers that read back exactly.
func Matrix(w io.Writer, x *mat.Dense) error {
	out := bufio.NewWriterSize(w, bufferBytes)
	rows, cols := x.Dims()
	for i := range rows {
		for j, entry := range x.RawRowView(i) {
			separator := byte(',')
			if j == cols-1 {
				separator = '\n'
			}
			if _, err := out.Write(append(strconv.AppendFloat(out.AvailableBuffer(), entry, 'g', -1, 64), separator)); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

// Truncated writes Xℓ as Matrix does.
func Truncated(w io.Writer, svd *compute.SVD, rank int) error {
	rows, cols := svd.Dims()
	height := max(1, bandEntries/cols)
	for top := 0; top < rows; top += height {
		band := *svd
		band.U = svd.U.Slice(top, min(rows, top+height), 0, len(svd.Sigma)).(*mat.Dense)
		if err := Matrix(w, band.Truncated(rank)); err != nil {
			return err
		}
	}
	return nil
}
