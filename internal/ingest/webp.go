package ingest

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"

	"golang.org/x/image/webp"
)

func isWebP(data []byte) bool { return hasAt(data, 0, "RIFF") && hasAt(data, 8, "WEBP") }

func openWebP(data []byte) (*imageFile, error) {
	const frameHeaderSize = 16
	canvas, err := webp.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	chunks := webpChunks(data[12:])
	file := &imageFile{
		width: canvas.Width, height: canvas.Height, bytesPerPixel: 13,
		turns: exifTurns(chunks["EXIF"]), colour: colourSpace{profile: chunks["ICCP"]},
	}
	var corner image.Point
	if frame := chunks["ANMF"]; len(frame) > frameHeaderSize {
		corner = image.Pt(2*uint24(frame), 2*uint24(frame[3:]))
		chunks = webpChunks(frame[frameHeaderSize:])
		file.notes = []string{noteFirstFrame}
	} else if chunks["VP8 "] != nil && chunks["ALPH"] == nil {
		file.bytesPerPixel = 2
	}
	file.decode = func(context.Context) (*raster, error) {
		return decodeWebPFrame(chunks, image.Pt(canvas.Width, canvas.Height), corner)
	}
	return file, nil
}

// decodeWebPFrame wraps one frame as a still image, the only kind that the decoder reads.
func decodeWebPFrame(chunks map[string][]byte, canvas, corner image.Point) (*raster, error) {
	lossless := chunks["VP8L"] != nil
	body := appendChunk(nil, "VP8 ", chunks["VP8 "])
	if lossless {
		body = appendChunk(nil, "VP8L", chunks["VP8L"])
	}
	config, err := webp.DecodeConfig(stillWebP(body))
	if err != nil {
		return nil, err
	}
	size := image.Pt(config.Width, config.Height)
	if size.X == 0 || size.Y == 0 || corner.X+size.X > canvas.X || corner.Y+size.Y > canvas.Y {
		return nil, errMalformed
	}
	if alpha := chunks["ALPH"]; alpha != nil && !lossless {
		const hasAlpha = 1 << 4
		w, h := size.X-1, size.Y-1
		header := []byte{hasAlpha, 0, 0, 0, byte(w), byte(w >> 8), 0, byte(h), byte(h >> 8), 0}
		body = append(appendChunk(appendChunk(nil, "VP8X", header), "ALPH", alpha), body...)
	}
	frame, err := webp.Decode(stillWebP(body))
	if err != nil {
		return nil, err
	}

	// The image package would take lossy frames for JPEG's full range, and wash them out.
	switch m := frame.(type) {
	case *image.YCbCr:
		if size == canvas {
			return yccRaster(m, webpCoding), nil
		}
		frame = yccRaster(m, webpCoding).withAlpha(bytes.Repeat([]byte{255}, size.X*size.Y))
	case *image.NYCbCrA:
		alpha := newPlane(m.A, size.X, size.Y)
		alpha.stride = m.AStride
		frame = yccRaster(&m.YCbCr, webpCoding).withAlpha(alpha.resampled(size.X, size.Y))
	}
	if size != canvas {
		frame = onCanvas(frame, canvas, corner)
	}
	return rasterOf(frame), nil
}

// webpChunks returns the first chunk of each kind that matters here.
func webpChunks(rest []byte) map[string][]byte {
	chunks := map[string][]byte{}
	for len(rest) >= 8 {
		size := int(binary.LittleEndian.Uint32(rest[4:]))
		if size > len(rest)-8 {
			break
		}
		switch kind := string(rest[:4]); kind {
		case "VP8 ", "VP8L", "ALPH", "ANMF", "EXIF", "ICCP":
			if chunks[kind] == nil {
				chunks[kind] = rest[8 : 8+size]
			}
		}
		rest = rest[min(8+size+size%2, len(rest)):]
	}
	return chunks
}

func appendChunk(dst []byte, kind string, body []byte) []byte {
	dst = binary.LittleEndian.AppendUint32(append(dst, kind...), uint32(len(body)))
	return append(append(dst, body...), make([]byte, len(body)%2)...)
}

func stillWebP(chunks []byte) *bytes.Reader {
	return bytes.NewReader(appendChunk(nil, "RIFF", append([]byte("WEBP"), chunks...)))
}

func uint24(b []byte) int { return int(b[0]) | int(b[1])<<8 | int(b[2])<<16 }
