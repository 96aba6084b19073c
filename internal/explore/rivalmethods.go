package explore

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

// rival is another way to approximate a picture by a matrix of rank at most ℓ.
type rival struct {
	basis  *mat.Dense // a row for each ℓ, orthonormal or zero; nil for block means
	errors []float64  // ‖X − M‖_F/‖X‖_F for ℓ = 1, 2, …, from the entries
}

// newRivals returns the rivals in the order of rivalOptions.
func newRivals(x *mat.Dense, ranks int) []rival {
	rows, cols := x.Dims()
	blocks, whole := rival{}, mat.Norm(x, 2)
	for l := 1; l <= ranks; l++ {
		blocks.errors = append(blocks.errors, relativeTo(whole, math.Sqrt(compute.SquaredDistance(x, blockMeans(x, l)))))
	}
	worstColumn := func(_ int, rest *mat.Dense) []float64 {
		sizes := make([]float64, cols)
		for j := range sizes {
			sizes[j] = mat.Norm(rest.ColView(j), 2)
		}
		return mat.Col(nil, floats.MaxIdx(sizes), x)
	}
	random := rand.New(rand.NewPCG(1, 2)) // seeded, so that everyone sees the same figure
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

// relativeTo returns distance/size, or 0 when that is only rounding.
func relativeTo(size, distance float64) float64 {
	if distance > 1e-10*size {
		return distance / size
	}
	return 0
}

// projecting projects the columns of x on a subspace that grows by one direction at a time,
// which is the best that any matrix with its columns in that subspace can do.
func projecting(x *mat.Dense, ranks int, next func(j int, rest *mat.Dense) []float64) rival {
	rest, whole := mat.DenseCopyOf(x), mat.Norm(x, 2)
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
		r.errors = append(r.errors, relativeTo(whole, mat.Norm(rest, 2)))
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
