package server

import (
	"net/http"
	"path"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"svdlab/internal/ingest"
	"svdlab/internal/lab"
	"svdlab/internal/problem"
)

func (s *Server) datasetRoutes(e *echo.Echo) {
	e.POST("/api/datasets", s.addDataset)
	e.GET("/api/uploads/:ticket", s.uploadProgress)
	e.GET("/api/datasets/:id", s.getDataset)
	e.DELETE("/api/datasets/:id", s.deleteDataset)
	e.GET("/api/datasets/:id/ranks/:rank", s.getRank)
	e.GET("/api/datasets/:id/terms/:chunk", s.getTerms)
	e.GET("/api/datasets/:id/thumbnail.png", s.getThumbnail)
	e.GET("/api/datasets/:id/original.png", s.getOriginalPNG)
	e.GET("/api/datasets/:id/original.csv", s.holding(s.downloadOriginalCSV))
	e.GET("/api/datasets/:id/factors.npz", s.holding(s.downloadFactors))
	e.GET("/api/datasets/:id/plots/:plot", s.downloadPlot)
}

// dataset looks up the dataset that the path names, and reads the query's choices for it.
func (s *Server) dataset(c echo.Context) (lab.Info, lab.Ref, error) {
	info, err := s.lab.Info(c.Request().Context(), c.Param("id"))
	if err != nil {
		return info, lab.Ref{}, err
	}
	choices, err := ingest.ParseChoices(c.QueryParams())
	return info, lab.Ref{ID: info.ID, Choices: choices}, err
}

func (s *Server) analysis(c echo.Context) (lab.Info, *lab.Analysis, error) {
	info, ref, err := s.dataset(c)
	if err != nil {
		return info, nil, err
	}
	analysis, err := s.lab.Analyse(c.Request().Context(), ref)
	return info, analysis, err
}

// holding wraps a handler that keeps a dataset's matrices while it answers.
func (s *Server) holding(handle func(echo.Context, lab.Info, lab.Ref) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		info, ref, err := s.dataset(c)
		if err != nil {
			return err
		}
		release, err := s.lab.Hold(c.Request().Context(), ref)
		if err != nil {
			return err
		}
		defer release()
		return handle(c, info, ref)
	}
}

func (s *Server) sendDataset(c echo.Context, status int, id string, o lab.Overview) error {
	kind := "matrix"
	if o.IsImage {
		kind = "image"
	}
	return c.JSON(status, struct {
		ID       string         `json:"id"`
		URL      string         `json:"url"`
		Kind     string         `json:"kind"`
		Rows     int            `json:"rows"`
		Cols     int            `json:"cols"`
		Channels []lab.Spectrum `json:"channels"`
		Notes    []string       `json:"notes"`
	}{id, s.basePath + "/lab/" + id, kind, o.Rows, o.Cols, o.Channels, append([]string{}, o.Notes...)})
}

func (s *Server) getDataset(c echo.Context) error {
	info, analysis, err := s.analysis(c)
	if err != nil {
		return err
	}
	return s.sendDataset(c, http.StatusOK, info.ID, analysis.Overview)
}

func (s *Server) deleteDataset(c echo.Context) error {
	if err := s.lab.Delete(c.Request().Context(), c.Param("id"), knownVisitor(c)); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

// getRank answers for ranks/ℓ, ranks/ℓ.png and ranks/ℓ.csv.
func (s *Server) getRank(c echo.Context) error {
	_, analysis, err := s.analysis(c)
	if err != nil {
		return err
	}
	ending := path.Ext(c.Param("rank"))
	rank, err := strconv.Atoi(strings.TrimSuffix(c.Param("rank"), ending))
	download, isDownload := map[string]func(echo.Context, lab.Info, lab.Ref, int) error{".png": s.downloadRankPNG, ".csv": s.downloadRankCSV}[ending]
	if err != nil || rank < 0 || rank > analysis.K() || ending != "" && !isDownload {
		return problem.New(problem.Invalid, "The rank must be a whole number from 0 to %d, which .png or .csv may follow.", analysis.K())
	}
	if isDownload {
		return s.holding(func(c echo.Context, info lab.Info, ref lab.Ref) error { return download(c, info, ref, rank) })(c)
	}
	return c.JSON(http.StatusOK, analysis.Truncations[rank])
}

// sendLasting sends bytes that never change under their address. Only the browser may keep them:
// a shared cache would go on serving an upload after its owner has deleted it.
func sendLasting(c echo.Context, contentType string, data []byte) error {
	header := c.Response().Header()
	if c.QueryParam("v") != "" {
		header.Set(echo.HeaderCacheControl, "private, max-age=31536000, immutable")
	}
	header.Set(echo.HeaderContentLength, strconv.Itoa(len(data)))
	return c.Blob(http.StatusOK, contentType, data)
}

func (s *Server) getTerms(c echo.Context) error {
	_, analysis, err := s.analysis(c)
	if err != nil {
		return err
	}
	i, err := strconv.Atoi(c.Param("chunk"))
	if err != nil || i < 0 || i >= len(analysis.Terms.Chunks) {
		return echo.ErrNotFound
	}
	return sendLasting(c, echo.MIMEOctetStream, analysis.Terms.Chunks[i].Data)
}

func (s *Server) getThumbnail(c echo.Context) error {
	png, err := s.lab.Thumbnail(c.Request().Context(), c.Param("id"))
	if err != nil {
		return err
	}
	return sendLasting(c, "image/png", png)
}

func (s *Server) getOriginalPNG(c echo.Context) error {
	_, ref, err := s.dataset(c)
	if err != nil {
		return err
	}
	png, err := s.lab.Original(c.Request().Context(), ref)
	if err != nil {
		return err
	}
	return sendLasting(c, "image/png", png)
}
