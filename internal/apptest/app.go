// Package apptest runs the whole application for tests: a real server on a temporary database,
// clients with their own cookies, and Chromium.
package apptest

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"testing"
	"time"

	"svdlab/internal/server"
)

// App is a running server.
type App struct {
	URL    string // such as http://127.0.0.1:43210, with no slash at the end
	Config server.Config

	t    testing.TB
	stop func()
}

// Start serves the application on loopback until the test ends.
func Start(t testing.TB, options ...func(*server.Config)) *App {
	t.Helper()
	app := &App{t: t, Config: server.Config{
		Addr:       "127.0.0.1:0",
		DataDir:    t.TempDir(),
		MaxSide:    1024,
		MaxStorage: 10e9,
		Log:        slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	}}
	for _, option := range options {
		option(&app.Config)
	}
	app.serve()
	t.Cleanup(func() { app.stop() })
	return app
}

// Restart stops the server and starts a new one at the same address, on the same database.
func (a *App) Restart() {
	a.t.Helper()
	a.stop()
	a.serve()
}

func (a *App) serve() {
	a.t.Helper()
	listener, err := net.Listen("tcp", a.Config.Addr)
	must(a.t, err)
	a.Config.Addr = listener.Addr().String()
	a.URL = "http://" + a.Config.Addr
	ctx, cancel := context.WithCancel(context.Background())
	handler, err := server.Open(ctx, a.Config)
	must(a.t, err)
	web := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() { _ = web.Serve(listener) }()
	a.stop = func() {
		cancel()
		must(a.t, web.Close())
		must(a.t, handler.Close())
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
