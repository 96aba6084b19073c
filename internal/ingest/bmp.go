package ingest

import (
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
	"slices"
)

// golang.org/x/image/bmp reads neither run-length coding nor bit masks, which Windows programs
// and its clipboard write.

const (
	bmpInfoAt     = 14 // where the second header starts, with its own size
	bmpOldestInfo = 12

	bmpPlain, bmpRuns8, bmpRuns4, bmpMasks, bmpMasksWithAlpha = 0, 1, 2, 3, 6
)

// bitmap is a BMP file with its headers read.
type bitmap struct {
	width, height, depth int
	topDown              bool
	compression          uint32
	masks                [4]uint32 // red, green, blue, alpha
	palette              color.Palette
	pixels               []byte
}

// isBMP looks past the two letters, with which a table's header may start too.
func isBMP(data []byte) bool {
	return hasAt(data, 0, "BM") && len(data) >= bmpInfoAt+bmpOldestInfo &&
		slices.Contains([]uint32{bmpOldestInfo, 40, 52, 56, 64, 108, 124}, binary.LittleEndian.Uint32(data[bmpInfoAt:]))
}

func openBMP(data []byte) (*imageFile, error) {
	le := binary.LittleEndian
	info, pixelsAt := data[bmpInfoAt:], int(le.Uint32(data[10:]))
	infoSize := int(le.Uint32(info))
	if pixelsAt < bmpInfoAt+infoSize || pixelsAt > len(data) {
		return nil, errTruncated
	}
	b := &bitmap{pixels: data[pixelsAt:]}
	entrySize := 4
	if infoSize == bmpOldestInfo {
		b.width, b.height, b.depth = int(le.Uint16(info[4:])), int(le.Uint16(info[6:])), int(le.Uint16(info[10:]))
		entrySize = 3
	} else {
		height := int(int32(le.Uint32(info[8:])))
		b.width, b.height, b.topDown = int(int32(le.Uint32(info[4:]))), max(height, -height), height < 0
		b.depth, b.compression = int(le.Uint16(info[14:])), le.Uint32(info[16:])
	}
	for entry := range slices.Chunk(data[bmpInfoAt+infoSize:min(pixelsAt, bmpInfoAt+infoSize+256*entrySize)], entrySize) {
		if len(entry) == entrySize {
			b.palette = append(b.palette, color.NRGBA{entry[2], entry[1], entry[0], 255})
		}
	}
	b.readMasks(info[:pixelsAt-bmpInfoAt], infoSize)
	file := &imageFile{width: b.width, height: b.height, bytesPerPixel: 4, decode: decodedBy(b.decode)}
	if infoSize == 124 && hasAt(info, 56, "DEBM") { // "MBED", little-endian: the profile is in the file
		if at, size := int(le.Uint32(info[112:])), int(le.Uint32(info[116:])); at+size <= len(info) {
			file.colour.profile = info[at : at+size]
		}
	}
	return file, nil
}

func (b *bitmap) readMasks(headers []byte, infoSize int) {
	const masksAt = 40
	switch {
	case b.compression == bmpMasks || b.compression == bmpMasksWithAlpha:
		count := 3
		if infoSize >= masksAt+16 || b.compression == bmpMasksWithAlpha {
			count = 4
		}
		for c := range min(count, (len(headers)-masksAt)/4) {
			b.masks[c] = binary.LittleEndian.Uint32(headers[masksAt+4*c:])
		}
	case b.depth == 16:
		b.masks = [4]uint32{31 << 10, 31 << 5, 31}
	default:
		b.masks = [4]uint32{255 << 16, 255 << 8, 255}
	}
}

func (b *bitmap) decode() (image.Image, error) {
	if b.compression == bmpRuns8 && b.depth == 8 || b.compression == bmpRuns4 && b.depth == 4 {
		return b.decodeIndexed(b.expandRuns)
	}
	if b.compression != bmpPlain && b.compression != bmpMasks && b.compression != bmpMasksWithAlpha {
		return nil, errMalformed
	}
	if len(b.pixels) < b.stride()*(b.height-1)+(b.width*b.depth+7)/8 {
		return nil, errTruncated
	}
	switch b.depth {
	case 1, 2, 4, 8:
		return b.decodeIndexed(b.unpackRows)
	case 16, 24, 32:
		return b.decodeMasked()
	}
	return nil, errMalformed
}

