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
// It overwrites as many numbers in spare as v has.
func (t *Team) Reflect(z, v Matrix, spare []float64) {
	// A group of reflections is I − VᵀY, where yᵢ = vᵢ·Hᵢ₊₁·Hᵢ₊₂·…, so matrix products do the work.
	const size, mostRows = 48, 512
	groups := make([]struct{ v, y Matrix }, ceilDiv(v.Rows, size))
	t.Runs(v.Rows, size, func(from, to int) {
		g := &groups[from/size]
		g.v = v.RowRange(from, to).trimmed()
		g.y = Over(spare[from*v.Cols:], g.v.Rows, g.v.Cols)
		t.Mul(g.y, 1, t.mixture(g.v), g.v)
	})
	// Each task takes its rows through every group, so they stay in its own cache.
	tasks := RoundUp(ceilDiv(z.Rows+1, mostRows), t.size)
	t.Runs(z.Rows, RoundUp(z.Rows/tasks+1, tileRows), func(from, to int) {
		room := make([]float64, (to-from)*size)
		for _, g := range groups {
			along, part := Over(room, to-from, g.v.Rows), z.RowRange(from, to).ColRange(0, g.v.Cols)
			t.MulT(along, part, g.v)
			t.MulAdd(part, -1, along, g.y)
		}
	})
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
