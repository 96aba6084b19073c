package ingest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/png"
	"io"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

func isPNG(data []byte) bool { return hasAt(data, 0, pngSignature) }

func openPNG(data []byte) (*imageFile, error) {
	const widthAt, heightAt, depthAt, interlaceAt = 16, 20, 24, 28
	if !hasAt(data, 12, "IHDR") || len(data) <= interlaceAt {
		return nil, errTruncated
	}
	file := &imageFile{
		width:         int(binary.BigEndian.Uint32(data[widthAt:])),
		height:        int(binary.BigEndian.Uint32(data[heightAt:])),
		bytesPerPixel: 4,
		decode:        decodedBy(func() (image.Image, error) { return png.Decode(bytes.NewReader(data)) }),
	}
	if data[depthAt] == 16 {
		file.bytesPerPixel *= 2
	}
	if data[interlaceAt] != 0 {
		file.bytesPerPixel *= 2
	}

	chunks := pngChunks(data)
	file.turns = exifTurns(chunks["eXIf"])
	if chunks["acTL"] != nil {
		file.notes = append(file.notes, noteFirstFrame)
	}
	switch points, gamma := chunks["cICP"], chunks["gAMA"]; {
	case len(points) == 4:
		file.colour = colourSpace{primaries: points[0], transfer: points[1]}
	case chunks["iCCP"] != nil:
		file.colour.profile = inflateProfile(chunks["iCCP"])
	case len(gamma) == 4 && chunks["sRGB"] == nil && binary.BigEndian.Uint32(gamma)/1000 != 45: // 0.45 is sRGB's
		file.notes = append(file.notes, "The file names an unusual gamma. Its samples are used as they are stored.")
	}
	return file, nil
}

// pngChunks returns the contents of the chunks that describe the image, by type.
func pngChunks(data []byte) map[string][]byte {
	const framing = 12 // length, type and checksum
	chunks := map[string][]byte{}
	for rest := data[len(pngSignature):]; len(rest) >= framing; {
		size := int(binary.BigEndian.Uint32(rest))
		if size > len(rest)-framing {
			break
		}
		switch string(rest[4:8]) {
		case "eXIf", "acTL", "cICP", "iCCP", "gAMA", "sRGB":
			chunks[string(rest[4:8])] = rest[8 : 8+size]
		}
		rest = rest[framing+size:]
	}
	return chunks
}

// inflateProfile unpacks an iCCP chunk. A damaged chunk comes back as it is, and is then reported
// like any other unusable profile.
func inflateProfile(chunk []byte) []byte {
	_, packed, _ := bytes.Cut(chunk, []byte{0, 0}) // the end of the name, and the compression method
	stream, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return chunk
	}
	profile, err := io.ReadAll(io.LimitReader(stream, maxProfileBytes))
	if err != nil {
		return chunk
	}
	return profile
}
