package server

import (
	"encoding/csv"
	"io"

	"github.com/labstack/echo/v4"

	"svdlab/internal/export"
)

// sendRecords downloads rows of text as CSV for a spreadsheet.
func sendRecords(c echo.Context, name string, rows [][]string) error {
	for _, row := range rows {
		for i, cell := range row {
			row[i] = export.Inert(cell)
		}
	}
	attach(c, name, "text/csv; charset=utf-8")
	// Without a byte-order mark, Excel garbles σ and ℓ.
	if _, err := io.WriteString(c.Response(), "\ufeff"); err != nil {
		return err
	}
	return csv.NewWriter(c.Response()).WriteAll(rows)
}
