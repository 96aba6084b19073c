package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"time"

	"svdlab/internal/server"
)

const (
	// patience is how long a request may go without a byte moving. A phone on poor Wi-Fi needs much of it.
	patience = time.Minute
	// drainTime is how long requests under way are given after a signal.
	drainTime = time.Minute
	// memoryTarget makes the collector work harder as the heap nears it. A single larger job still runs.
	memoryTarget = 768 << 20
)

// serve runs the site until ctx ends, and then lets the requests under way finish.
func serve(ctx context.Context, opts *options) error {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryTarget)
	}
	listener, err := listen(opts.config.Addr)
	if err != nil {
		return err
	}
	config, log := opts.config, opts.logger()
	config.Addr, config.Log = listener.Addr().String(), log
	app, err := server.Open(ctx, config)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	web := &http.Server{
		Handler:           dropStalledSenders(app, patience),
		ReadHeaderTimeout: 20 * time.Second,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(dropStalledReaders{listener, patience}) }()
	go app.PrepareLessons(ctx)

	address := homeAddress(config, listener.Addr().(*net.TCPAddr))
	log.Info("listening", "addr", config.Addr, "data", config.DataDir, "version", version())
	fmt.Printf("SVD Lab is at %s\n", address)
	if opts.open {
		go openBrowser(address, log)
	}

	select {
	case err = <-failed:
	case <-ctx.Done():
		log.Info("stopping once the requests under way are answered")
		draining, cancel := context.WithTimeout(context.Background(), drainTime)
		defer cancel()
		if web.Shutdown(draining) != nil {
			log.Warn("some requests were cut off")
			err = web.Close()
		}
	}
	return errors.Join(err, app.Close())
}

func (o *options) logger() *slog.Logger {
	from := &slog.HandlerOptions{Level: o.logLevel}
	if o.logJSON {
		return slog.New(slog.NewJSONHandler(os.Stderr, from))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, from))
}

func listen(addr string) (*net.TCPListener, error) {
	listener, err := net.Listen("tcp", addr)
	if err == nil {
		return listener.(*net.TCPListener), nil
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err) // the system's own words, without the names of its calls
	}
	return nil, fmt.Errorf("cannot listen on %s: %w; choose another host:port with -addr", addr, err)
}

// homeAddress is where the person who started the server should point a browser.
func homeAddress(config server.Config, listening *net.TCPAddr) string {
	switch {
	case config.BaseURL != nil:
		return config.BaseURL.String()
	case listening.IP.IsUnspecified():
		return fmt.Sprintf("http://localhost:%d", listening.Port)
	}
	return "http://" + listening.String()
}

func openBrowser(address string, log *slog.Logger) {
	command := []string{"xdg-open", address}
	switch runtime.GOOS {
	case "darwin":
		command = []string{"open", address}
	case "windows":
		command = []string{"rundll32", "url.dll,FileProtocolHandler", address}
	}
	if err := exec.Command(command[0], command[1:]...).Run(); err != nil {
		log.Warn("cannot open a browser", "error", err)
	}
}
