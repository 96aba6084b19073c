package compute

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute/dense"
)

// complete gives the unsettled rows the singular value 0, and orthonormal directions from the null space.
func (f *factors) complete() error {
	_, b, sigma := f.rest()
	clear(sigma)
	if size := f.settled * b.Cols; f.settled <= 2*b.Rows {
		basis := dense.Over(slices.Grow(f.later[:0], size), f.settled, b.Cols)
		basis.Copy(f.b.RowRange(0, f.settled))
		extendBasis(f.team, b, basis, slices.Grow(f.room[:0], size)[:size])
		return f.team.Err()
	}
	// With only a few rows missing, it is quicker to project random ones and make those orthonormal.
	randomise(b)
	f.project(b)
	f.project(b)
	inner, err := factorise(f.team, b, 1)
	if err == nil {
		b.Copy(inner.b)
	}
	return err
}

// extendBasis fills extra with orthonormal rows that are orthogonal to the independent rows of v.
// Reflections take those into the span of the last axes. Undoing them takes the first axes
// to the rows wanted. It overwrites v, and as many numbers in spare.
func extendBasis(team *dense.Team, extra, v dense.Matrix, spare []float64) {
	const group = 32
	count, size := v.Rows, v.Cols
	applied := dense.New(min(group, count), size)
	for last := count; last > 0 && team.Err() == nil; last -= group {
		first := max(last-group, 0)
		for i := last - 1; i >= first; i-- {
			length := size - (count - 1 - i)
			mirror := v.Row(i)[:length]
			clear(v.Row(i)[length:])
			dense.Reflector(mirror, 0)
			team.EachRow(v.RowRange(first, i).ColRange(0, length), func(_ int, row []float64) {
				floats.AddScaled(row, -floats.Dot(row, mirror), mirror)
			})
			copy(applied.Row(last-1-i), v.Row(i))
		}
		team.Reflect(v.RowRange(0, first), applied.RowRange(0, last-first), spare)
	}
	extra.Clear()
	for i := range extra.Rows {
		extra.Row(i)[i] = 1
	}
	team.Reflect(extra, v, spare)
}
