package ingest

import (
	"cmp"
	"image"
)

// golang.org/x/image/tiff refuses CMYK, and grey with alpha, though it can unpack them. So it is shown a grey
// image that has each pixel's samples side by side.

func hasUnreadSamples(tags tiffDirectory) bool {
	photometric, samples := tags.number(tagPhotometric), tags.number(tagSamples)
	return tags.number(tagBitsPerSample) == 8 &&
		(photometric == photometricCMYK && samples == 4 || photometric == photometricGrey && samples == 2)
}

func decodeTIFFSamples(data []byte, tags tiffDirectory) (image.Image, error) {
	const differenced, premultiplied = 2, 1
	samples := tags.number(tagSamples)
	img, err := decodeTIFF(tags.rewritten(data, map[uint16]uint32{
		tagWidth: samples * tags.number(tagWidth), tagTileWidth: samples * tags.number(tagTileWidth),
		tagPhotometric: photometricGrey, tagSamples: 1, tagBitsPerSample: 8, tagPredictor: 1,
	}))
	grey, ok := img.(*image.Gray)
	if err != nil || !ok {
		return nil, cmp.Or(err, errMalformed)
	}
	if tags.number(tagPredictor) == differenced {
		addUpRows(grey, int(samples), int(samples*cmp.Or(tags.number(tagTileWidth), tags.number(tagWidth))))
	}
	bounds := image.Rect(0, 0, grey.Rect.Dx()/int(samples), grey.Rect.Dy())
	if samples == 4 {
		return &image.CMYK{Pix: grey.Pix, Stride: grey.Stride, Rect: bounds}, nil
	}
	colour := image.NewNRGBA(bounds)
	for i := range colour.Pix {
		colour.Pix[i] = grey.Pix[i/4*2+i%4/3] // the grey three times, then the alpha
	}
	if tags.number(tagExtraSamples) == premultiplied {
		return (*image.RGBA)(colour), nil
	}
	return colour, nil
}

// addUpRows undoes the predictor, which stores each sample less the one a pixel to its left in the same tile.
func addUpRows(img *image.Gray, pixelWidth, tileWidth int) {
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:][:img.Rect.Dx()]
		for x := range row {
			if x%tileWidth >= pixelWidth {
				row[x] += row[x-pixelWidth]
			}
		}
	}
}
