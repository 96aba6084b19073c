package figure

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Frame says where the data lie in a drawing, in its own pixels, counted from the top left.
type Frame struct {
	Left, Top, Right, Bottom float64
	X, Y                     Scale
}

// Pixel returns the place of the data point (x, y).
func (f Frame) Pixel(x, y float64) (px, py float64) {
	return f.Left + f.X.Fraction(x)*(f.Right-f.Left), f.Bottom - f.Y.Fraction(y)*(f.Bottom-f.Top)
}

const (
	rowHeight = 18 // of the heading: the Y axis's label and the key
	edge      = 6  // room for a marker that lies on the edge of the data area
)

// paintOn lays the plot out and draws it. The layout depends on the axes and the key alone,
// so with fixed ranges nothing shifts when the data move.
func (p Plot) paintOn(canvas vg.Canvas) Frame {
	width, height := p.size()
	xScale, yScale := p.scales()
	whole := draw.NewCanvas(canvas, vg.Length(width), vg.Length(height))
	body := draw.Crop(whole, 1, -edge, 1, -p.paintHeading(whole)-edge)

	chart := plot.New()
	chart.BackgroundColor = nil
	yTicks := yScale.ticks(p.Y, max(3, int(height/42)))
	for i, tick := range yTicks {
		yTicks[i].Label = shortened(tick.Label, tickSize, vg.Length(width/3))
	}
	styleAxis(&chart.X, fitTicks(xScale, p.X, width))
	styleAxis(&chart.Y, yTicks)
	chart.X.Label.Text = shortened(p.X.Label, labelSize, vg.Length(0.8*width))
	chart.X.Label.TextStyle = textStyle(labelSize, Muted, draw.XCenter, draw.YBottom)
	chart.X.Label.Padding = 1
	chart.X.Tick.Label = textStyle(tickSize, Muted, draw.XCenter, draw.YTop)
	chart.Y.Tick.Label = textStyle(tickSize, Muted, draw.XRight, draw.YCenter)
	chart.Y.Color, chart.Y.Width, chart.Y.Tick.Length = paint{role: rule}, 0, 0

	grid := plotter.NewGrid()
	grid.Horizontal = draw.LineStyle{Color: paint{role: rule}, Width: 1}
	grid.Vertical.Color = nil
	if p.Equal {
		grid.Vertical = grid.Horizontal
		body = cropToRatio(body, chart.DataCanvas(body), (xScale.High-xScale.Low)/(yScale.High-yScale.Low))
	}
	chart.Add(grid)
	if yScale.hasFloor {
		chart.Add(newLayer(floorBreak(), Scale{High: 1}, Scale{High: 1}))
	}
	for _, s := range p.Series {
		chart.Add(newLayer(s, xScale, yScale))
	}
	chart.Draw(body)

	area := chart.DataCanvas(body)
	for _, label := range p.Labels {
		label.paintOn(area, xScale, yScale)
	}
	return Frame{
		Left: float64(area.Min.X), Right: float64(area.Max.X),
		Top: height - float64(area.Max.Y), Bottom: height - float64(area.Min.Y),
		X: xScale, Y: yScale,
	}
}

func (p Plot) scales() (x, y Scale) {
	var xs, ys [][]float64
	for _, s := range p.Series {
		xs, ys = append(xs, s.X), append(ys, s.Y)
		if s.risesFromZero() && !p.Y.Log {
			ys = append(ys, []float64{0})
		}
		if s.Kind == Bars && len(s.X) > 0 {
			xs = append(xs, []float64{s.X[0] - barWidth/2, s.X[len(s.X)-1] + barWidth/2})
		}
	}
	return newScale(p.X, xs), newScale(p.Y, ys)
}

// fitTicks returns as many ticks for the X axis as have room for their labels.
func fitTicks(scale Scale, axis Axis, width float64) []Tick {
	for limit := max(2, int(width/50)); ; limit-- {
		ticks := scale.ticks(axis, limit)
		widest := 0.0
		for _, t := range ticks {
			widest = max(widest, float64(textWidth(t.Label, tickSize)))
		}
		if limit == 2 || (widest+10)*float64(len(ticks)) < width-40 {
			return ticks
		}
	}
}

