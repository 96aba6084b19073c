package explore

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
	"svdlab/internal/lesson/experiment"
)

// simulation is a matrix of snapshots, decomposed.
type simulation struct {
	z   *mat.Dense
	svd *compute.SVD
	url string
}

var simulate = remember(func(ctx context.Context, pulse experiment.Pulse) (*simulation, error) {
	z := pulse.Snapshots()
	svd, err := compute.Decompose(ctx, z)
	return &simulation{z: z, svd: svd, url: figure.DataURL(figure.HeatMap(z, 1))}, err
})

var (
	ringPlaces = spaced(0, 1.0/experiment.Places, experiment.Places)
	instants   = spaced(0, 1.0/experiment.Instants, experiment.Instants)
	placeAxis  = figure.Axis{Label: "place on the ring, x", Max: 1}

	twoSimulations = []struct {
		name  string
		pulse experiment.Pulse
	}{{"heat", experiment.Heat}, {"wave", experiment.Wave}}
)

// Film is one simulation beside its truncation.
type Film struct {
	Name             string
	Whole, Truncated string // the matrices as pictures
	Profile          figure.Plot
	Error            float64
}

// SnapshotsView plays the heat and the wave beside their rank-ℓ versions.
type SnapshotsView struct {
	Rank, Time Slider
	Films      []Film
}

