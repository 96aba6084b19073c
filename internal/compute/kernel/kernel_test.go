package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

// TestKernels holds this processor's kernels and their plain twins to the same formulas. The
// entries are small integers, so every order of summing gives exactly the same answer, and whole
// slices are compared, so a stray write shows.
func TestKernels(t *testing.T) {
	t.Logf("vector instructions: %v", vectorised)
	for name, k := range map[string]struct {
		tile  func(a []float64, aStride int, b, c []float64, cStride int, add bool)
		peel  func(a []float64, aStride int, b, c []float64, cStride int, squares []float64)
		sweep func(a []float64, stride int, v, w, x, y []float64)
		poles func(d, z []float64, origin, offset float64) (sum, slope float64)
	}{
		"chosen": {Tile, Peel, Sweep, Poles},
		"plain":  {tilePlain, peelPlain, sweepPlain, polesPlain},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		integers := func(n int) []float64 {
			v := make([]float64, n+1)[1:] // off any vector boundary
			for i := range v {
				v[i] = float64(random.IntN(19) - 9)
			}
			return v
		}
		for size := 1; size <= 40; size++ {
			same := func(what string, got, want []float64) {
				if !slices.Equal(got, want) {
					t.Errorf("%s %s at size %d:\n got %v\nwant %v", name, what, size, got, want)
				}
			}

			aStride, cStride := size+size%3, TileCols+size%5
			a, b, c := integers(TileRows*aStride), integers(size*TileCols), integers(TileRows*cStride)
			added, peeled, squares := slices.Clone(c), slices.Clone(c), integers(size*Lanes)
			wantSquares, add := laneTotals(squares), size%2 == 0
			for i := 0; i < TileRows && !add; i++ {
				clear(added[i*cStride:][:TileCols])
			}
			for l := range size {
				for i := range TileRows {
					for j := range TileCols {
						added[i*cStride+j] += a[i*aStride+l] * b[l*TileCols+j]
						peeled[i*cStride+j] -= a[i*aStride+l] * b[l*TileCols+j]
						wantSquares[l] += peeled[i*cStride+j] * peeled[i*cStride+j]
					}
				}
			}
			got := slices.Clone(c)
			k.tile(a, aStride, b, got, cStride, add)
			same("Tile", got, added)
			k.peel(a, aStride, b, c, cStride, squares)
			same("Peel", c, peeled)
			same("Peel's squares", laneTotals(squares), wantSquares)

			n, stride := size*Lanes, size*Lanes+size%3
			rows, v, w, x, y := integers(Lanes*stride), integers(n), integers(n), integers(n), integers(n+1)
			wantRows, wantY := slices.Clone(rows), slices.Clone(y)
			clear(wantY[n-Lanes : n])
			for r := range Lanes {
				for i, j := n-Lanes+r, 0; j < n; j++ {
					wantRows[r*stride+j] -= v[i]*w[j] + w[i]*v[j]
					wantY[i] += wantRows[r*stride+j] * x[j]
					if j < n-Lanes {
						wantY[j] += wantRows[r*stride+j] * x[i]
					}
				}
			}
			k.sweep(rows, stride, v, w, x, y[:n])
			same("Sweep", rows, wantRows)
			same("Sweep's product", y, wantY)

			d, z, want := make([]float64, size), integers(size), []float64{0, 0}
			for i := range d {
				distance := float64(int(1) << random.IntN(5))
				d[i] = 3.5 + distance
				want[0] += z[i] * z[i] / distance
				want[1] += z[i] * z[i] / distance / distance
			}
			sum, slope := k.poles(d, z, 3, 0.5)
			same("Poles", []float64{sum, slope}, want)
		}
	}
}

func laneTotals(squares []float64) (totals []float64) {
	for lanes := range slices.Chunk(squares, Lanes) {
		totals = append(totals, floats.Sum(lanes))
	}
	return totals
}
