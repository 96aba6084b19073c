package ingest

import (
	"regexp"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// The first rows are also read with their formats, which is slow, to find dates.
const (
	minDateRows, maxDateRows = 20, 300
	enoughDateCells          = 30_000
)

// sheetRows gives a sheet's cells at full precision, whatever their formats, but with dates as text.
type sheetRows struct {
	*workbook
	raw, shown *excelize.Rows
	dates      map[int]bool // by column, whether the last number seen with its format was a date
	date1904   bool
	shownCells int
	hidden     []int // lines
	record     record
}

var shownDatePattern = regexp.MustCompile(`^\d+[-/.]\d+[-/.]\d|^\d+:\d\d|^\d{4}[-/年]\d|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)`)

func (s *sheetRows) next() (*record, error) {
	if !s.raw.Next() {
		if s.raw.Error() != nil {
			return nil, errWorkbook
		}
		return nil, nil
	}
	hidden := s.raw.GetRowOpts().Hidden
	cells, err := s.raw.Columns(excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, errWorkbook
	}
	if s.budget -= 1 + len(cells); s.budget < 0 {
		return nil, errTooManyCells
	}
	s.record = record{line: s.record.line + 1, cells: cells}
	if hidden && len(cells) > 0 {
		s.hidden = append(s.hidden, s.record.line)
	}
	var shown []string
	if line := s.record.line; (line <= minDateRows || line <= maxDateRows && s.shownCells < enoughDateCells) && s.shown.Next() {
		shown, _ = s.shown.Columns() // the same cells were just read without an error
		s.shownCells += len(shown)
	}
	for col, cell := range cells {
		cells[col] = trimCell(cell)
		if col >= len(shown) && !s.dates[col] {
			continue
		}
		serial, _, plain := plainNumber(cell)
		if plain && col < len(shown) {
			s.dates[col] = shownDatePattern.MatchString(shown[col])
		}
		if date, err := excelize.ExcelDateToTime(serial, s.date1904); plain && s.dates[col] && err == nil {
			cells[col] = strings.TrimSuffix(date.Round(time.Second).Format(time.DateTime), " 00:00:00")
			if serial < 1 {
				cells[col] = date.Round(time.Second).Format(time.TimeOnly)
			}
		}
	}
	return &s.record, nil
}
