package server

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/labstack/echo/v4"
)

func TestADownloadThatFailsMidwayDoesNotLookWhole(t *testing.T) {
	s, e := &Server{config: Config{Log: slog.New(slog.DiscardHandler)}}, echo.New()
	e.HTTPErrorHandler = s.handleError
	e.Use(s.logRequest, recoverPanic)
	e.GET("/", func(c echo.Context) error {
		_, err := c.Response().Write(make([]byte, 1<<20))
		return errors.Join(err, errors.New("the rest is lost"))
	})
	web := httptest.NewServer(e)
	defer web.Close()
	response, err := http.Get(web.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if _, err := io.ReadAll(response.Body); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("the download ended with %v", err)
	}
}
