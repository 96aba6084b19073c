package ingest

import (
	"bytes"
	"context"
	"errors"
	"image"

	"golang.org/x/image/tiff"

	"svdlab/internal/problem"
)

func isTIFF(data []byte) bool { return hasAt(data, 0, "II*\x00") || hasAt(data, 0, "MM\x00*") }

func openTIFF(data []byte) (*imageFile, error) {
	tags := firstDirectory(data)
	if tags.number(tagSubfileType)&1 != 0 {
		return nil, problem.New(problem.Invalid, "This looks like a camera’s raw file, which starts with a small preview. Export it as JPEG or PNG.")
	}
	if tags.number(tagPlanar) == 2 && len(tags.values[tagBitsPerSample]) > 2 {
		return nil, unsupportedTIFF("separate colour planes")
	}
	file := &imageFile{
		width: int(tags.number(tagWidth)), height: int(tags.number(tagHeight)),
		// The image, and a strip that may be all of it, in a buffer that grows by doubling.
		bytesPerPixel: 2 * int64(max(tags.number(tagBitsPerSample), 8)),
		turns:         []orientation{orientation(tags.number(tagOrientation))},
		colour:        colourSpace{profile: tags.values[tagProfile]},
	}
	if tags.hasNext {
		file.notes = []string{"The file holds several pages. The first is used."}
	}
	switch {
	case file.width == 0:
		return nil, errMalformed
	case tags.number(tagCompression) == compressionJPEG:
		file.decode = func(ctx context.Context) (*raster, error) { return decodeJPEGTIFF(ctx, data, tags) }
	case hasUnreadSamples(tags):
		file.decode = decodedBy(func() (image.Image, error) { return decodeTIFFSamples(data, tags) })
	default:
		file.decode = decodedBy(func() (image.Image, error) { return decodeTIFF(data) })
	}
	return file, nil
}

func decodeTIFF(data []byte) (image.Image, error) {
	img, err := tiff.Decode(bytes.NewReader(data))
	if feature, ok := errors.AsType[tiff.UnsupportedError](err); ok {
		return nil, unsupportedTIFF(string(feature))
	}
	return img, err
}

func unsupportedTIFF(feature string) error {
	return problem.New(problem.Invalid, "This kind of TIFF cannot be read (%s). Save the image as PNG, "+
		"or, if it holds measurements, save the array as .npy.", feature)
}
