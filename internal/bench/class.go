package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

func init() { register("class", "A class at once", benchClass) }

func benchClass(b *bench) error {
	printHead("Measure", "Result", "Target")
	for _, c := range []struct {
		name string
		run  func(*watchedServer) error
	}{{"uploads", b.classUploads}, {"link", b.sharedLink}, {"queue", b.overfullQueue}} {
		if b.wants(c.name) {
			if err := b.watch(c.run); err != nil {
				return err
			}
		}
	}
	return nil
}

// atOnce runs n jobs side by side, and says how long they took together.
func atOnce(n int, job func(i int) error) (time.Duration, error) {
	return timed(func() error {
		var jobs errgroup.Group
		for i := range n {
			jobs.Go(func() error { return job(i) })
		}
		return jobs.Wait()
	})()
}

func (b *bench) classUploads(s *watchedServer) error {
	const students = 60
	numpy, err := b.inTurn(b.numpy("svd", lecturePhoto.channels()))
	if err != nil {
		return err
	}
	files, served := make([][]byte, students), make([]time.Duration, students)
	if _, err := atOnce(students, func(i int) error { files[i] = lecturePhoto.file(); return nil }); err != nil {
		return err
	}

	reading, stopReading := context.WithCancel(b.ctx)
	defer stopReading()
	var reader errgroup.Group
	var pageTimes []time.Duration
	var toldQueued bool
	reader.Go(func() (err error) {
		pageTimes, toldQueued, err = b.readLessons(reading, s, students)
		return err
	})
	start := time.Now()
	opened, err := atOnce(students, func(i int) error {
		lab, err := s.upload(b.ctx, i, files[i])
		if served[i] = time.Since(start); err == nil {
			_, err = s.openLab(b.ctx, lab)
		}
		return err
	})
	stopReading()
	if err := errors.Join(err, reader.Wait()); err != nil {
		return err
	}
	printRow("Ready after starting", milliseconds(s.startUp), "300 ms")
	printRow("60 photos uploaded and decomposed", milliseconds(percentile(served, 100)), milliseconds(students*numpy[0]/2)+", half of NumPy")
	printRow("… and every lab opened", milliseconds(opened), "")
	printRow("Decompositions", fmt.Sprint(s.decompositions()), "60")
	printRow("Lesson pages, 95th percentile", milliseconds(percentile(pageTimes, 95)), "100 ms")
	printRow("Those waiting are told so", fmt.Sprint(toldQueued), "true")
	printRow("Peak memory", s.peakMemory(), "1000 MB")
	return nil
}

// readLessons times lesson pages until ctx ends, and looks in on the uploads' places in the queue.
func (b *bench) readLessons(ctx context.Context, s *watchedServer, tickets int) (times []time.Duration, toldQueued bool, err error) {
	lessons := []string{"what-a-matrix-does", "full-reduced-truncated", "rank-one-layers", "eckart-young"}
	for i := 0; i == 0 || ctx.Err() == nil; i++ {
		start := time.Now()
		if _, err := s.ask(b.ctx, "/lessons/"+lessons[i%len(lessons)], nil); err != nil {
			return nil, false, err
		}
		times = append(times, time.Since(start))
		progress, err := s.ask(b.ctx, fmt.Sprint("/api/uploads/", i%tickets), nil)
		if err != nil {
			return nil, false, err
		}
		toldQueued = toldQueued || bytes.Contains(progress.body, []byte(`"queued"`))
		time.Sleep(50 * time.Millisecond)
	}
	return times, toldQueued, nil
}

// sharedLink has everyone open a picture that the server has not yet decomposed.
func (b *bench) sharedLink(s *watchedServer) error {
	caching := make([]string, 300)
	took, err := atOnce(len(caching), func(i int) (err error) {
		caching[i], err = s.openLab(b.ctx, "/lab/hubble?rank=20")
		return err
	})
	if err != nil {
		return err
	}
	printRow("300 open one link, with all factors", milliseconds(took), "")
	printRow("Decompositions", fmt.Sprint(s.decompositions()), "1")
	printRow("The factors' Cache-Control", caching[0], "cacheable")
	printRow("Peak memory", s.peakMemory(), "1000 MB")
	return nil
}

// overfullQueue sends more uploads than the queue holds, and withdraws them at the first refusal.
func (b *bench) overfullQueue(s *watchedServer) error {
	const uploads = 500
	file := phonePhoto(1024, 768)
	ctx, withdraw := context.WithTimeout(b.ctx, 20*time.Second)
	defer withdraw()
	var retryAfter atomic.Value
	_, err := atOnce(uploads, func(int) error {
		a, err := s.ask(ctx, "/api/datasets", file)
		if a.status == http.StatusServiceUnavailable {
			retryAfter.Store(a.header.Get("Retry-After"))
			withdraw()
		}
		if ctx.Err() != nil {
			return nil
		}
		return err
	})
	if err != nil {
		return err
	}
	next, err := timed(func() error { _, err := s.upload(b.ctx, 0, []byte("1 2\n3 4")); return err })()
	refusal := "no refusal"
	if seconds := retryAfter.Load(); seconds != nil {
		refusal = fmt.Sprint("503, Retry-After: ", seconds)
	}
	printRow("500 uploads at once", refusal, "503")
	printRow("The next upload, once they withdraw", milliseconds(next), "")
	printRow("Peak memory", s.peakMemory(), "1000 MB")
	return err
}
