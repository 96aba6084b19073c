package ingest

import (
	"bytes"
	"image"
	"image/gif"
)

func isGIF(data []byte) bool { return hasAt(data, 0, "GIF87a") || hasAt(data, 0, "GIF89a") }

func openGIF(data []byte) (*imageFile, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	size := image.Pt(config.Width, config.Height)
	file := &imageFile{width: size.X, height: size.Y, bytesPerPixel: 6, decode: decodedBy(func() (image.Image, error) {
		frame, err := gif.Decode(bytes.NewReader(data))
		if err != nil || frame.Bounds().Size() == size {
			return frame, err
		}
		return onCanvas(frame, size, frame.Bounds().Min), nil
	})}
	if gifHasSecondFrame(data) {
		file.notes = []string{noteFirstFrame}
	}
	return file, nil
}

// gifHasSecondFrame steps over the blocks without decoding them.
func gifHasSecondFrame(data []byte) bool {
	const extension, frame = '!', ','
	paletteBytes := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	seenFrame := false
	for at := 13 + paletteBytes(data[10]); at+10 <= len(data); at++ {
		switch {
		case data[at] == extension:
			at += 2
		case data[at] == frame && !seenFrame:
			seenFrame = true
			at += 11 + paletteBytes(data[at+9])
		default:
			return data[at] == frame
		}
		for at < len(data) && data[at] != 0 {
			at += 1 + int(data[at])
		}
	}
	return false
}
