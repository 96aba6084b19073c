package dense

import (
	"sync"

	"svdlab/internal/compute/kernel"
)

const (
	tileRows = kernel.TileRows
	tileCols = kernel.TileCols

	// A task copies a blockDepth×blockCols block of B, which then stays in the level 2 cache,
	// while tileRows×blockDepth slivers of A pass through level 1.
	blockDepth = 256
	blockCols  = 192
	blockRows  = 128 * tileRows
)

// packer holds one task's copies of A and B, laid out as the kernels read them.
type packer struct {
	block  [(blockDepth + 1) * blockCols]float64
	sliver [tileRows * blockDepth]float64
	depth  int
}

var packers = sync.Pool{New: func() any { return new(packer) }}

// panel returns the tileCols columns of the packed block that start at column j.
// A spare row after each panel keeps them from competing for a place in the cache.
func (p *packer) panel(j int) []float64 { return p.block[j*(p.depth+1):][:tileCols*p.depth] }

// pack copies b into panels, with row l multiplied by scale(l). Zeros fill the last panel.
func (p *packer) pack(b Matrix, scale func(l int) float64) {
	p.depth = b.Rows
	whole := b.Cols / tileCols * tileCols
	if whole < b.Cols {
		clear(p.panel(whole))
	}
	for l := range b.Rows {
		row, s := b.Row(l), scale(l)
		for j := 0; j < whole; j += tileCols {
			in, out := (*[tileCols]float64)(row[j:]), (*[tileCols]float64)(p.block[j*(b.Rows+1)+l*tileCols:])
			out[0], out[1], out[2], out[3] = s*in[0], s*in[1], s*in[2], s*in[3]
			out[4], out[5], out[6], out[7] = s*in[4], s*in[5], s*in[6], s*in[7]
		}
		for j, entry := range row[whole:] {
			p.panel(whole)[l*tileCols+j] = s * entry
		}
	}
}

// packTransposed copies scale·bᵀ into panels.
func (p *packer) packTransposed(b Matrix, scale float64) {
	p.depth = b.Cols
	for j := 0; j < b.Rows; j += tileCols {
		if j+tileCols > b.Rows {
			clear(p.panel(j))
		}
		transposeBand(p.panel(j), tileCols, b.RowRange(j, min(j+tileCols, b.Rows)), scale)
	}
}

// rows returns the tileRows rows of a that start at row i. Zeros stand for those past its end.
func (p *packer) rows(a Matrix, i int) Matrix {
	if i+tileRows <= a.Rows {
		return a.RowRange(i, i+tileRows)
	}
	sliver := Over(p.sliver[:], tileRows, a.Cols)
	sliver.Clear()
	sliver.Copy(a.RowRange(i, a.Rows))
	return sliver
}

// grid cuts a result into blocks, one for each task.
type grid struct{ rows, cols, height, width int }

// grid makes enough blocks to keep the cores evenly busy. Tall blocks repay packing best, but cores
// that work side by side in the same rows pull each other's cache lines, so it cuts between rows.
func (t *Team) grid(rows, cols, depth int) grid {
	const leastWork, leastHeight = 1 << 19, 8 * tileRows
	across, down := ceilDiv(cols, blockCols), ceilDiv(rows, blockRows)
	if t.current.Load() == nil { // otherwise an outer loop keeps the cores busy
		wanted := min(4*t.size, rows*cols/ceilDiv(leastWork, depth))
		down = max(down, min(max(ceilDiv(wanted, across), min(wanted, 2)), rows/leastHeight))
	}
	return grid{rows, cols, RoundUp(ceilDiv(rows, down), tileRows), RoundUp(ceilDiv(cols, across), tileCols)}
}

func (g grid) count() int { return ceilDiv(g.rows, g.height) * ceilDiv(g.cols, g.width) }

func (g grid) block(task int) (top, bottom, left, right int) {
	down := ceilDiv(g.rows, g.height)
	top, left = task%down*g.height, task/down*g.width
	return top, min(top+g.height, g.rows), left, min(left+g.width, g.cols)
}
