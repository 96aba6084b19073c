package lab

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
)

const (
	firstChunk = 20  // terms, so that the low ranks can be drawn after few bytes
	maxChunk   = 128 // terms
	// maxGridSide bounds a heat map. A larger matrix is shown as means over blocks of entries.
	maxGridSide = 1024
	// roundingBudget bounds the standard deviation, in levels of 255, that one-byte terms may add
	// to the worst pixel. Typical pixels get about a quarter of it.
	roundingBudget = 0.2
)

// Terms are the layers σᵢuᵢvᵢᵀ in the compact form from which the browser draws each rank.
type Terms struct {
	Rows, Cols int     // of the picture or heat map
	Count      int     // the rank: later layers are rounding noise, and are left out
	Unit       float64 // what one level stands for: 1 in an image; a heat map runs from −127 to 127
	Chunks     []Chunk
	Digest     uint32 // changes when the chunks do

	// The signed scale on which X − Xℓ, and layer ℓ, are drawn reaches ±limit, for ℓ = 0..Count.
	ResidualLimits, LayerLimits []float64
}

// Chunk holds the terms From ≤ i < To, little-endian: a float32 weight for each channel and term,
// then for each channel and term the vectors u and v as signed integers of Width bytes.
// A layer is weight·u·vᵀ, in levels.
type Chunk struct {
	From, To, Width int
	Data            []byte
}

// layer is one term, with its vectors scaled to a largest entry of 1.
type layer struct {
	u, v []float64
	peak float64 // its largest entry, in levels
}

func packTerms(d *Decomposed) Terms {
	terms := Terms{Count: d.Overview().Rank(), Unit: 1}
	terms.Rows, terms.Cols = d.SVDs[0].Dims()
	if !d.Data.IsImage {
		grid := heatGrid(d.Data.Channels[0].X, maxGridSide)
		terms.Rows, terms.Cols = grid.Dims()
		if reach := figure.Reach(grid); reach > 0 {
			terms.Unit = reach / 127
		}
	}
	bounds := []int{0}
	for from := 0; from < terms.Count; bounds = append(bounds, from) {
		from = min(terms.Count, from+min(max(firstChunk, from), maxChunk))
	}

	// Working from the small end, chunks take one byte a number until the budget is spent.
	terms.Chunks = make([]Chunk, len(bounds)-1)
	variance := make([]float64, len(d.SVDs))
	peaks, meanSquares := make([]float64, terms.Count), make([]float64, terms.Count)
	for i := len(terms.Chunks) - 1; i >= 0; i-- {
		chunk := Chunk{From: bounds[i], To: bounds[i+1], Width: 2}
		var layers []layer
		for c, svd := range d.SVDs {
			for j, l := range terms.layers(svd, chunk) {
				peaks[chunk.From+j] = max(peaks[chunk.From+j], l.peak)
				meanSquares[chunk.From+j] += l.meanSquare() / float64(len(d.SVDs))
				// Rounding u and v to steps of 1/127 adds up to 2·(peak/127)²/12.
				variance[c] += l.peak * l.peak / (6 * 127 * 127)
				layers = append(layers, l)
			}
		}
		if chunk.From > 0 && floats.Max(variance) <= roundingBudget*roundingBudget {
			chunk.Width = 1
		}
		chunk.Data = quantise(layers, chunk.Width)
		terms.Chunks[i] = chunk
		terms.Digest = crc32.Update(terms.Digest, crc32.IEEETable, chunk.Data)
	}
	terms.setLimits(peaks, meanSquares)
	return terms
}

