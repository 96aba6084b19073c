package explore

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
	"svdlab/internal/lesson/experiment"
)

// The cutoff slider's exponents of ten.
const lowestCutoff, highestCutoff, cutoffStep = -12, -0.25, 0.25

// CutoffView recovers a blurred, noisy signal with the pseudoinverse.
type CutoffView struct {
	Cutoff, Noise            Slider // both exponents of ten
	Kept                     int
	Error, Residual          float64
	Signal, Spectrum, Errors figure.Plot
	Says                     string
}

// deblurring is one noisy measurement, solved at every stop of the cutoff slider.
type deblurring struct {
	svd               *compute.SVD
	truth, y          []float64
	cutoffs           []float64
	betas             [][]float64
	errors, residuals []float64
}

var deblur = remember(func(ctx context.Context, noise float64) (*deblurring, error) {
	x, truth := experiment.Blur()
	svd, err := compute.Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	var blurred, beta, fitted mat.Dense
	blurred.Mul(x, truth)
	y := experiment.Noisy(&blurred, noise)
	d := &deblurring{svd: svd, truth: truth.RawVector().Data, y: mat.Col(nil, 0, y)}
	for exponent := float64(lowestCutoff); exponent <= highestCutoff; exponent += cutoffStep {
		cutoff := math.Pow(10, exponent)
		beta.Mul(svd.Pseudoinverse(cutoff), y)
		fitted.Mul(x, &beta)
		solution := mat.Col(nil, 0, &beta)
		d.cutoffs, d.betas = append(d.cutoffs, cutoff), append(d.betas, solution)
		d.errors = append(d.errors, floats.Distance(solution, d.truth, 2)/floats.Norm(d.truth, 2))
		d.residuals = append(d.residuals, math.Sqrt(compute.SquaredDistance(&fitted, y)))
	}
	return d, nil
})

// Cutoff shows the trade between blunting the signal and amplifying the noise.
func Cutoff(ctx context.Context, in *Input) (*CutoffView, error) {
	v := &CutoffView{Cutoff: in.Number("cutoff", lowestCutoff, highestCutoff, cutoffStep, -0.5), Noise: in.Number("noise", -8, -1, 0.5, -3)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	d, err := deblur(ctx, math.Pow(10, v.Noise.Value))
	if err != nil {
		return nil, err
	}
	stop := int((v.Cutoff.Value - lowestCutoff) / cutoffStep)
	cutoff, index := d.cutoffs[stop], figure.Count(1, experiment.BlurSize)
	v.Kept, v.Error, v.Residual = d.svd.RankAt(cutoff), d.errors[stop], d.residuals[stop]
	across := figure.Axis{Label: "entry", Min: 1, Max: experiment.BlurSize, Integer: true}
	v.Signal = figure.Plot{
		Width: 340, Height: 280, X: across, Y: figure.Axis{Min: -0.5, Max: 1.5},
		Series: []figure.Series{
			{Kind: figure.Area, X: index, Y: d.truth, Role: figure.Muted, Name: "true β"},
			{Kind: figure.Dots, X: index, Y: d.y, Size: 1.6, Name: "measured Y"},
			{X: index, Y: d.betas[stop], Role: figure.Accent, Name: "recovered β"},
		},
		Summary: "The true signal, its blurred measurement, and the signal recovered from " + format.Plural(v.Kept, "singular value") + ".",
		Table:   figure.Tabulate([]string{"entry", "true β", "Y", "recovered β"}, index, d.truth, d.y, d.betas[stop]),
	}
	v.Spectrum = cutoffPlot(d.svd.Sigma, v.Kept, cutoff)
	v.Spectrum.Width, v.Spectrum.Height, v.Spectrum.Y.Min, v.Spectrum.Y.Max = 340, 280, 3e-13, 3
	best := floats.MinIdx(d.errors)
	v.Errors = figure.Plot{
		Width: 340, Height: 280,
		X: figure.Axis{Label: "cutoff", Log: true, Min: 1e-12, Max: 1}, Y: figure.Axis{Label: "relative error of β", Log: true, Min: 1e-3, Max: 1e10},
		Series:  []figure.Series{figure.Horizontal(1, figure.Muted), {X: d.cutoffs, Y: d.errors, Role: figure.Accent}, figure.Point(cutoff, v.Error, figure.Accent)},
		Labels:  []figure.Label{{X: 1e-12, Y: 1, Text: "as large as β", Role: figure.Muted, Side: figure.BelowRight}},
		Summary: "The error against the cutoff. It is least at a cutoff of " + format.Number(d.cutoffs[best], 2) + ".",
		Table:   figure.Tabulate([]string{"cutoff", "relative error"}, d.cutoffs, d.errors),
	}
	switch {
	case v.Error <= 1.1*d.errors[best]:
		v.Says = fmt.Sprintf("**About the best that this noise allows**, with %d of the %d singular values thrown away.", experiment.BlurSize-v.Kept, experiment.BlurSize)
	case stop > best:
		v.Says = "**Too blunt.** Some of the terms under the cutoff still hold more signal than noise."
	default:
		v.Says = "**Too noisy.** The last term kept multiplies its share of the noise by " + format.Number(1/d.svd.Sigma[v.Kept-1], 2) + "."
	}
	return v, nil
}

// cutoffPlot shows singular values relative to the largest, with a line at the cutoff unless that is 0.
func cutoffPlot(sigma []float64, kept int, cutoff float64) figure.Plot {
	relative := mapped(sigma, func(s float64) float64 { return s / max(sigma[0], math.SmallestNonzeroFloat64) })
	p := figure.Plot{
		X: figure.Axis{Label: "index i", Integer: true}, Y: figure.Axis{Label: "σ_{i} / σ_{1}", Log: true},
		Series:  keptDots(relative, kept),
		Summary: fmt.Sprintf("The %s of X, relative to the largest. The solution uses %d.", format.Plural(len(sigma), "singular value"), kept),
		Table:   figure.Tabulate([]string{"i", "σᵢ"}, figure.Count(1, len(sigma)), sigma),
	}
	if cutoff > 0 {
		p.Series = append(p.Series, figure.Horizontal(cutoff, figure.Ink))
		p.Labels = []figure.Label{{X: math.Inf(-1), Y: cutoff, Text: "cutoff", Side: figure.BelowRight}}
	}
	return p
}
