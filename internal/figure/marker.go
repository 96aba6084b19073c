package figure

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Marker is the shape of a dot.
type Marker int

// The markers.
const (
	Circle Marker = iota
	Triangle
	Square
	Cross
	Diamond
	Ring
	Plus
	Wedge
	HollowSquare
	HollowTriangle
	markerCount
)

var (
	triangle = []vg.Point{{Y: 1.3}, {X: -1.2, Y: -0.8}, {X: 1.2, Y: -0.8}}
	square   = []vg.Point{{X: -0.9, Y: -0.9}, {X: 0.9, Y: -0.9}, {X: 0.9, Y: 0.9}, {X: -0.9, Y: 0.9}}

	// corners are for a radius of 1.
	corners = map[Marker][]vg.Point{
		Triangle: triangle, HollowTriangle: triangle, Square: square, HollowSquare: square,
		Diamond: {{Y: 1.3}, {X: -1.3}, {Y: -1.3}, {X: 1.3}},
		Wedge:   {{Y: -1.3}, {X: 1.2, Y: 0.8}, {X: -1.2, Y: 0.8}},
		Cross:   {{X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}},
		Plus:    {{X: -1.3}, {X: 1.3}, {Y: -1.3}, {Y: 1.3}},
	}
)

// DrawGlyph makes a Marker a draw.GlyphDrawer.
func (m Marker) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	if m == Circle {
		if page, ok := pageUnder(c.Canvas); ok {
			page.dot(at, style.Radius)
		} else {
			draw.CircleGlyph{}.DrawGlyph(c, style, at)
		}
		return
	}
	var path vg.Path
	twoStrokes := m == Cross || m == Plus
	for i, corner := range corners[m] {
		if p := at.Add(corner.Scale(style.Radius)); i == 0 || twoStrokes && i == 2 {
			path.Move(p)
		} else {
			path.Line(p)
		}
	}
	if m == Ring {
		path.Move(at.Add(vg.Point{X: style.Radius}))
		path.Arc(at, style.Radius, 0, fullTurn)
	}
	if !twoStrokes {
		path.Close()
	}
	if twoStrokes || m == Ring || m == HollowSquare || m == HollowTriangle {
		c.SetLineStyle(draw.LineStyle{Color: style.Color, Width: min(1.5, style.Radius/2)})
		c.Stroke(path)
	} else {
		c.Fill(path)
	}
}
