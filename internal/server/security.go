package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"svdlab/internal/problem"
)

const contentPolicy = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"

// protect sets the safe headers and refuses writes that another site's page sends.
// Clients that are not browsers, such as curl, need no token.
func (s *Server) protect() echo.MiddlewareFunc {
	origins := http.NewCrossOriginProtection()
	if base := s.config.BaseURL; base != nil {
		// A proxy may rewrite Host. The origin is built from a parsed URL, so it is well formed.
		_ = origins.AddTrustedOrigin(base.Scheme + "://" + base.Host)
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			header := c.Response().Header()
			header.Set(echo.HeaderContentSecurityPolicy, contentPolicy+"; frame-ancestors 'none'")
			header.Set(echo.HeaderXContentTypeOptions, "nosniff")
			// No path leaves in a referrer. "no-referrer" would also blank Origin, which plain http needs for the check below.
			header.Set(echo.HeaderReferrerPolicy, "strict-origin")
			header.Set(echo.HeaderCacheControl, "private, no-cache")
			if origins.Check(c.Request()) != nil {
				return problem.New(problem.Forbidden, "This request came from another site, so it was refused.")
			}
			return next(c)
		}
	}
}
