package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/dustin/go-humanize"

	"svdlab/internal/format"
	"svdlab/internal/ingest"
	"svdlab/internal/server"
)

const usage = `SVD Lab teaches the singular value decomposition in the browser.

Usage:
  svdlab [flags]                 serve the course
  svdlab check DIR               validate your own lessons and exercises
  svdlab [flags] backup FILE     copy the database, even while it is being served

Examples:
  svdlab -open                   on this computer alone
  svdlab -addr :8080             for a class on the same network
  svdlab -base-url https://maths.example.edu/svd -data /var/lib/svdlab
                                 behind a proxy

Flags (each can also be set by a variable: -max-side is SVDLAB_MAX_SIDE):
`

// options is what the command line and the environment ask for.
type options struct {
	command, argument string // both "" to serve
	config            server.Config
	open, version     bool
	logJSON           bool
	logLevel          slog.Level
}

// commandArguments names the one argument of each command.
var commandArguments = map[string]string{"check": "DIR", "backup": "FILE"}

// flags sets the defaults and returns the flags that change them.
func (o *options) flags() *flag.FlagSet {
	c := &o.config
	c.MaxStorage = 10e9
	set := flag.NewFlagSet("svdlab", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.StringVar(&c.Addr, "addr", "127.0.0.1:8080", "listen at `host:port`; leave out the host to let other machines in")
	set.StringVar(&c.DataDir, "data", defaultDataDir(), "keep the database in this `folder`")
	set.Func("base-url", "the public `address` for links and QR codes, a sub-path included", func(text string) (err error) {
		c.BaseURL, err = parseBaseURL(text)
		return err
	})
	set.StringVar(&c.ContentDir, "content", "", "also serve the lessons/ and exercises/ in this `folder`")
	set.IntVar(&c.MaxSide, "max-side", 1024, "scale larger images down to this many `pixels` on the longer side, up to 2500")
	set.Var((*byteSize)(&c.MaxStorage), "max-storage", "refuse uploads once the database has this `size`; nothing is deleted")
	set.BoolVar(&o.open, "open", false, "open the site in a browser")
	set.BoolVar(&o.logJSON, "log-json", false, "write the log as JSON instead of key=value")
	set.TextVar(&o.logLevel, "log-level", slog.LevelInfo, "log from this `level` up: debug (every request), info, warn or error")
	set.BoolVar(&o.version, "version", false, "print the version")
	return set
}

func printHelp(w io.Writer) {
	set := new(options).flags()
	set.SetOutput(w)
	_, _ = io.WriteString(w, usage) // with no output there is nobody to tell
	set.PrintDefaults()
}

// parseOptions reads the variables and then the flags, which may stand before or after a command.
func parseOptions(args []string, getenv func(string) string) (*options, error) {
	o := &options{}
	set := o.flags()
	var err error
	set.VisitAll(func(f *flag.Flag) {
		name := "SVDLAB_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		// Deployment scripts use SVDLAB_VERSION for the release that they fetch.
		if value := getenv(name); value != "" && f.Name != "version" {
			if wrong := f.Value.Set(value); wrong != nil {
				err = fmt.Errorf("invalid value %q for %s: %w", value, name, wrong)
			}
		}
	})
	var words []string
	for err == nil {
		if err = set.Parse(args); err != nil || set.NArg() == 0 {
			break
		}
		words, args = append(words, set.Arg(0)), set.Args()[1:]
	}
	if err != nil {
		return nil, err
	}
	if err := o.takeCommand(words); err != nil {
		return nil, err
	}
	if o.config.MaxSide < 1 || o.config.MaxSide > ingest.MaxShortSide {
		return nil, fmt.Errorf("-max-side must be from 1 to %d", ingest.MaxShortSide)
	}
	if o.config.DataDir == "" && o.command != "check" && !o.version {
		return nil, errors.New("there is no home folder to keep the database in, so name one with -data")
	}
	return o, nil
}

func (o *options) takeCommand(words []string) error {
	switch {
	case len(words) == 0:
		return nil
	case words[0] == "help":
		return flag.ErrHelp
	case commandArguments[words[0]] == "":
		return fmt.Errorf("there is no command %q", words[0])
	case len(words) != 2:
		return fmt.Errorf("the usage is: svdlab %s %s", words[0], commandArguments[words[0]])
	}
	o.command, o.argument = words[0], words[1]
	return nil
}

func parseBaseURL(text string) (*url.URL, error) {
	base, err := url.Parse(strings.TrimRight(text, "/"))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" ||
		base.User != nil || strings.ContainsAny(text, "?#") {
		return nil, errors.New("write it like https://maths.example.edu/svd")
	}
	return base, nil
}

// defaultDataDir is the system's place for a user's application data, or "" when there is no home.
func defaultDataDir() string {
	home, _ := os.UserHomeDir()
	var parent string
	switch runtime.GOOS {
	case "windows":
		parent = os.Getenv("LocalAppData")
	case "darwin":
		parent = filepath.Join(home, "Library", "Application Support")
	default:
		parent = cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"))
	}
	if !filepath.IsAbs(parent) {
		return ""
	}
	return filepath.Join(parent, "svdlab")
}

// byteSize is a flag such as 10GB, 512 MiB or 1000000.
type byteSize int64

func (b *byteSize) String() string { return strings.ReplaceAll(format.Bytes(int64(*b)), "\u00a0", "") }

func (b *byteSize) Set(text string) error {
	size, err := humanize.ParseBytes(text)
	if err != nil || size > math.MaxInt64 {
		return errors.New("write it like 500MB or 10GB")
	}
	*b = byteSize(size)
	return nil
}
