package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"svdlab/internal/format"
	"svdlab/internal/problem"
	"svdlab/views"
)

// statusClientClosed is nginx's status for a request that its sender gave up. It is only ever logged.
const statusClientClosed = 499

var statuses = map[problem.Kind]int{
	problem.Invalid:   http.StatusUnprocessableEntity,
	problem.TooLarge:  http.StatusRequestEntityTooLarge,
	problem.NotFound:  http.StatusNotFound,
	problem.Forbidden: http.StatusForbidden,
	problem.Conflict:  http.StatusConflict,
	problem.Busy:      http.StatusServiceUnavailable,
	problem.Full:      http.StatusRequestEntityTooLarge,
}

var errorTitles = map[int]string{
	http.StatusNotFound:            "Nothing is here",
	http.StatusServiceUnavailable:  "The server is busy",
	http.StatusInternalServerError: "Something went wrong",
}

// explain gives the status for an error, and a message that is safe to show.
func explain(err error) (status int, message string) {
	if p, ok := errors.AsType[*problem.Error](err); ok {
		return statuses[p.Kind], p.Message
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return http.StatusRequestEntityTooLarge, "The request is larger than the limit of " + format.Bytes(tooLarge.Limit) + "."
	}
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok {
		if routing.Code == http.StatusNotFound {
			return routing.Code, "There is no page at this address."
		}
		return routing.Code, http.StatusText(routing.Code) + "."
	}
	return http.StatusInternalServerError, "The fault is ours, and it has been logged. Please try again."
}

// handleError is the one place where errors become pages or JSON.
func (s *Server) handleError(err error, c echo.Context) {
	status, message := explain(err)
	if status == http.StatusInternalServerError {
		if c.Request().Context().Err() != nil {
			status = statusClientClosed
		} else {
			s.config.Log.Error("request failed", "route", c.Path(), "error", err)
		}
	}
	if c.Response().Committed {
		return
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Del(echo.HeaderContentDisposition)
	header.Del(echo.HeaderContentType)
	if status == http.StatusServiceUnavailable {
		header.Set(echo.HeaderRetryAfter, "5")
		header.Set("Refresh", "5") // a page tries again by itself
	}
	// If the answer cannot be written, nobody is left to tell.
	if wantsPage(c) {
		title, ok := errorTitles[status]
		if !ok {
			title = "That did not work"
		}
		site := views.SiteOf(c.Request().Context())
		if site.Showable = false; site.Mode == views.Present {
			site.Mode = views.Normal
		}
		setSite(c, site)
		_ = render(c, status, views.ErrorPage(title, message))
	} else {
		_ = c.JSON(status, map[string]string{"message": message})
	}
}

// wantsPage tells a browser that navigates from a script or a fetch.
func wantsPage(c echo.Context) bool {
	return !strings.HasPrefix(c.Request().URL.Path, "/api/") &&
		strings.Contains(c.Request().Header.Get(echo.HeaderAccept), echo.MIMETextHTML)
}
