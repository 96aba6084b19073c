package ingest

import (
	"encoding/binary"
	"io"
	"math"
	"math/bits"
	"unsafe"
)

// numberType is a way to store a real number in bytes, named as NumPy names it.
type numberType struct {
	kind      byte // 'f' for floating point, 'i' for signed, 'u' for unsigned
	size      int
	bigEndian bool
}

// nativeDouble is how this machine holds a float64, and so nearly always how NumPy saves one.
var nativeDouble = numberType{kind: 'f', size: 8, bigEndian: binary.NativeEndian.Uint16([]byte{0, 1}) == 1}

func (n numberType) isKnown() bool {
	switch n.size {
	case 1:
		return n.kind == 'i' || n.kind == 'u'
	case 2, 4, 8:
		return n.kind == 'i' || n.kind == 'u' || n.kind == 'f'
	}
	return n.kind == 'f' && n.size == 16 && !n.bigEndian
}

// decode reads the number at the start of b.
func (n numberType) decode(b []byte) float64 {
	var word uint64
	switch n.size {
	case 1:
		word = uint64(b[0])
	case 2:
		word = uint64(binary.LittleEndian.Uint16(b))
	case 4:
		word = uint64(binary.LittleEndian.Uint32(b))
	case 8:
		word = binary.LittleEndian.Uint64(b)
	default:
		return extendedFloat(binary.LittleEndian.Uint16(b[8:]), binary.LittleEndian.Uint64(b))
	}
	unused := 64 - 8*n.size
	if n.bigEndian {
		word = bits.ReverseBytes64(word) >> unused
	}
	switch {
	case n.kind == 'u':
		return float64(word)
	case n.kind == 'i':
		return float64(int64(word<<unused) >> unused)
	case n.size == 8:
		return math.Float64frombits(word)
	case n.size == 4:
		return float64(math.Float32frombits(uint32(word)))
	}
	return halfFloat(uint16(word))
}

// halfFloat decodes IEEE binary16: a sign, 5 bits of exponent and 10 of fraction.
func halfFloat(word uint16) float64 {
	sign, exponent, fraction := 1-2*float64(word>>15), int(word>>10&31), float64(word&1023)
	switch {
	case exponent == 0:
		return sign * math.Ldexp(fraction, -24)
	case exponent < 31:
		return sign * math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		return math.Inf(int(sign))
	}
	return math.NaN()
}

// extendedFloat decodes the 80 bits of x86's long double, whose leading 1 is stored.
func extendedFloat(head uint16, significand uint64) float64 {
	exponent := int(head & 0x7fff)
	if (exponent != 0) != (significand>>63 != 0) || exponent == 0x7fff && significand<<1 != 0 {
		return math.NaN()
	}
	return (1 - 2*float64(head>>15)) * math.Ldexp(float64(significand), exponent-16383-63)
}

// readInto fills values from r. Stored column by column, they are put in rows of the given length;
// a length of 1 keeps their order.
func (n numberType) readInto(values []float64, r io.Reader, rowLength int) error {
	if n == nativeDouble && rowLength == 1 { // there is nothing to decode
		_, err := io.ReadFull(r, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), 8*len(values)))
		return err
	}
	buffer := make([]byte, min(len(values), 8192)*n.size)
	at := 0
	for left := len(values) * n.size; left > 0; left -= len(buffer) {
		buffer = buffer[:min(left, len(buffer))]
		if _, err := io.ReadFull(r, buffer); err != nil {
			return err
		}
		for i := 0; i < len(buffer); i += n.size {
			values[at] = n.decode(buffer[i:])
			if at += rowLength; at >= len(values) {
				at -= len(values) - 1 // the top of the next column
			}
		}
	}
	return nil
}

// readVector reads count numbers, which a sparse matrix within the limits may need.
func (n numberType) readVector(r io.Reader, count int64) ([]float64, error) {
	if count < 0 || count > MaxEntries+1 {
		return nil, errMalformed
	}
	values := make([]float64, count)
	return values, n.readInto(values, r, 1)
}

// verifyEnd reads on to the end of a compressed stream, where its checksum is compared.
func verifyEnd(r io.Reader) error {
	_, err := io.Copy(io.Discard, io.LimitReader(r, 1024))
	return err
}
