package compute

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute/dense"
)

// Truncated returns Xℓ = σ₁u₁v₁ᵀ + … + σℓuℓvℓᵀ. An ℓ outside 0..k is taken as the nearer end.
func (s *SVD) Truncated(l int) *mat.Dense {
	return weightedProduct(dense.Of(s.U), s.Sigma[:min(max(l, 0), len(s.Sigma))], dense.Of(s.Vt)).Dense()
}

// weightedProduct returns the sum over the weights of weightᵢ·(column i of left)·(row i of right).
func weightedProduct(left dense.Matrix, weights []float64, right dense.Matrix) dense.Matrix {
	team := dense.NewTeam(context.Background())
	weighted, sum := dense.New(left.Rows, len(weights)), dense.New(left.Rows, right.Cols)
	team.EachRow(weighted, func(i int, row []float64) { floats.MulTo(row, left.Row(i)[:len(row)], weights) })
	team.MulAdd(sum, 1, weighted, right.RowRange(0, len(weights)))
	return sum
}

// TailSums returns σ²ℓ₊₁ + … + σ²ₖ for ℓ = 0..k, which by Eckart–Young is ‖X − Xℓ‖²_F.
// It sums from the small end, so a tiny tail keeps its digits.
func (s *SVD) TailSums() []float64 {
	sums := make([]float64, len(s.Sigma)+1)
	for l := len(s.Sigma) - 1; l >= 0; l-- {
		sums[l] = sums[l+1] + s.Sigma[l]*s.Sigma[l]
	}
	return sums
}

// TailNorms returns the square roots of TailSums, found without squaring, so they do not underflow.
func (s *SVD) TailNorms() []float64 {
	norms := make([]float64, len(s.Sigma)+1)
	for l := len(s.Sigma) - 1; l >= 0; l-- {
		norms[l] = math.Hypot(norms[l+1], s.Sigma[l])
	}
	return norms
}

// EnergyKept returns (σ₁² + … + σℓ²)/‖X‖²_F for ℓ = 0..k. The zero matrix loses nothing: all are 1.
func (s *SVD) EnergyKept() []float64 {
	kept := make([]float64, len(s.Sigma)+1)
	if s.Sigma[0] == 0 {
		floats.AddConst(1, kept)
		return kept
	}
	for i, value := range s.Sigma {
		ratio := value / s.Sigma[0]
		kept[i+1] = kept[i] + ratio*ratio
	}
	divide(kept, kept[len(s.Sigma)])
	return kept
}

func divide(v []float64, by float64) {
	for i := range v {
		v[i] /= by
	}
}

// SquaredDistance returns ‖X − Y‖²_F from the entries. X and Y have the same shape.
func SquaredDistance(x, y *mat.Dense) float64 {
	rows, cols := x.Dims()
	if r, c := y.Dims(); r != rows || c != cols {
		panic(mat.ErrShape)
	}
	total := 0.0
	for i := range rows {
		sum, other := 0.0, y.RawRowView(i)
		for j, entry := range x.RawRowView(i) {
			difference := entry - other[j]
			sum += difference * difference
		}
		total += sum
	}
	return total
}

// MeasuredErrors returns ‖X − Xℓ‖²_F for ℓ = 0..k. It subtracts one layer σᵢuᵢvᵢᵀ at a time from
// the entries of X and sums the squares of what is left, so it is a real test of TailSums.
func MeasuredErrors(ctx context.Context, x *mat.Dense, s *SVD) ([]float64, error) {
	sums := dense.NewTeam(ctx).Peel(dense.Of(x), dense.Of(s.U), s.Sigma, dense.Of(s.Vt))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return sums, nil
}
