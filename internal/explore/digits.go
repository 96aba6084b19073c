package explore

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
)

const (
	digitSide   = 8
	digitPixels = digitSide * digitSide
	fullInk     = 16
	galleryLen  = 12
)

var digitNames = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

// digitSet is the handwritten digits, a scan to a row, with their centred PCA.
type digitSet struct {
	*compute.Principal
	scans   *mat.Dense
	rowsOf  [10][]int
	gallery []string // the leading components as pictures
}

var loadDigits = remember(func(ctx context.Context, id string) (*digitSet, error) {
	data, err := sampleData(ctx, id, 0)
	if err != nil {
		return nil, err
	}
	d := &digitSet{scans: data.Channels[0].X}
	if d.Principal, err = compute.PCA(ctx, d.scans, compute.PCAOptions{Centre: true}); err != nil {
		return nil, err
	}
	for row, name := range data.Labels[0].Values {
		digit := slices.Index(digitNames, name)
		d.rowsOf[digit] = append(d.rowsOf[digit], row)
	}
	for i := range galleryLen {
		component := mat.NewDense(digitSide, digitSide, d.Components.RawRowView(i))
		d.gallery = append(d.gallery, figure.DataURL(figure.HeatMap(component, figure.Reach(component))))
	}
	return d, nil
})

func inkURL(pixels []float64) string {
	return figure.DataURL(figure.Grey(mat.NewDense(digitSide, digitSide, pixels), fullInk, 0))
}

// rebuilt returns z̄ + Σ xᵢφᵢ for the given leading features.
func (d *digitSet) rebuilt(features []float64) []float64 {
	pixels := slices.Clone(d.Mean)
	for i, x := range features {
		floats.AddScaled(pixels, x, d.Components.RawRowView(i))
	}
	return pixels
}

// DigitComponentsView shows the components of the digits, and what one of them does to the mean.
type DigitComponentsView struct {
	Component     Choice
	Feature       Slider
	Gallery       []string // a picture for each option of Component
	Mean, Changed string
	Change        string
	Share         float64
	Map           figure.Plot
}

// DigitComponents walks from the mean digit along one component.
func DigitComponents(ctx context.Context, in *Input) (*DigitComponentsView, error) {
	var options []Option
	for i := 1; i <= galleryLen; i++ {
		options = append(options, Option{strconv.Itoa(i), "ϕ" + format.Subscript(i)})
	}
	v := &DigitComponentsView{Component: in.Choice("component", options...), Feature: in.Int("feature", -35, 35, 25)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	d, err := loadDigits(ctx, "digits")
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(options, func(o Option) bool { return o.Value == v.Component.Value })
	features := make([]float64, i+1)
	features[i] = v.Feature.Value
	v.Gallery, v.Change, v.Share = d.gallery, d.gallery[i], d.Share[i]
	v.Mean, v.Changed = inkURL(d.Mean), inkURL(d.rebuilt(features))
	v.Map = d.chart(i, v.Feature.Value)
	return v, nil
}

// chart places the digits by feature i and by the most important of the others.
func (d *digitSet) chart(i int, feature float64) figure.Plot {
	const dotsPerDigit = 45
	other := 0
	if i == 0 {
		other = 1
	}
	axis := func(i int) figure.Axis {
		return figure.Axis{Label: fmt.Sprintf("feature x_{%d}", i+1), Min: -36, Max: 36}
	}
	p := figure.Plot{
		Width: 400, Height: 340, X: axis(i), Y: axis(other),
		Summary: fmt.Sprintf("%d scans of each digit, placed by features %d and %d. Each digit’s name stands at its mean.", dotsPerDigit, i+1, other+1),
	}
	var meanX, meanY []float64
	for digit, rows := range d.rowsOf {
		xs := mapped(rows, func(row int) float64 { return d.Scores.At(row, i) })
		ys := mapped(rows, func(row int) float64 { return d.Scores.At(row, other) })
		meanX, meanY = append(meanX, floats.Sum(xs)/float64(len(xs))), append(meanY, floats.Sum(ys)/float64(len(ys)))
		role, marker := figure.Category(digit)
		p.Series = append(p.Series, figure.Series{Kind: figure.Dots, X: xs[:dotsPerDigit], Y: ys[:dotsPerDigit], Role: role, Marker: marker, Size: 2, Class: "p-crowd"})
		p.Labels = append(p.Labels, figure.Label{X: meanX[digit], Y: meanY[digit], Text: strconv.Itoa(digit), Role: role, Side: figure.Centre})
	}
	p.Series = append(p.Series, figure.Horizontal(0, figure.Ink), figure.Point(feature, 0, figure.Ink))
	p.Table = figure.Tabulate([]string{"digit", "mean x" + format.Subscript(i+1), "mean x" + format.Subscript(other+1)}, figure.Count(0, 10), meanX, meanY)
	return p
}

// DigitRebuildView is one digit, its features, and the picture that the first n of them give back.
type DigitRebuildView struct {
	Digit, Count  Slider
	Scan, Rebuilt string
	Carried       float64 // the share of the whole collection's variance
	Error         float64 // of this digit, relative to its size
	Features      figure.Plot
}

// DigitRebuild rebuilds a scan from its leading features.
func DigitRebuild(ctx context.Context, in *Input) (*DigitRebuildView, error) {
	v := &DigitRebuildView{Digit: in.Int("digit", 0, 9, 5), Count: in.Int("n", 0, digitPixels, 2)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	d, err := loadDigits(ctx, "digits")
	if err != nil {
		return nil, err
	}
	const specimen = 3 // which scan of each digit
	n, row := v.Count.Int(), d.rowsOf[v.Digit.Int()][specimen]
	scan, features, index := d.scans.RawRowView(row), d.Scores.RawRowView(row), figure.Count(1, digitPixels)
	v.Scan, v.Rebuilt = inkURL(scan), inkURL(d.rebuilt(features[:n]))
	v.Carried, v.Error = 1-floats.Sum(d.Share[min(n, d.Rank):d.Rank]), floats.Norm(features[min(n, d.Rank):d.Rank], 2)/floats.Norm(scan, 2)
	v.Features = figure.Plot{
		Width: 400, Height: 230,
		X: figure.Axis{Label: "index i", Max: digitPixels + 1, Integer: true}, Y: figure.Axis{Label: "feature x_{i}(z)", Min: -32, Max: 32},
		Series: []figure.Series{
			{Kind: figure.Bars, X: index[:n], Y: features[:n], Role: figure.U, Name: "kept"},
			{Kind: figure.Bars, X: index[n:], Y: features[n:], Role: figure.Faint, Name: "dropped"},
			figure.Vertical(float64(n)+0.5, figure.Muted),
		},
		Summary: fmt.Sprintf("The 64 features of a handwritten %s, of which the first %d are kept.", digitNames[v.Digit.Int()], n),
		Table:   figure.Tabulate([]string{"i", "xᵢ(z)"}, index, features),
	}
	return v, nil
}
