package lab

import (
	"context"
	"fmt"
	"image"
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/figure"
	"svdlab/internal/ingest"
)

const thumbnailSide = 192

// encoded is a PNG file.
type encoded []byte

func (e encoded) size() int { return 1024 + len(e) }

// Original returns X as a PNG: an image's working pixels, or a matrix's heat map.
func (l *Lab) Original(ctx context.Context, ref Ref) ([]byte, error) {
	return l.picture(ctx, ref, "original", func(x *mat.Dense) *mat.Dense { return heatGrid(x, maxGridSide) })
}

// Thumbnail returns a small PNG of a dataset.
func (l *Lab) Thumbnail(ctx context.Context, id string) ([]byte, error) {
	ref := Ref{ID: id}
	ref.Choices.Side = thumbnailSide
	return l.picture(ctx, ref, "thumbnail", func(x *mat.Dense) *mat.Dense {
		// Every matrix fills the tile, with sharp cells.
		grid, tile := heatGrid(x, thumbnailSide), mat.NewDense(thumbnailSide*3/4, thumbnailSide, nil)
		rows, cols := grid.Dims()
		tile.Apply(func(i, j int, _ float64) float64 { return grid.At(i*rows*4/3/thumbnailSide, j*cols/thumbnailSide) }, tile)
		return tile
	})
}

// picture draws and caches a dataset: an image as it is, a matrix on the grid that fit gives.
func (l *Lab) picture(ctx context.Context, ref Ref, purpose string, fit func(*mat.Dense) *mat.Dense) ([]byte, error) {
	return cached(ctx, l.pictures, ref.key(purpose), func(ctx context.Context) (png encoded, err error) {
		err = l.withData(ctx, ref, func(data *ingest.Data) {
			if data.IsImage {
				png = figure.PNG(pixels(matrices(data)))
			} else {
				grid := fit(data.Channels[0].X)
				png = figure.PNG(figure.HeatMap(grid, figure.Reach(grid)))
			}
		})
		return png, err
	})
}

// Reconstruction returns Xℓ as a PNG with a pixel for each entry: an image clamped and rounded, a matrix as a heat map.
func (l *Lab) Reconstruction(ctx context.Context, ref Ref, rank int) ([]byte, error) {
	return cached(ctx, l.pictures, ref.key(fmt.Sprint("rank ", rank)), func(ctx context.Context) (png encoded, err error) {
		d, err := l.Open(ctx, ref)
		if err != nil {
			return nil, err
		}
		err = l.quick.run(ctx, 2*inputBytes(d.Data), func() error {
			png = figure.PNG(d.reconstruction(rank))
			return nil
		})
		return png, err
	})
}

func (d *Decomposed) reconstruction(rank int) image.Image {
	channels := make([]*mat.Dense, len(d.SVDs))
	for c, svd := range d.SVDs {
		channels[c] = svd.Truncated(rank)
	}
	if d.Data.IsImage {
		return pixels(channels)
	}
	return figure.HeatMap(channels[0], figure.Reach(d.Data.Channels[0].X))
}

// pixels pictures one matrix of levels in grey, or three in colour.
func pixels(channels []*mat.Dense) image.Image {
	if len(channels) == 1 {
		return figure.Grey(channels[0], 0, 255)
	}
	rows, cols := channels[0].Dims()
	picture := image.NewRGBA(image.Rect(0, 0, cols, rows))
	for i := range rows {
		row := picture.Pix[i*picture.Stride:]
		for c, x := range channels {
			for j, level := range x.RawRowView(i) {
				row[4*j+c], row[4*j+3] = uint8(min(255, max(0, int(math.RoundToEven(level))))), 255
			}
		}
	}
	return picture
}
