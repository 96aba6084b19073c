package format

import (
	"math"

	"gonum.org/v1/gonum/mat"
)

// Entries writes each entry of a computed matrix. One that is only rounding noise beside the largest reads as 0.
func Entries(x mat.Matrix, figures int) [][]string {
	return entries(x, figures, 1e-14*math.Max(mat.Max(x), -mat.Min(x)))
}

// Given writes each entry of a matrix that has no rounding noise, however small the entry is.
func Given(x mat.Matrix, figures int) [][]string { return entries(x, figures, 0) }

func entries(x mat.Matrix, figures int, noise float64) [][]string {
	rows, cols := x.Dims()
	written := make([][]string, rows)
	for i := range written {
		for j := range cols {
			entry := x.At(i, j)
			if math.Abs(entry) < noise {
				entry = 0
			}
			written[i] = append(written[i], Number(entry, figures))
		}
	}
	return written
}
