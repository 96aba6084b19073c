package ingest

import "image"

// yccCoding says how luma and chroma were made from red, green and blue.
type yccCoding struct {
	kr, kb    float64 // the weights of red and blue in luma
	fullRange bool    // otherwise luma runs from 16 to 235, and chroma from 16 to 240
	isGBR     bool    // the planes are green, blue and red, as lossless files have them
}

var (
	jpegCoding = yccCoding{kr: 0.299, kb: 0.114, fullRange: true}
	webpCoding = yccCoding{kr: 0.299, kb: 0.114}
)

// yccRaster views the planes of m as they are, so that subsampled chroma is scaled straight to
// the working size.
func yccRaster(m *image.YCbCr, coding yccCoding) *raster {
	width, height := m.Rect.Dx(), m.Rect.Dy()
	step := map[image.YCbCrSubsampleRatio]image.Point{
		image.YCbCrSubsampleRatio444: {1, 1}, image.YCbCrSubsampleRatio440: {1, 2},
		image.YCbCrSubsampleRatio422: {2, 1}, image.YCbCrSubsampleRatio420: {2, 2},
		image.YCbCrSubsampleRatio411: {4, 1}, image.YCbCrSubsampleRatio410: {4, 2},
	}[m.SubsampleRatio]
	view := func(samples []uint8, stride int, step image.Point) plane {
		return plane{
			samples: samples, stride: stride,
			width: (width + step.X - 1) / step.X, height: (height + step.Y - 1) / step.Y,
			spanX: float64(width) / float64(step.X), spanY: float64(height) / float64(step.Y),
		}
	}
	planes := [3]plane{view(m.Y, m.YStride, image.Pt(1, 1)), view(m.Cb, m.CStride, step), view(m.Cr, m.CStride, step)}
	return &raster{width: width, height: height, channels: 3, ycc: &coding, channel: func(c int) plane { return planes[c] }}
}

// toRGB converts three planes in place: R = Y + 2(1 − kr)·Cr, B = Y + 2(1 − kb)·Cb, and G follows
// from Y = kr·R + kg·G + kb·B.
func (c yccCoding) toRGB(planes [][]uint8) {
	if c.isGBR {
		planes[0], planes[1], planes[2] = planes[2], planes[0], planes[1]
		return
	}
	const bits = 16
	black, lumaGain, chromaGain := int32(0), float64(1<<bits), float64(1<<bits)
	if !c.fullRange {
		black, lumaGain, chromaGain = 16, lumaGain*255/219, chromaGain*255/224
	}
	red, blue, kg := 2*(1-c.kr)*chromaGain, 2*(1-c.kb)*chromaGain, 1-c.kr-c.kb
	gain, redCr, blueCb := int32(lumaGain), int32(red), int32(blue)
	greenCr, greenCb := int32(red*c.kr/kg), int32(blue*c.kb/kg)
	inParallel(len(planes[0]), func(from, to int) {
		r, g, b := planes[0][from:to], planes[1][from:to], planes[2][from:to]
		for i := range r {
			y, cb, cr := (int32(r[i])-black)*gain+1<<(bits-1), int32(g[i])-128, int32(b[i])-128
			r[i] = clampByte((y + redCr*cr) >> bits)
			g[i] = clampByte((y - greenCr*cr - greenCb*cb) >> bits)
			b[i] = clampByte((y + blueCb*cb) >> bits)
		}
	})
}
