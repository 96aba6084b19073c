package explore

import (
	"context"
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

// FactorsView is one form of the SVD of a small matrix, in numbers.
type FactorsView struct {
	Matrix       Matrix
	Form         Choice
	Kept         Slider
	Presets      []Preset
	U, Sigma, Vt mat.Matrix
	Product      *mat.Dense // UΣVᵀ
	Inner, Outer *mat.Dense // UᵀU and UUᵀ
	Rank         int
	Error        float64 // ‖X − UΣVᵀ‖_F
}

// Factors shows the real factors of each form, and UᵀU beside UUᵀ.
func Factors(ctx context.Context, in *Input) (*FactorsView, error) {
	const tall = "3,2;2,3;2,-2"
	v := &FactorsView{
		Matrix: in.Matrix("x", tall, Sizes{1, 4, 1, 3}),
		Form:   in.Choice("form", Option{"full", "Full"}, Option{"reduced", "Reduced"}, Option{"truncated", "Truncated"}),
	}
	rows, cols := v.Matrix.X.Dims()
	v.Kept = in.Int("rank", 1, min(rows, cols), 1)
	v.Presets = []Preset{in.Preset("Tall", "x="+tall), in.Preset("Wide", "x=3,2,2;2,3,-2"), in.Preset("Rank 2", "x=1,2,3;4,5,6;7,8,9")}
	if err := in.Done(); err != nil {
		return nil, err
	}
	svd, err := compute.Decompose(ctx, v.Matrix.X)
	if err != nil {
		return nil, err
	}
	u, sigma, vt := svd.Full()
	left, right := rows, cols
	switch v.Form.Value {
	case "reduced":
		left, right = len(svd.Sigma), len(svd.Sigma)
	case "truncated":
		left, right = v.Kept.Int(), v.Kept.Int()
	}
	v.U, v.Sigma, v.Vt = u.Slice(0, rows, 0, left), sigma.Slice(0, left, 0, right), vt.Slice(0, right, 0, cols)
	v.Product, v.Inner, v.Outer = new(mat.Dense), new(mat.Dense), new(mat.Dense)
	v.Product.Product(v.U, v.Sigma, v.Vt)
	v.Inner.Mul(v.U.T(), v.U)
	v.Outer.Mul(v.U, v.U.T())
	v.Rank = svd.Rank()
	if min(left, right) < v.Rank {
		v.Error = math.Sqrt(compute.SquaredDistance(v.Matrix.X, v.Product))
	}
	return v, nil
}
