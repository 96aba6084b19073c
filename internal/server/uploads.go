package server

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"svdlab/internal/ingest"
	"svdlab/internal/lab"
	"svdlab/internal/problem"
)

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
		FromCurl: strings.HasPrefix(request.UserAgent(), "curl/") && request.Header.Get(echo.HeaderContentType) == echo.MIMEApplicationForm,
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
