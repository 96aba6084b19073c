// Package server holds the Echo routes and middleware. Pages and JSON routes call the same code.
package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"svdlab/internal/classroom"
	"svdlab/internal/lab"
	"svdlab/internal/lesson"
	"svdlab/internal/store"
)

// Config is what the command line decides.
type Config struct {
	Addr       string   // the address that is listened on, with its real port
	DataDir    string   // where the database lives
	BaseURL    *url.URL // the public address, or nil
	ContentDir string   // an instructor's own lessons and exercises, or ""
	MaxSide    int      // larger images are scaled down to this longer side
	MaxStorage int64    // bytes
	Log        *slog.Logger
}

// Server is the whole application as an HTTP handler.
type Server struct {
	http.Handler

	config   Config
	basePath string
	stopping context.Context // done when long-lived responses should end
	store    *store.Store
	lab      *lab.Lab
	hall     *classroom.Hall

	exercises      *exerciseBank
	course         *lesson.Course
	renderedBlocks sync.Map // *lesson.Block → its HTML
}

// Open wires the parts together. Cancelling ctx ends event streams; other requests run to their end.
func Open(ctx context.Context, config Config) (*Server, error) {
	s := &Server{config: config, stopping: ctx}
	if config.BaseURL != nil {
		s.basePath = strings.TrimSuffix(config.BaseURL.Path, "/")
	}
	err := s.loadCourse()
	if err != nil {
		return nil, err
	}
	if s.store, err = store.Open(ctx, config.DataDir); err != nil {
		return nil, err
	}
	s.lab = lab.New(s.store, lab.Config{MaxSide: config.MaxSide, MaxStorage: config.MaxStorage, SpoolDir: config.DataDir, Log: config.Log})
	s.hall = classroom.NewHall(s.store)

	e := echo.New()
	e.HTTPErrorHandler = s.handleError
	e.Pre(s.stripBasePath, headAsGet)
	e.Use(s.logRequest, recoverPanic, s.withSite, s.protect(), compress())
	s.routes(e)
	s.Handler = e
	return s, nil
}

// Close releases the database. Call it once requests have drained.
func (s *Server) Close() error {
	s.lab.Close()
	return s.store.Close()
}
