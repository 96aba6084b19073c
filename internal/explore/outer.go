package explore

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

// OuterView is a column times a row.
type OuterView struct {
	Column, Row             Matrix
	Presets                 []Preset
	Product                 *mat.Dense
	ColumnLength, RowLength float64
	Sigma                   float64 // σ₁ of the product
	Rank                    int
}

// Outer shows that abᵀ is a multiplication table, of rank one.
func Outer(ctx context.Context, in *Input) (*OuterView, error) {
	v := &OuterView{Column: in.Matrix("a", "1;2;2", Exactly(3, 1)), Row: in.Matrix("b", "1,1,3,5", Exactly(1, 4))}
	v.Presets = []Preset{
		in.Preset("Table", "a=1;2;2&b=1,1,3,5"), in.Preset("Stripes", "a=1;1;1&b=2,0,2,0"),
		in.Preset("Chequers", "a=1;-1;1&b=1,-1,1,-1"), in.Preset("Spot", "a=0;1;0&b=0,0,4,0"),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	v.Product = new(mat.Dense)
	v.Product.Mul(v.Column.X, v.Row.X)
	svd, err := compute.Decompose(ctx, v.Product)
	if err != nil {
		return nil, err
	}
	v.ColumnLength, v.RowLength = mat.Norm(v.Column.X, 2), mat.Norm(v.Row.X, 2)
	v.Sigma, v.Rank = svd.Sigma[0], svd.Rank()
	return v, nil
}
