package figure

import (
	"cmp"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const barWidth = 0.7

var dashPatterns = [...][]vg.Length{Solid: nil, Dashed: {5, 4}, Dotted: {1, 4}}

// layer is a series as a plot.Plotter.
type layer struct {
	Series
	x, y Scale
}

func newLayer(s Series, x, y Scale) layer { return layer{Series: s, x: x, y: y} }

func (l layer) Plot(c draw.Canvas, _ *plot.Plot) {
	// A little slack keeps points that lie exactly on an edge from being clipped by rounding.
	clip := draw.Crop(c, -0.01, 0.01, -0.01, 0.01)
	zero := max(c.Min.Y, min(c.Max.Y, c.Y(l.y.Fraction(0))))
	for _, run := range l.runs(c) {
		switch l.Kind {
		case Line:
			clip.StrokeLines(l.lineStyle(), clip.ClipLinesXY(run)...)
		case Dots:
			l.paintMarkers(clip, run)
		case Stems:
			stem := draw.LineStyle{Color: l.paint(), Width: 1}
			for _, p := range run {
				clip.StrokeLines(stem, clip.ClipLinesXY([]vg.Point{{X: p.X, Y: zero}, p})...)
			}
			l.paintMarkers(clip, run)
		case Bars:
			half := (c.X(l.x.Fraction(1+barWidth)) - c.X(l.x.Fraction(1))) / 2
			for _, p := range run {
				fillUnder(clip, l.paint(), []vg.Point{{X: p.X - half, Y: p.Y}, {X: p.X + half, Y: p.Y}}, zero)
			}
		case Area:
			fillUnder(clip, l.paint(), run, zero)
		case Segments, Arrows:
			for i := 0; i+1 < len(run); i += 2 {
				l.paintSegment(clip, run[i], run[i+1])
			}
		}
	}
}

// runs returns the series' points on the canvas, split wherever one is NaN.
func (l layer) runs(c draw.Canvas) [][]vg.Point {
	var runs [][]vg.Point
	run := make([]vg.Point, 0, len(l.Y))
	for i := range min(len(l.X), len(l.Y)) + 1 {
		if i < len(l.X) && i < len(l.Y) && !math.IsNaN(l.X[i]) && !math.IsNaN(l.Y[i]) {
			run = append(run, vg.Point{X: c.X(l.x.Fraction(l.X[i])), Y: c.Y(l.y.Fraction(l.Y[i]))})
		} else if len(run) > 0 {
			runs, run = append(runs, run), run[len(run):]
		}
	}
	return runs
}

func (s Series) paint() paint { return paint{role: s.Role, tint: s.Kind == Area, class: s.Class} }

func (s Series) lineStyle() draw.LineStyle {
	return draw.LineStyle{Color: s.paint(), Width: vg.Length(cmp.Or(s.Size, 2)), Dashes: dashPatterns[s.Dash]}
}

func (s Series) paintMarkers(c draw.Canvas, points []vg.Point) {
	style := draw.GlyphStyle{Color: s.paint(), Radius: vg.Length(cmp.Or(s.Size, 2.5)), Shape: s.Marker}
	for _, p := range points {
		c.DrawGlyph(style, p)
	}
}

func (s Series) paintSegment(c draw.Canvas, from, to vg.Point) {
	const headLength, headWidth = 9, 4
	along := to.Sub(from)
	if length := vg.Length(math.Hypot(float64(along.X), float64(along.Y))); s.Kind == Arrows && length > headLength {
		along = along.Scale(1 / length)
		across := vg.Point{X: -along.Y, Y: along.X}.Scale(headWidth)
		neck := to.Sub(along.Scale(headLength))
		c.FillPolygon(s.paint(), c.ClipPolygonXY([]vg.Point{to, neck.Add(across), neck.Sub(across)}))
		to = neck
	}
	c.StrokeLines(s.lineStyle(), c.ClipLinesXY([]vg.Point{from, to})...)
}

// paintSwatch draws the series' sample in the key, from left to width further on.
func (s Series) paintSwatch(c draw.Canvas, left vg.Point, width vg.Length) {
	s.Class = ""
	right := left.Add(vg.Point{X: width})
	switch s.Kind {
	case Dots, Stems:
		s.Size = 3.5
		s.paintMarkers(c, []vg.Point{right.Sub(vg.Point{X: 4})})
	case Bars, Area:
		up := vg.Point{Y: 4}
		fillUnder(c, s.paint(), []vg.Point{left.Add(up), right.Add(up)}, left.Y-up.Y)
	default:
		s.paintSegment(c, left, right)
	}
}

// fillUnder fills between the points and the height base.
func fillUnder(c draw.Canvas, colour paint, points []vg.Point, base vg.Length) {
	outline := append([]vg.Point{{X: points[len(points)-1].X, Y: base}, {X: points[0].X, Y: base}}, points...)
	c.FillPolygon(colour, c.ClipPolygonXY(outline))
}
