package explore

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/lesson/experiment"
)

// DenoiseView shows a noisy picture, its truncation and the truth.
type DenoiseView struct {
	Noise, Rank            Slider
	Noisy, Truncated, True string  // pictures
	NoisyError, Error      float64 // the distances of X and Xℓ from the truth, relative to its size
	Best                   int
	Errors, Spectrum       figure.Plot
	Says                   string
}

type measurement struct {
	svd          *compute.SVD
	noisy, clean string
	fromTruth    []float64 // for ℓ = 0..k
	fromData     []float64
}

func houseURL(x mat.Matrix) string { return figure.DataURL(figure.Grey(x, 0, 1)) }

var measure = remember(func(ctx context.Context, noise float64) (*measurement, error) {
	signal := experiment.Signal()
	x, size := experiment.Noisy(signal, noise), mat.Norm(signal, 2)
	svd, err := compute.Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	// Subtracting the layers of X from S, rather than from X, measures ‖S − Xℓ‖².
	squares, err := compute.MeasuredErrors(ctx, signal, svd)
	return &measurement{
		svd: svd, noisy: houseURL(x), clean: houseURL(signal),
		fromTruth: mapped(squares, func(square float64) float64 { return math.Sqrt(square) / size }),
		fromData:  mapped(svd.TailNorms(), func(norm float64) float64 { return norm / size }),
	}, err
})

// Denoise truncates a picture of low rank plus noise.
func Denoise(ctx context.Context, in *Input) (*DenoiseView, error) {
	const shown = 30
	v := &DenoiseView{Noise: in.Number("noise", 0.02, 0.4, 0.02, 0.1), Rank: in.Int("rank", 1, shown, 20)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	m, err := measure(ctx, v.Noise.Value)
	if err != nil {
		return nil, err
	}
	l := v.Rank.Int()
	v.Noisy, v.Truncated, v.True = m.noisy, houseURL(m.svd.Truncated(l)), m.clean
	v.NoisyError, v.Error, v.Best = m.fromTruth[experiment.SignalRows], m.fromTruth[l], floats.MinIdx(m.fromTruth)

	ranks, truth, data := figure.Count(1, shown), percents(m.fromTruth[1:shown+1]), percents(m.fromData[1:shown+1])
	across := figure.Axis{Label: "rank ℓ", Max: shown, Integer: true}
	v.Errors = figure.Plot{
		Width: 420, Height: 210, X: across, Y: figure.Axis{Label: "distance, %", Max: max(30, 110*max(v.NoisyError, m.fromData[1]))},
		Series: []figure.Series{
			{X: ranks, Y: data, Role: figure.Muted, Dash: figure.Dashed, Name: "from the data X"},
			{X: ranks, Y: truth, Role: figure.Accent, Name: "from the truth S"},
			figure.Point(float64(l), truth[l-1], figure.Accent),
		},
		Summary: fmt.Sprintf("The distance from the data keeps falling, but the distance from the truth is least at ℓ = %d.", v.Best),
		Table:   figure.Tabulate([]string{"ℓ", "from X, %", "from S, %"}, ranks, data, truth),
	}
	edge, sigma := experiment.NoiseEdge(v.Noise.Value), m.svd.Sigma[:shown]
	across.Label = "index i"
	v.Spectrum = figure.Plot{
		Width: 420, Height: 210, X: across, Y: figure.Axis{Label: "singular value σ_{i} of X", Log: true, Min: 0.1, Max: 100},
		Series:  append(keptDots(sigma, l), figure.Horizontal(edge, figure.Ink)),
		Labels:  []figure.Label{{X: shown, Y: edge, Text: "the reach of pure noise", Side: figure.AboveLeft}},
		Summary: fmt.Sprintf("The singular values of X. Pure noise reaches about %.2g, and %d of them are larger.", edge, m.svd.RankAt(edge/sigma[0])),
		Table:   figure.Tabulate([]string{"i", "σᵢ"}, ranks, sigma),
	}
	switch {
	case l < v.Best:
		v.Says = "**Too few layers.** Some of the house has gone out with the noise."
	case l > v.Best:
		v.Says = "**Too many layers.** The last ones bring back more noise than house."
	default:
		v.Says = fmt.Sprintf(`**The best $\ell$ for this noise.** $X_{%d}$ is %.1f times as close to the truth as the data are.`, l, v.NoisyError/v.Error)
	}
	return v, nil
}
