package figure

import (
	"regexp"
	"sync"

	"codeberg.org/go-fonts/stix/stix2mathregular"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	tickSize  = 12
	labelSize = 13

	// The heights of a line of text, as shares of its size.
	ascent, descent = 0.95, 0.25

	// middle centres digits on a point. gonum's own alignments expect the caller to add the descent.
	middle draw.YAlignment = -0.3
)

// span is a piece of text at one height: rise is 0 on the baseline, and is a share of the font's size.
type span struct {
	text string
	rise vg.Length
}

func (s span) scale() vg.Length {
	if s.rise != 0 {
		return 0.78
	}
	return 1
}

var script = regexp.MustCompile(`[_^]\{[^{}]+\}`)

func splitScripts(s string) []span {
	var spans []span
	done := 0
	for _, match := range script.FindAllStringIndex(s, -1) {
		if match[0] > done {
			spans = append(spans, span{text: s[done:match[0]]})
		}
		rise := vg.Length(0.38)
		if s[match[0]] == '_' {
			rise = -0.22
		}
		spans = append(spans, span{text: s[match[0]+2 : match[1]-1], rise: rise})
		done = match[1]
	}
	if done < len(s) {
		spans = append(spans, span{text: s[done:]})
	}
	return spans
}

// glyph is the shape of a character at size 1.
type glyph struct {
	advance vg.Length
	outline sfnt.Segments
}

// outlineSize is the size at which glyphs are loaded, in 26.6 fixed point.
const outlineSize = 1024 << 6

var (
	glyphs sync.Map // rune → glyph, for the characters that the fonts have

	// typefaces are Liberation Sans, then STIX Two Math for the symbols that it lacks.
	typefaces = sync.OnceValue(func() []*sfnt.Font {
		symbols, err := sfnt.Parse(stix2mathregular.TTF)
		if err != nil {
			panic(err)
		}
		return []*sfnt.Font{font.DefaultCache.Lookup(font.Font{Typeface: "Liberation", Variant: "Sans"}, 1).Face, symbols}
	})
)

func glyphOf(r rune) glyph {
	if g, ok := glyphs.Load(r); ok {
		return g.(glyph)
	}
	for _, face := range typefaces() {
		index, err := face.GlyphIndex(nil, r)
		if err != nil || index == 0 {
			continue
		}
		advance, _ := face.GlyphAdvance(nil, index, outlineSize, xfont.HintingNone)
		outline, _ := face.LoadGlyph(nil, index, outlineSize, nil)
		g := glyph{advance: vg.Length(advance) / outlineSize, outline: outline}
		glyphs.Store(r, g)
		return g
	}
	return glyph{advance: 1, outline: glyphOf('?').outline}
}

func textWidth(s string, size vg.Length) vg.Length {
	var width vg.Length
	for _, span := range splitScripts(s) {
		for _, r := range span.text {
			width += glyphOf(r).advance * span.scale()
		}
	}
	return width * size
}

// shortened cuts a user's long name down to the given width.
func shortened(s string, size, width vg.Length) string {
	const longest = 100
	runes := []rune(s)
	for n := min(len(runes), longest); n > 0 && textWidth(s, size) > width; n-- {
		s = string(runes[:n]) + "…"
	}
	return s
}

func textStyle(size vg.Length, role Role, x draw.XAlignment, y draw.YAlignment) text.Style {
	return text.Style{Color: paint{role: role}, Font: font.Font{Size: size}, XAlign: x, YAlign: y, Handler: typesetter{}}
}

// typesetter is our text.Handler. On a page it writes text; in a file it fills outlines,
// because gonum's PDF text has no Greek and a reader of the SVG may lack the fonts.
type typesetter struct{}

func (typesetter) Cache() *font.Cache { return font.DefaultCache }

func (typesetter) Lines(s string) []string { return []string{s} }

func (typesetter) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: ascent * f.Size, Descent: descent * f.Size, Height: (ascent + descent) * f.Size}
}

func (typesetter) Box(s string, f font.Font) (width, height, depth vg.Length) {
	return textWidth(s, f.Size), ascent * f.Size, descent * f.Size
}

func (typesetter) Draw(c vg.Canvas, s string, style text.Style, at vg.Point) {
	size := style.Font.Size
	at.Y += vg.Length(style.YAlign) * (ascent + descent) * size
	if page, ok := pageUnder(c); ok {
		page.text(splitScripts(s), style, at)
		return
	}
	at.X += vg.Length(style.XAlign) * textWidth(s, size)
	c.SetColor(style.Color)
	for _, span := range splitScripts(s) {
		for _, r := range span.text {
			g := glyphOf(r)
			if len(g.outline) > 0 {
				c.Fill(g.path(at.Add(vg.Point{Y: span.rise * size}), span.scale()*size))
			}
			at.X += g.advance * span.scale() * size
		}
	}
}

func (g glyph) path(origin vg.Point, size vg.Length) vg.Path {
	place := func(p fixed.Point26_6) vg.Point {
		return origin.Add(vg.Point{X: vg.Length(p.X), Y: -vg.Length(p.Y)}.Scale(size / outlineSize))
	}
	var path vg.Path
	var pen vg.Point
	for _, segment := range g.outline {
		a, b, c := place(segment.Args[0]), place(segment.Args[1]), place(segment.Args[2])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.Move(a)
			pen = a
		case sfnt.SegmentOpLineTo:
			path.Line(a)
			pen = a
		case sfnt.SegmentOpQuadTo: // PDF has cubics only
			path.CubeTo(pen.Add(a.Sub(pen).Scale(2.0/3)), b.Add(a.Sub(b).Scale(2.0/3)), b)
			pen = b
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(a, b, c)
			pen = c
		}
	}
	return path
}
