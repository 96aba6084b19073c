package server

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// routes lists the areas of the site. Each registers its own paths.
func (s *Server) routes(e *echo.Echo) {
	e.GET("/healthz", func(c echo.Context) error { return c.String(http.StatusOK, "ok\n") })
	e.GET("/static/:version/*", serveAssets())
	s.labRoutes(e)
	s.studyRoutes(e)
	s.datasetRoutes(e)
	s.lessonRoutes(e)
	s.exerciseRoutes(e)
	s.progressRoutes(e)
	s.roomRoutes(e)
}
