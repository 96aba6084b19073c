package ingest

import (
	"regexp"
	"strings"

	"svdlab/internal/problem"
)

// foreignKinds are files and printouts that are not read, by how they start. Some would pass for a table, and a wrong one.
var foreignKinds = []struct {
	pattern *regexp.Regexp
	message string
}{
	{regexp.MustCompile(`^(?:\x1f|PK\x03\x04|BZh\d1AY|7z..'\x1c|.7zXZ\x00|Rar!\x1a)`),
		"This is a compressed file or an archive. Unpack it, and open the file inside."},
	{regexp.MustCompile(`^(?:II\+\x00|MM\x00\+)`), "This is a BigTIFF image, which cannot be read. Save it as PNG or as an ordinary TIFF."},
	{regexp.MustCompile(`^\s*<(?:\?xml|svg|(?i:!doctype|html|table))\b`),
		"This is a drawing or a page (SVG, HTML or XML). Export a drawing as PNG; copy a table’s cells and paste them."},
	{regexp.MustCompile(`^(?:[\t-~]\x00){6}|^(?:\x00[\t-~]){6}`), "This looks like UTF-16 text without a byte-order mark. Save it as UTF-8."},
	{regexp.MustCompile(`^\{\\rtf`), "This is rich text (RTF). Copy the numbers and paste them, or save them as plain text."},
	{regexp.MustCompile(`^%PDF`), "This is a PDF. Export its picture as PNG, or copy its table and paste that."},
	{regexp.MustCompile(`^\s*https?://\S+\s*$`), "This is a link. Download the file, and open that."},
	{regexp.MustCompile(`(?m)^[⎡⎢⎣].*[─╲]`), "This SymPy printout has entries that span several lines. Paste what print(A) shows instead."},
	{regexp.MustCompile(`^\s*(?:\[\s*)?\{\s*"`), "This JSON holds named fields. Give only the array of rows, such as [[1, 2], [3, 4]], or save the table as CSV."},
	{regexp.MustCompile(`(?i)%matrixmarket\s`), "A Matrix Market file must start with its “%%MatrixMarket” line. Remove what stands before it."},
	{regexp.MustCompile(`(?m)^# (?:nnz|ndims): \d|^# type: (?:diagonal|permutation|range|double_range)`), octaveAdvice},
	{regexp.MustCompile(`(?m)^ +\(\d+, ?\d+\)[ \t]+\S+ *$`),
		"This lists the entries of a sparse matrix. Print A.toarray() or full(A) instead, or save the matrix as .npz or .mat."},
}

const octaveAdvice = "This file is in Octave’s own text format, which is read only for one full matrix. Save it again with save -v7."

// refuseForeign says what to do with a file that is neither a table nor a matrix in text.
func refuseForeign(text string) error {
	start := firstBytes(text)
	for _, kind := range foreignKinds {
		if kind.pattern.MatchString(start) {
			return problem.New(problem.Invalid, "%s", kind.message)
		}
	}
	if strings.Contains(start, "\n# type: ") && strings.Count(text, "\n# type: ") > 1 {
		return problem.New(problem.Invalid, octaveAdvice)
	}
	if !isText(start) {
		return problem.New(problem.Invalid, "This kind of file cannot be read. Give an image (PNG, JPEG, WebP, GIF, BMP, TIFF, HEIC or AVIF) "+
			"or a matrix (CSV or other text, .xlsx, .npy, .npz, .mtx or .mat).")
	}
	return nil
}

// isText allows a stray control character, which a label may hold, but not the many of a binary file.
func isText(start string) bool {
	controls := 0
	for _, r := range start {
		if r < '\t' {
			controls++
		}
	}
	return controls < 3
}
