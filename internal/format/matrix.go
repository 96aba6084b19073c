package format

import (
	"math"

	"gonum.org/v1/gonum/mat"
)

// Entries writes each entry of x. One that is only rounding noise beside the largest reads as 0.
func Entries(x mat.Matrix, figures int) [][]string {
	noise := 1e-14 * math.Max(mat.Max(x), -mat.Min(x))
	rows, cols := x.Dims()
	entries := make([][]string, rows)
	for i := range entries {
		for j := range cols {
			entry := x.At(i, j)
			if math.Abs(entry) < noise {
				entry = 0
			}
			entries[i] = append(entries[i], Number(entry, figures))
		}
	}
	return entries
}
