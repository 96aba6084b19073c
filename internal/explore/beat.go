package explore

import (
	"context"
	"fmt"
	"math"
	"net/url"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
)

// BeatView is the reader's rank-one matrix abᵀ against the best there is.
type BeatView struct {
	Target, Column, Row Matrix
	Presets             []Preset
	Plane, Errors       figure.Plot
	Handles             []Handle
	Error, Floor        float64 // ‖X − abᵀ‖²_F and σ₂²
	OnFloor             bool
	BestForLine         bool // no b does better with this a
}

// Beat lets the reader drag a rank-one approximation of a 2×3 matrix, whose columns are points.
func Beat(ctx context.Context, in *Input) (*BeatView, error) {
	v := &BeatView{
		Target: in.Matrix("x", "3,1,-2;2,-1,-3", Exactly(2, 3)),
		Column: in.Matrix("a", "4;0", Exactly(2, 1)),
		Row:    in.Matrix("b", "0.5,0.1,-0.8", Exactly(1, 3)),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	x, a := v.Target.X, columnOf(v.Column.X, 0)
	svd, err := compute.Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	var m mat.Dense
	m.Mul(v.Column.X, v.Row.X)
	v.Error, v.Floor = compute.SquaredDistance(x, &m), math.Pow(aboveNoise(svd.Sigma[1], svd), 2)
	total := svd.TailSums()[0]
	nearEnough := total / 2000 // what the handles' grid can reach
	v.OnFloor, v.BestForLine = v.Error <= v.Floor+nearEnough, v.Error <= errorAlong(x, a)+nearEnough

	v.Plane = planeFor(figure.Reach(x), 4.5)
	best := columnOf(svd.U, 0)
	best = best.times(v.Plane.X.Max / 4.5 * 4 / max(math.Abs(best.x), math.Abs(best.y)))
	v.Presets = []Preset{
		{Label: "Drop perpendiculars", State: "b=" + feetOn(x, a), Current: v.BestForLine && !v.OnFloor},
		{Label: "Show the SVD’s answer", State: "a=" + shortNumber(best.x) + ";" + shortNumber(best.y) + "&b=" + feetOn(x, best), Current: v.OnFloor},
	}
	v.drawPlane(a, &m)

	angles := figure.Count(0, 181)
	errors := make([]float64, len(angles))
	for i, degrees := range angles {
		errors[i] = errorAlong(x, direction(degrees))
	}
	angle, top := math.Mod(a.degrees()+180, 180), 1.1*total
	v.Errors = figure.Plot{
		Width: 400, Height: 190,
		X: figure.Axis{Label: "direction of the line", Min: 0, Max: 180, Ticks: degreeTicks()},
		Y: figure.Axis{Label: "squared error", Min: 0, Max: top},
		Series: []figure.Series{
			{Kind: figure.Area, X: []float64{0, 180}, Y: []float64{v.Floor, v.Floor}, Role: figure.Sigma},
			figure.Horizontal(v.Floor, figure.Sigma),
			{X: angles, Y: errors, Role: figure.Muted, Size: 1.2},
			figure.Point(angle, min(v.Error, top), figure.Accent),
		},
		Labels: []figure.Label{
			{X: 180, Y: v.Floor, Text: "the floor, σ_{2}^{2}", Role: figure.Sigma, Side: figure.AboveLeft},
			{X: math.Mod(best.degrees()+270, 180), Y: svd.Sigma[0] * svd.Sigma[0], Text: "best for each line", Role: figure.Muted, Side: figure.Above},
			{X: angle, Y: min(v.Error, top), Text: "you", Role: figure.Accent, Side: figure.AboveRight},
		},
		Summary: fmt.Sprintf("Your squared error is %s. No line allows less than %s.", format.Number(v.Error, 4), format.Number(v.Floor, 4)),
		Table:   figure.Tabulate([]string{"Degrees", "Least squared error"}, angles, errors),
	}
	return v, nil
}

func (v *BeatView) drawPlane(a vec2, m *mat.Dense) {
	targets := figure.Series{Kind: figure.Dots, Size: 4.5}
	gaps := figure.Series{Kind: figure.Segments, Role: figure.Bad, Size: 1.6}
	var names []string
	var points []vec2
	for j := range 3 {
		target, ours, index := columnOf(v.Target.X, j), columnOf(m, j), format.Subscript(j+1)
		targets, gaps = traced(targets, target), traced(gaps, target, ours)
		names, points = append(names, "x"+index, "b"+index+"a"), append(points, target, ours)
		v.Plane.Labels = append(v.Plane.Labels, vec2{target.x - ours.x, target.y - ours.y}.tipLabel("x"+index, figure.Ink))
		v.Plane.Labels[j].X, v.Plane.Labels[j].Y = target.x, target.y
		v.Handles = append(v.Handles, Handle{
			Label: fmt.Sprintf("Column %d of your matrix", j+1), X: ours.x, Y: ours.y,
			XField: v.Row.Field(0, j), Track: lineTrack(vec2{}, a), Step: 0.01, Role: figure.V,
		})
	}
	v.Handles = append(v.Handles, Handle{Label: "The vector a", X: a.x, Y: a.y, XField: v.Column.Field(0, 0), YField: v.Column.Field(1, 0), Step: 0.05, Role: figure.U})
	far := direction(a.degrees()).times(2 * v.Plane.X.Max)
	v.Plane.Series = []figure.Series{traced(figure.Series{Role: figure.U, Size: 1.2}, far.times(-1), far), gaps, targets}
	v.Plane.Labels = append(v.Plane.Labels, figure.Label{X: a.x, Y: a.y - v.Plane.X.Max/30, Text: "a", Role: figure.U, Side: figure.Below})
	v.Plane.Summary = "The three columns of X as points, each joined to its stand-in on the line through a."
	v.Plane.Table = pointTable(names, points...)
}

// errorAlong returns the sum of the squared distances from the columns of x to the line through a.
func errorAlong(x *mat.Dense, a vec2) (sum float64) {
	across := direction(a.degrees() + 90)
	for j := range x.RawMatrix().Cols {
		sum += math.Pow(columnOf(x, j).dot(across), 2)
	}
	return sum
}

// feetOn writes the b that puts each column of abᵀ at the foot of its perpendicular: Xᵀa / aᵀa.
func feetOn(x *mat.Dense, a vec2) string {
	var b []string
	for j := range x.RawMatrix().Cols {
		b = append(b, shortNumber(columnOf(x, j).dot(a)/max(a.dot(a), smallestEntry*smallestEntry)))
	}
	return strings.Join(b, ",")
}

// shortNumber writes a number for a preset's state, short enough to read in a field.
func shortNumber(x float64) string {
	if math.Abs(x) < 1e-12 {
		return "0"
	}
	return url.QueryEscape(strconv.FormatFloat(x, 'g', 4, 64))
}
