package explore

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
)

var penguinMeasures = []string{"beak length", "beak depth", "flipper", "mass"}

// PenguinUnitsView is the PCA of the penguins in one choice of units.
type PenguinUnitsView struct {
	Units            Choice
	Share            float64 // of the first component
	Scores, Loadings figure.Plot
	Says             string
}

type penguinAnalysis struct {
	*compute.Principal
	species []string
}

var analysePenguins = remember(func(ctx context.Context, units string) (*penguinAnalysis, error) {
	data, err := sampleData(ctx, "penguins", 0)
	if err != nil {
		return nil, err
	}
	const mass = 3
	z := mat.DenseCopyOf(data.Channels[0].X)
	if units == "kg" {
		z.SetCol(mass, mapped(mat.Col(nil, mass, z), func(grams float64) float64 { return grams / 1000 }))
	}
	p, err := compute.PCA(ctx, z, compute.PCAOptions{Centre: true, Scale: units == "standard"})
	return &penguinAnalysis{p, data.Labels[0].Values}, err
})

// PenguinUnits shows that the components depend on the units.
func PenguinUnits(ctx context.Context, in *Input) (*PenguinUnitsView, error) {
	v := &PenguinUnitsView{Units: in.Choice("units", Option{"g", "mm and g"}, Option{"kg", "mm and kg"}, Option{"standard", "Standardised"})}
	if err := in.Done(); err != nil {
		return nil, err
	}
	p, err := analysePenguins(ctx, v.Units.Value)
	if err != nil {
		return nil, err
	}
	v.Share = p.Share[0]
	v.Scores = scoresPlot(p.Principal, 0, 1, p.species)
	// One scale for both axes, or a negligible second feature would look as large as the first.
	reach := 1.05 * max(figure.Reach(p.Scores.ColView(0)), figure.Reach(p.Scores.ColView(1))/0.68)
	v.Scores.Height, v.Scores.Equal = 300, true
	v.Scores.X.Min, v.Scores.X.Max, v.Scores.Y.Min, v.Scores.Y.Max = -reach, reach, -0.68*reach, 0.68*reach
	v.Loadings = loadingsPlot(p.Principal, 0, func(j int) string { return penguinMeasures[j] })
	v.Loadings.Height = 300

	leader, weights := 0, p.Components.RawRowView(0)
	for j, weight := range weights {
		if math.Abs(weight) > math.Abs(weights[leader]) {
			leader = j
		}
	}
	v.Says = fmt.Sprintf(`$\phi_1$ carries **%s** of the variance. Its largest entry, %s, is for **%s**.`,
		format.Percent(v.Share), format.Steady(weights[leader], 4), penguinMeasures[leader])
	return v, nil
}
