package ingest

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"svdlab/internal/problem"
)

const (
	maxSheetBytes = 512 << 20 // unpacked, of all sheets: room for 10 million cells
	maxOtherBytes = 48 << 20  // unpacked, of the rest, which is parsed whole
	maxSheets     = 200
	// dateRows is how many rows are also read with their formats, which is slow, to find dates.
	dateRows = 300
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

func readWorkbook(ctx context.Context, data []byte) (doc *Document, err error) {
	if err := checkWorkbook(data); err != nil {
		return nil, err
	}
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
		case err == errNoNumbers:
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
		values += bytes.Count(buffer[:n], []byte("v></"))
	}
	return errTooManyCells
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
	if w.stored += len(table.Values); w.stored > maxCells {
		return nil, errTooManyCells
	}
	return table, nil
}

// sheetRows gives a sheet's cells at full precision, whatever their formats, but with dates as text.
type sheetRows struct {
	*workbook
	raw, shown *excelize.Rows
	dates      map[int]bool // by column, whether the last number seen with its format was a date
	date1904   bool
	record     record
}

var shownDatePattern = regexp.MustCompile(`^\d+[-/.]\d+[-/.]\d|^\d+:\d\d|^\d{4}[-/年]\d|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)`)

func (s *sheetRows) next() (*record, error) {
	if !s.raw.Next() {
		if s.raw.Error() != nil {
			return nil, errWorkbook
		}
		return nil, nil
	}
	cells, err := s.raw.Columns(excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, errWorkbook
	}
	if s.budget -= 1 + len(cells); s.budget < 0 {
		return nil, errTooManyCells
	}
	s.record = record{line: s.record.line + 1, cells: cells}
	var shown []string
	if s.record.line <= dateRows && s.shown.Next() {
		shown, _ = s.shown.Columns() // the same cells were just read without an error
	}
	for col, cell := range cells {
		cells[col] = trimCell(cell)
		if col >= len(shown) && !s.dates[col] {
			continue
		}
		serial, _, isNumber := plainNumber(cell)
		if isNumber && col < len(shown) {
			s.dates[col] = shownDatePattern.MatchString(shown[col])
		}
		if date, err := excelize.ExcelDateToTime(serial, s.date1904); isNumber && s.dates[col] && err == nil {
			cells[col] = strings.TrimSuffix(date.Round(time.Second).Format(time.DateTime), " 00:00:00")
			if serial < 1 {
				cells[col] = date.Round(time.Second).Format(time.TimeOnly)
			}
		}
	}
	return &s.record, nil
}
