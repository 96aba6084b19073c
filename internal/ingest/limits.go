package ingest

import (
	"math"
	"slices"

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

// CheckShape holds a matrix that comes from no file, such as a design matrix, to the same limits.
func CheckShape(rows, cols int) error { return checkShape(int64(rows), int64(cols)) }

// checkFinite refuses an array that holds NaN or Inf, naming the first such entry.
func checkFinite(t *Table) error {
	if allFinite(t.Values) {
		return nil
	}
	i := slices.IndexFunc(t.Values, func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) })
	return problem.New(problem.Invalid,
		"Row %d, column %d is %v, and an SVD needs finite numbers. Replace it, or remove its row.", i/t.Cols+1, i%t.Cols+1, t.Values[i])
}

// allFinite takes no branch on the values: the exponent of NaN or Inf is all ones, so adding one to it carries into the sign.
func allFinite(values []float64) bool {
	const sign, exponentUnit = 1 << 63, 1 << 52
	carry := func(v float64) uint64 { return math.Float64bits(v)&^sign + exponentUnit }
	var carries uint64
	for ; len(values) >= 4; values = values[4:] {
		carries |= carry(values[0]) | carry(values[1]) | carry(values[2]) | carry(values[3])
	}
	for _, v := range values {
		carries |= carry(v)
	}
	return carries&sign == 0
}
