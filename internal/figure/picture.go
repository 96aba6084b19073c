package figure

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"sync"

	"gonum.org/v1/gonum/mat"
)

// signedZero is the index of zero in the signed palette, which has as many steps again above it.
const signedZero = 127

// signed runs from blue through near-white at zero to red. Equal sizes of either sign are about equally dark.
var signed = func() color.Palette {
	stops := []uint32{0x14407a, 0x3479b5, 0x9ac4de, 0xf7f6f3, 0xf0b08f, 0xc9533f, 0x7c1424}
	palette := make(color.Palette, 2*signedZero+1)
	for i := range palette {
		place := float64(i) / (2 * signedZero) * float64(len(stops)-1)
		below := min(int(place), len(stops)-2)
		from, to := rgb(stops[below]), rgb(stops[below+1])
		mix := func(a, b uint8) uint8 {
			return uint8(math.Round(float64(a) + (place-float64(below))*(float64(b)-float64(a))))
		}
		palette[i] = color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 255}
	}
	return palette
}()

// SignedPalette returns the signed scale for a browser, as 255 colours of six hex digits with nothing between them.
// On a scale that reaches ±limit, v has the colour with index round(127 + 127·v/limit).
func SignedPalette() string {
	var text strings.Builder
	for _, colour := range signed {
		c := colour.(color.NRGBA)
		fmt.Fprintf(&text, "%02x%02x%02x", c.R, c.G, c.B)
	}
	return text.String()
}

// Reach returns the largest size of an entry of x: the limit of a signed scale that clips nothing.
func Reach(x mat.Matrix) float64 { return max(mat.Max(x), -mat.Min(x)) }

// HeatMap pictures x, a pixel to an entry, on the signed scale from −limit to limit.
func HeatMap(x mat.Matrix, limit float64) *image.Paletted {
	rows, cols := x.Dims()
	picture := image.NewPaletted(image.Rect(0, 0, cols, rows), signed)
	fillLevels(picture.Pix, x, func(v float64) float64 {
		if v == 0 {
			return signedZero
		}
		return min(2*signedZero, signedZero+signedZero*(v/limit))
	})
	return picture
}

// Grey pictures x, a pixel to an entry, clamped between the values shown as black and as white.
func Grey(x mat.Matrix, black, white float64) *image.Gray {
	rows, cols := x.Dims()
	picture := image.NewGray(image.Rect(0, 0, cols, rows))
	gain := 255 / (white - black)
	fillLevels(picture.Pix, x, func(v float64) float64 { return (v - black) * gain })
	return picture
}

func fillLevels(pixels []uint8, x mat.Matrix, level func(float64) float64) {
	rows, cols := x.Dims()
	row := make([]float64, cols)
	for i := range rows {
		for j, v := range mat.Row(row, i, x) {
			pixels[i*cols+j] = uint8(max(0, min(255, level(v))) + 0.5)
		}
	}
}

// encoderPool saves the megabyte of tables that each fresh PNG encoder would allocate.
type encoderPool struct{ pool sync.Pool }

func (p *encoderPool) Put(b *png.EncoderBuffer) { p.pool.Put(b) }

func (p *encoderPool) Get() *png.EncoderBuffer {
	b, _ := p.pool.Get().(*png.EncoderBuffer)
	return b
}

var quickEncoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(encoderPool)}

// PNG encodes a picture that has at least one pixel, favouring speed over size.
func PNG(picture image.Image) []byte {
	var file bytes.Buffer
	if err := quickEncoder.Encode(&file, picture); err != nil {
		panic(err) // only an empty picture can fail, and gonum has no empty matrices
	}
	return file.Bytes()
}

// DataURL returns the picture as the src of an img.
func DataURL(picture image.Image) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(PNG(picture))
}
