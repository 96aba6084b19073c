// Package kernel holds the four inner loops in which a large SVD spends its time.
// Each is written three times: in plain Go (plain.go), for AVX2 with FMA, and for NEON.
// The choice is made at run time. The functions here check the bounds that assembly cannot.
package kernel

// A tile is the block of a result that stays in registers.
const (
	TileRows = 6
	TileCols = 8
)

// Lanes is how many partial sums Peel keeps for each layer, and how many rows Sweep takes.
const Lanes = 4

// Tile sets the tile C to A·B, or adds that to it. B is depth×TileCols with no gaps between
// its rows, and its length sets the depth. A is TileRows×depth.
func Tile(a []float64, aStride int, b, c []float64, cStride int, add bool) {
	depth := checkTile(a, aStride, b, c, cStride)
	if vectorised {
		tileVector(depth, &a[0], aStride, &b[0], &c[0], cStride, add)
		return
	}
	tilePlain(a, aStride, b, c, cStride, add)
}

// Peel subtracts A·B from the tile C one rank-one layer at a time. After layer l it adds the
// squares of C's entries to squares[l·Lanes:(l+1)·Lanes], spread over those lanes in any way.
// The shapes are those of Tile.
func Peel(a []float64, aStride int, b, c []float64, cStride int, squares []float64) {
	depth := checkTile(a, aStride, b, c, cStride)
	_ = squares[depth*Lanes-1]
	if vectorised {
		peelVector(depth, &a[0], aStride, &b[0], &c[0], cStride, &squares[0])
		return
	}
	peelPlain(a, aStride, b, c, cStride, squares)
}

func checkTile(a []float64, aStride int, b, c []float64, cStride int) (depth int) {
	depth = len(b) / TileCols
	_, _, _ = a[(TileRows-1)*aStride+depth-1], b[TileCols-1], c[(TileRows-1)*cStride+TileCols-1]
	return depth
}

// Sweep does its share of A ← A − vwᵀ − wvᵀ and then y ← Ax, for a symmetric A, in one reading.
// With n = len(y), a multiple of Lanes, a holds the first n columns of rows n − Lanes to n − 1.
// Sweep sets the last Lanes entries of y to those rows times x. The rows also stand for their
// mirror image above the diagonal, whose product with x it adds to the rest of y.
func Sweep(a []float64, stride int, v, w, x, y []float64) {
	n := len(y) / Lanes * Lanes
	_, _, _, _ = a[(Lanes-1)*stride+n-1], v[n-1], w[n-1], x[n-1]
	if vectorised {
		sweepVector(n, &a[0], stride, &v[0], &w[0], &x[0], &y[0])
		return
	}
	sweepPlain(a, stride, v, w, x, y[:n])
}

// Poles returns Σ zᵢ²/(dᵢ − λ) and its derivative Σ zᵢ²/(dᵢ − λ)² at λ = origin + offset.
// Each dᵢ − λ is found as (dᵢ − origin) − offset, which keeps its digits when λ is near dᵢ.
func Poles(d, z []float64, origin, offset float64) (sum, slope float64) {
	n := 0
	if vectorised && len(d) >= Lanes {
		n = len(d) / Lanes * Lanes
		_ = z[n-1]
		sum, slope = polesVector(n, &d[0], &z[0], origin, offset)
	}
	restSum, restSlope := polesPlain(d[n:], z[n:], origin, offset)
	return sum + restSum, slope + restSlope
}
