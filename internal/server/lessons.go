package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"svdlab/content"
	"svdlab/internal/explore"
	"svdlab/internal/lesson"
	"svdlab/internal/panics"
	"svdlab/views"
	"svdlab/views/figures"
)

func (s *Server) lessonRoutes(e *echo.Echo) {
	e.GET("/lessons", func(c echo.Context) error { return render(c, http.StatusOK, figures.Contents(s.course)) })
	e.GET("/lessons/:slug", s.lessonPage)
	e.GET("/reference", referencePage)
	e.GET("/figures/:name", s.figurePage, showable)
}

// loadCourse reads and checks our lessons and the instructor's.
func (s *Server) loadCourse() (err error) {
	folders := []fs.FS{content.FS}
	if s.config.ContentDir != "" {
		if _, err := os.ReadDir(s.config.ContentDir); err != nil {
			return fmt.Errorf("cannot use the content folder: %w", err)
		}
		folders = append(folders, os.DirFS(s.config.ContentDir))
	}
	if s.exercises, err = loadExercises(folders); err != nil {
		return err
	}
	known := lesson.Known{Figure: figures.Check, Exercise: func(id string) error {
		_, err := s.exercises.Get(id)
		return err
	}}
	s.course, err = lesson.Load(known, folders...)
	return err
}

func (s *Server) lessonPage(c echo.Context) error {
	l, err := s.course.Get(c.Param("slug"))
	if err != nil {
		return err
	}
	blocks := make([]templ.Component, len(l.Blocks))
	for i, block := range l.Blocks {
		if block.Exercise != "" {
			blocks[i], err = s.exerciseInLesson(c, block.Exercise)
		} else {
			blocks[i], err = s.fixedBlock(c.Request().Context(), block)
		}
		if err != nil {
			return err
		}
	}
	return render(c, http.StatusOK, figures.LessonPage(s.course, l, blocks))
}

// PrepareLessons renders what the lessons' first readers would otherwise wait for. It is safe to run while serving.
func (s *Server) PrepareLessons(ctx context.Context) {
	ctx = views.WithSite(ctx, views.Site{BasePath: s.basePath})
	for _, l := range s.course.Lessons {
		for _, block := range l.Blocks {
			err := panics.AsError(func() error {
				_, err := s.fixedBlock(ctx, block)
				return err
			})
			if ctx.Err() != nil {
				return
			} else if err != nil {
				s.config.Log.Warn("a figure cannot be drawn", "lesson", l.Slug, "figure", block.Figure, "error", err)
			}
		}
	}
}

// fixedBlock returns prose, or a figure in its opening state. Every reader sees the same, so each is rendered once.
func (s *Server) fixedBlock(ctx context.Context, block *lesson.Block) (templ.Component, error) {
	if html, ok := s.renderedBlocks.Load(block); ok {
		return templ.Raw(html.(string)), nil
	}
	html := strings.ReplaceAll(block.HTML, `href="/`, `href="`+views.URL(ctx, "/"))
	if block.Figure != "" {
		drawn, err := s.drawFigure(ctx, block.Figure, explore.NewInput(block.State))
		if err != nil {
			return nil, err
		}
		rendered, err := templ.ToGoHTML(ctx, figures.InLesson(drawn))
		if err != nil {
			return nil, err
		}
		html = string(rendered)
	}
	s.renderedBlocks.Store(block, html)
	return templ.Raw(html), nil
}

func (s *Server) drawFigure(ctx context.Context, name string, in *explore.Input) (*figures.Drawn, error) {
	figure, err := figures.Named(name)
	if err != nil {
		return nil, err
	}
	in.Lab = s.lab
	return figure.Draw(ctx, in)
}

// picturesOf lists the images that a visitor uploaded last.
func (s *Server) picturesOf(ctx context.Context, visitor string) (pictures []explore.Option, err error) {
	uploads, err := s.store.DatasetsOf(ctx, visitor)
	for _, upload := range uploads {
		if upload.IsImage() && len(pictures) < offeredUploads {
			pictures = append(pictures, explore.Option{Value: upload.ID, Label: upload.Name})
		}
	}
	return pictures, err
}

// figurePage serves a figure alone or, with live=1, just the form that live.js morphs into place.
func (s *Server) figurePage(c echo.Context) error {
	state, err := explore.ParseState(c.QueryString())
	if err != nil {
		return err
	}
	ctx, in := c.Request().Context(), explore.NewInput(state)
	if visitor := knownVisitor(c); visitor != "" {
		in.Uploads = func() ([]explore.Option, error) { return s.picturesOf(ctx, visitor) }
	}
	drawn, err := s.drawFigure(ctx, c.Param("name"), in)
	if mistake, ok := errors.AsType[*explore.FieldError](err); ok && state.Has("live") {
		return c.JSON(http.StatusUnprocessableEntity, mistake)
	}
	if err != nil {
		return err
	}
	if state.Has("live") {
		return render(c, http.StatusOK, figures.Form(drawn))
	}
	return render(c, http.StatusOK, figures.Page(drawn))
}
