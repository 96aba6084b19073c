package ingest

import (
	"bytes"
	"image"
	"slices"

	"github.com/gen2brain/avif"
)

func isAVIF(data []byte) bool { return hasBrand(data, "avif", "avis") }

func openAVIF(data []byte) (*imageFile, error) {
	container, err := parseHEIF(data)
	if err != nil {
		return nil, err
	}
	file, _, err := container.describe()
	if err != nil {
		return nil, err
	}
	file.bytesPerPixel = 40
	if hasBrand(data, "avis") {
		file.notes = []string{noteFirstFrame}
	}
	file.decode = decodedBy(func() (image.Image, error) {
		img, err := avif.Decode(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		// The decoder answers damaged pixel data with a blank image and no error.
		visible := container.items[container.primary].aperture(img.Bounds())
		switch m := img.(type) {
		case *image.RGBA:
			if slices.Max(m.Pix) > 0 {
				return m.SubImage(visible), nil
			}
		case *image.RGBA64:
			if slices.Max(m.Pix) > 0 {
				return m.SubImage(visible), nil
			}
		}
		return nil, errTruncated
	})
	return file, nil
}
