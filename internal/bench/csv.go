package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"svdlab/internal/ingest"
)

func init() { register("csv", "Reading a 20 MB CSV file", benchCSV) }

func benchCSV(b *bench) error {
	if err := b.startPeer(); err != nil {
		return fmt.Errorf("starting Python (set $PYTHON to one with NumPy): %w", err)
	}
	printHead("Entries", "SVD Lab", "NumPy loadtxt", "Ratio", "Allocated")
	for _, c := range []struct {
		name, format string
		cols         int
		scale        float64
	}{
		{"As savetxt writes them, 200 columns", "%.18e", 200, 1},
		{"Six decimals, 200 columns", "%.6f", 200, 1},
		{"Three decimals, 4 columns", "%.3f", 4, 100},
		{"Whole numbers, 1000 columns", "%.0f", 1000, 100},
	} {
		if !b.wants(c.name) {
			continue
		}
		path := filepath.Join(b.dir, "table.csv")
		if err := os.WriteFile(path, csvFile(c.format, c.cols, c.scale), 0o600); err != nil {
			return err
		}
		var before, after runtime.MemStats
		times, err := b.inTurn(timed(func() error {
			runtime.ReadMemStats(&before)
			defer runtime.ReadMemStats(&after)
			return b.readTable(path)
		}), func() (time.Duration, error) { return b.peer.time("loadtxt", path) })
		if err != nil {
			return err
		}
		printRow(c.name, milliseconds(times[0]), milliseconds(times[1]), speedUp(times[0], times[1]),
			megabytes(float64(after.TotalAlloc-before.TotalAlloc)))
	}
	return nil
}

// readTable goes from a file's name to its matrix, as loadtxt does.
func (b *bench) readTable(path string) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	doc, err := ingest.Read(b.ctx, file, 0)
	if err == nil {
		_, err = doc.Select(ingest.Choices{})
	}
	return err
}

// csvFile returns 20 MB of normally distributed numbers.
func csvFile(format string, cols int, scale float64) []byte {
	random := rand.New(rand.NewPCG(1, 0))
	var file []byte
	for len(file) < 20e6 {
		for range cols {
			file = append(fmt.Appendf(file, format, scale*random.NormFloat64()), ',')
		}
		file[len(file)-1] = '\n'
	}
	return file
}
