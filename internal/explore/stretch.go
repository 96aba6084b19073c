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

// shear has singular values 2 and ½, though both its eigenvalues are 1.
const shear = "1,0;1.5,1"

// StretchView follows a unit vector v, and its perpendicular w, through a 2×2 matrix.
type StretchView struct {
	Matrix         Matrix
	Angle          Slider
	Degrees        float64 // the direction of v
	Plane, Lengths figure.Plot
	Tip            Handle  // of v
	Length, Across float64 // ‖Xv‖ and ‖Xw‖
	Between        float64 // the angle from Xv to Xw in degrees; NaN when either is zero
	Round          bool    // every direction is stretched alike
	Most, Least    bool    // v is v₁, or v₂
}

// Stretch asks which direction a matrix stretches most.
func Stretch(ctx context.Context, in *Input) (*StretchView, error) {
	v := &StretchView{Matrix: in.Matrix("x", shear, Exactly(2, 2)), Angle: in.Number("angle", 0, 180, 1, 65)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	x := v.Matrix.X
	svd, err := compute.Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	v.Degrees, v.Round = v.Angle.Value, svd.Rank() == 0 || !svd.UniqueAt(1)
	// The special directions fall between the slider's steps, so v clicks into one that is less than a step away.
	offBest := math.Remainder(v.Degrees-columnOf(svd.Vt.T(), 0).degrees(), 180)
	if off := math.Remainder(offBest, 90); !v.Round && math.Abs(off) < 0.999*v.Angle.Step {
		v.Degrees -= off
		v.Most, v.Least = math.Abs(offBest) < 45, math.Abs(offBest) > 45
	}
	unit, partner := direction(v.Degrees), direction(v.Degrees+90)
	image, partnerImage := unit.through(x), partner.through(x)
	v.Length, v.Across, v.Between = aboveNoise(image.length(), svd), aboveNoise(partnerImage.length(), svd), math.NaN()
	if v.Length > 0 && v.Across > 0 {
		v.Between = math.Abs(math.Remainder(partnerImage.degrees()-image.degrees(), 360))
	}

	v.Plane = planeFor(svd.Sigma[0], 2.2)
	v.Plane.Series = []figure.Series{
		traced(figure.Series{Role: figure.Faint, Size: 1.2}, unitCircle...),
		traced(figure.Series{Role: figure.Muted, Size: 1.2}, imageOf(unitCircle, x)...),
		arrowTo(partner, figure.V, 1.2), arrowTo(partnerImage, figure.U, 1.2),
		arrowTo(unit, figure.V, 2.6), arrowTo(image, figure.U, 2.6),
	}
	v.Plane.Labels = merged(v.Plane.X.Max, unit.times(1.1).tipLabel("v", figure.V), // clear of its handle
		image.tipLabel("Xv", figure.U), partner.tipLabel("w", figure.V), partnerImage.tipLabel("Xw", figure.U))
	v.Tip = handleOn(v.Angle, "The tip of v", unit, circleTrack(vec2{}, 1), figure.V)
	v.Plane.Summary = "The unit circle, the ellipse that X makes of it, the perpendicular unit vectors v and w, and their images."
	v.Plane.Table = pointTable([]string{"v", "Xv", "w", "Xw"}, unit, image, partner, partnerImage)

	angles := figure.Count(0, 181)
	lengths := make([]float64, len(angles))
	for i, degrees := range angles {
		lengths[i] = aboveNoise(direction(degrees).through(x).length(), svd)
	}
	v.Lengths = figure.Plot{
		Width: 400, Height: 170,
		X:       figure.Axis{Label: "direction of v", Min: 0, Max: 180, Ticks: degreeTicks()},
		Y:       figure.Axis{Label: "length of Xv", Min: 0, Max: 1.15 * svd.Sigma[0]},
		Series:  []figure.Series{{X: angles, Y: lengths, Role: figure.Sigma}, figure.Point(v.Degrees, v.Length, figure.Sigma)},
		Summary: fmt.Sprintf("As v turns, the length of Xv swings between %s and %s.", format.Number(aboveNoise(svd.Sigma[1], svd), 3), format.Number(svd.Sigma[0], 3)),
		Table:   figure.Tabulate([]string{"Degrees", "Length"}, angles, lengths),
	}
	return v, nil
}

// aboveNoise returns a length, or 0 when it is no more than rounding error beside σ₁.
func aboveNoise(length float64, svd *compute.SVD) float64 {
	if length <= 8*svd.Tolerance() {
		return 0
	}
	return length
}

func degreeTicks() (ticks []figure.Tick) {
	for degrees := 0.0; degrees <= 180; degrees += 45 {
		ticks = append(ticks, figure.Tick{At: degrees, Label: Plain(degrees) + "°"})
	}
	return ticks
}

func pointTable(names []string, points ...vec2) figure.Table {
	table := figure.Table{Head: []string{"Point", "Across", "Up"}}
	for i, p := range points {
		entries := format.Entries(mat.NewDense(1, 2, []float64{p.x, p.y}), 4)[0]
		table.Rows = append(table.Rows, append([]string{names[i]}, entries...))
	}
	return table
}
