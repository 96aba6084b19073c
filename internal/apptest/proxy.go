package apptest

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
)

// Behind returns the app as seen through a reverse proxy. Each request goes to intercept,
// which answers it or hands it to pass.
func (a *App) Behind(intercept func(w http.ResponseWriter, r *http.Request, pass http.Handler)) *App {
	pass := &httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(&url.URL{Scheme: "http", Host: a.Config.Addr}) },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { intercept(w, r, pass) }))
	a.t.Cleanup(proxy.Close)
	front := *a
	front.URL = proxy.URL
	return &front
}
