package dense

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Reflector overwrites u with the v for which the reflection H = I − vvᵀ takes u to a multiple
// of the last axis, and returns that multiple. A u no longer than negligible counts as zero: v = 0.
func Reflector(u []float64, negligible float64) float64 {
	length, last := math.Sqrt(SumSquares(u)), len(u)-1
	if length <= negligible {
		clear(u)
		return 0
	}
	length = math.Copysign(length, u[last]) // so that the sum below cannot cancel
	u[last] += length
	floats.Scale(1/math.Sqrt(length*u[last]), u)
	return -length
}

// Reflect sets z = z·H₀·H₁·…, where Hᵢ = I − vᵢvᵢᵀ and vᵢ is row i of v.
func (t *Team) Reflect(z, v Matrix) {
	// Several reflections in a row are I − VᵀY, where yᵢ = vᵢ·Hᵢ₊₁·Hᵢ₊₂·…, so matrix products do the work.
	group := min(72, v.Rows)
	yRoom, alongRoom := make([]float64, group*v.Cols), make([]float64, z.Rows*group)
	for first := 0; first < v.Rows && t.Err() == nil; first += group {
		vs := v.RowRange(first, min(first+group, v.Rows)).trimmed()
		if vs.Cols == 0 {
			continue
		}
		y, along, part := Over(yRoom, vs.Rows, vs.Cols), Over(alongRoom, z.Rows, vs.Rows), z.ColRange(0, vs.Cols)
		t.Mul(y, 1, t.mixture(vs), vs)
		t.MulT(along, part, vs)
		t.MulAdd(part, -1, along, y)
	}
}

// trimmed returns m without the columns of zeros at its end.
func (m Matrix) trimmed() Matrix {
	used := 0
	for i := m.Rows - 1; i >= 0; i-- {
		for j, row := m.Cols, m.Row(i); j > used; j-- {
			if row[j-1] != 0 {
				used = j
			}
		}
	}
	return m.ColRange(0, used)
}

// mixture returns the M for which Y = MV, from yᵢ = vᵢ − Σ (vᵢ·vⱼ)yⱼ over j > i.
func (t *Team) mixture(v Matrix) Matrix {
	dots, m := New(v.Rows, v.Rows), New(v.Rows, v.Rows)
	t.Gram(dots, 1, v)
	for i := v.Rows - 1; i >= 0; i-- {
		m.Row(i)[i] = 1
		for j := i + 1; j < v.Rows; j++ {
			floats.AddScaled(m.Row(i)[j:], -dots.Row(j)[i], m.Row(j)[j:])
		}
	}
	return m
}
