package explore

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
)

const (
	spreadPoints  = "-1,-0.6,-0.2,0.2,0.6,1;-1.6,-0.3,-0.7,0.7,0.5,1.7"
	stackedPoints = "-0.5,-0.5,-0.5,0.5,0.5,0.5;-1.8,-1,-0.2,0.2,1,1.8"
)

var fitPlane = figure.Plot{
	Width: 400, Height: 330,
	X: figure.Axis{Label: "t", Min: -1.2, Max: 1.2}, Y: figure.Axis{Label: "y", Min: -3, Max: 3},
}

// FitView is a polynomial fitted to draggable points.
type FitView struct {
	Points           Points
	Degree           Slider
	Presets          []Preset
	Rows, Cols, Rank int
	Residual, Length float64 // ‖Y − Xβ‖ and ‖β‖
	Plot             figure.Plot
	Says             string
}

// Fit shows X†Y in the over-determined, under-determined and rank-deficient cases.
func Fit(ctx context.Context, in *Input) (*FitView, error) {
	v := &FitView{Points: in.points("points", spreadPoints, 6, fitPlane, 0.05), Degree: in.Int("degree", 0, 9, 1)}
	v.Presets = []Preset{
		in.Preset("Over-determined", "points="+spreadPoints+"&degree=1"),
		in.Preset("Under-determined", "points="+spreadPoints+"&degree=8"),
		in.Preset("Rank-deficient", "points="+stackedPoints+"&degree=2"),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	ts, ys := v.Points.X.RawRowView(0), v.Points.X.RawRowView(1)
	x := compute.Polynomial(ts, v.Degree.Int())
	fit, err := compute.LeastSquares(ctx, x, ys, 0)
	if err != nil {
		return nil, err
	}
	v.Rows, v.Cols = x.Dims()
	v.Rank, v.Length = fit.Rank, floats.Norm(fit.Beta, 2)
	if v.Rank < v.Rows {
		v.Residual = math.Round(1e9*fit.ResidualNorm) / 1e9
	}
	grid := spaced(fitPlane.X.Min, 0.02, 121)
	curve := polynomialAt(grid, fit.Beta)
	others := []figure.Series{{Role: figure.Muted, Dash: figure.Dashed, Size: 1}}
	if v.Rank < v.Cols {
		if others, err = equallyGoodCurves(ctx, x, grid, curve, others[0]); err != nil {
			return nil, err
		}
		others[0].Name = "fits as well"
	}
	v.Plot = fitPlane
	v.Plot.Series = append([]figure.Series{verticalMisses(ts, ys, fit.Fitted, figure.Ink), {X: grid, Y: curve, Role: figure.Accent, Name: "β = X†Y"}}, others...)
	v.Plot.Summary = "Six points and the least-squares polynomial of degree " + Plain(v.Degree.Value) + ". The residual has length " + format.Number(v.Residual, 3) + "."
	v.Plot.Table = figure.Tabulate([]string{"t", "y", "fitted"}, ts, ys, fit.Fitted)
	v.Says = regime(v.Rows, v.Cols, v.Rank)
	return v, nil
}

// regime names the kind of least-squares problem that a matrix of this shape and rank poses, in Markdown.
func regime(rows, cols, rank int) string {
	switch {
	case rank == max(rows, cols):
		return `**Square and invertible**: $r=N=n$. Exactly one $\beta$ fits, and it fits exactly.`
	case rank == cols:
		return `**Over-determined**: $r=n<N$. One $\beta$ is best, and it need not fit exactly.`
	case rank == rows:
		return `**Under-determined**: $r=N<n$. Infinitely many $\beta$ fit exactly, and this is the shortest.`
	}
	return `**Rank-deficient**: $r<N$ and $r<n$. The fit need not be exact, yet infinitely many $\beta$ are best. This is the shortest.`
}

func polynomialAt(ts, coefficients []float64) []float64 {
	var values mat.VecDense
	values.MulVec(compute.Polynomial(ts, len(coefficients)-1), mat.NewVecDense(len(coefficients), coefficients))
	return values.RawVector().Data
}

// equallyGoodCurves adds a null vector of x to the fit, in both directions, enough of it to be seen.
func equallyGoodCurves(ctx context.Context, x *mat.Dense, grid, curve []float64, style figure.Series) ([]figure.Series, error) {
	s, err := compute.Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	_, cols := x.Dims()
	_, _, vt := s.Full()
	wiggle := polynomialAt(grid, vt.RawRowView(cols-1))
	margin := len(grid) / 8 // where any polynomial shoots off
	size := floats.Norm(wiggle[margin:len(grid)-margin], math.Inf(1))
	var curves []figure.Series
	for _, amount := range []float64{-1.5, 1.5} {
		style.X, style.Y = grid, floats.AddScaledTo(make([]float64, len(grid)), curve, amount/size, wiggle)
		curves = append(curves, style)
	}
	return curves, nil
}
