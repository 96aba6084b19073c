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

func (s *Server) downloadRank(c echo.Context, rankText, ending string) error {
	info, d, err := s.decomposed(c)
	if err != nil {
		return err
	}
	rank, err := parseRank(rankText, d.Overview().K())
	if err != nil {
		return err
	}
	attachPart(c, info, fmt.Sprint("rank-", rank), ending)
	if ending == "png" {
		png, err := s.lab.Reconstruction(c.Request().Context(), d, rank)
		if err != nil {
			return err
		}
		return sendLasting(c, downloadTypes[ending], png)
	}
	for _, svd := range d.SVDs {
		if err := export.Truncated(c.Response(), svd, rank); err != nil {
			return err
		}
	}
	return nil
}

func (s *Server) downloadOriginalCSV(c echo.Context) error {
	info, d, err := s.decomposed(c)
	if err != nil {
		return err
	}
	attachPart(c, info, "x", "csv")
	for _, channel := range d.Data.Channels {
		if err := export.Matrix(c.Response(), channel.X); err != nil {
			return err
		}
	}
	return nil
}

func (s *Server) downloadFactors(c echo.Context) error {
	info, d, err := s.decomposed(c)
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
