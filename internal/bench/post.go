package main

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

func init() { register("post", "The whole POST /api/datasets", benchPost) }

func benchPost(b *bench) error {
	server, err := b.startServer("-max-side", "2500")
	if err != nil {
		return err
	}
	printHead("Input", "File", "POST", "NumPy svd", "Ratio", "Two at once")
	for _, in := range inputs {
		if !b.wants(in.name()) {
			continue
		}
		times, err := b.inTurn(upload(server, in, 1), b.numpy("svd", in.channels()), upload(server, in, 2))
		if err != nil {
			return err
		}
		printRow(in.name(), megabytes(float64(len(in.file()))),
			milliseconds(times[0]), milliseconds(times[1]), speedUp(times[0], times[1]), milliseconds(times[2]))
	}
	return nil
}

// upload returns a trial that posts several files at once.
func upload(server string, in input, atOnce int) trial {
	return func() (time.Duration, error) {
		files := make([][]byte, atOnce)
		for i := range files {
			files[i] = in.file()
		}
		return timed(func() error {
			var posts errgroup.Group
			for _, file := range files {
				posts.Go(func() error { return post(server, file) })
			}
			return posts.Wait()
		})()
	}
}

func post(server string, file []byte) error {
	response, err := http.Post(server+"/api/datasets", "application/octet-stream", bytes.NewReader(file))
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusCreated {
		return fmt.Errorf("the server answered %s: %s", response.Status, answer)
	}
	return err
}
