package recipe

import (
	"context"
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

func (v Value) dense() *mat.Dense {
	if len(v.Cells) == 0 {
		fail("the matrix is empty")
	}
	return mat.NewDense(v.Rows, v.Cols, v.Floats())
}

func decompose(v Value) *compute.SVD {
	svd, err := compute.Decompose(context.Background(), v.dense())
	if err != nil {
		fail("%v", err)
	}
	return svd
}

// tidy copies m, with entries that are only roundoff set to zero.
func tidy(m mat.Matrix) Value {
	noise := cancelled * mat.Norm(m, math.Inf(1))
	return FromMatrix(m).Map(func(c Cell) Cell {
		if math.Abs(c.X) <= noise {
			return Cell{}
		}
		return c
	})
}

// Sigma returns the singular values. By Weyl's inequality, the slack in the entries can move each
// by at most its own Frobenius norm.
func (v Value) Sigma() Value {
	slack := length(v.Map(func(c Cell) Cell { return Cell{X: c.Slack} })).X
	sigma := decompose(v).Sigma
	return tidy(mat.NewVecDense(len(sigma), sigma)).Map(func(c Cell) Cell { return Cell{c.X, slack} })
}

// Rank counts the singular values that neither roundoff nor slack can explain.
func (v Value) Rank() (rank int) {
	for _, s := range v.Sigma().Cells {
		if s.X > s.Slack {
			rank++
		}
	}
	return rank
}

// Eigenvalues returns the real parts of a square matrix's eigenvalues, largest first.
func (v Value) Eigenvalues() Value {
	var eigen mat.Eigen
	if v.Rows != v.Cols || !eigen.Factorize(v.dense(), mat.EigenNone) {
		fail("the eigenvalues of this %d×%d matrix cannot be found", v.Rows, v.Cols)
	}
	var parts []float64
	for _, z := range eigen.Values(nil) {
		parts = append(parts, real(z))
	}
	return descending(parts)
}

// singularVectors returns the square U and V of a full SVD.
func singularVectors(x Value) (u, v Value) {
	if side := max(x.Rows, x.Cols); side*side > maxCells {
		fail("the full factors of a %d×%d matrix are too large", x.Rows, x.Cols)
	}
	left, _, vt := decompose(x).Full()
	return tidy(left), tidy(vt.T())
}

func truncate(v Value, l int) Value { return tidy(decompose(v).Truncated(l)) }

func pseudoinverse(v Value) Value { return tidy(decompose(v).Pseudoinverse(cancelled)) }
