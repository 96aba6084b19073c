package ingest

import (
	"image"
	"slices"
)

func (item heifItem) property(kind string) fields {
	return findBox(slices.Values(item.properties), kind)
}

func (item heifItem) size() (width, height int) {
	f := item.property("ispe")
	f.take(4)
	return int(f.number(4)), int(f.number(4))
}

// tiles returns the items that an image is made of, row by row, or nil when it is in one piece.
func (h *heifFile) tiles(id uint32) []uint32 {
	for _, r := range h.references {
		if r.kind == "dimg" && r.from == id {
			return r.to
		}
	}
	return nil
}

// describe fills in what HEIC and AVIF headers have in common.
func (h *heifFile) describe() (*imageFile, yccCoding, error) {
	for _, item := range h.items {
		if width, height := item.size(); width > 0 && height > 0 {
			if err := checkImageSize(width, height); err != nil {
				return nil, yccCoding{}, err
			}
		}
	}
	file, coding := &imageFile{}, jpegCoding
	main := h.items[h.primary]
	if file.width, file.height = main.size(); file.width == 0 {
		return nil, coding, errTruncated
	}
	properties := main.properties
	if tiles := h.tiles(h.primary); len(tiles) > 0 {
		properties = slices.Concat(h.items[tiles[0]].properties, properties) // tiles may carry the colours
	}
	for _, p := range properties {
		if p.kind != "colr" {
			continue
		}
		f := fields(p.body)
		if string(f.take(4)) != "nclx" {
			file.colour.profile = f
			continue
		}
		file.colour.primaries, file.colour.transfer = uint8(f.number(2)), uint8(f.number(2))
		switch f.number(2) {
		case 0:
			coding.isGBR = true
		case codeBT709:
			coding.kr, coding.kb = 0.2126, 0.0722
		case 9, 10: // BT.2020
			coding.kr, coding.kb = 0.2627, 0.0593
		}
		coding.fullRange = f.number(1)&0x80 != 0
	}
	file.turns = main.turns()
	if h.countImages() > 1 {
		file.notes = []string{noteSeveral}
	}
	return file, coding, nil
}

// turns returns the rotation and mirroring of an item.
func (item heifItem) turns() (turns []orientation) {
	for _, p := range item.properties {
		f := fields(p.body)
		switch p.kind {
		case "irot":
			turns = append(turns, [4]orientation{1, turnAnticlockwise, halfTurn, turnClockwise}[f.number(1)&3])
		case "imir":
			turns = append(turns, [2]orientation{mirrorTopBottom, mirrorLeftRight}[f.number(1)&1])
		}
	}
	return turns
}

// countImages counts the images that stand alone: not tiles, thumbnails or alpha planes.
func (h *heifFile) countImages() (count int) {
	serving := map[uint32]bool{}
	for _, r := range h.references {
		if r.kind == "thmb" || r.kind == "auxl" {
			serving[r.from] = true
		}
		for _, id := range r.to {
			serving[id] = serving[id] || r.kind == "dimg"
		}
	}
	for id, item := range h.items {
		if !serving[id] && (item.kind == "hvc1" || item.kind == "av01" || item.kind == "grid") {
			count++
		}
	}
	return count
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
