package figure

import (
	"fmt"
	"html"
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
)

const fullTurn = 2 * math.Pi

// Drawing is a plot ready for a page.
type Drawing struct {
	Width, Height float64
	Frame         Frame
	Body          string // the SVG elements that go inside the root; all text in them is escaped
}

// Draw returns the plot as SVG with no colour or style in it, only classes.
func (p Plot) Draw() Drawing {
	width, height := p.size()
	page := &pageCanvas{Canvas: new(recorder.Canvas), height: vg.Length(height)}
	frame := p.paintOn(page)
	page.endPath()
	return Drawing{Width: width, Height: height, Frame: frame, Body: string(page.out)}
}

// Attributes returns those of the SVG root. static/js/plot.js reads the data ones to map a pointer to the data.
func (d Drawing) Attributes() map[string]any {
	f := d.Frame
	return map[string]any{
		"viewBox":   fmt.Sprintf("0 0 %g %g", d.Width, d.Height),
		"data-area": fmt.Sprintf("%.2f %.2f %.2f %.2f", f.Left, f.Top, f.Right, f.Bottom),
		"data-x":    f.X.attribute(),
		"data-y":    f.Y.attribute(),
	}
}

func (s Scale) attribute() string {
	if s.Log {
		return fmt.Sprintf("%g %g log", s.Low, s.High)
	}
	return fmt.Sprintf("%g %g", s.Low, s.High)
}

// pageCanvas is the vg.Canvas of pages. Consecutive shapes that look alike become one path,
// written in relative steps of a tenth of a pixel.
type pageCanvas struct {
	vg.Canvas // takes the calls that our plots never make: transforms, images and plain strings
	height    vg.Length
	out       []byte
	pen       look // of the next shape
	open      look // of the path being written, if any
	x, y      int  // where that path has got to
}

type look struct {
	shape  string
	paint  paint
	width  vg.Length
	dashes [2]vg.Length
}

// pageUnder finds the page's canvas, if that is what lies under gonum's wrappers.
func pageUnder(c vg.Canvas) (*pageCanvas, bool) {
	for {
		switch inner := c.(type) {
		case draw.Canvas:
			c = inner.Canvas
		case *draw.Canvas:
			c = inner.Canvas
		default:
			page, ok := c.(*pageCanvas)
			return page, ok
		}
	}
}

func (c *pageCanvas) SetLineWidth(width vg.Length) { c.pen.width = width }

func (c *pageCanvas) SetColor(colour color.Color) { c.pen.paint, _ = colour.(paint) }

func (c *pageCanvas) SetLineDash(pattern []vg.Length, _ vg.Length) {
	c.pen.dashes = [2]vg.Length{}
	copy(c.pen.dashes[:], pattern)
}

func (c *pageCanvas) Stroke(path vg.Path) {
	if c.pen.width > 0 {
		c.pen.shape = "stroke"
		c.trace(c.pen, path)
	}
}

func (c *pageCanvas) Fill(path vg.Path) { c.trace(look{shape: "fill", paint: c.pen.paint}, path) }

// dot draws a disc as a stroke of no length with round ends, in a tenth of the bytes of a circle.
func (c *pageCanvas) dot(at vg.Point, radius vg.Length) {
	c.beginPath(look{shape: "dots", paint: c.pen.paint, width: 2 * radius})
	c.step('m', at)
	c.out = append(c.out, "h0"...)
}

func (c *pageCanvas) trace(l look, path vg.Path) {
	c.beginPath(l)
	var startX, startY int
	for _, part := range path {
		switch part.Type {
		case vg.MoveComp:
			c.step('m', part.Pos)
			startX, startY = c.x, c.y
		case vg.LineComp:
			c.step('l', part.Pos)
		case vg.ArcComp: // always a whole ring, begun at its right
			c.out = fmt.Appendf(c.out, "a%[1]g %[1]g 0 1 0 0 .01", part.Radius)
		case vg.CloseComp:
			c.out = append(c.out, 'z')
			c.x, c.y = startX, startY
		}
	}
}

func (c *pageCanvas) beginPath(l look) {
	if l == c.open {
		return
	}
	c.endPath()
	c.open, c.x, c.y = l, 0, 0
	c.out = fmt.Appendf(c.out, `<path class="%s"`, html.EscapeString(l.paint.classes(l.shape)))
	if l.width > 0 {
		c.out = fmt.Appendf(c.out, ` stroke-width="%g"`, l.width)
	}
	if l.dashes[0] > 0 {
		c.out = fmt.Appendf(c.out, ` stroke-dasharray="%g %g"`, l.dashes[0], l.dashes[1])
	}
	c.out = append(c.out, ` d="`...)
}

func (c *pageCanvas) endPath() {
	if c.open != (look{}) {
		c.out = append(c.out, `"/>`...)
		c.open = look{}
	}
}

func (c *pageCanvas) step(command byte, to vg.Point) {
	x, y := int(math.Round(float64(10*to.X))), int(math.Round(float64(10*(c.height-to.Y))))
	c.out = appendTenths(append(c.out, command), x-c.x)
	if y >= c.y {
		c.out = append(c.out, ' ')
	}
	c.out = appendTenths(c.out, y-c.y)
	c.x, c.y = x, y
}

func appendTenths(out []byte, tenths int) []byte {
	if tenths < 0 {
		out, tenths = append(out, '-'), -tenths
	}
	if tenths >= 10 || tenths == 0 {
		out = strconv.AppendInt(out, int64(tenths/10), 10)
	}
	if tenths%10 != 0 {
		out = append(out, '.', byte('0'+tenths%10))
	}
	return out
}

// text writes real text. It is anchored, not placed by its measured width, because the page's font is not ours.
func (c *pageCanvas) text(spans []span, style draw.TextStyle, baseline vg.Point) {
	c.endPath()
	c.SetColor(style.Color)
	c.out = fmt.Appendf(c.out, `<text class="%s" x="%.1f" y="%.1f" font-size="%g"`,
		c.pen.paint.classes("text"), baseline.X, c.height-baseline.Y, style.Font.Size)
	switch style.XAlign {
	case draw.XCenter:
		c.out = append(c.out, ` text-anchor="middle"`...)
	case draw.XRight:
		c.out = append(c.out, ` text-anchor="end"`...)
	}
	c.out = append(c.out, '>')
	var rise vg.Length
	for _, s := range spans {
		if s.rise == 0 && rise == 0 {
			c.out = append(c.out, html.EscapeString(s.text)...)
			continue
		}
		c.out = fmt.Appendf(c.out, `<tspan dy="%.1f" font-size="%.1f">%s</tspan>`,
			(rise-s.rise)*style.Font.Size, s.scale()*style.Font.Size, html.EscapeString(s.text))
		rise = s.rise
	}
	c.out = append(c.out, "</text>"...)
}
