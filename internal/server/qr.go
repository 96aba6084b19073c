package server

import (
	"fmt"
	"net"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
	"rsc.io/qr"

	"svdlab/internal/problem"
	"svdlab/internal/reach"
	"svdlab/views"
)

// maxQRPath keeps a code coarse enough to scan from a seat.
const maxQRPath = 1000

// qrFragment answers GET /qr?path=/lab/camera?rank=5 with the panel for that page of the app.
func (s *Server) qrFragment(c echo.Context) error {
	path := c.QueryParam("path")
	if !strings.HasPrefix(path, "/") {
		return problem.New(problem.Invalid, "A QR code needs the path of a page of this site, starting with /.")
	}
	// A script knows only the browser's path, which includes any sub-path.
	if rest, ok := strings.CutPrefix(path, s.basePath+"/"); ok {
		path = "/" + rest
	}
	code, err := s.qr(c, path)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.QRPanel(code))
}

// qr encodes the address at which a phone can open a path of the app, or says why there is none.
func (s *Server) qr(c echo.Context, path string) (views.QR, error) {
	if len(path) > maxQRPath {
		return views.QR{}, problem.New(problem.Invalid, "This address is longer than %d characters, too long for a QR code that scans from a seat.", maxQRPath)
	}
	site, obstacle := reach.Site(s.config.BaseURL, s.config.Addr, c.Request(), reach.Interfaces)
	if obstacle != reach.None {
		_, port, err := net.SplitHostPort(s.config.Addr)
		return views.QR{Port: port, NoNetwork: obstacle == reach.NoNetwork, LocalBase: obstacle == reach.LocalBase}, err
	}
	code, err := qr.Encode(site+path, qr.M)
	if err != nil {
		return views.QR{}, err
	}
	_, typed, _ := strings.Cut(site, "://")
	return views.QR{URL: site + path, Site: typed, Side: code.Size, Modules: modules(code)}, nil
}

// modules draws each run of dark modules as one rectangle.
func modules(code *qr.Code) string {
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%dv1H%[1]dz", start, y, x-start)
			}
		}
	}
	return path.String()
}
