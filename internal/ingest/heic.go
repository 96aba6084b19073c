package ingest

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"slices"
	"sync"
)

func isHEIC(data []byte) bool { return hasBrand(data, "heic", "heix", "heim", "heis", "hevc", "mif1") }

func openHEIC(data []byte) (*imageFile, error) {
	container, err := parseHEIF(data)
	if err != nil {
		return nil, err
	}
	file, coding, err := container.describe()
	if err != nil {
		return nil, err
	}
	file.bytesPerPixel = 30
	if len(container.tiles(container.primary)) > 1 {
		file.bytesPerPixel = 16
	}
	file.decode = func(ctx context.Context) (*raster, error) { return decodeHEIC(ctx, bytes.Clone(data), coding) }
	return file, nil
}

// decodeHEIC changes data, so that libheif gives each tile just as it is coded. Colour, cropping and
// turning are then done here, on fewer pixels and many times faster than in WebAssembly.
func decodeHEIC(ctx context.Context, data []byte, coding yccCoding) (*raster, error) {
	h, err := parseHEIF(data)
	if err != nil {
		return nil, err
	}
	for _, item := range h.items {
		clear(item.flags) // a hidden item cannot be the primary one
		if config := item.property("hvcC"); len(config) > hevcDepthAt && config[hevcChromaAt]&3 == 0 {
			config[hevcChromaAt] |= 1 // libheif fails on a grey item with no count of channels, but can give it neutral chroma
		}
		size := slices.IndexFunc(item.properties, func(p box) bool { return p.kind == "ispe" })
		for i, p := range item.properties {
			if size >= 0 && slices.Contains([]string{"irot", "imir", "clap", "colr"}, p.kind) {
				copy(item.links[i], item.links[size]) // giving the size again does no harm
			}
		}
	}
	pixels, err := h.decodeImage(ctx, data, h.primary, coding)
	if err != nil {
		return nil, err
	}
	id, found := h.alphaItem()
	if !found {
		return pixels, nil
	}
	alpha, err := h.decodeImage(ctx, data, id, coding)
	if err != nil {
		return nil, err
	}
	img := pixels.withAlpha(alpha.channel(0).resampled(pixels.width, pixels.height))
	if h.isPremultiplied() {
		return rasterOf((*image.RGBA)(img)), nil
	}
	return rasterOf(img), nil
}

func (h *heifFile) alphaItem() (id uint32, found bool) {
	for _, r := range h.references {
		if r.kind == "auxl" && len(r.to) > 0 && r.to[0] == h.primary {
			if role := h.items[r.from].property("auxC"); bytes.Contains(role, []byte(":auxid:1\x00")) || bytes.Contains(role, []byte(":auxiliary:alpha")) {
				return r.from, true
			}
		}
	}
	return 0, false
}

func (h *heifFile) isPremultiplied() bool {
	for _, r := range h.references {
		if r.kind == "prem" && r.from == h.primary {
			return true
		}
	}
	return false
}

// Offsets in a decoder configuration.
const hevcChromaAt, hevcDepthAt = 16, 17

// hevcLayout reads the shape of a coded item from its decoder configuration.
func (item heifItem) hevcLayout() (layout hevcLayout, ratio image.YCbCrSubsampleRatio) {
	config := item.property("hvcC")
	if len(config) <= hevcDepthAt {
		return layout, ratio
	}
	layout.size.X, layout.size.Y = item.size()
	layout.depth, layout.planes = 8+int(config[hevcDepthAt]&7), 3
	if channels := item.property("pixi"); len(channels) > 4 && channels[4] == 1 {
		layout.planes = 1
	}
	switch config[hevcChromaAt] & 3 {
	case 0, 1:
		layout.step, ratio = image.Pt(2, 2), image.YCbCrSubsampleRatio420
	case 2:
		layout.step, ratio = image.Pt(2, 1), image.YCbCrSubsampleRatio422
	case 3:
		layout.step, ratio = image.Pt(1, 1), image.YCbCrSubsampleRatio444
	}
	return layout, ratio
}

// decodeImage decodes an item, or its tiles side by side on all cores.
func (h *heifFile) decodeImage(ctx context.Context, data []byte, id uint32, coding yccCoding) (*raster, error) {
	item, tiles := h.items[id], h.tiles(id)
	if item.kind == "hvc1" {
		tiles = []uint32{id}
	} else if item.kind != "grid" || len(tiles) == 0 {
		return nil, errMalformed
	}
	width, height := item.size()
	layout, ratio := h.items[tiles[0]].hevcLayout()
	if min(width, height, layout.size.X, layout.size.Y) == 0 {
		return nil, errMalformed
	}
	for _, tile := range tiles {
		if own, _ := h.items[tile].hevcLayout(); own != layout {
			return nil, errMalformed
		}
	}
	across := (width + layout.size.X - 1) / layout.size.X
	if down := (height + layout.size.Y - 1) / layout.size.Y; len(tiles) != across*down {
		return nil, errMalformed
	}

	canvas := image.NewYCbCr(image.Rect(0, 0, width, height), ratio)
	var failure error
	var once sync.Once
	inParallel(len(tiles), func(from, to int) {
		err := h.decodeTiles(ctx, data, tiles[from:to], layout, func(n int, planes []byte) {
			corner := image.Pt((from+n)%across*layout.size.X, (from+n)/across*layout.size.Y)
			pasteTile(canvas, corner, planes, layout)
		})
		if err != nil {
			once.Do(func() { failure = err })
		}
	})
	if failure != nil {
		return nil, failure
	}

	visible := canvas.SubImage(item.aperture(canvas.Rect)).(*image.YCbCr)
	if layout.planes == 1 { // neutral chroma, so that the range of the luma is still honoured
		for i := range canvas.Cb {
			canvas.Cb[i], canvas.Cr[i] = 128, 128
		}
		coding.isGBR = false
	}
	pixels := yccRaster(visible, coding)
	if layout.depth > 8 {
		pixels.notes = []string{noteDeep}
	}
	return pixels, nil
}

func (h *heifFile) decodeTiles(ctx context.Context, data []byte, tiles []uint32, layout hevcLayout, use func(n int, planes []byte)) error {
	decoder, err := newHEVCDecoder(ctx, data, layout)
	if err != nil {
		return err
	}
	defer func() { _ = decoder.instance.Close(ctx) }() // it holds memory alone
	idAt := cap(data) - cap(h.primaryID)               // primaryID is a part of data
	for n, id := range tiles {
		if err := ctx.Err(); err != nil {
			return err
		}
		planes, err := decoder.decode(ctx, idAt, binary.BigEndian.AppendUint32(nil, id)[4-len(h.primaryID):])
		if err != nil {
			return err
		}
		use(n, planes)
	}
	return nil
}

// pasteTile copies the part of a decoded tile that lies on the canvas.
func pasteTile(canvas *image.YCbCr, corner image.Point, planes []byte, layout hevcLayout) {
	tile := canvas.SubImage(image.Rectangle{corner, corner.Add(layout.size)}).(*image.YCbCr)
	strides := [3]int{tile.YStride, tile.CStride, tile.CStride}
	for c, samples := range [][]uint8{tile.Y, tile.Cb, tile.Cr}[:layout.planes] {
		size, decoded := layout.planeSize(c, tile.Rect.Size()), planes[layout.planeOffset(c):]
		for y := range size.Y {
			copy(samples[y*strides[c]:][:size.X], decoded[y*layout.stride(c):])
		}
	}
}
