package ingest

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	tagSubfileType   = 254
	tagWidth         = 256
	tagHeight        = 257
	tagBitsPerSample = 258
	tagCompression   = 259
	tagPhotometric   = 262
	tagStripOffsets  = 273
	tagOrientation   = 274
	tagSamples       = 277
	tagStripRows     = 278
	tagStripSizes    = 279
	tagPlanar        = 284
	tagPredictor     = 317
	tagTileWidth     = 322
	tagTileHeight    = 323
	tagTileOffsets   = 324
	tagTileSizes     = 325
	tagExtraSamples  = 338
	tagJPEGTables    = 347
	tagProfile       = 34675
)

const (
	compressionJPEG                                  = 7
	photometricGrey, photometricRGB, photometricCMYK = 1, 2, 5
)

const exifLabel = "Exif\x00\x00"

// exifTurns reads the orientation from an EXIF block, which has the structure of a TIFF file.
func exifTurns(exif []byte) []orientation {
	tags := firstDirectory(bytes.TrimPrefix(exif, []byte(exifLabel)))
	return []orientation{orientation(tags.number(tagOrientation))}
}

// tiffDirectory holds the tags whose values are bytes or whole numbers.
type tiffDirectory struct {
	order   binary.ByteOrder
	values  map[uint16][]byte
	widths  map[uint16]int
	places  map[uint16]int // where in the file each tag's entry starts
	hasNext bool
}

// firstDirectory reads as much of the first directory as is whole.
func firstDirectory(data []byte) tiffDirectory {
	const entrySize = 12
	d := tiffDirectory{order: binary.BigEndian, values: map[uint16][]byte{}, widths: map[uint16]int{}, places: map[uint16]int{}}
	if len(data) < 8 || !isTIFF(data) {
		return d
	}
	if data[0] == 'I' {
		d.order = binary.LittleEndian
	}
	start := int(d.order.Uint32(data[4:]))
	if start+2 > len(data) {
		return d
	}
	widthOfType := map[uint16]int{1: 1, 3: 2, 4: 4, 7: 1}
	rest := data[start+2:]
	for left := d.order.Uint16(data[start:]); left > 0 && len(rest) >= entrySize; left, rest = left-1, rest[entrySize:] {
		tag, width := d.order.Uint16(rest), widthOfType[d.order.Uint16(rest[2:])]
		size, offset := width*int(d.order.Uint32(rest[4:])), int(d.order.Uint32(rest[8:]))
		d.places[tag] = len(data) - len(rest)
		switch {
		case size == 0:
		case size <= 4: // small values stand in place of their offset
			d.values[tag], d.widths[tag] = rest[8:8+size], width
		case offset+size <= len(data):
			d.values[tag], d.widths[tag] = data[offset:offset+size], width
		}
	}
	d.hasNext = len(rest) >= 4 && d.order.Uint32(rest) != 0
	return d
}

// number returns a tag's first value, or 0 when it is absent.
func (d tiffDirectory) number(tag uint16) uint32 { return d.decode(d.values[tag][:d.widths[tag]]) }

func (d tiffDirectory) numbers(tag uint16) (all []uint32) {
	for value := range slices.Chunk(d.values[tag], max(d.widths[tag], 1)) {
		all = append(all, d.decode(value))
	}
	return all
}

func (d tiffDirectory) decode(value []byte) uint32 {
	switch len(value) {
	case 1:
		return uint32(value[0])
	case 2:
		return uint32(d.order.Uint16(value))
	case 4:
		return d.order.Uint32(value)
	}
	return 0
}

// rewritten returns a copy of the file in which those of the tags that it has each hold one other value.
func (d tiffDirectory) rewritten(data []byte, changes map[uint16]uint32) []byte {
	const typeLong = 4
	data = bytes.Clone(data)
	for tag, value := range changes {
		if at, found := d.places[tag]; found {
			d.order.PutUint16(data[at+2:], typeLong)
			d.order.PutUint32(data[at+4:], 1)
			d.order.PutUint32(data[at+8:], value)
		}
	}
	return data
}
