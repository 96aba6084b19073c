package explore

import (
	"context"
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
	"svdlab/internal/format"
)

// Motion is what an orthogonal 2×2 matrix does.
type Motion struct {
	Reflects bool
	Degrees  float64 // of the anticlockwise turn, or of the mirror's slope
}

func motionOf(q mat.Matrix) Motion {
	degrees := math.Round(columnOf(q, 0).degrees()*1e9) / 1e9
	if mat.Det(q) < 0 {
		return Motion{Reflects: true, Degrees: degrees / 2}
	}
	return Motion{Degrees: degrees}
}

// partWay returns the motion a fraction t of the way through. No turning of the plane leads to a
// reflection, so that is shown as a card turning over about the mirror.
func (m Motion) partWay(t float64) *mat.Dense {
	if !m.Reflects {
		d := direction(t * m.Degrees)
		return mat.NewDense(2, 2, []float64{d.x, -d.y, d.y, d.x})
	}
	n, shrink := direction(m.Degrees+90), 1-math.Cos(math.Pi*t)
	return mat.NewDense(2, 2, []float64{1 - shrink*n.x*n.x, -shrink * n.x * n.y, -shrink * n.x * n.y, 1 - shrink*n.y*n.y})
}

// CircleView is the unit circle part of the way through Vᵀ, Σ and U.
type CircleView struct {
	Matrix       Matrix
	Stage        Slider
	Acting       int // the factor at work, or just done: 1 for Vᵀ, 2 for Σ, 3 for U, and 0 before any
	Presets      []Preset
	Plane        figure.Plot
	Handles      []Handle
	U, Sigma, Vt *mat.Dense
	First, Last  Motion // of Vᵀ and of U
	Rank         int
	Tied         bool
}

// letterF has no symmetry, so it shows the turns and reflections that a circle hides.
var letterF = []vec2{{-0.62, -0.6}, {-0.62, -0.1}, {-0.3, -0.1}, {-0.62, -0.1}, {-0.62, -0.33}, {-0.38, -0.33}}

// Circle carries the unit circle to its ellipse, one factor at a time.
func Circle(ctx context.Context, in *Input) (*CircleView, error) {
	v := &CircleView{Matrix: in.Matrix("x", shear, Exactly(2, 2)), Stage: in.Number("stage", 0, 3, 0.02, 0)}
	v.Presets = []Preset{
		in.Preset("Shear", "x="+shear), in.Preset("Symmetric", "x=1.5,0.5;0.5,1.5"), in.Preset("Reflection", "x=0,1;1,0"),
		in.Preset("Singular", "x=1.6,0.8;0.8,0.4"), in.Preset("Tied", "x=1.2,-0.9;0.9,1.2"),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	x := v.Matrix.X
	svd, err := compute.Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	v.U, v.Sigma, v.Vt = svd.Full()
	v.First, v.Last = motionOf(v.Vt), motionOf(v.U)
	v.Rank, v.Tied, v.Acting = svd.Rank(), !svd.UniqueAt(1), int(math.Ceil(v.Stage.Value))

	done := func(factor float64) float64 { return max(0, min(1, v.Stage.Value-factor)) }
	stretch := mat.NewDiagDense(2, []float64{1 + done(1)*(svd.Sigma[0]-1), 1 + done(1)*(svd.Sigma[1]-1)})
	var soFar mat.Dense
	soFar.Product(v.Last.partWay(done(2)), stretch, v.First.partWay(done(0)))

	role := [...]figure.Role{figure.V, figure.V, figure.Sigma, figure.U}[v.Acting]
	shape := imageOf(unitCircle, &soFar)
	v.Plane = planeFor(figure.Reach(x), 2.5)
	v.Plane.Series = []figure.Series{
		traced(figure.Series{Role: figure.Muted, Dash: figure.Dashed, Size: 1}, imageOf(unitCircle, x)...),
		traced(figure.Series{Kind: figure.Area, Role: role}, shape...),
		traced(figure.Series{Role: role, Size: 1.5}, shape...),
		traced(figure.Series{Role: figure.Muted, Size: 2.2}, imageOf(letterF, &soFar)...),
	}
	var tips []vec2
	for i := range 2 {
		tip, index := columnOf(v.Vt.T(), i).through(&soFar), format.Subscript(i+1)
		tips = append(tips, tip)
		v.Plane.Series = append(v.Plane.Series, arrowTo(tip, role, 2.4))
		name := [...]string{"v" + index, "e" + index, "σ" + index + "e" + index, "σ" + index + "u" + index}[int(math.Round(v.Stage.Value))]
		column := columnOf(x, i)
		v.Plane.Labels = append(v.Plane.Labels, tip.tipLabel(name, role))
		v.Handles = append(v.Handles, Handle{
			Label: "Column " + Plain(float64(i+1)) + " of X", X: column.x, Y: column.y,
			XField: v.Matrix.Field(0, i), YField: v.Matrix.Field(1, i), Step: 0.05, Role: figure.Accent,
		})
	}
	v.Plane.Labels = merged(v.Plane.X.Max, v.Plane.Labels...)
	v.Plane.Summary = "The unit circle, with two arrows and a letter F, on its way to the dashed ellipse that X makes of it."
	v.Plane.Table = pointTable([]string{"First arrow", "Second arrow"}, tips...)
	return v, nil
}
