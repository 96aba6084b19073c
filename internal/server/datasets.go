package server

import (
	"errors"
	"fmt"
	"io"
	"net/http"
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
	e.GET("/api/datasets/:id/original.csv", s.downloadOriginalCSV)
	e.GET("/api/datasets/:id/factors.npz", s.downloadFactors)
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

func (s *Server) decomposed(c echo.Context) (lab.Info, *lab.Decomposed, error) {
	info, ref, err := s.dataset(c)
	if err != nil {
		return info, nil, err
	}
	d, err := s.lab.Open(c.Request().Context(), ref)
	return info, d, err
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

func (s *Server) addDataset(c echo.Context) error {
	const envelope = 64 << 10 // room for a multipart form's own lines
	request := c.Request()
	if request.ContentLength > ingest.MaxUpload+envelope {
		return lab.ErrUploadTooLarge
	}
	request.Body = http.MaxBytesReader(c.Response(), request.Body, ingest.MaxUpload+envelope)
	body, name, err := uploadedFile(request)
	if err != nil {
		return err
	}
	file, err := s.lab.Receive(body)
	if err != nil {
		return err
	}
	defer file.Close()
	// Only a request that has been read to its end is cancelled when its sender leaves.
	_, _ = io.Copy(io.Discard, request.Body)

	id, overview, err := s.lab.Add(request.Context(), lab.Upload{
		File: file, Name: displayName(name), Owner: s.visitor(c), Ticket: c.QueryParam("ticket"),
	})
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, s.basePath+"/api/datasets/"+id)
	return s.sendDataset(c, http.StatusCreated, id, overview)
}

// uploadedFile returns the multipart field "file", or else the body itself.
func uploadedFile(request *http.Request) (body io.Reader, name string, err error) {
	form, err := request.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		return request.Body, request.URL.Query().Get("name"), nil
	}
	for err == nil {
		part, partErr := form.NextPart()
		if err = partErr; err == nil && part.FormName() == "file" {
			return part, part.FileName(), nil
		}
	}
	return nil, "", problem.New(problem.Invalid, `The form has no field named "file". Send the file under that name, or as the whole body.`)
}

func displayName(name string) string {
	name = strings.Join(strings.Fields(strings.ToValidUTF8(name, "")), " ")
	if name == "" {
		return "Untitled"
	}
	return fmt.Sprintf("%.120s", name)
}

func (s *Server) uploadProgress(c echo.Context) error {
	progress, ok := s.lab.Progress(c.Param("ticket"))
	if !ok {
		return c.NoContent(http.StatusNoContent)
	}
	return c.JSON(http.StatusOK, progress)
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

func parseRank(text string, k int) (int, error) {
	rank, err := strconv.Atoi(text)
	if err != nil || rank < 0 || rank > k {
		return 0, problem.New(problem.Invalid, "The rank must be a whole number from 0 to %d.", k)
	}
	return rank, nil
}

func (s *Server) getRank(c echo.Context) error {
	if text, ok := strings.CutSuffix(c.Param("rank"), ".png"); ok {
		return s.downloadRank(c, text, "png")
	}
	if text, ok := strings.CutSuffix(c.Param("rank"), ".csv"); ok {
		return s.downloadRank(c, text, "csv")
	}
	_, analysis, err := s.analysis(c)
	if err != nil {
		return err
	}
	rank, err := parseRank(c.Param("rank"), analysis.K())
	if err != nil {
		return err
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
