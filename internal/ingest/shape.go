package ingest

// CheckShape holds a matrix that comes from no file, such as a design matrix, to the same limits.
func CheckShape(rows, cols int) error { return checkShape(int64(rows), int64(cols)) }
