package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"time"

	"svdlab/internal/export"
	"svdlab/internal/ingest"
)

func init() { register("limits", "Large inputs, alone and four at once", benchLimits) }

func benchLimits(b *bench) error {
	printHead("Input", "File", "Alone", "Peak", "Four at once", "Peak")
	for _, c := range []struct {
		name string
		file func() []byte
	}{
		{"Photo, 0.8 MP", func() []byte { return phonePhoto(1024, 768) }},
		{"Photo, 8 MP", func() []byte { return phonePhoto(3240, 2430) }},
		{"Photo, 120 MP", func() []byte { return phonePhoto(12000, 10000) }},
		{"Transparent PNG, 120 MP", blankPNG},
		{"Matrix 4000×2500", matrix("Normal", normal, 4000, 2500).file},
		{"Matrix 1000000×10", matrix("Normal", normal, 1_000_000, 10).file},
		{"CSV, 128 MB", largestCSV},
	} {
		if !b.wants(c.name) {
			continue
		}
		file := c.file()
		row := []string{c.name, megabytes(float64(len(file)))}
		for _, copies := range []int{1, 4} {
			err := b.watch(func(s *watchedServer) error {
				took, err := atOnce(copies, func(i int) error {
					lab, err := s.upload(b.ctx, i, file)
					if err == nil {
						_, err = s.ask(b.ctx, lab, nil)
					}
					return err
				})
				row = append(row, took.Round(10*time.Millisecond).String(), s.peakMemory())
				return err
			})
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
		}
		printRow(row...)
	}
	return nil
}

// blankPNG is a small file that unpacks to the largest image.
func blankPNG() []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, image.NewNRGBA(image.Rect(0, 0, 12000, 10000))) // a buffer cannot fail
	return file.Bytes()
}

// largestCSV repeats a block of rows up to the limit on an upload.
func largestCSV() []byte {
	var block bytes.Buffer
	if err := export.Matrix(&block, normal(1000, 100)); err != nil {
		panic(err) // a buffer cannot fail
	}
	return bytes.Repeat(block.Bytes(), ingest.MaxUpload/block.Len())
}
