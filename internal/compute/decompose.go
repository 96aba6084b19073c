package compute

import (
	"context"
	"math"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute/dense"
	"svdlab/internal/compute/eigen"
	"svdlab/internal/panics"
)

const (
	// smallRank is the largest k whose factors are exact to the last digits, since people read them.
	smallRank = 64
	// smallSide is the longest side that gonum is given: past it, gonum is slow and cannot be stopped.
	smallSide = 256
)

// Decompose returns the reduced SVD of x, using every core, and stops when ctx is cancelled.
// It refuses NaN, infinities, and scales at which the sum of the squared entries is not a float64.
func Decompose(ctx context.Context, x *mat.Dense) (*SVD, error) {
	top, err := checkScale(x, "the matrix")
	if err != nil {
		return nil, err
	}
	team := dense.NewTeam(ctx)
	var s *SVD
	if rows, cols := x.Dims(); min(rows, cols) <= smallRank && max(rows, cols) <= smallSide {
		s, err = decomposeSmall(x)
	} else {
		s, err = decomposeLarge(team, dense.Of(x), top)
	}
	if err != nil {
		return nil, err
	}
	s.fixSigns(team)
	if err := team.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

// DecomposeAll decomposes a few matrices at once, such as the channels of a picture.
func DecomposeAll(ctx context.Context, xs []*mat.Dense) ([]*SVD, error) {
	all := make([]*SVD, len(xs))
	group, ctx := errgroup.WithContext(ctx)
	for i, x := range xs {
		decompose := func() (err error) {
			all[i], err = Decompose(ctx, x)
			return err
		}
		group.Go(func() error { return panics.AsError(decompose) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return all, nil
}

func decomposeSmall(x *mat.Dense) (*SVD, error) {
	var f mat.SVD
	if !f.Factorize(x, mat.SVDThin) {
		return nil, eigen.ErrNoConvergence
	}
	var u, v mat.Dense
	f.UTo(&u)
	f.VTo(&v)
	sigma := f.Values(nil)
	floats.AddConst(0, sigma) // gonum may give −0
	return &SVD{U: &u, Sigma: sigma, Vt: mat.DenseCopyOf(v.T())}, nil
}

// decomposeLarge works on X or Xᵀ, whichever is wide. No entry of x is larger in size than top.
func decomposeLarge(team *dense.Team, x dense.Matrix, top float64) (*SVD, error) {
	wide, tall := x, x.Rows > x.Cols
	if tall {
		wide = dense.New(x.Cols, x.Rows)
		team.Transpose(wide, x)
	}
	f, err := factorise(team, wide, top)
	if err == nil && wide.Rows <= smallRank {
		err = f.polish()
	}
	if err != nil {
		return nil, err
	}
	ut, vt, room := f.ut, f.b, f.room
	if tall {
		ut, vt, room = f.b, f.ut, wide.Data
	}
	u := dense.Over(room, x.Rows, wide.Rows)
	team.Transpose(u, ut)
	return &SVD{U: u.Dense(), Sigma: f.sigma, Vt: vt.Dense()}, nil
}

// unitScale returns the power of two that brings size to between 1 and 2. Scaling by it is exact.
func unitScale(size float64) float64 {
	_, exponent := math.Frexp(size)
	return math.Ldexp(1, 1-exponent)
}
