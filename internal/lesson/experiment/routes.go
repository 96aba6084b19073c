package experiment

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

// Route is one way of computing β, and how it went.
type Route struct {
	Beta  []float64
	Rank  int     // of the matrix whose pseudoinverse was taken
	Error float64 // ‖β − truth‖/‖truth‖
}

// Routes holds the two formulas for β, which are equal on paper, applied to one problem in floating point.
type Routes struct {
	Truth  []float64
	Direct Route // X†Y
	Normal Route // (XᵀX)†XᵀY
}

// TwoRoutes solves Xβ = Y both ways, for a 20×4 matrix X with the given condition number.
// Y is made from a known β with no noise, so every error comes from rounding.
func TwoRoutes(ctx context.Context, condition float64) (Routes, error) {
	const rows, cols = 20, 4
	random, err := compute.Decompose(ctx, Noisy(mat.NewDense(rows, cols, nil), 1))
	if err != nil {
		return Routes{}, err
	}
	for i := range cols {
		random.Sigma[i] = math.Pow(condition, -float64(i)/(cols-1))
	}
	x := random.Truncated(cols)
	routes := Routes{Truth: []float64{1, 2, 3, 4}}
	var y, gram, moment mat.Dense
	y.Mul(x, mat.NewVecDense(cols, routes.Truth))
	gram.Mul(x.T(), x)
	moment.Mul(x.T(), &y)
	if routes.Direct, err = solve(ctx, x, &y, routes.Truth); err != nil {
		return Routes{}, err
	}
	routes.Normal, err = solve(ctx, &gram, &moment, routes.Truth)
	return routes, err
}

func solve(ctx context.Context, a, b *mat.Dense, truth []float64) (Route, error) {
	s, err := compute.Decompose(ctx, a)
	if err != nil {
		return Route{}, err
	}
	var product mat.Dense
	product.Mul(s.Pseudoinverse(0), b)
	beta := mat.Col(nil, 0, &product)
	return Route{Beta: beta, Rank: s.Rank(), Error: floats.Distance(beta, truth, 2) / floats.Norm(truth, 2)}, nil
}
