package explore

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
)

// mostDots is as many points as a scatter plot can show before it is only ink.
const mostDots = 2000

// spreadRows returns the rows to plot: all of them, or mostDots taken from end to end.
// The golden ratio keeps the choice from falling in step with rows that repeat in a cycle.
func spreadRows(rows int) []int {
	chosen := make([]int, min(rows, mostDots))
	for i := range chosen {
		from, to := i*rows/len(chosen), (i+1)*rows/len(chosen)
		chosen[i] = from + int(float64(i%997)*0.6180339887*float64(to-from))%(to-from)
	}
	return chosen
}

// scoresPlot places the data by two of their features, counted from 0, in groups if there are labels.
// When there are too many groups to tell apart, the later ones are drawn as one.
func scoresPlot(p *compute.Principal, across, up int, labels []string) figure.Plot {
	axis := func(i int) figure.Axis {
		return figure.Axis{Label: fmt.Sprintf("feature x_{%d} (%s)", i+1, format.Percent(math.Round(1e12*p.Share[i])/1e12))}
	}
	score := func(row, i int) float64 {
		if i >= p.Rank { // rounding noise, which a fitted axis would blow up into a pattern
			return 0
		}
		return p.Scores.At(row, i)
	}
	rows, _ := p.Scores.Dims()
	shown := spreadRows(rows)
	plot := figure.Plot{Width: 400, Height: 340, X: axis(across), Y: axis(up)}
	groups := map[string]int{}
	for _, row := range shown {
		name := ""
		if labels != nil {
			name = labels[row]
		}
		group, known := groups[name]
		if !known {
			group = min(len(groups), figure.Categories)
			groups[name] = group
		}
		if group == len(plot.Series) {
			plot.Series = append(plot.Series, groupDots(group, name, labels != nil, len(shown)))
		}
		s := &plot.Series[group]
		s.X, s.Y = append(s.X, score(row, across)), append(s.Y, score(row, up))
	}
	plot.Summary = fmt.Sprintf("%s of the %s, placed by features %d and %d.", format.Count(len(shown)), format.Plural(rows, "row"), across+1, up+1)
	plot.Table.Head = []string{"group", "points", "mean x" + format.Subscript(across+1), "mean x" + format.Subscript(up+1)}
	for _, s := range plot.Series {
		plot.Table.Rows = append(plot.Table.Rows, []string{cmp.Or(s.Name, "all"), strconv.Itoa(len(s.X)), format.Number(stat.Mean(s.X, nil), 3), format.Number(stat.Mean(s.Y, nil), 3)})
	}
	return plot
}

func groupDots(group int, name string, labelled bool, points int) figure.Series {
	s := figure.Series{Kind: figure.Dots, Size: dotSize(points), Class: "p-crowd"}
	s.Role, s.Marker = figure.Category(group)
	if group == figure.Categories {
		s.Role, s.Name = figure.Faint, "all others"
	} else if labelled {
		s.Name = cmp.Or(name, "(blank)")
	}
	return s
}

func dotSize(points int) float64 {
	switch {
	case points > 600:
		return 1.8
	case points > 60:
		return 2.4
	}
	return 3.5
}

// loadingsPlot shows the entries of component i: all by name when they are few, and else as a profile.
func loadingsPlot(p *compute.Principal, i int, name func(column int) string) figure.Plot {
	const mostNamed = 12
	weights, label := p.Components.RawRowView(i), fmt.Sprintf("entries of ϕ_{%d}", i+1)
	plot := figure.Plot{Width: 400, Height: 220, Summary: fmt.Sprintf("The weight of each measurement in component %d.", i+1)}
	listed := make([]int, len(weights))
	for j := range listed {
		listed[j] = j
	}
	if len(weights) > mostNamed {
		slices.SortStableFunc(listed, func(a, b int) int { return cmp.Compare(math.Abs(weights[b]), math.Abs(weights[a])) })
		listed, plot.Table.Note = listed[:mostNamed], fmt.Sprintf("These are the %d largest.", mostNamed)
		plot.X, plot.Y = figure.Axis{Label: "column", Integer: true}, figure.Axis{Label: label}
		plot.Series = []figure.Series{weightProfile(weights)}
		plot.Labels = []figure.Label{{X: float64(listed[0] + 1), Y: weights[listed[0]], Text: fmt.Sprintf("%.24s", name(listed[0])), Role: figure.U}}
	} else { // level bars leave room for the names
		plot.X, plot.Y = figure.Axis{Label: label, Min: -1, Max: 1}, figure.Axis{Min: -float64(len(weights)) - 0.5, Max: -0.5}
		bars := figure.Series{Kind: figure.Segments, Role: figure.U, Size: 3}
		tips := figure.Series{Kind: figure.Dots, Role: figure.U, Size: 5}
		for j, weight := range weights {
			level := -float64(j + 1)
			plot.Y.Ticks = append(plot.Y.Ticks, figure.Tick{At: level, Label: name(j)})
			bars, tips = traced(bars, vec2{0, level}, vec2{weight, level}), traced(tips, vec2{weight, level})
		}
		plot.Series = []figure.Series{figure.Vertical(0, figure.Muted), bars, tips}
	}
	plot.Table.Head = []string{"column", "weight"}
	for _, j := range listed {
		plot.Table.Rows = append(plot.Table.Rows, []string{name(j), format.Number(weights[j], 5)})
	}
	return plot
}

// weightProfile draws a bar for each weight. Of too many for bars it draws a line through the least
// and the greatest of each run of columns, so that no spike is lost.
func weightProfile(weights []float64) figure.Series {
	const mostBars, mostRuns = 200, 400
	if len(weights) <= mostBars {
		return figure.Series{Kind: figure.Bars, X: figure.Count(1, len(weights)), Y: weights, Role: figure.U}
	}
	line, start := figure.Series{Role: figure.U, Size: 1}, 1
	for run := range slices.Chunk(weights, 1+len(weights)/mostRuns) {
		low, high := floats.MinIdx(run), floats.MaxIdx(run)
		for _, j := range []int{min(low, high), max(low, high)} {
			line = traced(line, vec2{float64(start + j), run[j]})
		}
		start += len(run)
	}
	return line
}

func picked(values []float64, places []int) []float64 {
	return mapped(places, func(i int) float64 { return values[i] })
}
