package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

func init() { register("memory", "Peak memory of the decomposition, input included", benchMemory) }

// memoryChild is the variable that makes this program decompose the matrices on its
// standard input and print its peak memory. Only a fresh process has a peak of its own.
const memoryChild = "SVDLAB_BENCH_MEMORY"

func benchMemory(b *bench) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	printHead("Input", "As float64", "Peak", "6× + 50 MB")
	for _, in := range inputs {
		if !b.wants(in.name()) {
			continue
		}
		channels := in.channels()
		var encoded bytes.Buffer
		for _, x := range channels {
			if _, err := x.MarshalBinaryTo(&encoded); err != nil {
				return err
			}
		}
		size := float64(encoded.Len())
		child := exec.CommandContext(b.ctx, self)
		child.Env = append(os.Environ(), memoryChild+"=1")
		child.Stdin, child.Stderr = &encoded, os.Stderr
		peak, err := child.Output()
		if err != nil {
			return err
		}
		printRow(in.name(), megabytes(size), string(peak), megabytes(6*size+50e6))
	}
	return nil
}

func reportMemory(ctx context.Context) error {
	var channels []*mat.Dense
	for stdin := bufio.NewReader(os.Stdin); ; {
		if _, err := stdin.Peek(1); errors.Is(err, io.EOF) {
			break
		}
		x := new(mat.Dense)
		if _, err := x.UnmarshalBinaryFrom(stdin); err != nil {
			return err
		}
		channels = append(channels, x)
	}
	if _, err := compute.DecomposeAll(ctx, channels); err != nil {
		return err
	}
	runtime.KeepAlive(channels)
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	fmt.Print(megabytes(float64(stats.Sys))) // all that Go ever took from the system
	return nil
}
