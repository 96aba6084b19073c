package compute

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute/dense"
)

// Pseudoinverse returns the n×N matrix X† = V·Σ†·Uᵀ. Singular values up to cutoff·σ₁ count
// as zero; a cutoff of 0 means the tolerance.
func (s *SVD) Pseudoinverse(cutoff float64) *mat.Dense {
	reciprocals := make([]float64, s.RankAt(cutoff))
	for i := range reciprocals {
		reciprocals[i] = 1 / s.Sigma[i]
	}
	return transpose(weightedProduct(dense.Of(s.U), reciprocals, dense.Of(s.Vt))).Dense()
}

func transpose(m dense.Matrix) dense.Matrix {
	result := dense.New(m.Cols, m.Rows)
	dense.NewTeam(context.Background()).Transpose(result, m)
	return result
}

// PenroseResiduals returns how far p is from meeting each condition that defines X†:
// XPX = X, PXP = P, (XP)ᵀ = XP and (PX)ᵀ = PX. Each is ‖left − right‖_F/‖right‖_F,
// or 0 when the sides are equal. It forms XP and PX, which take N² and n² numbers.
func PenroseResiduals(x, p *mat.Dense) [4]float64 {
	xp, px := product(x, p), product(p, x)
	return [4]float64{
		relativeDistance(product(xp, x), x),
		relativeDistance(product(px, p), p),
		relativeDistance(xp.T(), xp),
		relativeDistance(px.T(), px),
	}
}

func product(a, b *mat.Dense) *mat.Dense {
	left, right := dense.Of(a), dense.Of(b)
	if left.Cols != right.Rows {
		panic(mat.ErrShape)
	}
	c := dense.New(left.Rows, right.Cols)
	dense.NewTeam(context.Background()).Mul(c, 1, left, right)
	return c.Dense()
}

func relativeDistance(got, want mat.Matrix) float64 {
	var difference mat.Dense
	difference.Sub(got, want)
	distance := mat.Norm(&difference, 2)
	if distance == 0 {
		return 0
	}
	return distance / mat.Norm(want, 2)
}
