package compute

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute/dense"
)

// When a row may be settled. The limits keep well inside the promises of docs/numerics.md.
const (
	sureLength     = 0.1   // rows this long, next to the longest, are as good as they can get
	hopelessLength = 1e-6  // and rows this short always go round again
	mostSkew       = 2e-8  // for the cosine of the angle between two vectors
	mostSlip       = 2e-13 // for the error in a singular value, over σ₁
)

// settle sorts the unsettled rows by length, and settles them from the longest down
// for as long as they prove orthogonal to the others.
func (f *factors) settle() {
	ut, b, sigma := f.rest()
	f.team.RowNorms(sigma, b)
	f.team.SortRows(sigma, ut, b)
	count := 0
	for count < len(sigma) && sigma[count] > sureLength*sigma[0] {
		count++
	}
	if 0 < count && count < len(sigma) {
		skews := f.skews(b, sigma)
		for count < len(sigma) && sigma[count] > hopelessLength*sigma[0] &&
			skews[count] <= mostSkew && slip(sigma, count, skews[count]) <= mostSlip*f.sigma[0] {
			count++
		}
	}
	f.team.EachRow(b.RowRange(0, count), func(i int, row []float64) { floats.Scale(1/sigma[i], row) })
	f.settled += count
}

// slip returns how far a skew can move σⱼ, for j > 0: in proportion when σⱼ has a tie,
// and otherwise only by the square.
func slip(sigma []float64, j int, skew float64) float64 {
	shift, gap := skew*sigma[j], sigma[j-1]-sigma[j]
	if j+1 < len(sigma) {
		gap = min(gap, sigma[j]-sigma[j+1])
	}
	if gap <= shift {
		return shift
	}
	return shift * shift / gap
}

// skews estimates from above, for each row bⱼ, the length of the vector of its skews against the
// other rows: bᵢ·bⱼ/(σⱼ·max(σᵢ, σⱼ)). Against a longer row that is the cosine between vᵢ and vⱼ.
// Against a shorter one it is how far separate would tilt uⱼ.
//
// Forming BBᵀ would tell exactly, but its effect on a few random vectors costs far less. One set of
// weights must then serve every j, so σⱼ in the maximum gives way to a level near which rows begin to fail.
func (f *factors) skews(b dense.Matrix, sigma []float64) []float64 {
	const count = 12
	level, probes := 1e-4*sigma[0], dense.New(count, b.Rows)
	randomise(probes)
	for p := range count {
		for i, length := range sigma {
			probes.Row(p)[i] /= max(length, level)
		}
	}
	// BBᵀP is the sum of its parts from strips of columns, which bounds the memory.
	const strip = 1 << 14
	room, images, part := make([]float64, count*min(strip, b.Cols)), dense.New(b.Rows, count), dense.New(b.Rows, count)
	for left := 0; left < b.Cols; left += strip {
		columns := b.ColRange(left, min(left+strip, b.Cols))
		mixed := dense.Over(room, count, columns.Cols)
		f.team.Mul(mixed, 1, probes, columns)
		f.team.MulT(part, columns, mixed)
		floats.Add(images.Data, part.Data)
	}

	skews := make([]float64, b.Rows)
	for j, length := range sigma {
		image := images.Row(j)
		for p := range image {
			image[p] -= length * length * probes.Row(p)[j]
		}
		skews[j] = math.Sqrt(dense.SumSquares(image)/count) / length * max(1, level/length)
	}
	return skews
}

// randomise fills m with normal random entries. Its shape seeds them, so that results can be repeated.
func randomise(m dense.Matrix) {
	random := rand.New(rand.NewPCG(uint64(m.Rows), uint64(m.Cols)))
	for i := range m.Rows {
		for j := range m.Cols {
			m.Row(i)[j] = random.NormFloat64()
		}
	}
}
