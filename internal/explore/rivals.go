package explore

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/maypok86/otter/v2"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
)

const mostRivalRank = 40

var rivalOptions = []Option{{"blocks", "Block means"}, {"columns", "Chosen columns"}, {"random", "Random projection"}, {"cosines", "Cosines"}}

// rival is another way to approximate a picture by a matrix of rank at most ℓ.
type rival struct {
	basis  *mat.Dense // a row for each ℓ, orthonormal or zero; nil for block means
	errors []float64  // ‖X − M‖_F/‖X‖_F for ℓ = 1, 2, …, from the entries
}

// rivalsOf holds the rivals of recent pictures by id, at a quarter of a megabyte a picture.
var rivalsOf = otter.Must(&otter.Options[string, []rival]{MaximumSize: 32})

// newRivals returns the rivals in the order of rivalOptions.
func newRivals(x *mat.Dense, ranks int) []rival {
	rows, cols := x.Dims()
	blocks := rival{}
	for l := 1; l <= ranks; l++ {
		blocks.errors = append(blocks.errors, relativeTo(x, math.Sqrt(compute.SquaredDistance(x, blockMeans(x, l)))))
	}
	worstColumn := func(_ int, rest *mat.Dense) []float64 {
		sizes := make([]float64, cols)
		for j := range sizes {
			sizes[j] = mat.Norm(rest.ColView(j), 2)
		}
		return mat.Col(nil, floats.MaxIdx(sizes), x)
	}
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // seeded, so that everyone sees the same figure
	randomMix := func(int, *mat.Dense) []float64 {
		weights := mat.NewVecDense(cols, nil)
		for j := range cols {
			weights.SetVec(j, random.NormFloat64())
		}
		mix := mat.NewVecDense(rows, nil)
		mix.MulVec(x, weights)
		return mix.RawVector().Data
	}
	nextCosine := func(j int, _ *mat.Dense) []float64 { return cosine(rows, j) }
	return []rival{blocks, projecting(x, ranks, worstColumn), projecting(x, ranks, randomMix), projecting(x, ranks, nextCosine)}
}

func relativeTo(x *mat.Dense, distance float64) float64 {
	if size := mat.Norm(x, 2); distance > 1e-10*size {
		return distance / size
	}
	return 0
}

// projecting projects the columns of x on a subspace that grows by one direction at a time,
// which is the best that any matrix with its columns in that subspace can do.
func projecting(x *mat.Dense, ranks int, next func(j int, rest *mat.Dense) []float64) rival {
	rest := mat.DenseCopyOf(x)
	r := rival{basis: mat.NewDense(ranks, x.RawMatrix().Rows, nil)}
	for j := range ranks {
		q := next(j, rest)
		size := floats.Norm(q, 2)
		for pass := range 2 * j { // Gram–Schmidt, twice over
			earlier := r.basis.RawRowView(pass % j)
			floats.AddScaled(q, -floats.Dot(q, earlier), earlier)
		}
		if left := floats.Norm(q, 2); left > 1e-10*size {
			floats.ScaleTo(r.basis.RawRowView(j), 1/left, q)
			var weights mat.VecDense
			weights.MulVec(rest.T(), r.basis.RowView(j))
			rest.RankOne(rest, -1, r.basis.RowView(j), &weights)
		}
		r.errors = append(r.errors, relativeTo(x, mat.Norm(rest, 2)))
	}
	return r
}

// blockMeans cuts x into an ℓ×ℓ grid and fills each block with its mean. It has ℓ kinds of row, so its rank is at most ℓ.
func blockMeans(x *mat.Dense, l int) *mat.Dense {
	rows, cols := x.Dims()
	means := mat.NewDense(rows, cols, nil)
	for block := range l * l {
		i, j := block/l, block%l
		top, bottom, left, right := i*rows/l, (i+1)*rows/l, j*cols/l, (j+1)*cols/l
		mean := mat.Sum(x.Slice(top, bottom, left, right)) / float64((bottom-top)*(right-left))
		for row := top; row < bottom; row++ {
			floats.AddConst(mean, means.RawRowView(row)[left:right])
		}
	}
	return means
}

func (r rival) approximation(x *mat.Dense, l int) *mat.Dense {
	if r.basis == nil {
		return blockMeans(x, l)
	}
	q := r.basis.Slice(0, l, 0, x.RawMatrix().Rows)
	var weights, m mat.Dense
	weights.Mul(q, x)
	m.Mul(q.T(), &weights)
	return &m
}

