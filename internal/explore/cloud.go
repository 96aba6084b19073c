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

// Clouds of eight points, a point to a column as in Z.
const (
	downhillCloud = "2.5,3.5,4,5,6,6.5,8,8.5;6,6.5,4.5,5.5,3.5,4.5,2.5,3"
	fatCloud      = "2.5,3,4,4.5,5.5,6,7,7.5;2,4,1,5.5,2.5,7,4,6"
)

var cloudPlane = figure.Plot{
	Width: 400, Height: 340, Equal: true,
	X: figure.Axis{Label: "z_{1}", Min: -1, Max: 10}, Y: figure.Axis{Label: "z_{2}", Min: -1, Max: 8},
}

// Points are the draggable points of a plot, as the columns of a matrix with two rows.
type Points struct {
	Matrix
	Handles []Handle
}

// points reads count points that must lie inside the plane's fixed axes.
func (in *Input) points(name, fallback string, count int, plane figure.Plot, step float64) Points {
	p := Points{Matrix: in.Matrix(name, fallback, Exactly(2, count))}
	for j := range count {
		for i, axis := range []figure.Axis{plane.X, plane.Y} {
			if value := p.X.At(i, j); value < axis.Min || value > axis.Max {
				in.Fail(p.Field(i, j), "Row %d, column %d: the plot runs from %s to %s.", i+1, j+1, format.Number(axis.Min, 3), format.Number(axis.Max, 3))
			}
		}
		p.Handles = append(p.Handles, Handle{
			Label: fmt.Sprintf("Point %d", j+1), X: p.X.At(0, j), Y: p.X.At(1, j), XField: p.Field(0, j), YField: p.Field(1, j), Step: step,
		})
	}
	return p
}

func (p Points) principal(ctx context.Context, centre bool) (*compute.Principal, error) {
	return compute.PCA(ctx, mat.DenseCopyOf(p.X.T()), compute.PCAOptions{Centre: centre})
}

func (p Points) table(first, second string) figure.Table {
	return figure.Tabulate([]string{first, second}, p.X.RawRowView(0), p.X.RawRowView(1))
}

// ray is a line of the plane: a point on it, and a unit direction.
type ray struct{ x, y, dx, dy float64 }

func componentRay(p *compute.Principal, i int) ray {
	return ray{p.Mean[0], p.Mean[1], p.Components.At(i, 0), p.Components.At(i, 1)}
}

func (r ray) at(t float64) (x, y float64) { return r.x + t*r.dx, r.y + t*r.dy }

// segment returns the part of the line between two distances from its point.
func (r ray) segment(from, to float64, style figure.Series) figure.Series {
	x0, y0 := r.at(from)
	x1, y1 := r.at(to)
	style.X, style.Y = []float64{x0, x1}, []float64{y0, y1}
	return style
}

// line returns enough of the line to cross any of our plots.
func (r ray) line(style figure.Series) figure.Series { return r.segment(-50, 50, style) }

// label names an arrow of length t: past its tip, or beside it when a line runs on there.
func (r ray) label(t float64, text string, beside bool) figure.Label {
	away := vec2{r.dx, r.dy}
	if beside {
		away = vec2{r.dy, -r.dx}
	}
	label := away.tipLabel(text, figure.U)
	label.X, label.Y = r.at(t)
	return label
}

// projection is a cloud dropped squarely on to a line.
type projection struct {
	drops, feet figure.Series
	kept, lost  float64 // the sums of squares along the line and across it
}

func (r ray) project(z *mat.Dense) projection {
	p := projection{
		drops: figure.Series{Kind: figure.Segments, Role: figure.Muted, Size: 1},
		feet:  figure.Series{Kind: figure.Dots, Role: figure.U},
	}
	for j, x := range z.RawRowView(0) {
		y := z.At(1, j)
		along, across := (x-r.x)*r.dx+(y-r.y)*r.dy, (y-r.y)*r.dx-(x-r.x)*r.dy
		footX, footY := r.at(along)
		p.drops.X, p.drops.Y = append(p.drops.X, x, footX), append(p.drops.Y, y, footY)
		p.feet.X, p.feet.Y = append(p.feet.X, footX), append(p.feet.Y, footY)
		p.kept, p.lost = p.kept+along*along, p.lost+across*across
	}
	return p
}

func pairText(x, y float64) string {
	tidy := func(v float64) string { return format.Number(math.Round(100*v)/100, 4) }
	return "(" + tidy(x) + ", " + tidy(y) + ")"
}
