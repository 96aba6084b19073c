package ingest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"

	"svdlab/internal/problem"
)

var errWorkbook = problem.New(problem.Invalid, "The workbook is damaged or cannot be read. Save it again as .xlsx or as CSV.")

// isWorkbook reports whether data is a spreadsheet's file, even one that has to be saved again to be read.
func isWorkbook(data []byte) bool {
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return true
	}
	if !bytes.HasPrefix(data, []byte("PK")) {
		return false
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return bytes.Contains(data[:min(len(data), 4096)], []byte(".xml"))
	}
	return slices.ContainsFunc(archive.File, func(f *zip.File) bool {
		return strings.HasPrefix(f.Name, "xl/") || f.Name == "content.xml" || strings.HasSuffix(f.Name, ".iwa")
	})
}

func readWorkbook(ctx context.Context, data []byte) (*Document, error) {
	archive, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	if err := checkLargeSheets(ctx, archive); err != nil {
		return nil, err
	}
	return readSheets(ctx, data)
}

func readSheets(ctx context.Context, data []byte) (doc *Document, err error) {
	defer func() {
		if recover() != nil { // excelize trusts the indices in a file
			doc, err = nil, errWorkbook
		}
	}()
	const unpacked = maxSheetBytes + maxOtherBytes + MaxUpload
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: unpacked, UnzipXMLSizeLimit: unpacked})
	if err != nil {
		return nil, errWorkbook
	}
	defer func() { _ = file.Close() }() // it holds nothing but memory
	names := file.GetSheetList()
	if len(names) > maxSheets {
		return nil, problem.New(problem.TooLarge, "The workbook is past the limit of %d sheets. Copy the one you need to a new file.", maxSheets)
	}
	book := &workbook{file: file, budget: 2 * maxCells}
	doc = &Document{Format: "an Excel workbook"}
	scores := map[string]int{}
	for _, name := range names {
		table, err := book.readSheet(ctx, name)
		var data *Data
		if err == nil {
			data, err = table.data(Choices{})
		}
		switch {
		case err == nil:
			rows, cols := data.Channels[0].X.Dims()
			if scores[name] = 1; book.isVisible(name) {
				scores[name] += rows * cols
			}
		case problem.KindOf(err) != problem.Invalid:
			return nil, err
		case errors.Is(err, errNoNumbers):
			continue
		default:
			table = &Table{Problem: fmt.Sprintf("In the sheet %s: %v", quote(name), err)}
			doc.Notes = append(doc.Notes, "A sheet could not be opened. "+table.Problem)
		}
		table.Name = name
		doc.Tables = append(doc.Tables, *table)
	}
	if len(doc.Tables) == 0 {
		return nil, errNoNumbers
	}
	slices.SortStableFunc(doc.Tables, func(a, b Table) int { return scores[b.Name] - scores[a.Name] })
	if first := doc.Tables[0]; first.Problem != "" {
		return nil, problem.New(problem.Invalid, "%s", first.Problem)
	}
	return doc, nil
}

type workbook struct {
	file   *excelize.File
	budget int // how many more cells may be read, empty ones included
	stored int // how many cells the tables so far hold
}

func (w *workbook) isVisible(sheet string) bool {
	visible, err := w.file.GetSheetVisible(sheet)
	return visible && err == nil
}

func (w *workbook) readSheet(ctx context.Context, name string) (*Table, error) {
	raw, err := w.file.Rows(name)
	if err != nil {
		return nil, errNoNumbers // a chart
	}
	shown, err := w.file.Rows(name)
	if err != nil {
		return nil, errWorkbook
	}
	s := &sheetRows{workbook: w, raw: raw, shown: shown, dates: map[int]bool{}}
	if props, err := w.file.GetWorkbookProps(); err == nil && props.Date1904 != nil {
		s.date1904 = *props.Date1904
	}
	table, err := buildTable(ctx, s.next, sheetCells, nil)
	if err != nil {
		return nil, err
	}
	if len(s.hidden) > 0 {
		table.Notes = append(table.Notes, "Read the rows that the sheet hides too: "+lineList(s.hidden)+".")
	}
	if w.stored += len(table.Values); w.stored > maxCells {
		return nil, errTooManyCells
	}
	return table, nil
}