// Snapshots shows one instant of both simulations.
func Snapshots(ctx context.Context, in *Input) (*SnapshotsView, error) {
	v := &SnapshotsView{Rank: in.Int("rank", 1, 40, 3), Time: in.Int("time", 0, experiment.Instants-1, 0)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	l := v.Rank.Int()
	for _, which := range twoSimulations {
		s, err := simulate(ctx, which.pulse)
		if err != nil {
			return nil, err
		}
		truncated := s.svd.Truncated(l)
		exact, kept := s.z.RawRowView(v.Time.Int()), truncated.RawRowView(v.Time.Int())
		rank := fmt.Sprintf("rank %d", l)
		v.Films = append(v.Films, Film{
			Name: which.name, Whole: s.url, Truncated: figure.DataURL(figure.HeatMap(truncated, 1)), Error: relativeErrors(s.svd)[l],
			Profile: figure.Plot{
				Width: 420, Height: 190, X: placeAxis, Y: figure.Axis{Label: "z", Min: -0.2, Max: 1.1},
				Series: []figure.Series{
					{Kind: figure.Area, X: ringPlaces, Y: exact, Role: figure.Muted, Name: "simulation"},
					{X: ringPlaces, Y: exact, Role: figure.Muted, Size: 1},
					{X: ringPlaces, Y: kept, Role: figure.Accent, Name: rank},
				},
				Summary: fmt.Sprintf("Snapshot %d of the %s, which peaks at %.2f, and its %s version, which peaks at %.2f.",
					v.Time.Int()+1, which.name, mat.Max(s.z.RowView(v.Time.Int())), rank, mat.Max(truncated.RowView(v.Time.Int()))),
				Table: figure.Tabulate([]string{"x", "simulation", rank}, ringPlaces, exact, kept),
			},
		})
	}
	return v, nil
}

// Mode is one layer of a simulation.
type Mode struct {
	Name          string
	Shape, Weight figure.Plot // vᵢ over space, and uᵢ over time
	Share         float64     // σᵢ/σ₁
}

// ModesView shows the same layer of the heat and of the wave.
type ModesView struct {
	Index    Slider
	Modes    []Mode
	Spectrum figure.Plot
}

// Modes shows the singular vectors of both simulations.
func Modes(ctx context.Context, in *Input) (*ModesView, error) {
	const shown = 40
	v := &ModesView{Index: in.Int("mode", 1, 12, 2)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	i, index := v.Index.Int(), figure.Count(1, shown)
	v.Spectrum = figure.Plot{
		Width: 330, Height: 340,
		X: figure.Axis{Label: "index i", Max: shown, Integer: true}, Y: figure.Axis{Label: "σ_{i} / σ_{1}", Log: true, Min: 1e-8, Max: 3},
		Series:  []figure.Series{figure.Vertical(float64(i), figure.Muted)},
		Summary: "The heat’s singular values fall fast and steadily. The wave’s fall slowly, in pairs.",
	}
	columns := [][]float64{index}
	for n, which := range twoSimulations {
		s, err := simulate(ctx, which.pulse)
		if err != nil {
			return nil, err
		}
		shares := mapped(s.svd.Sigma[:shown], func(sigma float64) float64 { return sigma / s.svd.Sigma[0] })
		columns = append(columns, shares)
		v.Spectrum.Series = append(v.Spectrum.Series,
			figure.Series{Kind: figure.Dots, X: index, Y: shares, Role: figure.Sigma, Marker: []figure.Marker{figure.Circle, figure.Ring}[n]},
			figure.Point(float64(i), shares[i-1], figure.Ink))
		at := []int{10, 28}[n]
		v.Spectrum.Labels = append(v.Spectrum.Labels, figure.Label{X: float64(at), Y: shares[at-1], Text: which.name, Side: []figure.Side{figure.AboveRight, figure.BelowLeft}[n]})
		v.Modes = append(v.Modes, Mode{
			Name: which.name, Share: shares[i-1],
			Shape:  vectorPlot(which.name, "mode", "v", i, figure.V, placeAxis, ringPlaces, s.svd.Vt.RawRowView(i-1)),
			Weight: vectorPlot(which.name, "weight", "u", i, figure.U, figure.Axis{Label: "time, t", Max: 1}, instants, mat.Col(nil, i-1, s.svd.U)),
		})
	}
	v.Spectrum.Table = figure.Tabulate([]string{"i", "heat", "wave"}, columns...)
	return v, nil
}

func vectorPlot(system, noun, letter string, i int, role figure.Role, along figure.Axis, at, entries []float64) figure.Plot {
	name := letter + format.Subscript(i)
	return figure.Plot{
		Width: 330, Height: 185, X: along,
		Y:       figure.Axis{Label: fmt.Sprintf("the %s’s %s %s_{%d}", system, noun, letter, i), Min: -0.55, Max: 0.55},
		Series:  []figure.Series{{Kind: figure.Area, X: at, Y: entries, Role: role}, {X: at, Y: entries, Role: role}},
		Summary: fmt.Sprintf("The %s’s %s %s, against %s.", system, noun, name, along.Label),
		Table:   figure.Tabulate([]string{along.Label, name}, at, entries),
	}
}

// WaveRankView lets the reader find what makes a wave hard to compress.
type WaveRankView struct {
	Width, Journey Slider
	URL            string
	Widths         float64 // how many of its own widths the bump travels
	Needed         int     // the rank for an error of 1%
	Errors         figure.Plot
}

// WaveRank simulates a wave of the chosen width and speed.
func WaveRank(ctx context.Context, in *Input) (*WaveRankView, error) {
	const shown = 40
	v := &WaveRankView{Width: in.Number("width", 0.05, 0.2, 0.025, 0.05), Journey: in.Number("journey", 0, 1, 0.05, 1)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	// The reader's width is from one standard deviation on the left to one on the right.
	s, err := simulate(ctx, experiment.Pulse{Width: v.Width.Value / 2, Speed: v.Journey.Value})
	if err != nil {
		return nil, err
	}
	v.URL, v.Widths, v.Needed = s.url, v.Journey.Value/v.Width.Value, rankWithin(s.svd, 0.01)
	ranks, errors := figure.Count(0, shown+1), percents(relativeErrors(s.svd)[:shown+1])
	v.Errors = figure.Plot{
		Width: 400, Height: 240,
		X: figure.Axis{Label: "rank ℓ", Max: shown, Integer: true}, Y: figure.Axis{Label: "relative error, %", Log: true, Min: 0.1, Max: 120},
		Series: []figure.Series{
			figure.Horizontal(1, figure.Muted), {X: ranks, Y: errors, Role: figure.Sigma},
			figure.Point(float64(v.Needed), math.Max(0.1, errors[v.Needed]), figure.Sigma),
		},
		Labels:  []figure.Label{{X: float64(v.Needed), Y: 1, Text: fmt.Sprintf("ℓ = %d", v.Needed), Role: figure.Sigma, Side: figure.AboveRight}},
		Summary: fmt.Sprintf("The relative error against ℓ. It first falls under 1%% at ℓ = %d.", v.Needed),
		Table:   figure.Tabulate([]string{"ℓ", "error, %"}, ranks, errors),
	}
	return v, nil
}
