package main

import (
	"fmt"
	"io"
	"net/http"
	"time"

	"svdlab/views/figures"
)

func init() { register("lessons", "Lesson pages, and one frame of each live figure", benchLessons) }

func benchLessons(b *bench) error {
	server, err := b.startServer()
	if err != nil {
		return err
	}
	var paths []string
	for _, slug := range []string{
		"what-a-matrix-does", "full-reduced-truncated", "rank-one-layers", "eckart-young",
		"compression", "pca-features", "pseudoinverse", "least-squares",
	} {
		paths = append(paths, "/lessons/"+slug)
	}
	for _, f := range figures.All() {
		paths = append(paths, "/figures/"+f.Name+"?live=1")
	}
	printHead("Path", "Median", "95th centile", "Gzipped")
	for _, path := range paths {
		if !b.wants(path) {
			continue
		}
		var size int64
		times := make([]time.Duration, 41)
		for i := range times {
			if times[i], err = timed(func() (err error) { size, err = getGzipped(server + path); return err })(); err != nil {
				return err
			}
		}
		warm := times[1:]
		printRow(path, milliseconds(percentile(warm, 50)), milliseconds(percentile(warm, 95)), fmt.Sprintf("%.0f KB", float64(size)/1000))
	}
	return nil
}

// getGzipped fetches a page as a browser would, and returns the bytes on the wire.
func getGzipped(address string) (int64, error) {
	request, err := http.NewRequest(http.MethodGet, address, nil)
	if err != nil {
		return 0, err
	}
	request.Header.Set("Accept-Encoding", "gzip")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return 0, fmt.Errorf("%s answered %s", address, response.Status)
	}
	return io.Copy(io.Discard, response.Body)
}
