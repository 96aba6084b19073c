package compute

import (
	"context"
	"errors"

	"gonum.org/v1/gonum/mat"
)

// Decompose returns the reduced SVD of x. It refuses NaN, infinities, and scales at which
// the sum of the squared entries is not a float64.
func Decompose(ctx context.Context, x *mat.Dense) (*SVD, error) {
	if _, err := checkScale(x, "the matrix"); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var f mat.SVD
	if !f.Factorize(x, mat.SVDThin) {
		return nil, errors.New("compute: the SVD did not converge")
	}
	var u, v mat.Dense
	f.UTo(&u)
	f.VTo(&v)
	s := &SVD{U: &u, Sigma: f.Values(nil), Vt: mat.DenseCopyOf(v.T())}
	s.fixSigns()
	return s, nil
}

// DecomposeAll decomposes several matrices, such as the channels of a picture.
func DecomposeAll(ctx context.Context, xs []*mat.Dense) ([]*SVD, error) {
	all := make([]*SVD, len(xs))
	for i, x := range xs {
		var err error
		if all[i], err = Decompose(ctx, x); err != nil {
			return nil, err
		}
	}
	return all, nil
}
