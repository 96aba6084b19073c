package explore

import (
	"context"
	"fmt"
	"slices"

	"github.com/maypok86/otter/v2"

	"svdlab/internal/figure"
)

const mostRivalRank = 40

var rivalOptions = []Option{{"blocks", "Block means"}, {"columns", "Chosen columns"}, {"random", "Random projection"}, {"cosines", "Cosines"}}

// rivalsOf holds the rivals of recent pictures by id, at a quarter of a megabyte a picture.
var rivalsOf = otter.Must(&otter.Options[string, []rival]{MaximumSize: 32})

// RivalsView sets other approximations of a picture against the Eckart–Young bound.
type RivalsView struct {
	Picture     *Picture
	Kept        Slider
	Rival       Choice
	Chosen      int    // the index of the rival that is pictured
	Ours, Other string // Xℓ and the rival, as data URLs
	Bound       float64
	Errors      []float64 // relative, one for each of Rival's options
	Needs       int       // the least rank at which the SVD does as well as the pictured rival
	Plot        figure.Plot
}

// Rivals tries four other ways to approximate a picture at the same rank.
func Rivals(ctx context.Context, in *Input) (*RivalsView, error) {
	v := &RivalsView{Picture: in.picture("astronaut"), Kept: in.Int("rank", 1, mostRivalRank, 12), Rival: in.Choice("rival", rivalOptions...)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	if err := v.Picture.open(ctx, in); err != nil {
		return nil, err
	}
	x, svd := v.Picture.X, v.Picture.SVD
	in.limit(&v.Kept, len(svd.Sigma))
	l, ranks := v.Kept.Int(), figure.Count(1, int(v.Kept.Max))
	rivals, err := rivalsOf.Get(ctx, v.Picture.Value, otter.LoaderFunc[string, []rival](func(context.Context, string) ([]rival, error) {
		return newRivals(x, len(ranks)), nil
	}))
	if err != nil {
		return nil, err
	}
	tails := svd.TailNorms()
	bound := mapped(tails[1:len(ranks)+1], func(tail float64) float64 { return relativeTo(tails[0], tail) })
	for _, r := range rivals {
		v.Errors = append(v.Errors, r.errors[l-1])
	}
	v.Chosen = slices.IndexFunc(rivalOptions, func(o Option) bool { return o.Value == v.Rival.Value })
	v.Bound = bound[l-1]
	v.Needs = 1 + slices.IndexFunc(bound, func(b float64) bool { return b <= v.Errors[v.Chosen]+1e-9 })
	v.Ours = figure.DataURL(figure.Grey(svd.Truncated(l), 0, 255))
	v.Other = figure.DataURL(figure.Grey(rivals[v.Chosen].approximation(x, l), 0, 255))
	v.plot(ranks, bound, rivals)
	return v, nil
}

func (v *RivalsView) plot(ranks, bound []float64, rivals []rival) {
	head, columns := []string{"ℓ", "SVD, %"}, [][]float64{ranks, percents(bound)}
	v.Plot = figure.Plot{
		Width: 400, Height: 290,
		X:      figure.Axis{Label: "rank ℓ", Min: 1, Max: v.Kept.Max, Integer: true},
		Y:      figure.Axis{Label: "relative error, %"},
		Series: []figure.Series{{Kind: figure.Area, X: ranks, Y: columns[1], Role: figure.Sigma}},
	}
	for i, r := range rivals {
		head, columns = append(head, rivalOptions[i].Label), append(columns, percents(r.errors))
		v.Plot.Series = append(v.Plot.Series, figure.Series{X: ranks, Y: percents(r.errors), Role: figure.Faint, Size: 1})
	}
	chosen, name, at := columns[2+v.Chosen], rivalOptions[v.Chosen].Label, len(ranks)/3
	v.Plot.Series = append(v.Plot.Series,
		figure.Series{X: ranks, Y: chosen, Role: figure.Accent}, figure.Series{X: ranks, Y: columns[1], Role: figure.Sigma},
		figure.Point(v.Kept.Value, 100*v.Errors[v.Chosen], figure.Accent), figure.Point(v.Kept.Value, 100*v.Bound, figure.Sigma))
	v.Plot.Labels = []figure.Label{{X: ranks[at], Y: chosen[at], Text: name, Role: figure.Accent, Side: figure.AboveRight}}
	if bound[at] > 0 { // else there is no room below it
		v.Plot.Labels = append(v.Plot.Labels, figure.Label{X: 1, Y: 0, Text: "below the SVD: out of reach", Role: figure.Sigma, Side: figure.AboveRight})
	}
	v.Plot.Summary = fmt.Sprintf("The errors of four rivals against rank, with %s picked out. None goes below the SVD’s.", name)
	v.Plot.Table = figure.Tabulate(head, columns...)
}
