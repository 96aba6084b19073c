package experiment

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

// packedHeader starts a packed file. After it come ℓ singular values as float32, and then for each term
// the entries of σᵢuᵢ and σᵢvᵢ in whole Steps, each as its difference from the one before. All of it is deflated.
type packedHeader struct {
	Rows, Cols, Rank uint16
	Step             float32
}

// Pack writes the first l terms of a picture's SVD as a small file, giving the SVD a fair chance against JPEG.
// It rounds just finely enough to add about a twentieth to the squared error of the truncation.
func Pack(s *compute.SVD, l int) ([]byte, error) {
	const finestStep = 2 // in grey levels; finer would be lost when the pixels are rounded
	rows, cols := s.Dims()
	l = min(l, s.Rank())
	// Rounding to a step h adds h²/12 for each number stored.
	step := max(finestStep, math.Sqrt(12*s.TailSums()[l]/20/float64(max(1, l)*(rows+cols))))
	header := packedHeader{uint16(rows), uint16(cols), uint16(l), float32(step)}
	plain, err := binary.Append(nil, binary.LittleEndian, header)
	if err != nil {
		return nil, err
	}
	for _, sigma := range s.Sigma[:l] {
		plain = binary.LittleEndian.AppendUint32(plain, math.Float32bits(float32(sigma)))
	}
	for i, sigma := range s.Sigma[:l] {
		var previous int64
		for _, entry := range append(mat.Col(nil, i, s.U), s.Vt.RawRowView(i)...) {
			level := int64(math.Round(sigma * entry / float64(header.Step)))
			plain = binary.AppendVarint(plain, level-previous)
			previous = level
		}
	}
	return deflate(plain)
}

// deflate tries both of flate's ways: repeats suit a drawing, and plain Huffman codes a photograph.
func deflate(plain []byte) ([]byte, error) {
	var smallest []byte
	for _, level := range []int{flate.DefaultCompression, flate.HuffmanOnly} {
		var file bytes.Buffer
		w, err := flate.NewWriter(&file, level)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(plain); err != nil {
			return nil, err
		}
		if err := w.Close(); err != nil {
			return nil, err
		}
		if smallest == nil || file.Len() < len(smallest) {
			smallest = file.Bytes()
		}
	}
	return smallest, nil
}

// Unpack rebuilds the picture from a file made by Pack, and from nothing else.
func Unpack(file []byte) (*mat.Dense, error) {
	plain, err := io.ReadAll(flate.NewReader(bytes.NewReader(file)))
	if err != nil {
		return nil, fmt.Errorf("inflating packed factors: %w", err)
	}
	r := bytes.NewReader(plain)
	var header packedHeader
	if err := binary.Read(r, binary.LittleEndian, &header); err != nil {
		return nil, fmt.Errorf("reading the packed header: %w", err)
	}
	sigma := make([]float32, header.Rank)
	if err := binary.Read(r, binary.LittleEndian, sigma); err != nil {
		return nil, fmt.Errorf("reading the packed singular values: %w", err)
	}
	rows, cols := int(header.Rows), int(header.Cols)
	picture, term := mat.NewDense(rows, cols, nil), make([]float64, rows+cols)
	for _, s := range sigma {
		var level int64
		for j := range term {
			change, err := binary.ReadVarint(r)
			if err != nil {
				return nil, fmt.Errorf("reading the packed vectors: %w", err)
			}
			level += change
			term[j] = float64(level) * float64(header.Step)
		}
		picture.RankOne(picture, 1/float64(s), mat.NewVecDense(rows, term[:rows]), mat.NewVecDense(cols, term[rows:]))
	}
	return picture, nil
}

// Tartan returns a square of woven stripes in grey levels. It is the sum of three outer products.
func Tartan(side int) *mat.Dense {
	sett := []struct{ threads, shade int }{{19, 20}, {3, 110}, {11, 55}, {2, 0}, {14, 90}, {5, 10}, {2, 120}, {7, 35}}
	var shades []int
	for _, stripe := range sett {
		shades = append(shades, slices.Repeat([]int{stripe.shade}, stripe.threads)...)
	}
	twill := func(i int) int { return 1 - i/2%2*2 }
	cloth := mat.NewDense(side, side, nil)
	cloth.Apply(func(i, j int, _ float64) float64 {
		return float64(shades[i%len(shades)] + shades[j%len(shades)] + 7*twill(i)*twill(j) + 7)
	}, cloth)
	return cloth
}
