package exercise

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/figure"
	"svdlab/internal/format"
	"svdlab/internal/lesson/exercise/recipe"
)

// drawExhibit returns a picture or plot as inline HTML. A plot's text alternative lists its numbers.
func drawExhibit(e *recipe.Exhibit) string {
	values := e.Data.Floats()
	if e.Kind == "picture" {
		picture := figure.Grey(mat.NewDense(e.Data.Rows, e.Data.Cols, values), 0, 1)
		return fmt.Sprintf(`<img class="exercise-picture" width="%d" height="%d" alt="%s" src="%s">`,
			pictureWidth, pictureWidth*e.Data.Rows/e.Data.Cols, html.EscapeString(e.Description), figure.DataURL(picture))
	}
	write := func(x float64) string { return format.Number(x, figures) }
	plot, numbers := spectrum(values), e.Data.Join(write, ", ")
	if e.Kind == "scatter" {
		plot, numbers = scatter(e.Data), "("+e.Data.JoinRows(write, ", ", "), (")+")"
	}
	drawing := plot.Draw()
	return fmt.Sprintf(`<svg class="plot exercise-plot" role="img" aria-label="%s" viewBox="0 0 %g %g">%s</svg>`,
		html.EscapeString(strings.TrimSuffix(e.Description, ".")+": "+numbers+"."), drawing.Width, drawing.Height, drawing.Body)
}

const pictureWidth = 168

func spectrum(sigma []float64) figure.Plot {
	return figure.Plot{
		Width: 340, Height: 210,
		X:      figure.Axis{Label: "i", Integer: true, Min: 0.4, Max: float64(len(sigma)) + 0.6},
		Y:      figure.Axis{Label: "σ_{i}", Max: 1.06 * slices.Max(sigma)},
		Series: []figure.Series{{Kind: figure.Stems, X: figure.Count(1, len(sigma)), Y: sigma, Role: figure.Sigma}},
	}
}

func scatter(points recipe.Value) figure.Plot {
	x, y := points.Col(0).Floats(), points.Col(1).Floats()
	low, high := min(0, slices.Min(points.Floats()))-1, max(0, slices.Max(points.Floats()))+1
	return figure.Plot{
		Width: 340, Height: 330, Equal: true,
		X: figure.Axis{Label: "z_{1}", Min: low, Max: high},
		Y: figure.Axis{Label: "z_{2}", Min: low, Max: high},
		Series: []figure.Series{
			figure.Horizontal(0, figure.Faint), figure.Vertical(0, figure.Faint),
			{Kind: figure.Dots, X: x, Y: y, Role: figure.Accent, Size: 4},
		},
	}
}
