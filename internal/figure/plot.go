// Package figure draws data plots with gonum/plot, in the page's own style, and matrices as pictures.
//
// A Plot is a plain value. Draw turns it into SVG for a page, where classes stand in for colours so that
// static/css/plot.css can theme it; Export turns it into a file that stands alone.
// In any text of a plot, _{…} is a subscript and ^{…} a superscript.
package figure

import "math"

// Plot describes one plot. Any numbers are safe: NaN is a gap, and an infinity lies at the edge of its axis.
type Plot struct {
	// Width and Height are in CSS pixels, 400×260 when zero. The page scales the drawing to its box,
	// so a plot much wider than 400 is hard to read on a phone.
	Width, Height float64
	X, Y          Axis
	Equal         bool     // a unit is as long on X as on Y, so that right angles look right
	Series        []Series // drawn in order
	Labels        []Label
	Summary       string // what the plot shows, in a sentence, for those who cannot see it
	Table         Table
}

// Axis describes one direction of a plot.
type Axis struct {
	Label    string
	Log      bool    // zero and negative values sit on a floor marked 0
	Min, Max float64 // a fixed range when Min < Max; otherwise the range fits the data
	Integer  bool    // ticks at whole numbers only
	Ticks    []Tick  // replaces the automatic ticks when not nil
}

// Tick is a labelled place on an axis.
type Tick struct {
	At    float64
	Label string
}

// Kind is the way in which a series is drawn.
type Kind int

// The kinds of series.
const (
	Line     Kind = iota
	Dots          // a marker at each point
	Stems         // a marker on a line that rises from zero
	Bars          // 0.7 of a unit wide, from zero
	Area          // a tint between the points and zero
	Segments      // points 1 to 2, 3 to 4, and so on
	Arrows        // segments with a head
)

// Dash is the pattern of a line.
type Dash int

// The patterns.
const (
	Solid Dash = iota
	Dashed
	Dotted
)

// Series is a list of points and the way to draw them.
type Series struct {
	Kind   Kind
	X, Y   []float64
	Role   Role
	Dash   Dash
	Marker Marker
	Size   float64 // a marker's radius, or else the line's width, in pixels; a default when zero
	Name   string  // when set, the series has an entry in a key above the plot; prefer a Label
	Class  string  // an extra CSS class on the series' paths
}

// Side says where a label lies from its point.
type Side int

// The sides.
const (
	Right Side = iota
	Left
	Above
	Below
	AboveRight
	AboveLeft
	BelowRight
	BelowLeft
	Centre
)

// Label is text beside a point. It is moved as far as needed to stay inside the data area.
type Label struct {
	X, Y float64
	Text string
	Role Role
	Side Side
}

// Count returns the n values first, first + 1, …, the usual X of a spectrum.
func Count(first, n int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = float64(first + i)
	}
	return values
}

// Horizontal returns a thin dashed line across the plot at height y.
func Horizontal(y float64, role Role) Series {
	return Series{X: []float64{math.Inf(-1), math.Inf(1)}, Y: []float64{y, y}, Role: role, Dash: Dashed, Size: 1}
}

// Vertical returns a thin dashed line up the plot at x.
func Vertical(x float64, role Role) Series {
	s := Horizontal(x, role)
	s.X, s.Y = s.Y, s.X
	return s
}

// Point returns one prominent marker.
func Point(x, y float64, role Role) Series {
	return Series{Kind: Dots, X: []float64{x}, Y: []float64{y}, Role: role, Size: 4.5}
}

func (p Plot) size() (width, height float64) {
	if p.Width == 0 {
		return 400, 260
	}
	return p.Width, p.Height
}

func (s Series) risesFromZero() bool { return s.Kind == Stems || s.Kind == Bars || s.Kind == Area }
