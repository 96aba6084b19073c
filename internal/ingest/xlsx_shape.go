package ingest

import (
	"bytes"
	"context"
	"io"
	"regexp"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"
)

// A large sheet takes many seconds to read, so its matrix's shape is foreseen: the first rows give the columns, and
// the declared range or a count gives the rows.

const sheetHeadBytes = 1 << 20

var (
	dimensionPattern = regexp.MustCompile(`<(?:\w+:)?dimension ref="([A-Z]+\d+):([A-Z]+\d+)"`)
	rowEndPattern    = regexp.MustCompile(`</(?:\w+:)?row>`)
)

// checkLargeSheets refuses a workbook with a matrix past the limits. Small sheets often claim far more than they hold.
func checkLargeSheets(ctx context.Context, archive *zip.Reader) error {
	for _, f := range archive.File {
		if isSheet(f) && f.UncompressedSize64 > maxOtherBytes {
			if err := checkSheet(ctx, archive, f); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkSheet(ctx context.Context, archive *zip.Reader, f *zip.File) error {
	part, err := f.Open()
	if err != nil {
		return errWorkbook
	}
	defer func() { _ = part.Close() }()                         // it was only read
	head, _ := io.ReadAll(io.LimitReader(part, sheetHeadBytes)) // damage is reported by the full reading
	rows, cols := declaredShape(head)
	if CheckShape(rows, cols) == nil {
		return nil
	}
	rowEnd := rowEndPattern.Find(head)
	if first := readFirstRows(ctx, archive, f, head[:bytes.LastIndex(head, rowEnd)+len(rowEnd)]); first != nil {
		firstRows, firstCols := first.Channels[0].X.Dims()
		notData := bytes.Count(head, rowEnd) - firstRows
		if rows == 0 {
			rows = countRowEnds(io.MultiReader(bytes.NewReader(head), part), rowEnd)
		}
		rows, cols = rows-notData, firstCols
	}
	return CheckShape(max(rows, 1), max(cols, 1))
}

// declaredShape returns the size of the range that a sheet says it fills, or zeros.
func declaredShape(head []byte) (rows, cols int) {
	match := dimensionPattern.FindSubmatch(head[:min(len(head), 4096)])
	if match == nil {
		return 0, 0
	}
	left, top, _ := excelize.CellNameToCoordinates(string(match[1]))
	right, bottom, _ := excelize.CellNameToCoordinates(string(match[2]))
	return bottom - top + 1, right - left + 1
}

// readFirstRows reads a copy of the workbook in which one sheet is cut short and the others are gone, or returns nil.
func readFirstRows(ctx context.Context, archive *zip.Reader, sheet *zip.File, rows []byte) *Data {
	var short bytes.Buffer
	w := zip.NewWriter(&short)
	for _, f := range archive.File {
		if !isSheet(f) && !strings.HasPrefix(f.Name, "xl/media/") && w.Copy(f) != nil {
			return nil
		}
	}
	part, err := w.CreateHeader(&zip.FileHeader{Name: sheet.Name})
	if err != nil {
		return nil
	}
	if _, err := part.Write(rows); err != nil || w.Close() != nil {
		return nil
	}
	doc, err := readSheets(ctx, short.Bytes())
	if err != nil {
		return nil
	}
	data, _ := doc.Tables[0].data(Choices{}) // readSheets has opened it once
	return data
}

func countRowEnds(sheet io.Reader, rowEnd []byte) (rows int) {
	buffer, kept := make([]byte, sheetHeadBytes+len(rowEnd)), 0
	for {
		n, err := io.ReadFull(sheet, buffer[kept:])
		if rows += bytes.Count(buffer[:kept+n], rowEnd); err != nil {
			return rows
		}
		kept = copy(buffer, buffer[len(buffer)-len(rowEnd)+1:]) // a tag may straddle two reads
	}
}
