// Package compute is the mathematics of SVD Lab: the singular value decomposition, and the
// truncation, principal components, pseudoinverse and least squares that follow from it.
// X is N×n, k = min(N, n), and ℓ is the number of terms kept. No function changes its arguments.
package compute

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute/dense"
)

// epsilon is the distance from 1 to the next float64.
const epsilon = 0x1p-52

// SVD is the reduced decomposition X = U·diag(Sigma)·Vt.
//
// The pair uᵢ, vᵢ may be negated together, so one rule settles it: the entry of vᵢ that is
// largest in size is positive, and the first such entry when several tie.
type SVD struct {
	U     *mat.Dense // N×k, orthonormal columns
	Sigma []float64  // k values, descending
	Vt    *mat.Dense // k×n, orthonormal rows
}

// Dims returns the shape of X.
func (s *SVD) Dims() (rows, cols int) {
	return s.U.RawMatrix().Rows, s.Vt.RawMatrix().Cols
}

// Tolerance returns max(N, n)·2⁻⁵²·σ₁. A singular value no larger than this is rounding noise.
func (s *SVD) Tolerance() float64 {
	return float64(max(s.Dims())) * epsilon * s.Sigma[0]
}

// Rank returns the number of singular values above the tolerance.
func (s *SVD) Rank() int { return s.RankAt(0) }

// RankAt returns the number of singular values above cutoff·σ₁. A cutoff of 0 means the tolerance.
func (s *SVD) RankAt(cutoff float64) int {
	floor := s.Tolerance()
	if cutoff > 0 {
		floor = cutoff * s.Sigma[0]
	}
	rank := 0
	for rank < len(s.Sigma) && s.Sigma[rank] > floor {
		rank++
	}
	return rank
}

// UniqueAt reports whether Xℓ is the only best approximation of rank at most ℓ.
// It is not when σℓ and σℓ₊₁ are equal, to working precision, and not zero.
func (s *SVD) UniqueAt(l int) bool {
	if l <= 0 || l >= s.Rank() {
		return true
	}
	return s.Sigma[l-1]-s.Sigma[l] > 4*s.Tolerance()
}

// Full returns the full decomposition: u is N×N, sigma is N×n and vt is n×n.
// It takes max(N, n)² numbers, so it is for matrices small enough to show.
func (s *SVD) Full() (u, sigma, vt *mat.Dense) {
	rows, cols := s.Dims()
	sigma = mat.NewDense(rows, cols, nil)
	for i, value := range s.Sigma {
		sigma.Set(i, i, value)
	}
	return mat.DenseCopyOf(squareBasis(s.U.T()).T()), sigma, squareBasis(s.Vt)
}

// squareBasis extends orthonormal rows to an orthogonal matrix. The new rows follow the sign rule.
func squareBasis(rows mat.Matrix) *mat.Dense {
	have, size := rows.Dims()
	basis := mat.NewDense(size, size, nil)
	if have < size {
		var qr mat.QR
		var q mat.Dense
		qr.Factorize(rows.T())
		qr.QTo(&q)
		basis.Copy(q.T())
	}
	basis.Copy(rows)
	for i := have; i < size; i++ {
		if row := basis.RawRowView(i); leadsNegative(row) {
			negate(row)
		}
	}
	return basis
}

// fixSigns applies the sign rule.
func (s *SVD) fixSigns(team *dense.Team) {
	signs := make([]float64, len(s.Sigma))
	team.EachRow(dense.Of(s.Vt), func(i int, v []float64) {
		signs[i] = 1
		if leadsNegative(v) {
			signs[i] = -1
			negate(v)
		}
	})
	team.EachRow(dense.Of(s.U), func(_ int, row []float64) {
		for j, sign := range signs {
			row[j] = row[j]*sign + 0 // adding 0 turns −0 into 0
		}
	})
}

// leadsNegative reports whether the first of v's largest entries is negative.
// Entries that agree to nine digits tie, so that rounding cannot choose the sign.
func leadsNegative(v []float64) bool {
	threshold := largest(v) * (1 - 1e-9)
	for _, entry := range v {
		if math.Abs(entry) >= threshold {
			return entry < 0
		}
	}
	return false
}

func negate(v []float64) {
	for i := range v {
		v[i] = 0 - v[i] // unlike −v[i], this leaves 0 without a sign
	}
}

// largest returns max |vᵢ|.
func largest(v []float64) float64 {
	top := 0.0
	for _, entry := range v {
		if size := math.Abs(entry); size > top {
			top = size
		}
	}
	return top
}
