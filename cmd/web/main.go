// Command web serves SVD Lab.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"svdlab/internal/server"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "svdlab:", err)
		os.Exit(1)
	}
}

func run() error {
	userDir, _ := os.UserConfigDir()
	config := server.Config{Log: slog.New(slog.NewTextHandler(os.Stderr, nil))}
	flag.StringVar(&config.Addr, "addr", "127.0.0.1:8080", "where to listen")
	flag.StringVar(&config.DataDir, "data", filepath.Join(userDir, "svdlab"), "where the database lives")
	flag.StringVar(&config.ContentDir, "content", "", "a folder of your own lessons and exercises")
	flag.IntVar(&config.MaxSide, "max-side", 1024, "larger images are scaled down to this longer side")
	flag.Int64Var(&config.MaxStorage, "max-storage", 10e9, "uploads are refused past this size")
	flag.Func("base-url", "the public address", func(text string) (err error) {
		config.BaseURL, err = url.Parse(text)
		return err
	})
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", config.Addr)
	if err != nil {
		return err
	}
	config.Addr = listener.Addr().String()
	app, err := server.Open(ctx, config)
	if err != nil {
		return err
	}
	web := &http.Server{Handler: app, ReadHeaderTimeout: 10 * time.Second}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	fmt.Printf("SVD Lab is at http://%s\n", config.Addr)
	select {
	case err = <-failed:
	case <-ctx.Done():
		err = web.Shutdown(context.Background())
	}
	return errors.Join(err, app.Close())
}
