package main

import (
	"bufio"
	"bytes"
	"cmp"
	_ "embed"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"gonum.org/v1/gonum/mat"
)

//go:embed peer.py
var peerSource string

// peer is a running peer.py.
type peer struct {
	requests io.Writer
	answers  *bufio.Reader
	holds    *mat.Dense // the first of the channels that its file holds
}

// numpy returns a trial of one of peer.py's routes on the channels. Loading them is not timed.
func (b *bench) numpy(route string, channels []*mat.Dense) trial {
	return func() (time.Duration, error) {
		if err := b.startPeer(); err != nil {
			return 0, fmt.Errorf("starting Python (set $PYTHON to one with NumPy): %w", err)
		}
		path := filepath.Join(b.dir, "channels.npy")
		if b.peer.holds != channels[0] {
			rows, cols := channels[0].Dims()
			if err := os.WriteFile(path, npy(fmt.Sprintf("%d, %d, %d", len(channels), rows, cols), channels...), 0o600); err != nil {
				return 0, err
			}
			b.peer.holds = channels[0]
		}
		return b.peer.time(route, path)
	}
}

// time has Python run a route on a file, and returns how long that took.
func (p *peer) time(route, path string) (time.Duration, error) {
	var seconds float64
	_, err := fmt.Fprintln(p.requests, route, path)
	if err == nil {
		_, err = fmt.Fscanln(p.answers, &seconds)
	}
	if err != nil {
		return 0, fmt.Errorf("no answer from Python (set $PYTHON to one with NumPy): %w", err)
	}
	return time.Duration(seconds * float64(time.Second)), nil
}

func (b *bench) startPeer() error {
	if b.peer != nil {
		return nil
	}
	python := exec.CommandContext(b.ctx, cmp.Or(os.Getenv("PYTHON"), "python3"), "-c", peerSource)
	python.Stderr = os.Stderr
	requests, err := python.StdinPipe()
	if err != nil {
		return err
	}
	answers, err := python.StdoutPipe()
	if err != nil {
		return err
	}
	b.peer = &peer{requests: requests, answers: bufio.NewReader(answers)}
	return b.start(python)
}

// start starts a process that is ended with the run.
func (b *bench) start(process *exec.Cmd) error {
	if err := process.Start(); err != nil {
		return err
	}
	b.cleanups = append(b.cleanups, func() {
		_ = process.Process.Kill()
		_ = process.Wait()
	})
	return nil
}

// npy returns the matrices, one after another, as a NumPy array of the given shape.
func npy(shape string, matrices ...*mat.Dense) []byte {
	header := fmt.Sprintf("%-117s\n", "{'descr': '<f8', 'fortran_order': False, 'shape': ("+shape+")}")
	file := bytes.NewBufferString("\x93NUMPY\x01\x00\x76\x00" + header) // version 1.0, a header of 0x76 bytes
	for _, x := range matrices {
		_ = binary.Write(file, binary.LittleEndian, x.RawMatrix().Data) // a buffer cannot fail
	}
	return file.Bytes()
}
