package lab

import (
	"fmt"

	"svdlab/internal/figure"
	"svdlab/internal/format"
)

const (
	plotWidth, plotHeight = 370, 192
	// Past maxDots values, a curve takes the place of dots, and a logarithmic scale spreads out the low ranks too.
	maxDots = 64
)

func (a *Analysis) rankAxis(label string, first int, view View) figure.Axis {
	axis := figure.Axis{Label: label, Integer: true, Log: a.K() > maxDots && !view.Linear}
	if a.K() <= maxDots {
		axis.Min, axis.Max = float64(first)-0.5, float64(a.K())+0.5
	}
	return axis
}

// twice draws all the values in grey, and the first kept of them again in colour.
// The page asks for all in colour, and clips that series as ℓ moves.
func (a *Analysis) twice(series figure.Series, kept int) []figure.Series {
	if a.K() <= maxDots {
		series.Kind, series.Size = figure.Stems, min(4, max(2, 100/float64(a.K())))
	}
	discarded := series
	discarded.Role, discarded.Name = figure.Faint, ""
	series.X, series.Y, series.Class = series.X[:kept], series.Y[:kept], "kept"
	if series.Kind == figure.Line {
		discarded.Size, series.Size = 1.25, 2
		if kept == 1 {
			series.Kind, series.Size = figure.Dots, 3
		}
	}
	return []figure.Series{discarded, series}
}

// SpectrumPlot draws σᵢ against i, with the kept values set apart.
func (a *Analysis) SpectrumPlot(view View) figure.Plot {
	index := figure.Count(1, a.K())
	plot := figure.Plot{
		Width: plotWidth, Height: plotHeight,
		X: a.rankAxis("index i", 1, view),
		Y: figure.Axis{Label: "singular value σ_{i}", Log: !view.Linear},
		Summary: fmt.Sprintf("The spectrum: %s, from %s down to %s.", format.Plural(a.K(), "singular value"),
			format.Number(a.Truncations[0].SpectralError, 4), format.Number(a.Truncations[a.K()-1].SpectralError, 4)),
	}
	head, columns := []string{"i"}, [][]float64{index}
	for c, channel := range a.Channels {
		// Values past the rank are rounding noise, which would stretch a logarithmic axis over 16 empty decades.
		sigma := make([]float64, a.K())
		copy(sigma, channel.Sigma[:channel.Rank])
		series := figure.Series{X: index, Y: sigma, Role: figure.Sigma}
		name := "σᵢ"
		if len(a.Channels) > 1 {
			series.Name, series.Dash, series.Marker = channel.Name, figure.Dash(c), figure.Marker(c)
			name += ", " + channel.Name
		}
		pair := a.twice(series, view.Rank)
		plot.Series = append(append(pair[:1:1], plot.Series...), pair[1])
		head, columns = append(head, name), append(columns, sigma)
	}
	plot.Table = figure.Tabulate(head, columns...)
	return plot
}

// ErrorPlot draws the relative error ‖X − Xℓ‖_F/‖X‖_F against ℓ.
func (a *Analysis) ErrorPlot(view View) figure.Plot {
	ranks, percent := figure.Count(0, a.K()+1), make([]float64, a.K()+1)
	for l, t := range a.Truncations[:a.Rank()] {
		percent[l] = 100 * t.RelativeError
	}
	return figure.Plot{
		Width: plotWidth, Height: plotHeight,
		X: a.rankAxis("rank ℓ", 0, view),
		// Errors that matter within two decades, as an image's do, read best on a linear scale.
		Y:      figure.Axis{Label: "relative error, %", Log: !view.Linear && !a.IsImage && percent[a.Rank()/2] < 1 && a.Rank() > 1},
		Series: a.twice(figure.Series{X: ranks, Y: percent}, view.Rank+1),
		Summary: fmt.Sprintf("The relative error against ℓ: %s at ℓ = 1, and zero from ℓ = %d.",
			format.Number(percent[1], 3)+"%", a.Rank()),
		Table: figure.Tabulate([]string{"ℓ", "relative error, %"}, ranks, percent),
	}
}
