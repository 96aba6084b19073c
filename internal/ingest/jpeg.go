package ingest

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"iter"
	"slices"

	"github.com/kovidgoyal/imaging/jpeg" // the standard decoder, with more kinds of subsampling

	"svdlab/internal/problem"
)

const (
	markerProgressive = 0xc2
	markerScan        = 0xda
	markerExif        = 0xe1
	markerProfile     = 0xe2
	// maxScans is ten times what encoders write. Each scan costs a pass over the image, however short it is.
	maxScans = 100
)

func isJPEG(data []byte) bool { return hasAt(data, 0, "\xff\xd8\xff") }

func openJPEG(data []byte) (*imageFile, error) {
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	file := &imageFile{
		width: config.Width, height: config.Height,
		decode: decodedBy(func() (image.Image, error) { return jpeg.Decode(bytes.NewReader(data)) }),
	}
	var samples int64
	switch config.ColorModel {
	case color.GrayModel:
		samples, file.bytesPerPixel = 1, 1
	case color.YCbCrModel:
		samples, file.bytesPerPixel = 3, 3
	default: // RGB and CMYK are decoded as planes and then interleaved
		samples, file.bytesPerPixel = 4, 10
	}

	var profileParts [256][]byte
	scans, progressive := 0, false
	for marker, body := range jpegSegments(data) {
		const profileLabel = "ICC_PROFILE\x00"
		switch {
		case marker == markerScan:
			scans++
		case marker == markerProgressive:
			progressive = true
		case marker == markerExif && hasAt(body, 0, exifLabel) && file.turns == nil:
			file.turns = exifTurns(body)
		case marker == markerProfile && hasAt(body, 0, profileLabel) && len(body) > len(profileLabel)+2:
			profileParts[body[len(profileLabel)]] = body[len(profileLabel)+2:] // after the part's number and the count
		}
	}
	if scans > maxScans {
		return nil, problem.New(problem.TooLarge, "This JPEG is drawn in %d passes, and the limit is %d. Save it again from an image editor.", scans, maxScans)
	}
	if progressive {
		file.bytesPerPixel += 4 * samples // every coefficient is kept until the last scan
	}
	file.colour.profile = slices.Concat(profileParts[:]...)
	return file, nil
}

// jpegSegments yields each marker and its contents, up to the end of the first image. Phones
// append previews and gain maps after it, with profiles of their own.
func jpegSegments(data []byte) iter.Seq2[byte, []byte] {
	const firstRestart, startOfImage, endOfImage = 0xd0, 0xd8, 0xd9
	return func(yield func(byte, []byte) bool) {
		for rest := data; ; {
			at := bytes.IndexByte(rest, 0xff)
			if at < 0 || at+4 > len(rest) || rest[at+1] == endOfImage {
				return
			}
			marker := rest[at+1]
			if marker == 0 || marker == 0xff || marker >= firstRestart && marker <= startOfImage {
				rest = rest[at+1:] // stuffing, padding, or a marker with no contents
				continue
			}
			end := at + 2 + int(binary.BigEndian.Uint16(rest[at+2:]))
			if end < at+4 || end > len(rest) || !yield(marker, rest[at+4:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}
