package lab

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/format"
)

const (
	figures        = 4
	maxTypesetSide = 12
	maxPlainSide   = 6 // up to here the numbers take the place of the heat map
)

// Numbers is a small matrix and its parts, written out entry by entry.
type Numbers struct {
	X, U, Sigma, Vt [][]string
	Steps           []Step // for ℓ = 0..k
	Small           bool   // whether all of it fits where the pictures would be
}

// Step is Xℓ, X − Xℓ and the layer σℓuℓvℓᵀ.
type Step struct{ Kept, Residual, Layer [][]string }

func typeset(d *Decomposed) *Numbers {
	svd := d.SVDs[0]
	rows, cols := svd.Dims()
	if d.Data.IsImage || max(rows, cols) > maxTypesetSide {
		return nil
	}
	rank := svd.Rank()
	sigma := make([]float64, len(svd.Sigma))
	copy(sigma, svd.Sigma[:rank])
	n := &Numbers{
		X:     format.Given(d.Data.Channels[0].X, figures),
		U:     unitEntries(svd.U),
		Sigma: format.Given(mat.NewDiagDense(len(sigma), sigma), figures),
		Vt:    unitEntries(svd.Vt),
		Small: max(rows, cols) <= maxPlainSide,
	}
	// terms sums the layers after from, up to to. Those past the rank are rounding noise.
	terms := func(from, to int) [][]string {
		sum := mat.NewDense(rows, cols, nil)
		for i := max(from, 0); i < min(to, rank); i++ {
			sum.RankOne(sum, sigma[i], svd.U.ColView(i), svd.Vt.RowView(i))
		}
		return format.Entries(sum, figures)
	}
	for l := range len(sigma) + 1 {
		n.Steps = append(n.Steps, Step{Kept: terms(0, l), Residual: terms(l, rank), Layer: terms(l-1, l)})
	}
	return n
}

// unitEntries writes orthonormal vectors to three decimals, which keeps their columns narrow.
func unitEntries(x *mat.Dense) [][]string {
	var rounded mat.Dense
	rounded.Apply(func(_, _ int, entry float64) float64 { return math.Round(1000*entry) / 1000 }, x)
	return format.Given(&rounded, 3)
}
