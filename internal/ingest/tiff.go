package ingest

import (
	"bytes"
	"errors"
	"image"

	"golang.org/x/image/tiff"

	"svdlab/internal/problem"
)

const (
	tagSubfileType   = 254
	tagBitsPerSample = 258
	tagOrientation   = 274
	tagPlanar        = 284
	tagProfile       = 34675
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
	config, err := tiff.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, explainTIFF(err)
	}
	file := &imageFile{
		width: config.Width, height: config.Height,
		// The image, and a strip that may be all of it, in a buffer that grows by doubling.
		bytesPerPixel: 2 * int64(max(tags.number(tagBitsPerSample), 8)),
		turns:         []orientation{orientation(tags.number(tagOrientation))},
		colour:        colourSpace{profile: tags.values[tagProfile]},
		decode: decodedBy(func() (image.Image, error) {
			img, err := tiff.Decode(bytes.NewReader(data))
			return img, explainTIFF(err)
		}),
	}
	if tags.hasNext {
		file.notes = []string{"The file holds several pages. The first is used."}
	}
	return file, nil
}

func explainTIFF(err error) error {
	if feature, ok := errors.AsType[tiff.UnsupportedError](err); ok {
		return unsupportedTIFF(string(feature))
	}
	return err
}

func unsupportedTIFF(feature string) error {
	return problem.New(problem.Invalid, "This kind of TIFF cannot be read (%s). Save the image as PNG, "+
		"or, if it holds measurements, save the array as .npy.", feature)
}
