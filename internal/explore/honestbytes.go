package explore

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
	"svdlab/internal/lesson/experiment"
	"svdlab/internal/sample"
)

const contestSide = 256

// File is a picture as decoded from a real file.
type File struct {
	URL   string
	Bytes int
	Error float64 // the root mean square, in grey levels
}

// HonestBytesView sets a file of truncated factors beside a JPEG that is no larger.
type HonestBytesView struct {
	Picture      Choice
	Rank         Slider
	SVD, JPEG    File
	PNG, Float64 int // the bytes of the lossless picture, and of the factors unpacked
	Plot         figure.Plot
	Says         string
	Credit       string
}

// contest is all that is known about one picture whatever the rank.
type contest struct {
	pixels     *image.Gray
	svd        *compute.SVD
	packed     []File // at a spread of ranks
	jpegs      []File // by rising quality
	pngBytes   int
	plainSizes []float64 // for ℓ = 1..k, as float64
	plainError []float64
}

// HonestBytes counts what compression really saves.
func HonestBytes(ctx context.Context, in *Input) (*HonestBytesView, error) {
	v := &HonestBytesView{
		Picture: in.Choice("picture", Option{"camera", "Photographer"}, Option{"astronaut", "Astronaut"}, Option{"brick", "Bricks"}, Option{"tartan", "Tartan"}),
		Rank:    in.Int("rank", 1, 80, 20),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	c, err := contestOf(ctx, v.Picture.Value)
	if err != nil {
		return nil, err
	}
	source, _ := sample.Find(v.Picture.Value) // the tartan is no sample, and needs no credit
	v.Credit = source.Credit
	var decoded *image.Gray
	if v.SVD, decoded, err = c.pack(v.Rank.Int()); err != nil {
		return nil, err
	}
	v.SVD.URL = figure.DataURL(decoded)
	v.PNG, v.Float64, v.JPEG = c.pngBytes, int(c.plainSizes[v.Rank.Int()-1]), c.jpegs[0]
	for _, file := range c.jpegs {
		if file.Bytes <= v.SVD.Bytes {
			v.JPEG = file
		}
	}
	errors := fmt.Sprintf("it misses by %.1f grey levels, against %.1f", min(v.JPEG.Error, v.SVD.Error), max(v.JPEG.Error, v.SVD.Error))
	switch {
	case v.JPEG.Bytes > v.SVD.Bytes && v.SVD.Error < v.JPEG.Error:
		v.Says = "**The SVD wins.** Its file is smaller than the smallest JPEG, and " + errors + "."
	case v.JPEG.Bytes > v.SVD.Bytes:
		v.Says = "**No contest.** The SVD’s file is smaller than the smallest JPEG, which is the one shown."
	case v.JPEG.Error < v.SVD.Error:
		v.Says = "**JPEG wins.** In a file that is no larger, " + errors + "."
	default:
		v.Says = "**The SVD wins.** At about the same size, " + errors + "."
	}
	v.Plot = c.plot(v)
	return v, nil
}

func (c *contest) plot(v *HonestBytesView) figure.Plot {
	sizes := func(files []File) []float64 { return mapped(files, func(f File) float64 { return float64(f.Bytes) }) }
	errors := func(files []File) []float64 { return mapped(files, func(f File) float64 { return f.Error }) }
	jpegDot := figure.Point(float64(v.JPEG.Bytes), v.JPEG.Error, figure.Accent)
	jpegDot.Marker = figure.Square
	table := figure.Table{Head: []string{"file", "bytes", "error in grey levels"}}
	for i, file := range []File{v.SVD, v.JPEG, {Bytes: v.PNG}, {Bytes: v.Float64, Error: c.plainError[v.Rank.Int()-1]}} {
		name := []string{"SVD, packed", "JPEG", "PNG", "SVD, float64"}[i]
		table.Rows = append(table.Rows, []string{name, format.Count(file.Bytes), format.Number(file.Error, 3)})
	}
	return figure.Plot{
		Width: 400, Height: 300,
		X: figure.Axis{Label: "size of the file", Log: true, Min: 100, Max: 1e6,
			Ticks: []figure.Tick{{At: 100, Label: "100 B"}, {At: 1e3, Label: "1 KB"}, {At: 1e4, Label: "10 KB"}, {At: 1e5, Label: "100 KB"}, {At: 1e6, Label: "1 MB"}}},
		Y: figure.Axis{Label: "typical error of a pixel, in grey levels from 0 to 255", Max: 50},
		Series: []figure.Series{
			{X: c.plainSizes, Y: c.plainError, Role: figure.Muted, Dash: figure.Dotted, Name: "SVD as float64"},
			{X: sizes(c.packed), Y: errors(c.packed), Role: figure.Sigma, Name: "SVD, packed"},
			{X: sizes(c.jpegs), Y: errors(c.jpegs), Role: figure.Accent, Dash: figure.Dashed, Name: "JPEG"},
			{Kind: figure.Dots, X: []float64{float64(v.PNG)}, Y: []float64{0}, Marker: figure.Diamond, Size: 4, Name: "PNG"},
			figure.Point(float64(v.Float64), c.plainError[v.Rank.Int()-1], figure.Muted),
			figure.Point(float64(v.SVD.Bytes), v.SVD.Error, figure.Sigma), jpegDot,
		},
		Summary: "Error against file size for the SVD, JPEG and PNG. Lower and further left is better.",
		Table:   table,
	}
}

var contestOf = remember(func(ctx context.Context, name string) (*contest, error) {
	x := experiment.Tartan(contestSide)
	if name != "tartan" {
		data, err := sampleData(ctx, name, contestSide)
		if err != nil {
			return nil, err
		}
		x = data.Channels[0].X
	}
	svd, err := compute.Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	c := &contest{pixels: figure.Grey(x, 0, 255), svd: svd}
	for l, norm := range svd.TailNorms()[1:] {
		c.plainSizes = append(c.plainSizes, float64(8*(l+1)*(2*contestSide+1)))
		c.plainError = append(c.plainError, norm/contestSide)
	}
	for l := 1; l < contestSide; l += 1 + l/4 {
		file, _, err := c.pack(l)
		if err != nil {
			return nil, err
		}
		c.packed = append(c.packed, file)
	}
	for quality := 1; quality <= 100; quality += 1 + quality/40 {
		file, err := c.jpeg(quality)
		if err != nil {
			return nil, err
		}
		c.jpegs = append(c.jpegs, file)
	}
	var lossless bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&lossless, c.pixels)
	c.pngBytes = lossless.Len()
	return c, err
})

func (c *contest) pack(l int) (File, *image.Gray, error) {
	file, err := experiment.Pack(c.svd, l)
	if err != nil {
		return File{}, nil, err
	}
	var x *mat.Dense
	if x, err = experiment.Unpack(file); err != nil {
		return File{}, nil, err
	}
	decoded := figure.Grey(x, 0, 255)
	return File{Bytes: len(file), Error: c.errorOf(decoded)}, decoded, nil
}

func (c *contest) jpeg(quality int) (File, error) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, c.pixels, &jpeg.Options{Quality: quality}); err != nil {
		return File{}, err
	}
	decoded, err := jpeg.Decode(bytes.NewReader(file.Bytes()))
	if err != nil {
		return File{}, err
	}
	url := "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
	return File{URL: url, Bytes: file.Len(), Error: c.errorOf(decoded.(*image.Gray))}, nil
}

func (c *contest) errorOf(decoded *image.Gray) float64 {
	sum := 0
	for i, pixel := range c.pixels.Pix {
		miss := int(pixel) - int(decoded.Pix[i])
		sum += miss * miss
	}
	return math.Sqrt(float64(sum)) / contestSide
}
