package figure

import (
	"image/color"
	"strconv"
)

// Role is what a series stands for. The page's stylesheet gives each role its colour.
type Role string

// The roles. The zero Role is Ink.
const (
	Ink    Role = ""
	Muted  Role = "muted"
	Faint  Role = "faint" // discarded, or in the background
	Accent Role = "accent"
	U      Role = "u"
	Sigma  Role = "sigma"
	V      Role = "v"
	Good   Role = "good"
	Bad    Role = "bad"

	rule Role = "rule"
)

// Categories is the number of groups that can be told apart.
const Categories = 10

// Category returns the role and marker of the group with index i, counted from 0.
func Category(i int) (Role, Marker) {
	return Role("cat-" + strconv.Itoa(i%Categories+1)), Marker(i % int(markerCount))
}

// printColours are the light theme's, for files that have no stylesheet.
var printColours = map[Role]uint32{
	Ink: 0x1d1f24, Muted: 0x5a5e66, Faint: 0xa9abb0, rule: 0xe0ddd6, Accent: 0x6a3fb5,
	U: 0x0b66b0, Sigma: 0xb04c00, V: 0x00755a, Good: 0x1a7038, Bad: 0xb3261e,
	"cat-1": 0x0072b2, "cat-2": 0xc25400, "cat-3": 0x00805d, "cat-4": 0xb0478a, "cat-5": 0x8a6d00,
	"cat-6": 0x5b47c2, "cat-7": 0x007f8f, "cat-8": 0xb81f3a, "cat-9": 0x587a12, "cat-10": 0x5a5e66,
}

// paint is the colour that we hand to gonum/plot. A file's canvas asks it for RGBA;
// the page's canvas asks it for classes.
type paint struct {
	role  Role
	tint  bool // see-through, for areas
	class string
}

func (p paint) RGBA() (r, g, b, a uint32) {
	c := rgb(printColours[p.role])
	if p.tint {
		c.A = 40
	}
	return c.RGBA()
}

// classes returns the CSS classes of a shape, which is "stroke", "fill", "dots" or "text".
func (p paint) classes(shape string) string {
	classes := "p-" + shape
	if p.role != Ink {
		classes += " p-" + string(p.role)
	}
	if p.tint {
		classes += " p-tint"
	}
	if p.class != "" {
		classes += " " + p.class
	}
	return classes
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}
