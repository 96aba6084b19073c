package compute

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute/dense"
	"svdlab/internal/compute/eigen"
)

// factors is the SVD of a wide k×m matrix X in the making.
//
// If U holds the eigenvectors of XXᵀ, the rows of B = UᵀX are σᵢvᵢᵀ, so their lengths and directions
// finish the SVD. But squaring X drowns its small singular values in rounding, and only the long
// rows come out orthogonal. Those are settled, and the short rows, as a matrix of their own, go
// round again. X = UB holds to working precision throughout.
type factors struct {
	team    *dense.Team
	ut      dense.Matrix // k×k
	b       dense.Matrix // k×m; the settled rows have been divided by their lengths, and are rows of Vᵀ
	sigma   []float64    // the lengths of the rows of B
	settled int
	room    []float64 // for Gram matrices, and spare between them
	later   []float64 // for the eigenvectors of the later rounds
}

// factorise decomposes a wide x, no entry of which is larger in size than top.
func factorise(team *dense.Team, x dense.Matrix, top float64) (*factors, error) {
	k, scale := x.Rows, unitScale(top)
	f := &factors{team: team, sigma: make([]float64, k)}
	f.ut, f.b, f.room = dense.New(k, k), dense.New(k, x.Cols), make([]float64, eigen.Room(k))
	if err := eigen.OfGram(team, f.ut, x, scale, f.room, f.b.Data); err != nil {
		return nil, err
	}
	team.Mul(f.b, scale, f.ut, x)
	for f.settle(); f.settled < k; f.settle() {
		if f.separate(); f.restIsNoise() {
			if err := f.complete(); err != nil {
				return nil, err
			}
			break
		}
		if err := f.rotateRest(); err != nil {
			return nil, err
		}
	}
	team.SortRows(f.sigma, f.ut, f.b) // values on either side of a round's end may be out of order
	floats.Scale(1/scale, f.sigma)
	return f, team.Err()
}

// rest returns the rows that are not settled.
func (f *factors) rest() (ut, b dense.Matrix, sigma []float64) {
	k := len(f.sigma)
	return f.ut.RowRange(f.settled, k), f.b.RowRange(f.settled, k), f.sigma[f.settled:]
}

// rotateRest turns the unsettled rows by the eigenvectors of their own Gram matrix.
func (f *factors) rotateRest() error {
	ut, b, sigma := f.rest()
	size := b.Rows * b.Rows
	if f.later == nil {
		f.later = make([]float64, 2*size)
	}
	z := dense.Over(f.later, b.Rows, b.Rows)
	if err := eigen.OfGram(f.team, z, b, unitScale(floats.Max(sigma)), f.room, f.later[size:]); err != nil {
		return err
	}
	f.team.Transform(b, z, f.room)
	f.team.Transform(ut, z, f.room)
	return nil
}

// separate takes the settled directions out of the other rows. What row j loses, c·vᵢᵀ, is made up
// by adding (c/σᵢ)·uⱼ to uᵢ, so X = UB still holds.
func (f *factors) separate() {
	ut, b, sigma := f.rest()
	// The settled rows are not quite orthogonal, so a removal leaves a trace in proportion to its size.
	const harmless = 1e-7
	for range 3 {
		along := f.project(b)
		removed := math.Sqrt(dense.SumSquares(along.Data))
		shares := dense.Over(f.room[len(along.Data):], along.Cols, along.Rows)
		f.team.Transpose(shares, along)
		f.team.EachRow(shares, func(i int, row []float64) { floats.Scale(1/f.sigma[i], row) })
		f.team.MulAdd(f.ut.RowRange(0, f.settled), 1, shares, ut)
		f.team.RowNorms(sigma, b)
		if removed <= harmless*floats.Norm(sigma, 2) || f.restIsNoise() {
			return
		}
	}
}

// project subtracts from rows their parts along the settled rows, and returns the coefficients.
func (f *factors) project(rows dense.Matrix) dense.Matrix {
	vt, along := f.b.RowRange(0, f.settled), dense.Over(f.room, rows.Rows, f.settled)
	f.team.MulT(along, rows, vt)
	f.team.MulAdd(rows, -1, along, vt)
	return along
}

// restIsNoise reports whether the unsettled rows, all together, are far below the rank tolerance.
func (f *factors) restIsNoise() bool {
	_, b, sigma := f.rest()
	return floats.Norm(sigma, 2) <= float64(min(b.Cols/4, 128))*epsilon*f.sigma[0]
}
