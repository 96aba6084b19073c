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

// upload returns a trial that posts several files at once. The server goes on to prepare their lab
// pages after it has answered, so the trial waits for that, untimed, lest it slow the next one.
func upload(server string, in input, atOnce int) trial {
	return func() (time.Duration, error) {
		files, places := make([][]byte, atOnce), make([]string, atOnce)
		for i := range files {
			files[i] = in.file()
		}
		took, err := timed(func() error {
			var posts errgroup.Group
			for i, file := range files {
				posts.Go(func() (err error) {
					places[i], err = create(server, file)
					return err
				})
			}
			return posts.Wait()
		})()
		for i := 0; i < atOnce && err == nil; i++ {
			_, err = getGzipped(server + places[i])
		}
		return took, err
	}
}

// create uploads a file, and returns the new dataset's path.
func create(server string, file []byte) (string, error) {
	response, err := http.Post(server+"/api/datasets", "application/octet-stream", bytes.NewReader(file))
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode >= http.StatusBadRequest {
		return "", fmt.Errorf("the server answered %s: %s", response.Status, answer)
	}
	return response.Header.Get("Location"), err
}
