package explore

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/figure"
)

// The drawing of a layer, in pixels: a square for the picture, with a margin above and to the left for vᵢ and uᵢ.
const (
	layerMargin = 44
	LayerCanvas = layerMargin + pictureSide
)

// LayersView is one layer of a picture beside the sum so far.
type LayersView struct {
	Picture     *Picture
	Kept        Slider
	Frame       Rect   // where the picture lies in the drawing
	Layer, Sum  string // as data URLs
	Left, Right string // uℓ and vℓ as SVG paths
	Sigma       float64
	Reach       float64 // the layer's largest entry, in grey levels
	Energy      float64 // the share that the sum holds
	Rank        int
}

// Layers builds a picture one rank-one layer at a time.
func Layers(ctx context.Context, in *Input) (*LayersView, error) {
	v := &LayersView{Picture: in.picture("camera"), Kept: in.Int("rank", 1, 60, 1)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	if err := v.Picture.open(ctx, in); err != nil {
		return nil, err
	}
	svd := v.Picture.SVD
	in.limit(&v.Kept, len(svd.Sigma))
	l := v.Kept.Int()
	rows, cols := svd.Dims()
	longer := max(rows, cols)
	v.Frame = Rect{layerMargin, layerMargin, max(1, pictureSide*cols/longer), max(1, pictureSide*rows/longer)}
	v.Rank, v.Energy = svd.Rank(), svd.EnergyKept()[l]

	layer := mat.NewDense(rows, cols, nil)
	if l <= v.Rank {
		left, right := svd.U.ColView(l-1), svd.Vt.RowView(l-1)
		v.Sigma = svd.Sigma[l-1]
		layer.Outer(v.Sigma, left, right)
		v.Left, v.Right = profile(left, v.Frame.Height, "%.1[2]f %.1[1]f"), profile(right, v.Frame.Width, "%.1[1]f %.1[2]f")
	}
	v.Reach = figure.Reach(layer)
	v.Layer = figure.DataURL(figure.HeatMap(layer, v.Reach))
	v.Sum = figure.DataURL(figure.Grey(svd.Truncated(l), 0, 255))
	return v, nil
}

// profile outlines a vector in the margin, along an edge of the given length. Positive entries point away
// from the picture. The pattern writes a point from its place along the edge and its place across the margin.
func profile(vector mat.Vector, length int, pattern string) string {
	const zero, swing = layerMargin/2 - 2, layerMargin/2 - 3
	gain, pitch := swing/figure.Reach(vector), float64(length)/float64(vector.Len())
	path := fmt.Appendf(nil, "M"+pattern, float64(layerMargin), float64(zero))
	for i := range vector.Len() {
		path = fmt.Appendf(path, "L"+pattern, layerMargin+pitch*(float64(i)+0.5), zero-gain*vector.AtVec(i))
	}
	return string(fmt.Appendf(path, "L"+pattern+"z", float64(layerMargin+length), float64(zero)))
}