// setLimits picks round limits, so that a scale holds still over a run of ranks while the picture fades.
// A residual's scale covers three standard deviations; a layer's covers all of it.
func (t *Terms) setLimits(peaks, meanSquares []float64) {
	roundUp := func(levels float64) float64 {
		if levels == 0 {
			levels = 1
		}
		decade := math.Pow(10, math.Floor(math.Log10(levels*t.Unit)))
		steps := []float64{1, 2, 5, 10}
		i, _ := slices.BinarySearch(steps[:3], levels*t.Unit/decade)
		return steps[i] * decade
	}
	t.ResidualLimits, t.LayerLimits = make([]float64, t.Count+1), make([]float64, t.Count+1)
	t.ResidualLimits[t.Count], t.LayerLimits[0] = roundUp(0), roundUp(0)
	tail := 0.0
	for l := t.Count - 1; l >= 0; l-- {
		tail += meanSquares[l]
		t.ResidualLimits[l] = roundUp(max(min(3*math.Sqrt(tail), 255), peaks[l]))
		t.LayerLimits[l+1] = roundUp(peaks[l])
	}
}

func (l layer) meanSquare() float64 {
	return l.peak * l.peak * floats.Dot(l.u, l.u) * floats.Dot(l.v, l.v) / float64(len(l.u)*len(l.v))
}

// layers returns a chunk's terms on the grid. Block means are linear, so averaging u and v averages the layer.
func (t *Terms) layers(svd *compute.SVD, chunk Chunk) []layer {
	rows, cols := svd.Dims()
	layers := make([]layer, chunk.To-chunk.From)
	left := mat.DenseCopyOf(blockMeans(svd.U.Slice(0, rows, chunk.From, chunk.To).(*mat.Dense), t.Rows, len(layers)).T())
	right := mat.DenseCopyOf(blockMeans(svd.Vt.Slice(chunk.From, chunk.To, 0, cols).(*mat.Dense), len(layers), t.Cols))
	for i := range layers {
		l := layer{u: left.RawRowView(i), v: right.RawRowView(i)}
		l.peak = svd.Sigma[chunk.From+i] / t.Unit * normalise(l.u) * normalise(l.v)
		layers[i] = l
	}
	return layers
}

// normalise scales x to a largest entry of 1, and returns what that entry was.
func normalise(x []float64) float64 {
	largest := max(floats.Max(x), -floats.Min(x))
	if largest < 1e-100 { // of a unit vector: nothing is left of it
		clear(x)
		return 0
	}
	floats.Scale(1/largest, x)
	return largest
}

func quantise(layers []layer, width int) []byte {
	steps := float64(int(1)<<(8*width-1) - 1)
	data := make([]byte, 0, len(layers)*(4+width*(len(layers[0].u)+len(layers[0].v))))
	for _, l := range layers {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(l.peak/(steps*steps))))
	}
	for _, l := range layers {
		for _, vector := range [][]float64{l.u, l.v} {
			for _, x := range vector {
				step := uint16(int16(math.RoundToEven(x * steps)))
				if data = append(data, byte(step)); width == 2 {
					data = append(data, byte(step>>8))
				}
			}
		}
	}
	return data
}

// heatGrid returns x, averaged over blocks so that neither side is longer than side.
func heatGrid(x *mat.Dense, side int) *mat.Dense {
	rows, cols := x.Dims()
	return blockMeans(x, min(rows, side), min(cols, side))
}

// blockMeans averages x down to rows×cols. Entry (i, j) of an N×n matrix falls in block (i·rows/N, j·cols/n).
func blockMeans(x *mat.Dense, rows, cols int) *mat.Dense {
	fromRows, fromCols := x.Dims()
	if rows == fromRows && cols == fromCols {
		return x
	}
	start := func(block, blocks, length int) int { return (block*length + blocks - 1) / blocks }
	means := mat.NewDense(rows, cols, nil)
	sums := make([]float64, fromCols)
	for i := range rows {
		top, bottom := start(i, rows, fromRows), start(i+1, rows, fromRows)
		clear(sums)
		for row := top; row < bottom; row++ {
			floats.Add(sums, x.RawRowView(row))
		}
		for j := range cols {
			block := sums[start(j, cols, fromCols):start(j+1, cols, fromCols)]
			means.Set(i, j, floats.Sum(block)/float64(len(block)*(bottom-top)))
		}
	}
	return means
}
