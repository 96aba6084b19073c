package ingest

import (
	"archive/zip"
	"bytes"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"svdlab/internal/problem"
)

const (
	maxSheetBytes = 512 << 20 // unpacked, of all sheets: room for 10 million cells
	maxOtherBytes = 48 << 20  // unpacked, of the rest, which is parsed whole
	maxSheets     = 200
)

var dimensionPattern = regexp.MustCompile(`<(?:\w+:)?dimension ref="([A-Z]+\d+):([A-Z]+\d+)"`)

// checkWorkbook applies the limits to the sizes that a workbook declares, before any of it is unpacked.
func checkWorkbook(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && bytes.HasPrefix(data, []byte("PK")) {
		return errWorkbook
	}
	if err != nil || !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "xl/workbook.xml" }) {
		return problem.New(problem.Invalid,
			"This is a document of another kind (such as .xls, .ods or .numbers), or it has a password. Save it as .xlsx or CSV, without one.")
	}
	var sheets, others uint64
	for _, f := range archive.File {
		size := min(f.UncompressedSize64, math.MaxUint32)
		switch {
		case strings.HasPrefix(f.Name, "xl/worksheets/"):
			if sheets += size; size > maxOtherBytes {
				if err := checkDimension(f); err != nil {
					return err
				}
			}
		case strings.HasPrefix(f.Name, "xl/media/"):
			sheets += size
		default:
			others += size
		}
	}
	if sheets > maxSheetBytes || others > maxOtherBytes {
		return problem.New(problem.TooLarge,
			"The workbook unpacks to more than the limit of 512 MB of cells or 48 MB of text and styles. Save the sheet you need as CSV.")
	}
	return nil
}

// workbookMemory estimates the peak of readWorkbook: the unpacked parts, what is parsed whole, and the tables.
func workbookMemory(data []byte) int64 {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || checkWorkbook(data) != nil {
		return 0
	}
	need := int64(len(data))
	for _, f := range archive.File {
		if strings.HasPrefix(f.Name, "xl/worksheets/") {
			need += 2 * int64(f.UncompressedSize64)
		} else {
			need += 8 * int64(f.UncompressedSize64)
		}
	}
	return need
}

// checkDimension checks the range that a large sheet says it fills. Small ones often claim far more than they hold.
func checkDimension(f *zip.File) error {
	part, err := f.Open()
	if err != nil {
		return errWorkbook
	}
	defer func() { _ = part.Close() }() // it was only read
	start, _ := io.ReadAll(io.LimitReader(part, 4096))
	match := dimensionPattern.FindSubmatch(start)
	if match == nil {
		return checkCellCount(part)
	}
	left, top, _ := excelize.CellNameToCoordinates(string(match[1]))
	right, bottom, _ := excelize.CellNameToCoordinates(string(match[2]))
	if checkShape(int64(max(bottom-top, 1)), int64(max(right-left, 1))) == nil { // less a header and an index
		return nil
	}
	return checkShape(int64(bottom-top+1), int64(right-left+1))
}

// checkCellCount is for a sheet that declares no range: counting its values is far quicker than reading them.
func checkCellCount(sheet io.Reader) error {
	const allowance = MaxEntries / 20 // for a header and an index
	buffer := make([]byte, 1<<20)
	for values := 0; values <= MaxEntries+allowance; {
		n, err := io.ReadFull(sheet, buffer)
		if err != nil {
			return nil
		}
		values += bytes.Count(buffer[:n], []byte("v></")) // as in <c><v>1</v></c>
	}
	return errTooManyCells
}
