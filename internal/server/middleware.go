package server

import (
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"svdlab/internal/panics"
	"svdlab/views"
)

// stripBasePath lets the app sit under a sub-path, whether or not the proxy removes it.
func (s *Server) stripBasePath(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address := c.Request().URL
		if rest, ok := strings.CutPrefix(address.Path, s.basePath); ok && (rest == "" || rest[0] == '/') {
			address.Path, address.RawPath = "/"+strings.Trim(rest, "/"), ""
		}
		return next(c)
	}
}

// headAsGet answers link checkers and monitors. net/http drops the body, since its own request still says HEAD.
func headAsGet(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if request := c.Request(); request.Method == http.MethodHead {
			request.Method = http.MethodGet
			defer func() { request.Method = http.MethodHead }()
		}
		return next(c)
	}
}

// logRequest logs the route's pattern, never the address: ids and tokens in addresses are secrets.
func (s *Server) logRequest(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		start := time.Now()
		if err := next(c); err != nil {
			if c.Response().Committed {
				// Only a broken connection can still tell the client that its download is not whole.
				defer panic(http.ErrAbortHandler)
			}
			c.Error(err)
		}
		// Reads are too many to be worth a line: a dragged figure makes dozens a second.
		level := slog.LevelInfo
		if c.Request().Method == http.MethodGet && c.Response().Status < http.StatusBadRequest {
			level = slog.LevelDebug
		}
		s.config.Log.Log(c.Request().Context(), level, "request", "method", c.Request().Method, "route", c.Path(),
			"status", c.Response().Status, "ms", time.Since(start).Milliseconds())
		return nil
	}
}

func recoverPanic(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error { return panics.AsError(func() error { return next(c) }) }
}

func (s *Server) withSite(next echo.HandlerFunc) echo.HandlerFunc {
	site := views.Site{BasePath: s.basePath}
	if base := s.config.BaseURL; base != nil {
		site.Origin = base.Scheme + "://" + base.Host
	}
	return func(c echo.Context) error {
		setSite(c, site)
		return next(c)
	}
}

func setSite(c echo.Context, site views.Site) {
	c.SetRequest(c.Request().WithContext(views.WithSite(c.Request().Context(), site)))
}

// showable marks a route as a lab, figure or exercise: it honours ?present=1 and ?embed=1.
// Only the embedded form may be framed.
func showable(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		site := views.SiteOf(c.Request().Context())
		site.Showable = true
		switch {
		case c.QueryParam("embed") == "1":
			site.Mode = views.Embed
			c.Response().Header().Set(echo.HeaderContentSecurityPolicy, contentPolicy)
		case c.QueryParam("present") == "1":
			site.Mode = views.Present
			if hide := c.QueryParam("hide"); hide == "answer" || hide == "rank" {
				site.Hidden = hide
			}
		}
		setSite(c, site)
		return next(c)
	}
}

// compress gzips pages and JSON. Factors and images do not shrink, and assets are compressed once.
func compress() echo.MiddlewareFunc {
	wrap, err := gzhttp.NewWrapper(gzhttp.CompressionLevel(1), gzhttp.EnableZstd(false),
		gzhttp.ContentTypes([]string{echo.MIMETextHTML, echo.MIMEApplicationJSON, "image/svg+xml"}))
	if err != nil {
		panic(err) // the options are constants
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) (err error) {
			response := c.Response()
			plain := response.Writer
			defer func() { response.Writer = plain }()
			wrap(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				response.Writer = w
				err = next(c)
			})).ServeHTTP(plain, c.Request())
			return err
		}
	}
}
