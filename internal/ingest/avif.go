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
	file.turns, file.bytesPerPixel = container.turns(), 40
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

// aperture returns the part of the coded image that is meant to be seen.
func (item heifItem) aperture(coded image.Rectangle) image.Rectangle {
	f := item.property("clap")
	if len(f) < 32 {
		return coded
	}
	fraction := func() float64 { return float64(int32(f.number(4))) / float64(max(f.number(4), 1)) }
	width, height, right, down := fraction(), fraction(), fraction(), fraction() // offsets are from the centre
	corner := image.Pt(int((float64(coded.Dx())-width)/2+right), int((float64(coded.Dy())-height)/2+down))
	visible := image.Rectangle{corner, corner.Add(image.Pt(int(width+0.5), int(height+0.5)))}.Intersect(coded)
	if visible.Empty() {
		return coded
	}
	return visible
}
