package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// startServer builds the real program, runs it with an empty database and any further flags,
// and returns its address, such as http://127.0.0.1:41234.
func (b *bench) startServer(flags ...string) (string, error) {
	return b.startServerAs(func(*exec.Cmd) {}, flags...)
}

// startServerAs is startServer for a caller that watches the process: prepare sees it before it starts.
func (b *bench) startServerAs(prepare func(*exec.Cmd), flags ...string) (string, error) {
	program := filepath.Join(b.dir, "svdlab.exe") // Windows needs the suffix, and others do not mind it
	if _, err := os.Stat(program); err != nil {
		if output, err := exec.CommandContext(b.ctx, "go", "build", "-o", program, "svdlab/cmd/web").CombinedOutput(); err != nil {
			return "", fmt.Errorf("building the server: %w\n%s", err, output)
		}
	}
	data, err := os.MkdirTemp(b.dir, "data")
	if err != nil {
		return "", err
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	address := free.Addr().String()
	if err := free.Close(); err != nil {
		return "", err
	}
	process := exec.CommandContext(b.ctx, program, append([]string{"-addr", address, "-data", data}, flags...)...)
	prepare(process)
	if err := b.start(process); err != nil {
		return "", err
	}
	for range 5000 {
		time.Sleep(2 * time.Millisecond)
		if response, err := http.Get("http://" + address + "/healthz"); err == nil {
			return "http://" + address, response.Body.Close()
		}
	}
	return "", fmt.Errorf("the server did not answer on %s", address)
}
