package ingest

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// raster is a decoded image at full size, before scaling and colour conversion.
type raster struct {
	width, height int
	channels      int // 1 (grey), 3 (RGB, or YCbCr when ycc is set) or 4 (CMYK)
	// channel gives one plane at a time, so that a large image is never held twice.
	channel func(c int) plane
	ycc     *yccCoding
	notes   []string
}

// scaled returns the raster's channels at the given size, with YCbCr turned into RGB.
func (r *raster) scaled(width, height int) *Picture {
	picture := &Picture{Width: width, Height: height}
	for c := range r.channels {
		picture.Planes = append(picture.Planes, r.channel(c).resampled(width, height))
	}
	if r.ycc != nil {
		r.ycc.toRGB(picture.Planes)
	}
	return picture
}

// rasterOf lays an image on white and rounds it to 8 bits. YCbCr is taken to be JPEG's.
func rasterOf(img image.Image) *raster {
	var r *raster
	switch m := img.(type) {
	case *image.YCbCr:
		return yccRaster(m, jpegCoding)
	case *image.Paletted:
		return palettedRaster(m)
	case *image.Gray:
		return interleaved(m.Rect, m.Pix, m.Stride, 1, pickSample(1))
	case *image.CMYK:
		return interleaved(m.Rect, m.Pix, m.Stride, 4, pickSample(4))
	case *image.RGBA:
		r = interleaved(m.Rect, m.Pix, m.Stride, 3, premultipliedOnWhite)
	case *image.NRGBA:
		r = interleaved(m.Rect, m.Pix, m.Stride, 3, straightOnWhite)
	case *image.Gray16:
		r = interleaved(m.Rect, m.Pix, m.Stride, 1, roundGrey16)
		r.notes = []string{noteDeep}
	case *image.RGBA64:
		r = interleaved(m.Rect, m.Pix, m.Stride, 3, premultiplied16OnWhite)
		r.notes = []string{noteDeep}
	case *image.NRGBA64:
		r = interleaved(m.Rect, m.Pix, m.Stride, 3, straight16OnWhite)
		r.notes = []string{noteDeep}
	default:
		return rasterOf(onCanvas(img, img.Bounds().Size(), image.Point{}))
	}
	if !img.(interface{ Opaque() bool }).Opaque() {
		r.notes = append(r.notes, noteOnWhite)
	}
	return r
}

const noteOnWhite = "The transparent parts were laid on white."

// onCanvas places an image on a transparent canvas, with its corner at the given point.
func onCanvas(img image.Image, size, at image.Point) *image.RGBA {
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(canvas, image.Rectangle{at, at.Add(img.Bounds().Size())}, img, img.Bounds().Min, draw.Src)
	return canvas
}

// rowReader fills dst with channel c of a row of pixels.
type rowReader func(dst, row []uint8, c int)

func interleaved(bounds image.Rectangle, pix []uint8, stride, channels int, read rowReader) *raster {
	width, height := bounds.Dx(), bounds.Dy()
	var samples []uint8
	return &raster{width: width, height: height, channels: channels, channel: func(c int) plane {
		if samples == nil {
			samples = make([]uint8, width*height)
		}
		inParallel(height, func(from, to int) {
			for y := from; y < to; y++ {
				read(samples[y*width:(y+1)*width], pix[y*stride:], c)
			}
		})
		return newPlane(samples, width, height)
	}}
}

func palettedRaster(m *image.Paletted) *raster {
	var onWhite [3][256]uint8
	for i, entry := range m.Palette[:min(len(m.Palette), 256)] {
		p := color.NRGBAModel.Convert(entry).(color.NRGBA)
		for c, v := range [3]uint8{p.R, p.G, p.B} {
			onWhite[c][i] = blendWithWhite(v, p.A)
		}
	}
	r := interleaved(m.Rect, m.Pix, m.Stride, 3, func(dst, row []uint8, c int) {
		for x := range dst {
			dst[x] = onWhite[c][row[x]]
		}
	})
	if !m.Opaque() {
		r.notes = []string{noteOnWhite}
	}
	return r
}

func pickSample(step int) rowReader {
	return func(dst, row []uint8, c int) {
		for x := range dst {
			dst[x] = row[step*x+c]
		}
	}
}

func blendWithWhite(v, alpha uint8) uint8 {
	return 255 - uint8((uint32(255-v)*uint32(alpha)+127)/255)
}

func straightOnWhite(dst, row []uint8, c int) {
	for x := range dst {
		dst[x] = blendWithWhite(row[4*x+c], row[4*x+3])
	}
}

func premultipliedOnWhite(dst, row []uint8, c int) {
	for x := range dst {
		dst[x] = uint8(min(int(row[4*x+c])+255-int(row[4*x+3]), 255))
	}
}

func sample16(row []uint8, i int) uint32 { return uint32(row[2*i])<<8 | uint32(row[2*i+1]) }

// round16 maps 0…65535 onto 0…255; 65535 = 255 · 257.
func round16(v uint32) uint8 { return uint8((v + 128) / 257) }

func roundGrey16(dst, row []uint8, _ int) {
	for x := range dst {
		dst[x] = round16(sample16(row, x))
	}
}

func straight16OnWhite(dst, row []uint8, c int) {
	for x := range dst {
		dst[x] = round16(0xffff - (0xffff-sample16(row, 4*x+c))*sample16(row, 4*x+3)/0xffff)
	}
}

func premultiplied16OnWhite(dst, row []uint8, c int) {
	for x := range dst {
		dst[x] = round16(min(sample16(row, 4*x+c)+0xffff-sample16(row, 4*x+3), 0xffff))
	}
}

// withAlpha returns the raster at full size with a separately coded plane of opacities.
func (r *raster) withAlpha(alpha []uint8) *image.NRGBA {
	planes := r.scaled(r.width, r.height).Planes
	if len(planes) == 1 {
		planes = slices.Repeat(planes, 3)
	}
	img := image.NewNRGBA(image.Rect(0, 0, r.width, r.height))
	for c, samples := range append(planes, alpha) {
		for i, v := range samples {
			img.Pix[4*i+c] = v
		}
	}
	return img
}
