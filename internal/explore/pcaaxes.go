package explore

import (
	"context"
	"math"

	"svdlab/internal/figure"
)

// PCAAxesView is a cloud of draggable points with its principal axes.
type PCAAxesView struct {
	Points    Points
	Centre    Choice
	Presets   []Preset
	Plot      figure.Plot
	Direction string // φ₁
	Sigma     []float64
	Share     float64
	Says      string
}

// PCAAxes finds the components of the reader's points, with or without centring.
func PCAAxes(ctx context.Context, in *Input) (*PCAAxesView, error) {
	v := &PCAAxesView{
		Points: in.points("z", downhillCloud, 8, cloudPlane, 0.1),
		Centre: in.Choice("centre", Option{"yes", "Subtracted"}, Option{"no", "Left in"}),
	}
	v.Presets = []Preset{
		in.Preset("Downhill", "z="+downhillCloud),
		in.Preset("A ring", "z=7.5,6.8,5,3.2,2.5,3.2,5,6.8;4,5.8,6.5,5.8,4,2.2,1.5,2.2"),
		in.Preset("An outlier", "z=3,3.5,4,4.5,5,5.5,6,6.5;1.5,1,1.5,1,7.5,1.5,1,1.5"),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	centred := v.Centre.Value == "yes"
	p, err := v.Points.principal(ctx, centred)
	if err != nil {
		return nil, err
	}
	first, second := componentRay(p, 0), componentRay(p, 1)
	v.Direction, v.Sigma, v.Share = pairText(first.dx, first.dy), p.Sigma, p.Share[0]
	dropped := first.project(v.Points.X)
	v.Plot = cloudPlane
	v.Plot.Series = []figure.Series{dropped.drops, first.line(figure.Series{Role: figure.U, Size: 1})}
	for i, axis := range []ray{first, second} {
		length := 1.0
		if centred {
			length = math.Sqrt(p.Variance[i])
		}
		v.Plot.Series = append(v.Plot.Series, axis.segment(0, length, figure.Series{Kind: figure.Arrows, Role: figure.U, Size: 3}))
		v.Plot.Labels = append(v.Plot.Labels, axis.label(length, []string{"ϕ_{1}", "ϕ_{2}"}[i], i == 0))
	}
	v.Plot.Summary = "Eight points and their principal axes. The first points along " + v.Direction + "."
	v.Plot.Table = v.Points.table("z₁", "z₂")
	switch {
	case p.Rank == 0:
		v.Says = "The points have no spread, so no direction is better than another."
	case p.Sigma[1] > 0.9*p.Sigma[0]:
		v.Says = `$\xi_1$ and $\xi_2$ are nearly tied, so the axes mean little. Nudge any point and they swing.`
	case centred:
		v.Says = `The axes start at the mean, and $\phi_1$ follows the cloud. Each arrow is one standard deviation long.`
	default:
		v.Says = `The axes start at the origin, so $\phi_1$ must first reach the cloud, whatever its shape.`
	}
	return v, nil
}