// RivalsView sets other approximations of a picture against the Eckart–Young bound.
type RivalsView struct {
	Picture     *Picture
	Kept        Slider
	Rival       Choice
	Chosen      int    // the index of the rival that is pictured
	Ours, Other string // Xℓ and the rival, as data URLs
	Bound       float64
	Errors      []float64 // relative, one for each of Rival's options
	Needs       int       // the least rank at which the SVD does as well as the pictured rival
	Plot        figure.Plot
}

// Rivals tries four other ways to approximate a picture at the same rank.
func Rivals(ctx context.Context, in *Input) (*RivalsView, error) {
	v := &RivalsView{Picture: in.picture("astronaut"), Kept: in.Int("rank", 1, mostRivalRank, 12), Rival: in.Choice("rival", rivalOptions...)}
	if err := in.Done(); err != nil {
		return nil, err
	}
	if err := v.Picture.open(ctx, in); err != nil {
		return nil, err
	}
	x, svd := v.Picture.X, v.Picture.SVD
	in.limit(&v.Kept, len(svd.Sigma))
	l, ranks := v.Kept.Int(), figure.Count(1, int(v.Kept.Max))
	rivals, err := rivalsOf.Get(ctx, v.Picture.Value, otter.LoaderFunc[string, []rival](func(context.Context, string) ([]rival, error) {
		return newRivals(x, len(ranks)), nil
	}))
	if err != nil {
		return nil, err
	}
	var bound []float64
	for _, tail := range svd.TailNorms()[1 : len(ranks)+1] {
		bound = append(bound, relativeTo(x, tail))
	}
	for _, r := range rivals {
		v.Errors = append(v.Errors, r.errors[l-1])
	}
	v.Chosen = slices.IndexFunc(rivalOptions, func(o Option) bool { return o.Value == v.Rival.Value })
	v.Bound = bound[l-1]
	v.Needs = 1 + slices.IndexFunc(bound, func(b float64) bool { return b <= v.Errors[v.Chosen]+1e-9 })
	v.Ours = figure.DataURL(figure.Grey(svd.Truncated(l), 0, 255))
	v.Other = figure.DataURL(figure.Grey(rivals[v.Chosen].approximation(x, l), 0, 255))
	v.plot(ranks, bound, rivals)
	return v, nil
}

func (v *RivalsView) plot(ranks, bound []float64, rivals []rival) {
	head, columns := []string{"ℓ", "SVD, %"}, [][]float64{ranks, percents(bound)}
	v.Plot = figure.Plot{
		Width: 400, Height: 290,
		X:      figure.Axis{Label: "rank ℓ", Min: 1, Max: v.Kept.Max, Integer: true},
		Y:      figure.Axis{Label: "relative error, %"},
		Series: []figure.Series{{Kind: figure.Area, X: ranks, Y: columns[1], Role: figure.Sigma}},
	}
	for i, r := range rivals {
		head, columns = append(head, rivalOptions[i].Label), append(columns, percents(r.errors))
		v.Plot.Series = append(v.Plot.Series, figure.Series{X: ranks, Y: percents(r.errors), Role: figure.Faint, Size: 1})
	}
	chosen, name, at := columns[2+v.Chosen], rivalOptions[v.Chosen].Label, len(ranks)/3
	v.Plot.Series = append(v.Plot.Series,
		figure.Series{X: ranks, Y: chosen, Role: figure.Accent}, figure.Series{X: ranks, Y: columns[1], Role: figure.Sigma},
		figure.Point(v.Kept.Value, 100*v.Errors[v.Chosen], figure.Accent), figure.Point(v.Kept.Value, 100*v.Bound, figure.Sigma))
	v.Plot.Labels = []figure.Label{{X: ranks[at], Y: chosen[at], Text: name, Role: figure.Accent, Side: figure.AboveRight}}
	if bound[at] > 0 { // else there is no room below it
		v.Plot.Labels = append(v.Plot.Labels, figure.Label{X: 1, Y: 0, Text: "below the SVD: out of reach", Role: figure.Sigma, Side: figure.AboveRight})
	}
	v.Plot.Summary = fmt.Sprintf("The errors of four rivals against rank, with %s picked out. None goes below the SVD’s.", name)
	v.Plot.Table = figure.Tabulate(head, columns...)
}
