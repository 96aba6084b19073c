package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"svdlab/internal/lab"
	"svdlab/internal/sample"
	"svdlab/views"
)

// offeredUploads is how many of a visitor's uploads a figure or an exercise offers to work on.
const offeredUploads = 20

func (s *Server) labRoutes(e *echo.Echo) {
	e.GET("/", s.showHome, showable)
	e.GET("/lab/:id", s.showLab, showable)
	e.POST("/lab/:id/delete", s.deleteUpload)
	e.GET("/uploads", s.listUploads)
}

func (s *Server) showHome(c echo.Context) error {
	c.SetParamNames("id")
	c.SetParamValues(sample.Home)
	return s.showLab(c)
}

func (s *Server) showLab(c echo.Context) error {
	info, analysis, err := s.analysis(c)
	if err != nil {
		return err
	}
	page := views.LabPage{Info: info, Analysis: analysis, View: lab.ParseView(c.QueryParams(), info, analysis.Overview)}
	if page.Uploads, err = s.store.DatasetsOf(c.Request().Context(), knownVisitor(c)); err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Lab(page))
}

func (s *Server) listUploads(c echo.Context) error {
	uploads, err := s.store.DatasetsOf(c.Request().Context(), knownVisitor(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Uploads(uploads))
}

func (s *Server) deleteUpload(c echo.Context) error {
	if err := s.lab.Delete(c.Request().Context(), c.Param("id"), knownVisitor(c)); err != nil {
		return err
	}
	return s.redirect(c, "/uploads")
}
