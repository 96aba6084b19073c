package compute

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute/dense"
	"svdlab/internal/compute/eigen"
)

// polish makes the factors of a matrix with few rows orthonormal to the last digits.
// Cholesky gives VᵀV = LLᵀ, so that Q = L⁻¹Vᵀ has orthonormal rows and X = (UΣL)·Q.
// The SVD of the small matrix UΣL then gives that of X.
func (f *factors) polish() error {
	k := len(f.sigma)
	gram := dense.New(k, k)
	f.team.MulT(gram, f.b, f.b)
	if err := f.team.Err(); err != nil {
		return err
	}
	var cholesky mat.Cholesky
	if !cholesky.Factorize(mat.NewSymDense(k, gram.Data)) {
		return eigen.ErrNoConvergence
	}
	var l, inverse mat.TriDense
	cholesky.LTo(&l)
	if err := inverse.InverseTri(&l); err != nil {
		return err
	}
	for i, sigma := range f.sigma {
		floats.Scale(sigma, f.ut.Row(i))
	}
	var small, turn mat.Dense
	small.Mul(f.ut.Dense().T(), &l)
	s, err := decomposeSmall(&small)
	if err != nil {
		return err
	}
	f.sigma = s.Sigma
	f.team.Transpose(f.ut, dense.Of(s.U))
	turn.Mul(s.Vt, &inverse)
	f.team.Transform(f.b, dense.Of(&turn), f.room)
	return nil
}
