package server

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"

	"github.com/labstack/echo/v4"
)

const (
	visitorCookie = "svdlab"
	cookieSeconds = 400 * 24 * 60 * 60 // the longest that browsers allow
)

// knownVisitor returns the id of the browser that sent the request, or "" when it has no cookie.
// The id is a hash of the cookie, so the database holds nothing that lets its reader pose as a visitor.
func knownVisitor(c echo.Context) string {
	cookie, err := c.Cookie(visitorCookie)
	if err != nil || cookie.Value == "" {
		return ""
	}
	digest := sha256.Sum256([]byte(cookie.Value))
	return hex.EncodeToString(digest[:16])
}

// visitor is knownVisitor, but gives a new browser its cookie.
func (s *Server) visitor(c echo.Context) string {
	if knownVisitor(c) == "" {
		cookie := &http.Cookie{
			Name:     visitorCookie,
			Value:    rand.Text(),
			Path:     s.basePath + "/",
			MaxAge:   cookieSeconds,
			HttpOnly: true,
			SameSite: http.SameSiteLaxMode,
			Secure:   c.Scheme() == "https" || s.config.BaseURL != nil && s.config.BaseURL.Scheme == "https",
		}
		c.SetCookie(cookie)
		c.Request().AddCookie(cookie)
	}
	return knownVisitor(c)
}
