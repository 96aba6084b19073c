package ingest

import (
	"math"

	"svdlab/internal/problem"
)

// The limits on what is read.
const (
	MaxUpload    = 128 << 20   // bytes
	MaxPixels    = 120_000_000 // of an image
	MaxEntries   = 10_000_000  // of a matrix, and of all the tables of one file together
	MaxShortSide = 2500        // of a matrix
)

// checkShape refuses a matrix that is empty or past the limits. Call it before allocating.
func checkShape(rows, cols int64) error {
	switch {
	case rows <= 0 || cols <= 0:
		return problem.New(problem.Invalid, "The matrix is empty (%d × %d). It needs at least one row and one column.", rows, cols)
	case rows > MaxEntries/cols:
		return problem.New(problem.TooLarge,
			"The matrix is %d × %d, which is past the limit of 10 million entries. Keep fewer rows or columns.", rows, cols)
	case min(rows, cols) > MaxShortSide:
		return problem.New(problem.TooLarge,
			"The matrix is %d × %d, and the limit for its shorter side is 2,500. Keep fewer rows or columns.", rows, cols)
	}
	return nil
}

// checkFinite refuses an array that holds NaN or Inf, naming the first such entry.
func checkFinite(t *Table) error {
	for i, v := range t.Values {
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return problem.New(problem.Invalid,
				"Row %d, column %d is %v, and an SVD needs finite numbers. Replace it, or remove its row.", i/t.Cols+1, i%t.Cols+1, v)
		}
	}
	return nil
}
