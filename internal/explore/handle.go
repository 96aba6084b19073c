package explore

import (
	"fmt"

	"svdlab/internal/figure"
)

// Handle is a point of a plot that the reader drags. Dragging types into fields of the same
// figure, entries of a matrix or sliders, so those fields are its typed alternative.
type Handle struct {
	Label          string
	X, Y           float64
	XField, YField string
	Track          string  // when set, the handle keeps to this curve, and XField alone takes its place on it
	Step           float64 // the grid that a dragged value snaps to, and the move of an arrow key
	Role           figure.Role
}

// lineTrack is the line from + t·along. The field takes t.
func lineTrack(from, along vec2) string { return fmt.Sprint("line ", from.x, from.y, along.x, along.y) }

// circleTrack is a circle. The field takes the angle in degrees.
func circleTrack(centre vec2, radius float64) string {
	return fmt.Sprint("circle ", centre.x, centre.y, radius)
}

// handleOn returns a handle that moves a slider.
func handleOn(s Slider, label string, at vec2, track string, role figure.Role) Handle {
	return Handle{Label: label, X: at.x, Y: at.y, XField: s.Name, Track: track, Step: s.Step, Role: role}
}

// Within returns the handle's pixel in a drawing. One that is out of range waits at the edge, where it can be reached.
func (h Handle) Within(frame figure.Frame) (x, y float64) {
	x, y = frame.Pixel(h.X, h.Y)
	return max(frame.Left, min(frame.Right, x)), max(frame.Top, min(frame.Bottom, y))
}
