package compute

import "gonum.org/v1/gonum/mat"

// Pseudoinverse returns the n×N matrix X† = V·Σ†·Uᵀ. Singular values up to cutoff·σ₁ count
// as zero; a cutoff of 0 means the tolerance.
func (s *SVD) Pseudoinverse(cutoff float64) *mat.Dense {
	reciprocals := make([]float64, s.RankAt(cutoff))
	for i := range reciprocals {
		reciprocals[i] = 1 / s.Sigma[i]
	}
	return weightedProduct(s.Vt.T(), reciprocals, s.U.T())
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
	var c mat.Dense
	c.Mul(a, b)
	return &c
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
