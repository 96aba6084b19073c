package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"time"
)

// watchedServer is a fresh server whose log and memory can be read.
type watchedServer struct {
	url     string
	process *exec.Cmd
	log     *os.File
	startUp time.Duration // until /healthz answered
	client  *http.Client
}

// watch runs work against a server of its own, which is stopped afterwards.
func (b *bench) watch(work func(*watchedServer) error) (err error) {
	s := &watchedServer{client: &http.Client{Timeout: 3 * time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 500}}}
	if s.log, err = os.CreateTemp(b.dir, "log"); err != nil {
		return err
	}
	defer func() { _ = s.log.Close() }()
	var began time.Time
	s.url, err = b.startServerAs(func(process *exec.Cmd) { s.process, process.Stderr, began = process, s.log, time.Now() })
	if err != nil {
		return err
	}
	s.startUp = time.Since(began)
	defer func() { _ = s.process.Process.Kill() }()
	return work(s)
}

// decompositions counts those of colour pictures, since the lessons' grey ones are prepared at start.
func (s *watchedServer) decompositions() int {
	log, _ := os.ReadFile(s.log.Name()) // unreadable, it counts as none, which the report shows
	return bytes.Count(log, []byte("channels=3"))
}

func (s *watchedServer) peakMemory() string {
	return megabytes(memoryOf(s.process.Process.Pid, peakResident))
}

// Lines of a process's status.
const peakResident, residentFiles = "VmHWM:", "RssFile:"

// memoryOf returns a measure of a process's memory, in bytes. Only Linux tells; elsewhere it is NaN.
func memoryOf(pid int, measure string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, line, _ := bytes.Cut(status, []byte(measure))
	kibibytes := math.NaN()
	_, _ = fmt.Sscan(string(line), &kibibytes)
	return 1024 * kibibytes
}

// answer is a response, read whole.
type answer struct {
	status int
	header http.Header
	body   []byte
}

// ask posts the body, or gets the path when there is none. Any status from 400 up is an error too.
func (s *watchedServer) ask(ctx context.Context, path string, body []byte) (answer, error) {
	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, s.url+path, bytes.NewReader(body))
	if err != nil {
		return answer{}, err
	}
	response, err := s.client.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer func() { _ = response.Body.Close() }()
	a := answer{status: response.StatusCode, header: response.Header}
	if a.body, err = io.ReadAll(response.Body); err == nil && a.status >= http.StatusBadRequest {
		err = fmt.Errorf("%s answered %d: %.200s", path, a.status, a.body)
	}
	return a, err
}

// upload returns the path of the new dataset's lab.
func (s *watchedServer) upload(ctx context.Context, ticket int, file []byte) (string, error) {
	a, err := s.ask(ctx, fmt.Sprint("/api/datasets?ticket=", ticket), file)
	if err != nil {
		return "", err
	}
	var dataset struct{ URL string }
	err = json.Unmarshal(a.body, &dataset)
	return dataset.URL, err
}

var factorLink = regexp.MustCompile(`/api/datasets/[\w-]+/terms/\d+\?v=\w+`)

// openLab fetches a lab page and all its factors, as a browser does, and returns how they may be cached.
func (s *watchedServer) openLab(ctx context.Context, path string) (caching string, err error) {
	a, err := s.ask(ctx, path, nil)
	if err != nil {
		return "", err
	}
	links := factorLink.FindAllString(string(a.body), -1)
	if len(links) == 0 {
		return "", fmt.Errorf("%s has no links to its factors", path)
	}
	for _, link := range slices.Compact(slices.Sorted(slices.Values(links))) {
		if a, err = s.ask(ctx, link, nil); err != nil {
			return "", err
		}
	}
	return a.header.Get("Cache-Control"), nil
}
