// Command web is SVD Lab: it serves the course, checks an instructor's content and backs up the database.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"svdlab/internal/format"
	"svdlab/internal/server"
	"svdlab/internal/store"
)

func main() {
	opts, err := parseOptions(os.Args[1:], os.Getenv)
	if errors.Is(err, flag.ErrHelp) {
		printHelp(os.Stdout)
		return
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "svdlab: %v (see svdlab -help)\n", err)
		os.Exit(2)
	}
	if err := run(opts); err != nil {
		fmt.Fprintln(os.Stderr, "svdlab:", err)
		os.Exit(1)
	}
}

func run(opts *options) error {
	switch {
	case opts.version:
		fmt.Printf("svdlab %s (%s, %s/%s)\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
		return nil
	case opts.command == "check":
		return check(opts.argument)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if opts.command == "backup" {
		return backUp(ctx, opts.config.DataDir, opts.argument)
	}
	return serve(ctx, opts)
}

// version is the tag or the commit that the go command stamped on the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func check(dir string) error {
	lessons, exercises, err := server.CheckContent(dir)
	if err == nil {
		fmt.Printf("Checked %s and %s: no faults.\n", format.Plural(lessons, "lesson"), format.Plural(exercises, "exercise"))
	}
	return err
}

func backUp(ctx context.Context, dataDir, file string) error {
	size, err := store.Backup(ctx, dataDir, file)
	if err == nil {
		fmt.Printf("Copied the database in %s to %s (%s).\n", dataDir, file, format.Bytes(size))
	}
	return err
}