func (b *bitmap) stride() int { return (b.width*b.depth + 31) / 32 * 4 }

// rowOf returns the row of the image that the file's nth row fills.
func (b *bitmap) rowOf(pix []uint8, n int) []uint8 {
	if !b.topDown {
		n = b.height - 1 - n
	}
	length := len(pix) / b.height
	return pix[n*length : (n+1)*length]
}

// index returns the nth palette index packed in data, highest bits first.
func (b *bitmap) index(data []byte, n int) uint8 {
	return data[n*b.depth/8] << (n * b.depth % 8) >> (8 - b.depth)
}

func (b *bitmap) decodeIndexed(fill func(pix []uint8) error) (image.Image, error) {
	img := image.NewPaletted(image.Rect(0, 0, b.width, b.height), b.palette)
	if err := fill(img.Pix); err != nil {
		return nil, err
	}
	if int(slices.Max(img.Pix)) >= len(b.palette) {
		return nil, errMalformed
	}
	return img, nil
}

func (b *bitmap) unpackRows(pix []uint8) error {
	for y := range b.height {
		row, stored := b.rowOf(pix, y), b.pixels[y*b.stride():]
		for x := range row {
			row[x] = b.index(stored, x)
		}
	}
	return nil
}

// expandRuns reads pairs of bytes: a count and the indices to repeat, or a zero and a command.
func (b *bitmap) expandRuns(pix []uint8) error {
	const endOfRow, endOfImage, jump = 0, 1, 2
	x, y := 0, 0
	put := func(count int, indices []byte) {
		row, period := b.rowOf(pix, y), len(indices)*8/b.depth
		for i := range min(count, b.width-x) {
			row[x+i] = b.index(indices, i%period)
		}
		x += count
	}
	for rest := b.pixels; y < b.height; {
		if len(rest) < 2 {
			return errTruncated
		}
		count, command, used := int(rest[0]), int(rest[1]), 2
		switch {
		case count > 0:
			put(count, rest[1:2])
		case command == endOfRow:
			x, y = 0, y+1
		case command == endOfImage:
			return nil
		case command == jump && len(rest) >= 4:
			x, y, used = x+int(rest[2]), y+int(rest[3]), 4
		default: // that many indices follow, padded to an even number of bytes
			if used += (command*b.depth + 15) / 16 * 2; used > len(rest) {
				return errTruncated
			}
			put(command, rest[2:used])
		}
		rest = rest[used:]
	}
	return nil
}

func (b *bitmap) decodeMasked() (image.Image, error) {
	if b.masks[0]|b.masks[1]|b.masks[2] == 0 {
		return nil, errMalformed
	}
	img := image.NewNRGBA(image.Rect(0, 0, b.width, b.height))
	// Each field is cut to its top 8 bits at most, and looked up in a table that stretches it to 0…255.
	var shifts [4]int
	var levels [4][256]uint8
	for c, mask := range b.masks {
		shifts[c] = max(bits.TrailingZeros32(mask)%32, bits.Len32(mask)-8)
		top := mask >> shifts[c]
		for v := uint32(1); v <= top; v++ {
			levels[c][v] = uint8((v*255 + top/2) / top)
		}
	}
	size, anyAlpha := b.depth/8, false
	for y := range b.height {
		row, stored := b.rowOf(img.Pix, y), b.pixels[y*b.stride():]
		for x := range b.width {
			var pixel uint32
			for i, v := range stored[x*size : (x+1)*size] {
				pixel |= uint32(v) << (8 * i)
			}
			for c, mask := range &b.masks {
				row[4*x+c] = levels[c][uint8(pixel&mask>>shifts[c])]
			}
			anyAlpha = anyAlpha || row[4*x+3] != 0
		}
	}
	// An alpha that is zero everywhere was never filled in.
	for i := 3; !anyAlpha && i < len(img.Pix); i += 4 {
		img.Pix[i] = 255
	}
	return img, nil
}
