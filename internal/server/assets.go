package server

import (
	"bytes"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"svdlab/static"
)

// The system's own table of types varies, and browsers refuse a module of the wrong type.
var assetTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".otf": "font/otf",
	".svg": "image/svg+xml",
}

// serveAssets serves static files, each compressed once, when it is first asked for.
func serveAssets() echo.HandlerFunc {
	compressed := map[string]func() []byte{}
	for name, data := range static.Files() {
		compressed[name] = sync.OnceValue(func() []byte {
			var buffer bytes.Buffer
			writer := gzip.NewWriter(&buffer)
			_, _ = writer.Write(data) // a buffer takes everything
			_ = writer.Close()
			return buffer.Bytes()
		})
	}
	return func(c echo.Context) error {
		name := c.Param("*")
		data, ok := static.Files()[name]
		if !ok {
			return echo.ErrNotFound
		}
		header := c.Response().Header()
		if c.Param("version") == static.Version() {
			header.Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
		}
		if strings.Contains(c.Request().Header.Get(echo.HeaderAcceptEncoding), "gzip") {
			header.Set(echo.HeaderContentEncoding, "gzip")
			data = compressed[name]()
		}
		return c.Blob(http.StatusOK, assetTypes[path.Ext(name)], data)
	}
}
