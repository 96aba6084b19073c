package explore

import (
	"context"
	"fmt"
	"math"
	"strings"

	"svdlab/internal/figure"
	"svdlab/internal/format"
	"svdlab/internal/lesson/experiment"
)

// Digits is a computed number, cut where its digits stop being right.
type Digits struct{ Right, Wrong string }

// RouteResult is how one formula for β fared.
type RouteResult struct {
	Name, TeX string
	Beta      []Digits
	Correct   int // digits
	Rank      int
}

// TwoRoutesView sets X†Y beside the normal equations.
type TwoRoutesView struct {
	Condition Slider // an exponent of ten
	Routes    []RouteResult
	Errors    figure.Plot
	Says      string
}

var solveBothWays = remember(func(ctx context.Context, exponent float64) (experiment.Routes, error) {
	return experiment.TwoRoutes(ctx, math.Pow(10, exponent))
})

// TwoRoutes shows the formulas parting as the condition number grows.
func TwoRoutes(ctx context.Context, in *Input) (*TwoRoutesView, error) {
	const step, stops = 0.5, 29
	v := &TwoRoutesView{Condition: in.Number("kappa", 0, step*(stops-1), step, 2)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	var kappas, direct, normal []float64
	var now experiment.Routes
	for _, exponent := range spaced(0, step, stops) {
		routes, err := solveBothWays(ctx, exponent)
		if err != nil {
			return nil, err
		}
		if exponent == v.Condition.Value {
			now = routes
		}
		// An error of exactly 0 is luck; drawing it at the limit of the arithmetic keeps the axis still.
		kappas, direct, normal = append(kappas, math.Pow(10, exponent)), append(direct, max(1e-16, routes.Direct.Error)), append(normal, max(1e-16, routes.Normal.Error))
	}
	v.Routes = []RouteResult{
		routeResult("direct", `X^\dagger Y`, now.Direct, now.Truth),
		routeResult("normal", `(X^\top X)^\dagger X^\top Y`, now.Normal, now.Truth),
	}
	stop := int(v.Condition.Value / step)
	v.Errors = figure.Plot{
		Width: 400, Height: 300,
		X: figure.Axis{Label: "condition number κ", Log: true, Min: 1, Max: 1e14}, Y: figure.Axis{Label: "relative error of β", Log: true, Min: 1e-16, Max: 10},
		Series: []figure.Series{
			{X: kappas, Y: normal, Role: figure.Bad, Dash: figure.Dashed}, {X: kappas, Y: direct, Role: figure.Accent},
			figure.Point(kappas[stop], normal[stop], figure.Bad), figure.Point(kappas[stop], direct[stop], figure.Accent),
		},
		Labels: []figure.Label{
			{X: kappas[12], Y: normal[12], Text: "normal equations", Role: figure.Bad, Side: figure.AboveLeft},
			{X: kappas[18], Y: direct[18], Text: "X†Y", Role: figure.Accent, Side: figure.BelowRight},
		},
		Summary: "The error of each route against κ. That of X†Y grows like κ, and that of the normal equations like κ².",
		Table:   figure.Tabulate([]string{"κ", "X†Y", "normal equations"}, kappas, direct, normal),
	}
	v.Says = fmt.Sprintf(`$X^\dagger Y$ has %s right, and the normal equations have %d.`, format.Plural(v.Routes[0].Correct, "digit"), v.Routes[1].Correct)
	if now.Normal.Rank < now.Direct.Rank {
		v.Says += fmt.Sprintf(` $X$ has rank %d, but rounding has left $X^\top X$ with rank %d.`, now.Direct.Rank, now.Normal.Rank)
	}
	return v, nil
}

func routeResult(name, tex string, route experiment.Route, truth []float64) RouteResult {
	const decimals = 15
	digitsWithin := func(miss float64) int { return int(max(0, min(decimals, -math.Log10(miss)))) }
	result := RouteResult{Name: name, TeX: tex, Correct: digitsWithin(route.Error), Rank: route.Rank}
	for i, beta := range route.Beta {
		text, cut := fmt.Sprintf("%.*f", decimals, beta), 0
		if right := digitsWithin(math.Abs(beta - truth[i])); right > 0 {
			cut = strings.Index(text, ".") + 1 + right
		}
		result.Beta = append(result.Beta, Digits{text[:cut], strings.Replace(text[cut:], "-", "−", 1)})
	}
	return result
}
