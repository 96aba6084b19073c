package explore

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
	"svdlab/internal/lab"
)

// automaticCutoff is the stop at the low end of the slider, which leaves the rank to the usual rule.
const automaticCutoff = -16.25

// Coefficient is one entry of β.
type Coefficient struct {
	Term  string
	Value float64
}

// TableFitView is a least-squares fit to the reader's own table.
type TableFitView struct {
	Response, Predictor Slider   // columns, from 1; predictor 0 is all the others
	Columns             []string // their names, or nil when there are too many to list
	Intercept           Choice
	Degree, Cutoff      Slider
	CutoffText          string
	Rows                int
	Residual, Length    float64 // ‖Y − Xβ‖, or 0 when that is only rounding; and ‖β‖
	Condition           string
	Beta                []Coefficient // its leading entries
	Fitted, Residuals   figure.Plot
	Spectrum            figure.Plot
	Says, Method        string

	Model lab.Model
	Fit   *compute.Fit
}

// TableFit predicts one column of a table from others.
func TableFit(ctx context.Context, in *Input, t *lab.Table) (*TableFitView, error) {
	const mostListed = 200
	rows, cols := t.X.Dims()
	v := &TableFitView{
		Response: in.Int("y", 1, cols, likelyResponse(t)), Predictor: in.Int("x", 0, cols, 0),
		Intercept: in.onOff("intercept", true, "With", "Without"), Degree: in.Int("degree", 1, 12, 1),
		Cutoff: in.Number("cutoff", automaticCutoff, -0.25, 0.25, automaticCutoff), CutoffText: "automatic", Rows: rows,
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	if v.Predictor.Value == v.Response.Value { // a column predicts itself too well to be of interest
		v.Predictor.Value = 0
		in.keep("x", "0", "0")
	}
	cutoff := 0.0
	if v.Cutoff.Value > automaticCutoff {
		cutoff = math.Pow(10, v.Cutoff.Value)
		v.CutoffText = format.Number(cutoff, 2)
	}
	v.Model = lab.Model{Response: v.Response.Int() - 1, Predictor: v.Predictor.Int() - 1, Intercept: v.Intercept.on(), Degree: v.Degree.Int()}
	fit, err := t.Fit(ctx, v.Model, cutoff)
	if err != nil {
		return nil, err
	}
	v.Fit, v.Length = fit, floats.Norm(fit.Beta, 2)
	// Each fitted value is a sum of n rounded terms. A fitted axis would blow that rounding up into a pattern.
	if fit.ResidualNorm > float64(len(fit.Beta))*0x1p-52*floats.Norm(fit.Fitted, 2) {
		v.Residual = fit.ResidualNorm
	}
	for j := 0; j < cols && cols <= mostListed; j++ {
		v.Columns = append(v.Columns, t.ColumnName(j))
	}
	for j, term := range t.Terms(v.Model, mostListed) {
		v.Beta = append(v.Beta, Coefficient{term, fit.Beta[j]})
	}
	v.describe(cutoff)
	v.plot(t)
	v.Spectrum = cutoffPlot(fit.Sigma, fit.Rank, cutoff)
	v.Spectrum.Width, v.Spectrum.Height = 340, 250
	return v, nil
}

// likelyResponse is the column named y, or else the last, counted from 1.
func likelyResponse(t *lab.Table) int {
	if j := slices.IndexFunc(t.ColumnNames, func(name string) bool { return name == "y" || name == "Y" }); j >= 0 {
		return j + 1
	}
	_, cols := t.X.Dims()
	return cols
}

func (v *TableFitView) describe(cutoff float64) {
	fit, n := v.Fit, len(v.Fit.Beta)
	v.Says, v.Condition = regime(v.Rows, n, fit.Rank), "none"
	if fit.Rank > 0 {
		v.Condition = format.Number(fit.Sigma[0]/fit.Sigma[fit.Rank-1], 2)
	}
	switch {
	case fit.Scaled:
		v.Method = `The columns are independent, so they were scaled to length 1 for an accurate solve.`
	case cutoff > 0 && fit.Rank < len(fit.Sigma):
		v.Says = fmt.Sprintf(`**Truncated**: the cutoff keeps %d of the %d singular values.`, fit.Rank, len(fit.Sigma))
		v.Method = `Here $\beta=X_{` + strconv.Itoa(fit.Rank) + `}^\dagger Y$, with the columns in their own units.`
	default:
		v.Method = `Here $\beta=X^\dagger Y$, with the columns in their own units.`
	}
}

// plot draws Y and the residuals against the predictor when there is just one, and else against the fitted values.
func (v *TableFitView) plot(t *lab.Table) {
	shown := spreadRows(v.Rows)
	column := func(j int) []float64 { return mapped(shown, func(row int) float64 { return t.X.At(row, j) }) }
	ys, fitted, residuals := column(v.Model.Response), picked(v.Fit.Fitted, shown), picked(v.Fit.Residuals, shown)
	if v.Residual == 0 {
		clear(residuals)
	}
	xs, across, response := fitted, "fitted value", t.ColumnName(v.Model.Response)
	low, high := min(floats.Min(ys), floats.Min(fitted)), max(floats.Max(ys), floats.Max(fitted))
	line := figure.Series{X: []float64{low, high}, Y: []float64{low, high}, Role: figure.Accent, Name: "a perfect fit"}
	if predictors := t.Predictors(v.Model); len(predictors) == 1 {
		xs, across = column(predictors[0]), t.ColumnName(predictors[0])
		coefficients := v.Fit.Beta
		if !v.Model.Intercept {
			coefficients = append([]float64{0}, coefficients...)
		}
		line.X = floats.Span(make([]float64, 150), floats.Min(xs), floats.Max(xs))
		line.Y, line.Name = polynomialAt(line.X, coefficients), "fit"
	}
	dots := func(ys []float64) figure.Series {
		return figure.Series{Kind: figure.Dots, X: xs, Y: ys, Size: dotSize(len(xs)), Class: "p-crowd"}
	}
	which := fmt.Sprintf(", for %s of the %s.", format.Count(len(shown)), format.Plural(v.Rows, "row"))
	if len(shown) < v.Rows {
		across += fmt.Sprintf(" (%s of the rows)", format.Count(len(shown)))
	}
	v.Fitted = figure.Plot{
		Width: 340, Height: 250, X: figure.Axis{Label: across}, Y: figure.Axis{Label: response},
		Series:  []figure.Series{dots(ys), line},
		Summary: response + " and its fit" + which,
		Table:   figure.Tabulate([]string{across, response, "fitted"}, xs, ys, fitted),
	}
	reach := cmp.Or(1.08*floats.Norm(residuals, math.Inf(1)), 1)
	v.Residuals = figure.Plot{
		Width: 340, Height: 250, X: figure.Axis{Label: across}, Y: figure.Axis{Label: "residual Y − Xβ", Min: -reach, Max: reach},
		Series:  []figure.Series{figure.Horizontal(0, figure.Accent), dots(residuals)},
		Summary: "The residuals" + which + " A pattern in them is something that the model has missed.",
		Table:   figure.Tabulate([]string{across, "residual"}, xs, residuals),
	}
}
