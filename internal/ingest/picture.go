package ingest

import "bytes"

// Picture is an image as the lab uses it: upright, opaque, in sRGB, 8 bits to a sample.
type Picture struct {
	Width, Height int
	// Planes holds one plane (grey) or three (red, green, blue), each Height rows of Width samples.
	Planes [][]uint8
}

// Grey returns the picture's luma, 0.299 R + 0.587 G + 0.114 B. A grey picture is returned as it is.
func (p *Picture) Grey() *Picture {
	if len(p.Planes) == 1 {
		return p
	}
	red, green, blue := p.Planes[0], p.Planes[1], p.Planes[2]
	luma := make([]uint8, len(red))
	for i := range luma {
		luma[i] = uint8((299*uint32(red[i]) + 587*uint32(green[i]) + 114*uint32(blue[i]) + 500) / 1000)
	}
	return &Picture{Width: p.Width, Height: p.Height, Planes: [][]uint8{luma}}
}

// Resized returns the picture scaled down so that its longer side is side pixels.
// A picture that already fits is returned as it is, and so is any picture when side is 0.
func (p *Picture) Resized(side int) *Picture {
	width, height := fitWithin(p.Width, p.Height, side)
	if width == p.Width && height == p.Height {
		return p
	}
	small := &Picture{Width: width, Height: height}
	for _, samples := range p.Planes {
		small.Planes = append(small.Planes, newPlane(samples, p.Width, p.Height).resampled(width, height))
	}
	return small
}

// fitWithin scales a size down, keeping its shape, until neither side is longer than side.
func fitWithin(width, height, side int) (int, int) {
	longer := max(width, height)
	if side <= 0 || longer <= side {
		return width, height
	}
	scale := func(n int) int { return max(1, (n*side+longer/2)/longer) }
	return scale(width), scale(height)
}

// hasEqualPlanes reports whether p is stored in colour although every pixel is grey.
func (p *Picture) hasEqualPlanes() bool {
	return len(p.Planes) == 3 && bytes.Equal(p.Planes[0], p.Planes[1]) && bytes.Equal(p.Planes[0], p.Planes[2])
}
