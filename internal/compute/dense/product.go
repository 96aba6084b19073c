package dense

import (
	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute/kernel"
)

// product describes C ← scale·A·B and its variants.
type product struct {
	c, a, b    Matrix
	scale      float64
	transposed bool // b holds Bᵀ
	add        bool // add to C instead of replacing it
	lower      bool // skip the tiles that are well above the diagonal
}

// Mul sets c = scale·a·b. As in every product here, c must not share entries with a or b.
func (t *Team) Mul(c Matrix, scale float64, a, b Matrix) {
	t.multiply(product{c: c, a: a, b: b, scale: scale})
}

// MulAdd adds scale·a·b to c.
func (t *Team) MulAdd(c Matrix, scale float64, a, b Matrix) {
	t.multiply(product{c: c, a: a, b: b, scale: scale, add: true})
}

// MulT sets c = a·bᵀ: the dot products of the rows of a with the rows of b.
func (t *Team) MulT(c, a, b Matrix) {
	t.multiply(product{c: c, a: a, b: b, scale: 1, transposed: true})
}

// Gram sets c = scale·a·aᵀ below the diagonal, and in the kernel.Lanes diagonals from there up.
// The other entries, which symmetry gives, may be left as they are.
func (t *Team) Gram(c Matrix, scale float64, a Matrix) {
	t.multiply(product{c: c, a: a, b: a, scale: scale, transposed: true, lower: true})
}

func (t *Team) multiply(p product) {
	if p.c.Rows == 0 || p.c.Cols == 0 || p.a.Cols == 0 {
		if !p.add {
			p.c.Clear()
		}
		return
	}
	// A small result of long sums is cut along the sums. That gives every core a share,
	// and rounding has less room to pile up.
	const leastDepth, mostParts, mostEntries = 8 * blockDepth, 256, 1 << 19
	parts := min(p.a.Cols/leastDepth, mostParts, mostEntries/p.c.Rows/p.c.Cols)
	if parts < 2 {
		t.multiplyBlocks(p)
		return
	}
	partial := New(parts*p.c.Rows, p.c.Cols)
	t.For(parts, func(i int) {
		part := p.depthRange(i*p.a.Cols/parts, (i+1)*p.a.Cols/parts)
		part.c = partial.RowRange(i*p.c.Rows, (i+1)*p.c.Rows)
		t.multiplyBlocks(part)
	})
	if !p.add {
		p.c.Clear()
	}
	for i := range partial.Rows {
		floats.Add(p.c.Row(i%p.c.Rows), partial.Row(i))
	}
}

// depthRange returns the product of some columns of A with the same rows of B.
func (p product) depthRange(from, to int) product {
	p.a = p.a.ColRange(from, to)
	if p.transposed {
		p.b = p.b.ColRange(from, to)
	} else {
		p.b = p.b.RowRange(from, to)
	}
	return p
}

func (t *Team) multiplyBlocks(p product) {
	depth := p.a.Cols
	g, step := t.grid(p.c.Rows, p.c.Cols, depth), ceilDiv(depth, ceilDiv(depth, blockDepth))
	t.For(g.count(), func(task int) {
		top, bottom, left, right := g.block(task)
		if p.lower && left >= bottom+kernel.Lanes {
			return
		}
		packed := packers.Get().(*packer)
		defer packers.Put(packed)
		for l := 0; l < p.a.Cols && t.Err() == nil; l += step {
			part := p.depthRange(l, min(l+step, depth))
			part.add = p.add || l > 0
			part.block(packed, top, bottom, left, right)
		}
	})
}

// block works out one block of C, tile by tile. The depth is at most blockDepth.
func (p product) block(packed *packer, top, bottom, left, right int) {
	if p.transposed {
		packed.packTransposed(p.b.RowRange(left, right), p.scale)
	} else {
		packed.pack(p.b.ColRange(left, right), func(int) float64 { return p.scale })
	}
	for i := top; i < bottom; i += tileRows {
		a, end := packed.rows(p.a, i), right
		if p.lower {
			end = min(right, i+tileRows+kernel.Lanes-1)
		}
		for j := left; j < end; j += tileCols {
			if i+tileRows <= bottom && j+tileCols <= right {
				kernel.Tile(a.Data, a.Stride, packed.panel(j-left), p.c.Data[i*p.c.Stride+j:], p.c.Stride, p.add)
				continue
			}
			var edge [tileRows * tileCols]float64
			kernel.Tile(a.Data, a.Stride, packed.panel(j-left), edge[:], tileCols, false)
			for r := range min(tileRows, bottom-i) {
				row := p.c.Row(i + r)[j:min(j+tileCols, right)]
				for s, sum := range edge[r*tileCols:][:len(row)] {
					if p.add {
						sum += row[s]
					}
					row[s] = sum
				}
			}
		}
	}
}

// Transform sets b = q·b for a square q, a strip of columns at a time. When b has more than
// blockDepth rows it overwrites spare, which has room for at least one column.
func (t *Team) Transform(b, q Matrix, spare []float64) {
	if b.Rows <= blockDepth { // packing a strip copies all of it, so the product can take its place
		t.Runs(b.Cols, min(blockCols, RoundUp(ceilDiv(b.Cols, t.size), tileCols)), func(left, right int) {
			packed := packers.Get().(*packer)
			defer packers.Put(packed)
			product{c: b, a: q, b: b, scale: 1}.block(packed, 0, b.Rows, left, right)
		})
		return
	}
	width := len(spare) / b.Rows
	for left := 0; left < b.Cols; left += width {
		strip := b.ColRange(left, min(left+width, b.Cols))
		old := Over(spare, strip.Rows, strip.Cols)
		t.EachRow(strip, func(i int, row []float64) { copy(old.Row(i), row) })
		t.Mul(strip, 1, q, old)
	}
}
