package explore

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
)

// PCARegressionView sets the first principal axis against the regression line.
type PCARegressionView struct {
	Points                    Points
	Errors                    Choice
	Presets                   []Preset
	Plot                      figure.Plot
	PCASlope, RegressionSlope string
	PCASum, RegressionSum     float64 // of the squared errors of the chosen kind
	Says                      string
}

// PCARegression fits both lines to the reader's points, and scores both by one kind of error.
func PCARegression(ctx context.Context, in *Input) (*PCARegressionView, error) {
	v := &PCARegressionView{
		Points: in.points("z", fatCloud, 8, cloudPlane, 0.1),
		Errors: in.Choice("errors", Option{"vertical", "Vertically"}, Option{"square", "At right angles"}),
	}
	v.Presets = []Preset{
		in.Preset("A fat cloud", "z="+fatCloud),
		in.Preset("A thin one", "z=1.5,2.5,3.5,4.5,5.5,6.5,7.5,8.5;1.2,2.3,2.5,3.8,4.2,5.5,5.7,6.8"),
		in.Preset("A tall one", "z=4,5.5,4.2,5.8,4.2,5.8,4.5,6;0.5,1.5,2.5,3,5,5.5,6.5,7.5"),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	p, err := v.Points.principal(ctx, true)
	if err != nil {
		return nil, err
	}
	xs, ys := v.Points.X.RawRowView(0), v.Points.X.RawRowView(1)
	fit, err := compute.LeastSquares(ctx, compute.Polynomial(xs, 1), ys, 0)
	if err != nil {
		return nil, err
	}
	length := math.Hypot(1, fit.Beta[1])
	axis, regression := componentRay(p, 0), ray{p.Mean[0], p.Mean[1], 1 / length, fit.Beta[1] / length}
	v.PCASlope, v.RegressionSlope = axis.slope(), regression.slope()
	dropped := axis.project(v.Points.X)
	v.PCASum, v.RegressionSum = dropped.lost, regression.project(v.Points.X).lost
	errors := dropped.drops
	errors.Role = figure.U
	v.Says = "Measured at right angles, **PCA’s line** has the least error of any line."
	if v.Errors.Value == "vertical" {
		errors = verticalMisses(xs, ys, fit.Fitted, figure.Accent)
		v.PCASum, v.RegressionSum = dropped.lost/(axis.dx*axis.dx), floats.Dot(fit.Residuals, fit.Residuals)
		v.Says = "Measured vertically, **the regression line** has the least error of any line."
	}
	if fit.Rank < 2 {
		v.RegressionSlope, v.Says = "any", "All the points have the same $z_1$, so regression cannot tell one slope from another."
	}
	v.Plot = cloudPlane
	v.Plot.Series = []figure.Series{
		errors,
		axis.line(figure.Series{Role: figure.U, Name: "first component"}),
		regression.line(figure.Series{Role: figure.Accent, Dash: figure.Dashed, Name: "regression"}),
	}
	v.Plot.Summary = "Eight points. The slope of the first component is " + v.PCASlope + ", and of the regression line " + v.RegressionSlope + "."
	v.Plot.Table = v.Points.table("z₁", "z₂")
	return v, nil
}

func (r ray) slope() string {
	if math.Abs(r.dx) < 1e-9 {
		return "vertical"
	}
	return format.Steady(math.Round(1e6*r.dy/r.dx)/1e6, 3)
}

// verticalMisses joins each observation to its fitted value.
func verticalMisses(xs, ys, fitted []float64, role figure.Role) figure.Series {
	misses := figure.Series{Kind: figure.Segments, Role: role, Size: 1}
	for i, x := range xs {
		misses = traced(misses, vec2{x, ys[i]}, vec2{x, fitted[i]})
	}
	return misses
}
