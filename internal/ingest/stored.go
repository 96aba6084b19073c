package ingest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
)

// The stored form, which every later release must open. A change needs a new version and a reader for the old one.
//
//	document = "SVDLAB" version:1 format:string notes:list(string) picture tables:list(table)
//	picture  = planes:list(string), then width:n height:n if there are any
//	table    = name:string problem:string rows:n cols:n margin:n hasHeader:n notes:list(string) firstRow:list(string)
//	           lines:list(n, the step from the one before) texts:list(step:n text:string) values:list(float64)
//
// n is an unsigned varint, a list starts with its length, a string is a list of bytes, and a float64 is little-endian.
const storedV1 = "SVDLAB\x01"

var errStored = errors.New("ingest: the stored document is damaged, or from a later release")

// MarshalBinary returns the stored form.
func (d *Document) MarshalBinary() ([]byte, error) {
	var picture Picture
	if d.Picture != nil {
		picture = *d.Picture
	}
	size := 1024 + len(picture.Planes)*picture.Width*picture.Height
	for _, t := range d.Tables {
		size += 8*len(t.Values) + len(t.Lines) + 16*(len(t.Texts)+len(t.FirstRow))
	}
	w := append(make(encoder, 0, size), storedV1...)
	w.text(d.Format)
	w.texts(d.Notes)
	w.number(len(picture.Planes))
	for _, plane := range picture.Planes {
		w.number(len(plane))
		w = append(w, plane...)
	}
	if d.Picture != nil {
		w.number(picture.Width, picture.Height)
	}
	w.number(len(d.Tables))
	for i := range d.Tables {
		w.table(&d.Tables[i])
	}
	return w, nil
}

// UnmarshalBinary reads the stored form of this or any earlier release.
func (d *Document) UnmarshalBinary(data []byte) error {
	rest, ok := bytes.CutPrefix(data, []byte(storedV1))
	r := &decoder{rest: rest, failed: !ok}
	doc := Document{Format: r.text(), Notes: r.texts()}
	if planes := decodeList(r, 1, func() []uint8 { return bytes.Clone(r.bytes()) }); planes != nil {
		doc.Picture = &Picture{Planes: planes, Width: r.number(), Height: r.number()}
		r.require(len(planes) == 1 || len(planes) == 3)
		for _, plane := range planes {
			r.require(len(plane) > 0 && len(plane) == doc.Picture.Width*doc.Picture.Height)
		}
	}
	doc.Tables = decodeList(r, 11, r.table)
	if r.failed || len(r.rest) > 0 {
		return errStored
	}
	*d = doc
	return nil
}

type encoder []byte

func (w *encoder) number(numbers ...int) {
	for _, n := range numbers {
		*w = binary.AppendUvarint(*w, uint64(n))
	}
}

func (w *encoder) text(s string) {
	w.number(len(s))
	*w = append(*w, s...)
}

func (w *encoder) texts(list []string) {
	w.number(len(list))
	for _, s := range list {
		w.text(s)
	}
}

func (w *encoder) table(t *Table) {
	w.text(t.Name)
	w.text(t.Problem)
	header := 0
	if t.HasHeader {
		header = 1
	}
	w.number(t.Rows, t.Cols, t.Margin, header)
	w.texts(t.Notes)
	w.texts(t.FirstRow)
	w.number(len(t.Lines))
	previous := 0
	for _, line := range t.Lines {
		w.number(int(line) - previous)
		previous = int(line)
	}
	w.number(len(t.Texts))
	previous = 0
	for _, cell := range t.Texts {
		w.number(cell.Index - previous)
		w.text(cell.Text)
		previous = cell.Index
	}
	w.number(len(t.Values))
	out := *w
	for _, v := range t.Values {
		out = binary.LittleEndian.AppendUint64(out, math.Float64bits(v))
	}
	*w = out
}

// decoder gives zero values from its first fault on, so that it is checked once, at the end.
type decoder struct {
	rest   []byte
	failed bool
}

func (r *decoder) require(ok bool) { r.failed = r.failed || !ok }

func (r *decoder) number() int {
	n, size := binary.Uvarint(r.rest)
	if r.require(size > 0 && n <= math.MaxInt32); r.failed {
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

// length reads the length of a list whose items take at least itemSize bytes each.
func (r *decoder) length(itemSize int) int {
	n := r.number()
	if r.require(n <= len(r.rest)/itemSize); r.failed {
		return 0
	}
	return n
}

func (r *decoder) take(n int) []byte {
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *decoder) bytes() []byte   { return r.take(r.length(1)) }
func (r *decoder) text() string    { return string(r.bytes()) }
func (r *decoder) texts() []string { return decodeList(r, 1, r.text) }

func decodeList[T any](r *decoder, itemSize int, item func() T) []T {
	n := r.length(itemSize)
	if n == 0 {
		return nil
	}
	items := make([]T, n)
	for i := range items {
		items[i] = item()
	}
	return items
}

func (r *decoder) table() Table {
	t := Table{Name: r.text(), Problem: r.text(), Rows: r.number(), Cols: r.number(), Margin: r.number(),
		HasHeader: r.number() == 1, Notes: r.texts(), FirstRow: r.texts()}
	line, index := 0, 0
	t.Lines = decodeList(r, 1, func() int32 {
		line += r.number()
		return int32(line)
	})
	t.Texts = decodeList(r, 2, func() Text {
		index += r.number()
		return Text{index, r.text()}
	})
	if raw := r.take(8 * r.length(8)); len(raw) > 0 {
		t.Values = make([]float64, len(raw)/8)
		r.require(numberType{kind: 'f', size: 8}.readInto(t.Values, bytes.NewReader(raw), 1) == nil)
	}
	r.require(t.Problem != "" || len(t.Values) == t.Rows*t.Cols && index < len(t.Values) &&
		(t.Lines == nil || len(t.Lines) == t.Rows) && (t.FirstRow == nil || len(t.FirstRow) == t.Cols))
	return t
}
