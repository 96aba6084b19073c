package explore

import (
	"context"
	"fmt"
	"math"
	"strings"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
)

// ShortestSolutionView is the line of solutions of one equation in two unknowns.
type ShortestSolutionView struct {
	A, B, Y, Along Slider
	Equation       string // TeX
	Beta           string
	Product        float64 // Xβ
	Length         float64
	Plane, Lengths figure.Plot
	Tip            Handle // of β
	Says           string
}

// ShortestSolution slides β along the solutions of aβ₁ + bβ₂ = Y.
func ShortestSolution(ctx context.Context, in *Input) (*ShortestSolutionView, error) {
	v := &ShortestSolutionView{
		A: in.Number("a", 1, 3, 0.5, 1), B: in.Number("b", -3, 3, 0.5, 2), Y: in.Number("y", 0, 5, 0.5, 5),
		Along: in.Number("along", -2.5, 4, 0.05, 3),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	s, err := compute.Decompose(ctx, mat.NewDense(1, 2, []float64{v.A.Value, v.B.Value}))
	if err != nil {
		return nil, err
	}
	dagger := s.Pseudoinverse(0)
	_, _, vt := s.Full()
	downwards := -math.Copysign(1, vt.At(1, 1)) // so that the slider keeps its direction as the line turns
	solutions := ray{v.Y.Value * dagger.At(0, 0), v.Y.Value * dagger.At(1, 0), downwards * vt.At(1, 0), downwards * vt.At(1, 1)}
	length := func(t float64) float64 { return math.Hypot(solutions.at(t)) }
	weight := func(w float64) string { return strings.TrimSuffix(fmt.Sprintf("%+g", w), "1") } // +1 is written +
	x, y := solutions.at(v.Along.Value)
	v.Equation = strings.TrimPrefix(weight(v.A.Value), "+") + `\beta_1` + weight(v.B.Value) + `\beta_2=` + Plain(v.Y.Value)
	v.Beta, v.Product, v.Length = pairText(x, y), math.Round(1e9*(v.A.Value*x+v.B.Value*y))/1e9, length(v.Along.Value)

	along := vec2{solutions.dx, solutions.dy}
	circle := imageOf(unitCircle, mat.NewDiagDense(2, []float64{v.Length, v.Length}))
	v.Plane = figure.Plot{
		Width: 400, Height: 320, Equal: true,
		X: figure.Axis{Label: "β_{1}", Min: -5, Max: 7}, Y: figure.Axis{Label: "β_{2}", Min: -4.5, Max: 4.5},
		Series: []figure.Series{
			traced(figure.Series{Role: figure.Muted, Dash: figure.Dashed, Size: 1, Name: "as long as β"}, circle...),
			solutions.line(figure.Series{Role: figure.V, Name: "solutions"}),
			arrowTo(vec2{x, y}, figure.Accent, 2.5),
			{Kind: figure.Dots, X: []float64{0}, Y: []float64{0}},
		},
		Labels:  []figure.Label{{X: x + 0.15, Y: y + 0.15, Text: "β", Role: figure.Accent, Side: figure.AboveRight}},
		Summary: "The line of solutions, with an arrow from the origin to β = " + v.Beta + ".",
		Table:   pointTable([]string{"β", "Direction of the line"}, vec2{x, y}, along),
	}
	v.Tip = handleOn(v.Along, "The tip of β", vec2{x, y}, lineTrack(vec2{solutions.x, solutions.y}, along), figure.Accent)
	places := spaced(v.Along.Min, 0.1, 66)
	lengths := mapped(places, length)
	v.Lengths = figure.Plot{
		Width: 400, Height: 170,
		X: figure.Axis{Label: "place along the line", Min: v.Along.Min, Max: v.Along.Max, Ticks: []figure.Tick{}}, Y: figure.Axis{Label: "length ‖β‖", Max: 6.5},
		Series:  []figure.Series{{X: places, Y: lengths, Role: figure.V}, figure.Point(v.Along.Value, v.Length, figure.Accent)},
		Summary: "The length of β along the line. It has a single lowest point.",
		Table:   figure.Tabulate([]string{"distance from X†Y", "‖β‖"}, places, lengths),
	}
	v.Says = "This solves the equation, but the line still cuts into the circle, so a shorter solution exists."
	if v.Along.Value == 0 {
		v.Plane.Labels[0].Text = "β = X†Y"
		v.Says = `**The shortest: $\beta=X^\dagger Y$.** The circle only touches the line, and $\beta$ has no part along it.`
	}
	return v, nil
}
