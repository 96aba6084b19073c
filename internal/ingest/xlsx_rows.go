package ingest

import (
	"regexp"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// dateRows is how many rows are also read with their formats, which is slow, to find dates.
const dateRows = 300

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
