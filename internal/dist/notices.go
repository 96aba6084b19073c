package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"

	"svdlab/internal/sample"
)

const preface = `SVD Lab includes the works below, each under its own terms.

HEIC images are decoded by libheif and libde265, under the GNU LGPL version 3, which the module
github.com/gen2brain/heic carries as WebAssembly. Their sources are at github.com/strukturag/libheif and
github.com/strukturag/libde265, and lib/Makefile in that module names the versions and builds them. To use
other versions, point a replace directive in go.mod at your own copy of the module and build SVD Lab again.

AVIF images are decoded by libavif, libaom and libyuv, which the module github.com/gen2brain/avif carries as
WebAssembly. libyuv is copyright The LibYuv Project Authors, under the three-clause BSD licence.

Portions of this software are copyright The FreeType Project (www.freetype.org), and are used under the
FreeType License.
`

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents|ofl|ftl\.txt$)|[-_.]licen[cs]e(\.txt|\.md)?$`)

// notices gathers the credits of the samples, and the licences of Go and of every module in a program.
// The fonts come in modules too.
func notices(program *debug.BuildInfo) ([]byte, error) {
	text := bytes.NewBufferString(preface)
	heading(text, "Samples")
	for _, s := range sample.All {
		if s.Credit != "" {
			fmt.Fprintf(text, "%s: %s\n", s.Name, s.Credit)
		}
	}
	root, err := goSays("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	licence, err := os.ReadFile(filepath.Join(root, "LICENSE"))
	if err != nil {
		return nil, err
	}
	heading(text, "Go "+strings.TrimPrefix(program.GoVersion, "go"))
	text.Write(licence)

	for _, module := range program.Deps {
		dir, err := goSays("list", "-m", "-f", "{{.Dir}}", module.Path)
		if err == nil {
			err = addLicences(text, module.Path+" "+module.Version, os.DirFS(dir))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", module.Path, err)
		}
	}
	return text.Bytes(), nil
}

// addLicences copies every licence in a module, those of the works that it bundles included.
func addLicences(text *bytes.Buffer, title string, module fs.FS) error {
	before := text.Len()
	err := fs.WalkDir(module, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir() || !noticeName.MatchString(entry.Name()) || strings.HasSuffix(path, ".go"):
			return nil
		}
		licence, err := fs.ReadFile(module, path)
		heading(text, title+": "+path)
		text.Write(licence)
		return err
	})
	if err == nil && text.Len() == before {
		return fmt.Errorf("%s has no licence file, so it cannot be shipped", title)
	}
	return err
}

func heading(text *bytes.Buffer, title string) {
	fmt.Fprintf(text, "\n\n%s\n%s\n\n", title, strings.Repeat("=", len(title)))
}

func goSays(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Stderr = os.Stderr
	answer, err := command.Output()
	return strings.TrimSpace(string(answer)), err
}
