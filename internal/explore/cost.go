package explore

import (
	"context"
	"fmt"

	"svdlab/internal/figure"
)

// CostView compares a matrix with its factors, in operations or in stored numbers.
type CostView struct {
	Rows, Cols, Rank Slider
	Count            Choice
	Plot             figure.Plot
	Direct, Factored int
	Share            float64 // Factored / Direct
	LastPaying       int     // the largest rank at which the factors cost less
}

// productFlops counts the multiplications and additions in a rows×cols matrix times a vector.
func productFlops(rows, cols int) int { return rows * (2*cols - 1) }

// Cost finds the rank at which the factors stop paying.
func Cost(_ context.Context, in *Input) (*CostView, error) {
	v := &CostView{Rows: in.Number("N", 10, 1000, 10, 1000), Cols: in.Number("n", 10, 1000, 10, 500)}
	rows, cols := v.Rows.Int(), v.Cols.Int()
	k := min(rows, cols)
	v.Rank = in.Int("r", 1, k, 20)
	v.Count = in.Choice("count", Option{"flops", "Operations for Xβ"}, Option{"storage", "Numbers stored"})
	if err := in.Done(); err != nil {
		return nil, err
	}
	unit := "operations"
	v.Direct = productFlops(rows, cols)
	factored := func(r int) int { return productFlops(r, cols) + r + productFlops(rows, r) } // Vᵀβ, then Σ, then U
	if v.Count.Value == "storage" {
		unit, v.Direct = "numbers", rows*cols
		factored = func(r int) int { return r * (rows + cols + 1) }
	}
	v.Factored = factored(v.Rank.Int())
	v.Share = float64(v.Factored) / float64(v.Direct)
	ranks, costs := figure.Count(1, k), make([]float64, k)
	for r := 1; r <= k; r++ {
		costs[r-1] = float64(factored(r))
		if factored(r) < v.Direct {
			v.LastPaying = r
		}
	}
	direct, last, end := float64(v.Direct), float64(v.LastPaying), float64(k)
	v.Plot = figure.Plot{
		X: figure.Axis{Label: "rank r", Min: 0, Max: end, Integer: true},
		Y: figure.Axis{Label: unit, Min: 0, Max: 2.1 * direct},
		Series: []figure.Series{
			{Kind: figure.Area, X: []float64{0, last}, Y: []float64{direct, direct}, Role: figure.Good},
			{X: []float64{0, end}, Y: []float64{direct, direct}},
			{X: []float64{1, end}, Y: []float64{costs[0], costs[k-1]}, Role: figure.Accent},
			figure.Point(v.Rank.Value, float64(v.Factored), figure.Accent),
		},
		Labels: []figure.Label{
			{X: 0, Y: direct, Text: "with X itself", Side: figure.AboveRight},
			{X: end, Y: costs[k-1], Text: "with the factors", Role: figure.Accent, Side: figure.AboveLeft},
			{X: last, Y: 0, Text: "the factors pay", Role: figure.Good, Side: figure.AboveLeft},
		},
		Summary: fmt.Sprintf("The cost with the factors rises in a straight line, and is below the direct cost of %d %s up to rank %d.", v.Direct, unit, v.LastPaying),
		Table:   figure.Tabulate([]string{"Rank", "With the factors"}, ranks, costs),
	}
	return v, nil
}
