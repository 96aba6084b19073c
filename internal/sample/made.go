package sample

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/ingest"
)

// paint makes a picture from the colour of each pixel: one level for grey, or three.
func paint(width, height int, colour func(x, y int) []uint8) (*ingest.Document, error) {
	picture := &ingest.Picture{Width: width, Height: height, Planes: make([][]uint8, len(colour(0, 0)))}
	for y := range height {
		for x := range width {
			for c, level := range colour(x, y) {
				picture.Planes[c] = append(picture.Planes[c], level)
			}
		}
	}
	return &ingest.Document{Format: "a picture drawn by SVD Lab", Picture: picture}, nil
}

// flag has rank 1 in each colour, because all its rows are the same.
func flag() (*ingest.Document, error) {
	stripes := [][]uint8{{24, 82, 150}, {244, 238, 220}, {214, 96, 40}}
	return paint(360, 240, func(x, _ int) []uint8 { return stripes[x/120] })
}

// cross has rank 2 when upright, because it has two kinds of row.
func cross(degrees float64) func() (*ingest.Document, error) {
	const side, halfWidth, halfLength = 256, 28, 96 // no larger than lessons show it: scaling would raise its rank
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	// cover is the share of a pixel at distance d from the middle that lies within reach of it.
	cover := func(d, reach float64) float64 { return min(1, max(0, reach-math.Abs(d)+0.5)) }
	return func() (*ingest.Document, error) {
		return paint(side, side, func(x, y int) []uint8 {
			dx, dy := float64(x)+0.5-side/2, float64(y)+0.5-side/2
			along, across := cos*dx+sin*dy, cos*dy-sin*dx
			inside := max(cover(along, halfLength)*cover(across, halfWidth), cover(along, halfWidth)*cover(across, halfLength))
			return []uint8{uint8(math.Round(240 * inside))}
		})
	}
}

func checkerboard() (*ingest.Document, error) {
	levels := []uint8{235, 30}
	return paint(256, 256, func(x, y int) []uint8 { return []uint8{levels[(x/32+y/32)%2]} })
}

func noise() (*ingest.Document, error) {
	random := rand.NewPCG(1, 1)
	return paint(200, 200, func(_, _ int) []uint8 { return []uint8{uint8(random.Uint64())} })
}

// byHand has σ = 5, 3 and V = [1 1; 1 −1]/√2.
func byHand() (*ingest.Document, error) {
	return ingest.FromMatrix(mat.NewDense(3, 2, []float64{3, 2, 2, 3, 2, -2}))
}

func tabulate(rows, cols int, entry func(i, j float64) float64) (*ingest.Document, error) {
	x := mat.NewDense(rows, cols, nil)
	x.Apply(func(i, j int, _ float64) float64 { return entry(float64(i), float64(j)) }, x)
	return ingest.FromMatrix(x)
}

func hilbert() (*ingest.Document, error) {
	return tabulate(10, 10, func(i, j float64) float64 { return 1 / (i + j + 1) })
}

// lowRankPlusNoise is four products of waves under Gaussian noise.
func lowRankPlusNoise() (*ingest.Document, error) {
	const rows, cols = 60, 80
	random := rand.New(rand.NewPCG(4, 4))
	return tabulate(rows, cols, func(i, j float64) float64 {
		entry := random.NormFloat64()
		for term, weight := range []float64{5, 3.5, 2.5, 1.6} {
			turn := math.Pi * float64(term+1)
			entry += weight * math.Sin(turn*(i+0.5)/rows) * math.Cos((turn+math.Pi)*(j+0.5)/cols)
		}
		return entry
	})
}
