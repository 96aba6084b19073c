package server

import (
	"encoding/csv"
	"io"
	"regexp"

	"github.com/labstack/echo/v4"
)

// sendRecords downloads rows of text as CSV for a spreadsheet.
func sendRecords(c echo.Context, name string, rows [][]string) error {
	for _, row := range rows {
		for i, cell := range row {
			row[i] = inertCell(cell)
		}
	}
	attach(c, name, "text/csv; charset=utf-8")
	// Without a byte-order mark, Excel garbles σ and ℓ.
	if _, err := io.WriteString(c.Response(), "\ufeff"); err != nil {
		return err
	}
	return csv.NewWriter(c.Response()).WriteAll(rows)
}

var (
	formulaAtStart = regexp.MustCompile(`^[=+\-@\t\r]`)
	formulaWithin  = regexp.MustCompile(`([;\t\r\n])(["=+\-@])`)
)

// inertCell keeps text from running as a formula. Where lists are parted by semicolons, a spreadsheet
// may start a new cell inside ours; a space there stops a formula and leaves a matrix as it was.
func inertCell(text string) string {
	return formulaWithin.ReplaceAllString(formulaAtStart.ReplaceAllString(text, "'$0"), "$1 $2")
}
