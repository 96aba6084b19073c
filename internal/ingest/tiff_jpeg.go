package ingest

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"slices"
)

// decodeJPEGTIFF reads a TIFF whose strips or tiles are each a JPEG, as scanners write it.
func decodeJPEGTIFF(ctx context.Context, data []byte, tags tiffDirectory) (*raster, error) {
	const (
		largestTile = 1024 // of those that overhang the whole image
		longestHead = 4096
	)
	width, height := int(tags.number(tagWidth)), int(tags.number(tagHeight))
	tile := image.Pt(width, min(cmp.Or(int(tags.number(tagStripRows)), height), height))
	offsets, sizes := tags.numbers(tagStripOffsets), tags.numbers(tagStripSizes)
	if tags.number(tagTileWidth) > 0 {
		tile = image.Pt(int(tags.number(tagTileWidth)), max(int(tags.number(tagTileHeight)), 1))
		offsets, sizes = tags.numbers(tagTileOffsets), tags.numbers(tagTileSizes)
	}
	across, down := (width+tile.X-1)/tile.X, (height+tile.Y-1)/tile.Y
	if tile.X > width+largestTile || tile.Y > height+largestTile || len(offsets) != across*down || len(sizes) != len(offsets) {
		return nil, errMalformed
	}
	head := jpegHead(tags)
	if len(head) > longestHead {
		return nil, errMalformed
	}
	var planes [][]uint8
	unread := len(data) // tiles that share their bytes could make the work far outgrow the file
	for n, offset := range offsets {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		end := int(offset) + int(sizes[n])
		if unread -= int(sizes[n]); end > len(data) || unread < 0 {
			return nil, errTruncated
		}
		corner := image.Pt(n%across*tile.X, n/across*tile.Y)
		visible := image.Pt(min(tile.X, width-corner.X), min(tile.Y, height-corner.Y))
		part, err := decodeJPEGTile(ctx, slices.Concat(head, bytes.TrimPrefix(data[offset:end], []byte(jpegStart))), visible, tile)
		if err != nil {
			return nil, err
		}
		for n == 0 && len(planes) < len(part.Planes) {
			planes = append(planes, make([]uint8, width*height))
		}
		for c, samples := range planes {
			for y := range visible.Y {
				copy(samples[(corner.Y+y)*width+corner.X:][:visible.X], part.Planes[c][y*part.Width:])
			}
		}
	}
	return &raster{width: width, height: height, channels: len(planes), channel: func(c int) plane {
		return newPlane(planes[c], width, height)
	}}, nil
}

const jpegStart, jpegEnd = "\xff\xd8", "\xff\xd9"

// jpegHead returns what goes before each tile: the tables that they share, and a marker if they are not in YCbCr.
func jpegHead(tags tiffDirectory) []byte {
	const plainRGB = "\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"
	head := []byte(jpegStart)
	if tags.number(tagPhotometric) == photometricRGB {
		head = append(head, plainRGB...)
	}
	return append(head, bytes.TrimSuffix(bytes.TrimPrefix(tags.values[tagJPEGTables], []byte(jpegStart)), []byte(jpegEnd))...)
}

// decodeJPEGTile decodes a JPEG whose size must lie between least and most.
func decodeJPEGTile(ctx context.Context, data []byte, least, most image.Point) (*Picture, error) {
	file, err := openJPEG(data)
	if err != nil {
		return nil, err
	}
	if file.width < least.X || file.height < least.Y || file.width > most.X || file.height > most.Y {
		return nil, errMalformed
	}
	pixels, err := file.decode(ctx)
	if err != nil {
		return nil, err
	}
	if pixels.channels == 4 {
		return nil, unsupportedTIFF("CMYK with JPEG compression")
	}
	return pixels.scaled(pixels.width, pixels.height), nil
}