func styleAxis(axis *plot.Axis, ticks []Tick) {
	marks := make(plot.ConstantTicks, len(ticks))
	for i, t := range ticks {
		marks[i] = plot.Tick{Value: t.At, Label: t.Label}
	}
	line := draw.LineStyle{Color: paint{role: Faint}, Width: 1}
	axis.Min, axis.Max, axis.Padding = 0, 1, 4
	axis.LineStyle, axis.Tick.LineStyle = line, line
	axis.Tick.Length, axis.Tick.Marker = 4, marks
}

// floorBreak is the pair of slashes that marks the gap between a log axis and its floor.
func floorBreak() Series {
	const low, high, apart = 0.35 * floorShare, 0.55 * floorShare, 0.2 * floorShare
	return Series{
		Kind: Segments, Role: Muted, Size: 1, Class: "p-floor",
		X: []float64{0, 0.025, 0, 0.025}, Y: []float64{low, high, low + apart, high + apart},
	}
}

// cropToRatio trims body so that its data area is ratio times as wide as it is high.
func cropToRatio(body, area draw.Canvas, ratio float64) draw.Canvas {
	size := area.Size()
	if !(ratio > 0.1 && ratio < 10) {
		return body
	}
	if spare := size.X - size.Y*vg.Length(ratio); spare > 0 {
		return draw.Crop(body, 0, -spare, 0, 0)
	}
	return draw.Crop(body, 0, 0, size.Y-size.X/vg.Length(ratio), 0)
}

// paintHeading writes the Y axis's label, level so that it is easy to read, and then the key.
// It returns the height that they take.
func (p Plot) paintHeading(c draw.Canvas) vg.Length {
	const swatch, gap = 20, 12
	at := vg.Point{X: 1, Y: c.Max.Y - rowHeight/2}
	if p.Y.Label != "" {
		label := shortened(p.Y.Label, labelSize, c.Max.X)
		c.FillText(textStyle(labelSize, Muted, draw.XLeft, middle), at, label)
		at.X += textWidth(label, labelSize) + 1.5*gap
	}
	for _, s := range p.Series {
		if s.Name == "" {
			continue
		}
		name := shortened(s.Name, tickSize, c.Max.X/2)
		width := swatch + textWidth(name, tickSize)
		if at.X+width > c.Max.X {
			at = vg.Point{X: 1, Y: at.Y - rowHeight}
		}
		s.paintSwatch(c, at, swatch-4)
		c.FillText(textStyle(tickSize, Ink, draw.XLeft, middle), at.Add(vg.Point{X: swatch}), name)
		at.X += width + gap
	}
	if at.X == 1 {
		return 0
	}
	return c.Max.Y - at.Y + rowHeight/2
}

var sideOffsets = [...]vg.Point{
	Right: {X: 1}, Left: {X: -1}, Above: {Y: 1}, Below: {Y: -1},
	AboveRight: {X: 1, Y: 1}, AboveLeft: {X: -1, Y: 1}, BelowRight: {X: 1, Y: -1}, BelowLeft: {X: -1, Y: -1},
	Centre: {},
}

func (l Label) paintOn(area draw.Canvas, x, y Scale) {
	if math.IsNaN(l.X) || math.IsNaN(l.Y) {
		return
	}
	const clearance = 6
	side, half := sideOffsets[l.Side], textWidth(l.Text, labelSize)/2
	centre := vg.Point{
		X: area.X(x.Fraction(l.X)) + side.X*(half+clearance),
		Y: area.Y(y.Fraction(l.Y)) + side.Y*(labelSize/2+clearance-1),
	}
	centre.X = max(area.Min.X+half, min(area.Max.X-half, centre.X))
	centre.Y = max(area.Min.Y+labelSize/2, min(area.Max.Y-labelSize/3, centre.Y))
	style := textStyle(labelSize, l.Role, draw.XCenter, middle)
	style.Color = paint{role: l.Role, class: "p-label"}
	area.FillText(style, centre, l.Text)
}
