package explore

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
	"svdlab/internal/lab"
)

// TablePCAView is the PCA of the reader's own table.
type TablePCAView struct {
	Centre, Scale, Colour Choice
	Across, Up, Count     Slider
	Carried               float64 // the share of the first Count components
	Scree, Scores         figure.Plot
	Loadings              []figure.Plot
	Says                  string
	Notes                 []string // plain text, which may hold the reader's names

	Principal *compute.Principal
}

// onOff reads a choice between true and false, labelled in that order.
func (in *Input) onOff(name string, fallback bool, on, off string) Choice {
	options := []Option{{"true", on}, {"false", off}}
	if fallback {
		return in.Choice(name, options...)
	}
	c := in.Choice(name, options[1], options[0])
	c.Options = options
	return c
}

func (c Choice) on() bool { return c.Value == "true" }

// TablePCA takes each row of a table as a datum.
func TablePCA(ctx context.Context, in *Input, t *lab.Table) (*TablePCAView, error) {
	v := &TablePCAView{
		Centre: in.onOff("center", true, "Centred", "Not"),
		Scale:  in.onOff("scale", false, "Scaled", "Not"),
		Colour: in.Choice("colour", colourOptions(t)...),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	p, err := t.PCA(ctx, compute.PCAOptions{Centre: v.Centre.on(), Scale: v.Scale.on()})
	if err != nil {
		return nil, err
	}
	c := len(p.Sigma)
	v.Across, v.Up, v.Count = in.Int("across", 1, c, 1), in.Int("up", 1, c, min(2, c)), in.Int("n", 1, c, min(2, c))
	if err := in.Done(); err != nil {
		return nil, err
	}
	n := v.Count.Int()
	v.Principal, v.Carried = p, 1-floats.Sum(p.Share[min(n, p.Rank):p.Rank])
	var labels []string
	if i, err := strconv.Atoi(v.Colour.Value); err == nil {
		labels = t.Labels[i-1].Values
	}
	v.Scores = scoresPlot(p, v.Across.Int()-1, v.Up.Int()-1, labels)
	v.Scores.Width, v.Scores.Height = 400, 370
	for _, i := range slices.Compact([]int{v.Across.Int(), v.Up.Int()}) {
		loadings := loadingsPlot(p, i-1, t.ColumnName)
		loadings.Height = max(180, min(loadings.Height, 60+14*float64(len(p.Mean))))
		v.Loadings = append(v.Loadings, loadings)
	}

	rows, cols := t.X.Dims()
	spread := "variance"
	if !v.Centre.on() {
		spread = "second moment"
	}
	v.Scree = screePlot(p, n, spread)
	v.Says = fmt.Sprintf("With $n=%d$, the features carry **%s** of the %s of %s.", n, format.Percent(v.Carried), spread, format.Plural(cols-len(p.SetAside), "column"))
	if p.Rank == 0 {
		v.Says = "Every row is the same, so there is no spread to describe."
	}
	if note := t.SetAside(p); note != "" {
		v.Notes = append(v.Notes, note)
	}
	if weights := p.Components.RawRowView(0); !v.Scale.on() && cols > 1 && p.Share[0] > 0.9 && floats.Max(weights) > 0.99 {
		v.Notes = append(v.Notes, "The first component is little more than "+t.ColumnName(floats.MaxIdx(weights))+". If the columns have different units, scale them.")
	}
	if rows > mostDots {
		v.Notes = append(v.Notes, fmt.Sprintf("The PCA uses all %s rows; the scatter plot shows %s of them.", format.Count(rows), format.Count(mostDots)))
	}
	return v, nil
}

// colourOptions lists the label columns. The default is the first that sorts the rows into a few groups.
func colourOptions(t *lab.Table) []Option {
	const mostOffered = 50
	rows, _ := t.X.Dims()
	shown := spreadRows(rows)
	var grouping, others []Option
	for i, label := range t.Labels[:min(len(t.Labels), mostOffered)] {
		distinct := map[string]bool{}
		for _, row := range shown {
			distinct[label.Values[row]] = true
		}
		if option := (Option{strconv.Itoa(i + 1), label.Name}); len(distinct) > 1 && len(distinct) <= figure.Categories {
			grouping = append(grouping, option)
		} else {
			others = append(others, option)
		}
	}
	return slices.Concat(grouping, []Option{{"none", "Nothing"}}, others)
}

func screePlot(p *compute.Principal, kept int, spread string) figure.Plot {
	const mostBars = 40
	c := min(len(p.Share), max(mostBars, kept))
	index, shares := figure.Count(1, c), percents(p.Share[:c])
	running := floats.CumSum(make([]float64, c), shares)
	plot := figure.Plot{
		Width: 400, Height: 230,
		X: figure.Axis{Label: "component i", Integer: true}, Y: figure.Axis{Label: "% of " + spread, Max: 100},
		Series: []figure.Series{
			{Kind: figure.Bars, X: index[:kept], Y: shares[:kept], Role: figure.Sigma},
			{Kind: figure.Bars, X: index[kept:], Y: shares[kept:], Role: figure.Faint},
			{X: index, Y: running, Size: 1.5, Name: "running total"}, figure.Point(float64(kept), running[kept-1], figure.Ink),
		},
		Summary: fmt.Sprintf("Scree plot: the share of the %s in each of the first %s.", spread, format.Plural(c, "component")),
		Table:   figure.Tabulate([]string{"i", spread, "share, %", "total, %"}, index, p.Variance[:c], shares, running),
	}
	if c < len(p.Share) {
		plot.X.Label += fmt.Sprintf(", the first %d of %d", c, len(p.Share))
	}
	return plot
}
