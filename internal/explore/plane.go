package explore

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/figure"
)

// vec2 is a point of the plane.
type vec2 struct{ x, y float64 }

func direction(degrees float64) vec2 {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return vec2{cos, sin}
}

func columnOf(m mat.Matrix, j int) vec2 { return vec2{m.At(0, j), m.At(1, j)} }

func (p vec2) times(s float64) vec2 { return vec2{s * p.x, s * p.y} }
func (p vec2) dot(q vec2) float64   { return p.x*q.x + p.y*q.y }
func (p vec2) length() float64      { return math.Hypot(p.x, p.y) }
func (p vec2) degrees() float64     { return math.Atan2(p.y, p.x) * 180 / math.Pi }

// through returns Mp, for a 2×2 matrix M.
func (p vec2) through(m mat.Matrix) vec2 {
	return vec2{m.At(0, 0)*p.x + m.At(0, 1)*p.y, m.At(1, 0)*p.x + m.At(1, 1)*p.y}
}

// tipLabel labels an arrow from the origin, on the side away from its shaft.
func (p vec2) tipLabel(text string, role figure.Role) figure.Label {
	sides := [...]figure.Side{figure.Left, figure.BelowLeft, figure.Below, figure.BelowRight, figure.Right, figure.AboveRight, figure.Above, figure.AboveLeft, figure.Left}
	return figure.Label{X: p.x, Y: p.y, Text: text, Role: role, Side: sides[int(math.Round(p.degrees()/45))+4]}
}

// merged joins labels that would be written over one another, on a plane that reaches ±reach.
func merged(reach float64, labels ...figure.Label) (apart []figure.Label) {
	for _, label := range labels {
		near := func(other figure.Label) bool { return math.Hypot(label.X-other.X, label.Y-other.Y) < reach/12 }
		if i := slices.IndexFunc(apart, near); i >= 0 {
			apart[i].Text, apart[i].Role = apart[i].Text+", "+label.Text, figure.Ink
		} else {
			apart = append(apart, label)
		}
	}
	return apart
}

// traced returns the series with the points added to it.
func traced(s figure.Series, points ...vec2) figure.Series {
	for _, p := range points {
		s.X, s.Y = append(s.X, p.x), append(s.Y, p.y)
	}
	return s
}

func arrowTo(p vec2, role figure.Role, width float64) figure.Series {
	return traced(figure.Series{Kind: figure.Arrows, Role: role, Size: width}, vec2{}, p)
}

var unitCircle = func() (points []vec2) {
	for degrees := 0.0; degrees <= 360; degrees += 4 {
		points = append(points, direction(degrees))
	}
	return points
}()

func imageOf(shape []vec2, m mat.Matrix) []vec2 {
	image := make([]vec2, len(shape))
	for i, p := range shape {
		image[i] = p.through(m)
	}
	return image
}

// planeFor returns an empty square plot that reaches both ±largest and ±least.
// A handle stops at the edge, so no drag can make the plot grow under the pointer.
func planeFor(largest, least float64) figure.Plot {
	reach := least
	if largest > least {
		reach = math.Exp2(math.Ceil(math.Log2(largest)))
	}
	axis := figure.Axis{Min: -reach, Max: reach}
	return figure.Plot{Width: 400, Height: 390, X: axis, Y: axis, Equal: true}
}
