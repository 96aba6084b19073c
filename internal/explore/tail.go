package explore

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
)

// TailView draws each σᵢ as a square, so that the tail sum is an area.
type TailView struct {
	Values    Matrix
	Kept      Slider
	Presets   []Preset
	Plot      figure.Plot
	Tail      float64 // from the singular values
	Next      float64 // σℓ₊₁
	Frobenius float64 // ‖X − Xℓ‖²_F, from the entries
	Spectral  float64 // ‖X − Xℓ‖₂, from a decomposition of the difference
	Energy    float64 // the share kept
	Relative  float64 // ‖X − Xℓ‖_F / ‖X‖_F
	Unique    bool
}

// cosine returns the j-th of n orthonormal cosine vectors, which has j half-waves.
func cosine(n, j int) []float64 {
	wave := make([]float64, n)
	for i := range wave {
		wave[i] = math.Cos(math.Pi * float64(j) * (float64(i) + 0.5) / float64(n))
	}
	floats.Scale(1/floats.Norm(wave, 2), wave)
	return wave
}

// Tail builds a matrix with the reader's singular values, truncates it, and measures the error.
func Tail(ctx context.Context, in *Input) (*TailView, error) {
	const k = 5
	v := &TailView{Values: in.Matrix("sigma", "6,4,3,2,1", Exactly(1, k)), Kept: in.Int("rank", 0, k, 2)}
	v.Presets = []Preset{
		in.Preset("Gentle", "sigma=6,4,3,2,1"), in.Preset("Steep", "sigma=8,2,0.5,0.2,0.1"),
		in.Preset("Flat", "sigma=3,3,3,3,3"), in.Preset("Rank 3", "sigma=6,5,3,0,0"),
	}
	x := mat.NewDense(k+1, k, nil)
	for i, sigma := range v.Values.X.RawRowView(0) {
		if sigma < 0 {
			in.Fail(v.Values.Field(0, i), "A singular value is a length, so it cannot be negative.")
		}
		x.RankOne(x, sigma, mat.NewVecDense(k+1, cosine(k+1, i)), mat.NewVecDense(k, cosine(k, i)))
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	svd, err := compute.Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	l := v.Kept.Int()
	v.Energy, v.Unique = svd.EnergyKept()[l], svd.UniqueAt(l)
	if l < svd.Rank() {
		var difference mat.Dense
		difference.Sub(x, svd.Truncated(l))
		rest, err := compute.Decompose(ctx, &difference)
		if err != nil {
			return nil, err
		}
		v.Tail, v.Next, v.Relative = svd.TailSums()[l], svd.Sigma[l], svd.TailNorms()[l]/svd.TailNorms()[0]
		v.Frobenius, v.Spectral = compute.SquaredDistance(x, svd.Truncated(l)), rest.Sigma[0]
	}
	v.Plot = squaresPlot(svd, l)
	return v, nil
}

func squaresPlot(svd *compute.SVD, l int) figure.Plot {
	width := cmp.Or(max(1.02*floats.Sum(svd.Sigma), 2.3*svd.Sigma[0]), 1) // with room for a label above the largest
	p := figure.Plot{
		Width: 400, Height: 240, Equal: true,
		X:       figure.Axis{Min: 0, Max: width, Ticks: []figure.Tick{}},
		Y:       figure.Axis{Label: "side σ_{i}, area σ_{i}^{2}", Min: 0, Max: width / 2},
		Summary: fmt.Sprintf("A square for each singular value. The first %d are kept; the area of the others is the tail sum.", l),
	}
	var left float64
	sides, areas := make([]float64, len(svd.Sigma)), make([]float64, len(svd.Sigma))
	for i, side := range svd.Sigma[:svd.Rank()] {
		role := figure.Sigma
		if i >= l {
			role = figure.Muted
		}
		corners := []vec2{{left, 0}, {left, side}, {left + side, side}, {left + side, 0}}
		p.Series = append(p.Series, traced(figure.Series{Kind: figure.Area, Role: role}, corners...), traced(figure.Series{Role: role, Size: 1.4}, corners...))
		sides[i], areas[i] = side, side*side
		if side > width/20 {
			p.Labels = append(p.Labels, figure.Label{X: left + side/2, Y: side, Text: format.Number(areas[i], 3), Role: role, Side: figure.Above})
		}
		left += side
	}
	p.Table = figure.Tabulate([]string{"i", "σᵢ", "σᵢ²"}, figure.Count(1, len(sides)), sides, areas)
	return p
}
