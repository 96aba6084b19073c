package main

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"
)

// trial does a piece of work once and says how long it took.
type trial func() (time.Duration, error)

// timed makes a trial of the whole of work.
func timed(work func() error) trial {
	return func() (time.Duration, error) {
		start := time.Now()
		err := work()
		return time.Since(start), err
	}
}

// inTurn runs the trials one after another, round after round, so that a slow spell of the machine
// falls on them all, and returns the median time of each. It runs three rounds, and up to nine if they are quick.
func (b *bench) inTurn(trials ...trial) ([]time.Duration, error) {
	const (
		enough = 4 * time.Second
		rest   = 120 * time.Millisecond // OpenBLAS's threads go on spinning after their work is done
	)
	times := make([][]time.Duration, len(trials))
	start := time.Now()
	for round := 0; round < 3 || round < 9 && (round%2 == 0 || time.Since(start) < enough); round++ {
		for i, try := range trials {
			runtime.GC()
			time.Sleep(rest)
			took, err := try()
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], took)
		}
	}
	medians := make([]time.Duration, len(trials))
	for i := range times {
		medians[i] = percentile(times[i], 50)
	}
	return medians, b.ctx.Err()
}

func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)-1)*percent/100]
}

func printHead(columns ...string) {
	printRow(columns...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(columns)-1))
}

func printRow(cells ...string) {
	line := fmt.Sprintf("| %-34s |", cells[0])
	for _, cell := range cells[1:] {
		line += fmt.Sprintf(" %12s |", cell)
	}
	fmt.Println(line)
}

func milliseconds(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.0f ms", d.Seconds()*1000)
}

// speedUp says how many times faster ours is than theirs.
func speedUp(ours, theirs time.Duration) string {
	return fmt.Sprintf("%.1f×", theirs.Seconds()/ours.Seconds())
}

func megabytes(bytes float64) string {
	if bytes < 10e6 {
		return fmt.Sprintf("%.2f MB", bytes/1e6)
	}
	return fmt.Sprintf("%.0f MB", bytes/1e6)
}
