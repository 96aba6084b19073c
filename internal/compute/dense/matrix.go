// Package dense multiplies and rearranges large matrices on every core, by cutting the work
// into pieces that fit the caches and handing those to package kernel.
package dense

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Matrix is a view of numbers stored row by row. Unlike mat.Dense it may be empty,
// and taking a part of it allocates nothing.
type Matrix blas64.General

// New returns a matrix of zeros.
func New(rows, cols int) Matrix { return Over(make([]float64, rows*cols), rows, cols) }

// Over returns a matrix that uses the start of data for its entries.
func Over(data []float64, rows, cols int) Matrix {
	return Matrix{Rows: rows, Cols: cols, Stride: cols, Data: data[:rows*cols]}
}

// Of returns a view of x.
func Of(x *mat.Dense) Matrix { return Matrix(x.RawMatrix()) }

// Dense returns m as gonum's type, sharing its entries.
func (m Matrix) Dense() *mat.Dense {
	var x mat.Dense
	x.SetRawMatrix(blas64.General(m))
	return &x
}

// Row returns row i, sharing its entries.
func (m Matrix) Row(i int) []float64 { return m.Data[i*m.Stride:][:m.Cols] }

// RowRange returns a view of the rows from one index up to, but not including, another.
func (m Matrix) RowRange(from, to int) Matrix {
	m.Rows, m.Data = to-from, m.Data[min(from*m.Stride, len(m.Data)):]
	return m
}

// ColRange returns a view of the columns from one index up to, but not including, another.
func (m Matrix) ColRange(from, to int) Matrix {
	m.Cols, m.Data = to-from, m.Data[min(from, len(m.Data)):]
	return m
}

// Clear sets every entry to zero.
func (m Matrix) Clear() {
	for i := range m.Rows {
		clear(m.Row(i))
	}
}

// Copy copies from into the top left corner of m.
func (m Matrix) Copy(from Matrix) {
	for i := range from.Rows {
		copy(m.Row(i), from.Row(i))
	}
}

// Transpose sets to = fromᵀ.
func (t *Team) Transpose(to, from Matrix) {
	// Eight rows at a time fill whole cache lines of the result.
	const band, patch = 8, 256
	across := ceilDiv(from.Cols, patch)
	t.For(ceilDiv(from.Rows, patch)*across, func(task int) {
		top, left := task/across*patch, task%across*patch
		for i := top; i < min(top+patch, from.Rows); i += band {
			part := from.RowRange(i, min(i+band, from.Rows)).ColRange(left, min(left+patch, from.Cols))
			transposeBand(to.Data[left*to.Stride+i:], to.Stride, part, 1)
		}
	})
}

// transposeBand writes scale times each column of band, which has at most eight rows,
// to the next multiple of stride in to.
func transposeBand(to []float64, stride int, band Matrix, scale float64) {
	if band.Rows < 8 {
		for i := range band.Rows {
			for j, entry := range band.Row(i) {
				to[j*stride+i] = scale * entry
			}
		}
		return
	}
	r0, r1, r2, r3 := band.Row(0), band.Row(1), band.Row(2), band.Row(3)
	r4, r5, r6, r7 := band.Row(4), band.Row(5), band.Row(6), band.Row(7)
	for j := range r0 {
		out := (*[8]float64)(to[j*stride:])
		out[0], out[1], out[2], out[3] = scale*r0[j], scale*r1[j], scale*r2[j], scale*r3[j]
		out[4], out[5], out[6], out[7] = scale*r4[j], scale*r5[j], scale*r6[j], scale*r7[j]
	}
}

// SumSquares returns Σvᵢ². It sums in runs, so that rounding does not pile up along a long vector.
func SumSquares(v []float64) float64 {
	const run = 1024
	if len(v) <= run {
		return floats.Dot(v, v)
	}
	return SumSquares(v[:len(v)/2]) + SumSquares(v[len(v)/2:])
}

// RowNorms sets norms to the lengths of m's rows.
func (t *Team) RowNorms(norms []float64, m Matrix) {
	t.EachRow(m, func(i int, row []float64) { norms[i] = math.Sqrt(SumSquares(row)) })
}

// SortRows puts keys in descending order, and moves the rows of each matrix along with them.
func (t *Team) SortRows(keys []float64, matrices ...Matrix) {
	order := Ascending(keys)
	slices.Reverse(order)
	matrices = append(matrices, Over(keys, len(keys), 1))
	t.For(len(matrices), func(i int) { matrices[i].permute(order) })
}

// Ascending returns the indices of keys, smallest key first.
func Ascending(keys []float64) []int {
	order := make([]int, len(keys))
	for i := range order {
		order[i] = i
	}
	// Equal keys go last index first, so that SortRows leaves them where they are.
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(keys[i], keys[j]), j-i) })
	return order
}

// permute moves row order[i] to row i, by following each cycle with one row held aside.
func (m Matrix) permute(order []int) {
	placed := make([]bool, len(order))
	var held []float64
	for start, from := range order {
		if placed[start] || from == start {
			continue
		}
		held = append(held[:0], m.Row(start)...)
		i := start
		for ; order[i] != start; i = order[i] {
			copy(m.Row(i), m.Row(order[i]))
			placed[i] = true
		}
		copy(m.Row(i), held)
		placed[i] = true
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// RoundUp returns the first multiple of step that is at least n.
func RoundUp(n, step int) int { return ceilDiv(n, step) * step }
