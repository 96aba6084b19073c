// Command bench measures SVD Lab against NumPy on this machine, and prints Markdown tables.
//
//	go run ./internal/bench [section[/case]...]
//
// With no arguments it runs every section. "svd/1024" runs the cases of the section svd whose names
// contain 1024. $PYTHON names an interpreter that has NumPy (default python3).
// To add a section, add a file that calls register from init.
package main

import (
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
)

type section struct {
	title string
	run   func(*bench) error
}

var sections = map[string]section{}

func register(name, title string, run func(*bench) error) { sections[name] = section{title, run} }

// bench is what a section works with. Its processes start when first needed and end with the run.
type bench struct {
	ctx      context.Context
	dir      string // for temporary files
	filter   string
	peer     *peer
	cleanups []func()
}

// wants reports whether the case of this name was asked for.
func (b *bench) wants(name string) bool { return strings.Contains(name, b.filter) }

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(asked []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if os.Getenv(memoryChild) != "" {
		return reportMemory(ctx)
	}
	names := slices.Sorted(maps.Keys(sections))
	if len(asked) == 0 {
		asked = names
	}
	dir, err := os.MkdirTemp("", "svdlab-bench")
	if err != nil {
		return err
	}
	b := &bench{ctx: ctx, dir: dir, cleanups: []func(){func() { _ = os.RemoveAll(dir) }}}
	defer func() {
		for _, cleanup := range slices.Backward(b.cleanups) {
			cleanup()
		}
	}()

	fmt.Printf("%s on %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	for _, request := range asked {
		var name string
		name, b.filter, _ = strings.Cut(request, "/")
		s, ok := sections[name]
		if !ok {
			return fmt.Errorf("there is no section %q: choose from %s", name, strings.Join(names, ", "))
		}
		fmt.Printf("\n## %s\n\n", s.title)
		if err := s.run(b); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
