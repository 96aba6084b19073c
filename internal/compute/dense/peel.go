package dense

import (
	"sync"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute/kernel"
)

var remainders = sync.Pool{New: func() any { return new([blockRows * blockCols]float64) }}

// Peel subtracts the layers weightₗ·(column l of u)·(row l of vt) from a copy of x, one at a time.
// It returns the sum of the squared entries at the start and after each layer.
func (t *Team) Peel(x, u Matrix, weights []float64, vt Matrix) []float64 {
	g := t.grid(x.Rows, x.Cols, len(weights))
	sums := New(g.count(), len(weights)+1)
	t.For(g.count(), func(task int) {
		top, bottom, left, right := g.block(task)
		block := x.RowRange(top, bottom).ColRange(left, right)
		t.peelBlock(sums.Row(task), block, u.RowRange(top, bottom), weights, vt.ColRange(left, right))
	})
	total := make([]float64, sums.Cols)
	for task := range sums.Rows {
		floats.Add(total, sums.Row(task))
	}
	return total
}

func (t *Team) peelBlock(sums []float64, x, u Matrix, weights []float64, vt Matrix) {
	packed, room := packers.Get().(*packer), remainders.Get().(*[blockRows * blockCols]float64)
	defer packers.Put(packed)
	defer remainders.Put(room)
	rest := Over(room[:], RoundUp(x.Rows, tileRows), RoundUp(x.Cols, tileCols))
	rest.Clear()
	rest.Copy(x)
	sums[0] = SumSquares(rest.Data)
	for first := 0; first < len(weights) && t.Err() == nil; first += blockDepth {
		last := min(first+blockDepth, len(weights))
		packed.pack(vt.RowRange(first, last), func(l int) float64 { return weights[first+l] })
		var squares [blockDepth * kernel.Lanes]float64
		for i := 0; i < rest.Rows; i += tileRows {
			a := packed.rows(u.ColRange(first, last), i)
			for j := 0; j < rest.Cols; j += tileCols {
				kernel.Peel(a.Data, a.Stride, packed.panel(j), rest.Data[i*rest.Stride+j:], rest.Stride, squares[:])
			}
		}
		for lane, sum := range squares[:(last-first)*kernel.Lanes] {
			sums[1+first+lane/kernel.Lanes] += sum
		}
	}
}
