package ingest

import (
	"encoding/binary"
	"iter"
	"slices"
)

// HEIC and AVIF share the HEIF container (ISO/IEC 23008-12). The decoders report neither colour
// profiles nor AVIF's orientation, and take a second to start, so the headers are read here.

// maxHEIFHeader is ample for the thousand tiles of the largest image, and bounds the tables below.
const maxHEIFHeader = 16 << 20

// heifFile is the table of contents of a HEIF container.
type heifFile struct {
	primary    uint32
	primaryID  []byte // where the file names its primary item
	items      map[uint32]heifItem
	references []heifReference
}

type heifItem struct {
	kind       string
	flags      []byte   // the last of them hides the item
	properties []box    // in the order in which they apply
	links      [][]byte // where the file ties each property to the item
}

type heifReference struct {
	kind string
	from uint32
	to   []uint32
}

type box struct {
	kind string
	body []byte
}

// boxes yields the boxes in data, each made of a size, a four-letter kind and a body.
func boxes(data []byte) iter.Seq[box] {
	return func(yield func(box) bool) {
		for rest := data; len(rest) >= 8; {
			size, header := uint64(binary.BigEndian.Uint32(rest)), uint64(8)
			if size == 0 {
				size = uint64(len(rest))
			} else if size == 1 && len(rest) >= 16 {
				size, header = binary.BigEndian.Uint64(rest[8:]), 16
			}
			if size < header || size > uint64(len(rest)) || !yield(box{string(rest[4:8]), rest[header:size]}) {
				return
			}
			rest = rest[size:]
		}
	}
}

// findBox returns the body of the first box of a kind, or nil.
func findBox(all iter.Seq[box], kind string) []byte {
	for b := range all {
		if b.kind == kind {
			return b.body
		}
	}
	return nil
}

// hasBrand reports whether data is a container that claims one of the brands.
func hasBrand(data []byte, brands ...string) bool {
	if !hasAt(data, 4, "ftyp") {
		return false
	}
	for brand := range slices.Chunk(findBox(boxes(data[:min(len(data), 1024)]), "ftyp"), 4) {
		if slices.Contains(brands, string(brand)) {
			return true
		}
	}
	return false
}

// fields reads big-endian numbers from a box. Past the end they are zero.
type fields []byte

func (f *fields) take(size int) []byte {
	size = min(size, len(*f))
	taken := (*f)[:size]
	*f = (*f)[size:]
	return taken
}

func (f *fields) number(size int) (n uint32) {
	for _, b := range f.take(size) {
		n = n<<8 | uint32(b)
	}
	return n
}

// idSize reads a box's version and flags. Item numbers grow from 2 to 4 bytes at version wideFrom.
func (f *fields) idSize(wideFrom uint32) (size int, flags []byte) {
	if f.number(1) >= wideFrom {
		return 4, f.take(3)
	}
	return 2, f.take(3)
}

func parseHEIF(data []byte) (*heifFile, error) {
	meta := findBox(boxes(data), "meta")
	if len(meta) < 4 || len(meta) > maxHEIFHeader {
		return nil, errTruncated
	}
	contents := boxes(meta[4:])
	h := &heifFile{items: map[uint32]heifItem{}}

	primary := fields(findBox(contents, "pitm"))
	size, _ := primary.idSize(1)
	h.primaryID, h.primary = primary[:min(size, len(primary))], primary.number(size)

	list := fields(findBox(contents, "iinf"))
	size, _ = list.idSize(1)
	list.take(size)
	for entry := range boxes(list) {
		f := fields(entry.body)
		size, flags := f.idSize(3)
		id, _ := f.number(size), f.take(2)
		h.items[id] = heifItem{kind: string(f.take(4)), flags: flags}
	}

	references := fields(findBox(contents, "iref"))
	size, _ = references.idSize(1)
	for entry := range boxes(references) {
		f := fields(entry.body)
		reference := heifReference{kind: entry.kind, from: f.number(size)}
		for left := f.number(2); left > 0 && len(f) > 0; left-- {
			reference.to = append(reference.to, f.number(size))
		}
		h.references = append(h.references, reference)
	}

	h.assignProperties(boxes(findBox(contents, "iprp")))
	return h, nil
}

func (h *heifFile) assignProperties(section iter.Seq[box]) {
	properties := slices.Collect(boxes(findBox(section, "ipco")))
	f := fields(findBox(section, "ipma"))
	size, flags := f.idSize(1)
	indexSize := 1
	if len(flags) == 3 && flags[2]&1 != 0 {
		indexSize = 2
	}
	for left := f.number(4); left > 0 && len(f) > 0; left-- {
		id := f.number(size)
		item := h.items[id]
		item.properties, item.links = nil, nil
		for range f.number(1) {
			link := f[:min(indexSize, len(f))]
			// The top bit marks a property as essential, and the rest count from 1.
			if index := int(f.number(indexSize) &^ (1 << (8*indexSize - 1))); index >= 1 && index <= len(properties) {
				item.properties, item.links = append(item.properties, properties[index-1]), append(item.links, link)
			}
		}
		h.items[id] = item
	}
}
