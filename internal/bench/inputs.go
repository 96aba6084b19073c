package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	_ "image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"

	"golang.org/x/image/draw"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/content"
	"svdlab/internal/compute/dense"
)

// input is a picture or a matrix. Exactly one of its makers is set.
type input struct {
	kind          string
	width, height int
	picture       func(width, height int) *image.RGBA
	matrix        func(rows, cols int) *mat.Dense
}

func photo(kind string, maker func(width, height int) *image.RGBA, width, height int) input {
	return input{kind: kind, width: width, height: height, picture: maker}
}

func matrix(kind string, maker func(rows, cols int) *mat.Dense, rows, cols int) input {
	return input{kind: kind, width: cols, height: rows, matrix: maker}
}

// lecturePhoto is the picture that the headline figures are for.
var lecturePhoto = photo("Photo", mosaic, 1024, 768)

var inputs = []input{
	photo("Photo", enlarged("astronaut.png"), 512, 512),
	lecturePhoto,
	photo("Photo", mosaic, 2048, 1536),
	photo("Photo", mosaic, 701, 997),
	photo("Photo", mosaic, 1021, 333),
	photo("Soft photo", enlarged("coffee.png"), 1024, 768),
	photo("Soft photo", enlarged("coffee.png"), 2048, 1536),
	photo("Flag", tricolour, 1024, 768),
	matrix("Normal", normal, 1200, 900),
	matrix("Normal", normal, 2000, 2000),
	matrix("Normal", normal, 20000, 200),
	matrix("Normal", normal, 200, 20000),
	matrix("Normal", normal, 200000, 40),
	matrix("Ill-conditioned", graded, 1200, 900),
	matrix("Ill-conditioned", graded, 2000, 2000),
	matrix("Ill-conditioned", graded, 20000, 200),
	matrix("Half rank", halfRank, 1200, 900),
	matrix("Offset, half rank", offset, 2000, 2000),
}

// name gives a picture as width×height, and a matrix as rows×columns.
func (in input) name() string {
	if in.picture != nil {
		return fmt.Sprintf("%s %d×%d", in.kind, in.width, in.height)
	}
	return fmt.Sprintf("%s %d×%d", in.kind, in.height, in.width)
}

// channels returns the matrices to decompose.
func (in input) channels() []*mat.Dense {
	if in.picture == nil {
		return []*mat.Dense{in.matrix(in.height, in.width)}
	}
	picture, channels := in.picture(in.width, in.height), make([]*mat.Dense, 3)
	for c := range channels {
		values := make([]float64, in.width*in.height)
		for i := range values {
			values[i] = float64(picture.Pix[4*i+c])
		}
		channels[c] = mat.NewDense(in.height, in.width, values)
	}
	return channels
}

// file returns the input as someone would upload it: a PNG or a .npy file. Its first entry is
// nudged at random, so that no cache can have seen it.
func (in input) file() []byte {
	if in.picture == nil {
		x := in.matrix(in.height, in.width)
		x.Set(0, 0, x.At(0, 0)*(1+1e-13*rand.Float64()))
		return npy(fmt.Sprintf("%d, %d", in.height, in.width), x)
	}
	picture := in.picture(in.width, in.height)
	for c := range 3 {
		picture.Pix[c] = uint8(rand.Uint32())
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer cannot fail
	return file.Bytes()
}

func sample(name string) image.Image {
	file, err := content.FS.ReadFile("samples/" + name)
	if err != nil {
		panic(err)
	}
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		panic(err)
	}
	return picture
}

// mosaic covers a picture with random crops of the samples at their own sharpness. No crop lines up
// with another, so the rank is full and the PNG is as large as a sharp photograph's.
func mosaic(width, height int) *image.RGBA {
	const side = 256
	sources := []image.Image{sample("astronaut.png"), sample("coffee.png"), sample("chelsea.png"), sample("rocket.jpg")}
	random, picture := rand.New(rand.NewPCG(1, 0)), image.NewRGBA(image.Rect(0, 0, width, height))
	for y := 0; y < height; y += side {
		for x := 0; x < width; x += side {
			source := sources[(x+y)/side%len(sources)]
			corner := image.Pt(random.IntN(source.Bounds().Dx()-side), random.IntN(source.Bounds().Dy()-side))
			draw.Draw(picture, image.Rect(x, y, x+side, y+side), source, corner, draw.Src)
		}
	}
	return picture
}

// enlarged stretches a sample. Stretched far, it has no detail but rounding,
// which makes its small singular values as small as a photograph's can be.
func enlarged(name string) func(width, height int) *image.RGBA {
	return func(width, height int) *image.RGBA {
		source, picture := sample(name), image.NewRGBA(image.Rect(0, 0, width, height))
		draw.CatmullRom.Scale(picture, picture.Rect, source, source.Bounds(), draw.Src, nil)
		return picture
	}
}

func tricolour(width, height int) *image.RGBA {
	stripes := [][]uint8{{0, 85, 164, 255}, {255, 255, 255, 255}, {239, 65, 53, 255}}
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		copy(picture.Pix[4*i:], stripes[i%width*3/width])
	}
	return picture
}

func normal(rows, cols int) *mat.Dense { return normalFrom(rand.New(rand.NewPCG(1, 0)), rows, cols) }

func normalFrom(random *rand.Rand, rows, cols int) *mat.Dense {
	values := make([]float64, rows*cols)
	for i := range values {
		values[i] = random.NormFloat64()
	}
	return mat.NewDense(rows, cols, values)
}

// graded has singular values that fall evenly through about fourteen powers of ten.
func graded(rows, cols int) *mat.Dense {
	k := min(rows, cols)
	return layers(rows, cols, k, func(i int) float64 { return math.Pow(1e-12, float64(i)/float64(k)) })
}

func halfRank(rows, cols int) *mat.Dense {
	return layers(rows, cols, min(rows, cols)/2, func(int) float64 { return 1 })
}

// offset takes the most memory: all but one row go round again, and then half of them need completing.
func offset(rows, cols int) *mat.Dense {
	x := halfRank(rows, cols)
	floats.AddConst(1e8, x.RawMatrix().Data)
	return x
}

// layers returns a weighted sum of outer products of normal random vectors.
func layers(rows, cols, count int, weight func(i int) float64) *mat.Dense {
	random := rand.New(rand.NewPCG(2, 0))
	left, right := normalFrom(random, rows, count), normalFrom(random, count, cols)
	right.Apply(func(i, _ int, entry float64) float64 { return entry * weight(i) }, right)
	x := dense.New(rows, cols)
	dense.NewTeam(context.Background()).Mul(x, 1, dense.Of(left), dense.Of(right))
	return x.Dense()
}
