package ingest

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"

	"svdlab/internal/problem"
)

const (
	maxSheetBytes = 512 << 20 // unpacked, of all sheets: room for 10 million cells
	maxOtherBytes = 48 << 20  // unpacked, of the rest, which is parsed whole
	maxSheets     = 200
)

func isSheet(f *zip.File) bool { return strings.HasPrefix(f.Name, "xl/worksheets/") }

// openWorkbook lists the parts of a workbook and applies the limits to their declared sizes, before any is unpacked.
func openWorkbook(data []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && bytes.HasPrefix(data, []byte("PK")) {
		return nil, errWorkbook
	}
	if err != nil || !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "xl/workbook.xml" }) {
		return nil, problem.New(problem.Invalid,
			"This is a document of another kind (such as .xls, .ods or .numbers), or it has a password. Save it as .xlsx or CSV, without one.")
	}
	var sheets, others uint64
	for _, f := range archive.File {
		size := min(f.UncompressedSize64, math.MaxUint32)
		if isSheet(f) || strings.HasPrefix(f.Name, "xl/media/") {
			sheets += size
		} else {
			others += size
		}
	}
	if sheets > maxSheetBytes || others > maxOtherBytes {
		return nil, problem.New(problem.TooLarge,
			"The workbook unpacks to more than the limit of 512 MB of cells or 48 MB of text and styles. Save the sheet you need as CSV.")
	}
	return archive, nil
}

// workbookMemory estimates the peak of readWorkbook: the unpacked parts, what is parsed whole, and the tables.
func workbookMemory(data []byte) int64 {
	archive, err := openWorkbook(data)
	if err != nil {
		return 0
	}
	need := int64(len(data))
	for _, f := range archive.File {
		if isSheet(f) {
			need += 2 * int64(f.UncompressedSize64)
		} else {
			need += 8 * int64(f.UncompressedSize64)
		}
	}
	return need
}
