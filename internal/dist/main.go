// Command dist builds the release archives and their checksums. Run it from the top of the repository:
//
//	go run ./internal/dist [os/arch...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const outDir = "dist"

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	targets := allTargets
	if len(os.Args) > 1 {
		targets = os.Args[1:]
	}
	if err := run(targets); err != nil {
		log.Fatal("dist: ", err)
	}
}

func run(targets []string) error {
	if err := errors.Join(os.RemoveAll(outDir), os.Mkdir(outDir, 0o755)); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := release(target)
		if err == nil {
			err = os.WriteFile(filepath.Join(outDir, name), archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(outDir, name))
	}
	return os.WriteFile(filepath.Join(outDir, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// release returns the name and the bytes of one target's archive.
func release(target string) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	stage, err := os.MkdirTemp("", "svdlab-dist")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(stage)) }()

	name = "svdlab-" + system + "-" + arch
	folder := filepath.Join(stage, name)
	program, suffix, pack := filepath.Join(folder, "svdlab"), ".tar.gz", packTar
	if system == "windows" {
		program, suffix, pack = program+".exe", ".zip", packZip
	}
	// No build uses the system's image libraries. With nodynamic, the one for Windows does not look for them either.
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=true", "-tags=nodynamic", "-ldflags=-s -w", "-o", program, "./cmd/web")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := build.Run(); err != nil {
		return "", nil, err
	}
	if err := addPapers(folder, program); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	err = pack(&packed, stage)
	return name + suffix, packed.Bytes(), err
}

// addPapers puts the manual and the notices beside the program.
func addPapers(folder, program string) error {
	info, err := buildinfo.ReadFile(program)
	if err != nil {
		return err
	}
	text, err := notices(info)
	if err != nil {
		return err
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "NOTICES.txt"), text, 0o644),
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
	)
}

func packTar(out *bytes.Buffer, dir string) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close(), compressed.Close())
}

func packZip(out *bytes.Buffer, dir string) error {
	archive := zip.NewWriter(out)
	return errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close())
}
