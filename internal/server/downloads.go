package server

import (
	"fmt"
	"strings"

	"github.com/labstack/echo/v4"

	"svdlab/internal/export"
	"svdlab/internal/figure"
	"svdlab/internal/lab"
)

var downloadTypes = map[string]string{
	"csv": "text/csv; charset=utf-8",
	"npz": echo.MIMEOctetStream,
	"pdf": "application/pdf",
	"png": "image/png",
	"svg": "image/svg+xml",
}

func attachPart(c echo.Context, info lab.Info, part, ending string) {
	attach(c, export.FileName(info.Name, part, ending), downloadTypes[ending])
}

// sendRecords downloads rows of text as CSV for a spreadsheet.
func sendRecords(c echo.Context, name string, rows [][]string) error {
	attach(c, name, downloadTypes["csv"])
	return export.Records(c.Response(), rows)
}

func (s *Server) downloadRankPNG(c echo.Context, info lab.Info, ref lab.Ref, rank int) error {
	png, err := s.lab.Reconstruction(c.Request().Context(), ref, rank)
	if err != nil {
		return err
	}
	attachPart(c, info, fmt.Sprint("rank-", rank), "png")
	return sendLasting(c, downloadTypes["png"], png)
}

func (s *Server) downloadRankCSV(c echo.Context, info lab.Info, ref lab.Ref, rank int) error {
	d, err := s.lab.Open(c.Request().Context(), ref)
	if err != nil {
		return err
	}
	attachPart(c, info, fmt.Sprint("rank-", rank), "csv")
	for _, svd := range d.SVDs {
		if err := export.Truncated(c.Response(), svd, rank); err != nil {
			return err
		}
	}
	return nil
}

func (s *Server) downloadOriginalCSV(c echo.Context, info lab.Info, ref lab.Ref) error {
	data, err := s.lab.Data(c.Request().Context(), ref)
	if err != nil {
		return err
	}
	attachPart(c, info, "x", "csv")
	for _, channel := range data.Channels {
		if err := export.Matrix(c.Response(), channel.X); err != nil {
			return err
		}
	}
	return nil
}

func (s *Server) downloadFactors(c echo.Context, info lab.Info, ref lab.Ref) error {
	d, err := s.lab.Open(c.Request().Context(), ref)
	if err != nil {
		return err
	}
	attachPart(c, info, "factors", "npz")
	return export.Factors(c.Response(), d.SVDs)
}

func (s *Server) downloadPlot(c echo.Context) error {
	info, analysis, err := s.analysis(c)
	if err != nil {
		return err
	}
	view := lab.ParseView(c.QueryParams(), info, analysis.Overview)
	name, ending, _ := strings.Cut(c.Param("plot"), ".")
	draw, ok := map[string]func(lab.View) figure.Plot{"spectrum": analysis.SpectrumPlot, "error": analysis.ErrorPlot}[name]
	if !ok || ending != "svg" && ending != "png" && ending != "pdf" {
		return echo.ErrNotFound
	}
	plot := draw(view)
	plot.Width, plot.Height = 560, 340
	attachPart(c, info, name, ending)
	return plot.Export(c.Response(), ending)
}
