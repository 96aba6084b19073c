package explore

import (
	"context"
	"fmt"
	"math"

	"svdlab/internal/figure"
	"svdlab/internal/format"
)

// PCATurnView is a line that the reader turns through a cloud.
type PCATurnView struct {
	Angle       Slider
	Kept, Lost  float64
	Total       float64
	Cloud, Sums figure.Plot
	Grip        Handle // on the line
	Says        string
}

// PCATurn shows that keeping the most is losing the least.
func PCATurn(ctx context.Context, in *Input) (*PCATurnView, error) {
	v := &PCATurnView{Angle: in.Int("angle", 0, 180, 20)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	points := NewInput(nil).points("z", downhillCloud, 8, cloudPlane, 0)
	p, err := points.principal(ctx, true)
	if err != nil {
		return nil, err
	}
	turned := func(degrees float64) ray {
		along := direction(degrees)
		return ray{p.Mean[0], p.Mean[1], along.x, along.y}
	}
	line := turned(v.Angle.Value)
	now := line.project(points.X)
	v.Kept, v.Lost, v.Total = now.kept, now.lost, now.kept+now.lost
	v.Cloud = figure.Plot{
		Width: 400, Height: 300, Equal: true,
		X: figure.Axis{Label: "z_{1}", Min: 1, Max: 10}, Y: figure.Axis{Label: "z_{2}", Min: 1.25, Max: 7.75},
		Series: []figure.Series{
			now.drops, line.line(figure.Series{Role: figure.U, Size: 1.5}), now.feet,
			{Kind: figure.Dots, X: points.X.RawRowView(0), Y: points.X.RawRowView(1), Size: 4.5},
		},
		Summary: fmt.Sprintf("Eight points projected on to a line through their mean, at %d degrees.", v.Angle.Int()),
		Table:   points.table("z₁", "z₂"),
	}
	const reach = 3
	x, y := line.at(reach)
	v.Grip = handleOn(v.Angle, "A grip on the line", vec2{x, y}, circleTrack(vec2{line.x, line.y}, reach), figure.Accent)
	angles := spaced(0, 3, 61)
	kept := mapped(angles, func(a float64) float64 { return turned(a).project(points.X).kept })
	lost := mapped(kept, func(k float64) float64 { return v.Total - k })
	v.Sums = figure.Plot{
		Width: 400, Height: 300,
		X: figure.Axis{Label: "angle of the line", Max: 180, Ticks: degreeTicks()},
		Y: figure.Axis{Label: "sum of squares", Max: 1.15 * v.Total},
		Series: []figure.Series{
			{X: []float64{0, 180}, Y: []float64{v.Total, v.Total}, Size: 1},
			{X: angles, Y: lost, Role: figure.Muted, Dash: figure.Dashed}, {X: angles, Y: kept, Role: figure.U},
			figure.Point(v.Angle.Value, v.Lost, figure.Muted), figure.Point(v.Angle.Value, v.Kept, figure.U),
		},
		Labels: []figure.Label{
			{X: 90, Y: v.Total, Text: "kept + lost", Side: figure.Above},
			{X: angles[39], Y: kept[39], Text: "kept", Role: figure.U, Side: figure.BelowRight},
			{X: angles[39], Y: lost[39], Text: "lost", Role: figure.Muted, Side: figure.AboveRight},
		},
		Summary: "The sums kept and lost, against the angle. One is greatest where the other is least.",
		Table:   figure.Tabulate([]string{"angle", "kept", "lost"}, angles, kept, lost),
	}
	v.Says = "This line keeps " + format.Percent(v.Kept/v.Total) + " of the spread. Another does better."
	if best := componentRay(p, 0); math.Abs(line.dx*best.dy-line.dy*best.dx) < math.Sin(math.Pi/180) {
		v.Says = fmt.Sprintf(`**This is $\phi_1$**, to the nearest degree. The singular values predict both sums: $\xi_1^2=%.1f$ and $\xi_2^2=%.1f$.`,
			p.Sigma[0]*p.Sigma[0], p.Sigma[1]*p.Sigma[1])
	}
	return v, nil
}
