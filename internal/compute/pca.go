package compute

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/problem"
)

// PCAOptions says how each column is prepared.
type PCAOptions struct {
	Centre bool // subtract its mean
	Scale  bool // divide by its standard deviation (divisor N − 1)
}

// Principal holds the principal components of N data points with n features.
// There are c = min(N, n − len(SetAside)) components, in descending order of variance.
type Principal struct {
	Mean       []float64  // n: what was subtracted from each column; 0 when not centred
	Deviation  []float64  // n: what each column was divided by; 1 when not scaled or set aside
	SetAside   []int      // constant columns, from 0, that could not be scaled
	Variance   []float64  // c: σᵢ²/(N − 1); a second moment when not centred
	Share      []float64  // c: each variance over their total; 0 when the total is 0
	Components *mat.Dense // c×n: one unit direction a row, 0 in the columns set aside
	Scores     *mat.Dense // N×c: each point's coordinates along the components
	Sigma      []float64  // c: the singular values of the prepared data
	Rank       int        // how many components are more than rounding noise
}

// PCA finds the principal components of x, whose rows are the data points.
func PCA(ctx context.Context, x *mat.Dense, options PCAOptions) (*Principal, error) {
	if _, err := checkScale(x, "the matrix"); err != nil {
		return nil, err
	}
	rows, cols := x.Dims()
	if rows < 2 {
		return nil, problem.New(problem.Invalid, "PCA needs at least two rows, since each row is one data point. Add rows, or transpose.")
	}
	p := &Principal{Mean: make([]float64, cols), Deviation: slices.Repeat([]float64{1}, cols)}
	features := mat.DenseCopyOf(x.T())
	var kept []int
	for j := range cols {
		if feature := features.RawRowView(j); p.prepare(j, feature, options) {
			features.SetRow(len(kept), feature)
			kept = append(kept, j)
		}
	}
	if len(kept) == 0 {
		return nil, problem.New(problem.Invalid, "Every column is constant, so none can be scaled. Turn scaling off.")
	}
	z := mat.NewDense(rows, len(kept), nil)
	z.Copy(features.T())
	if _, err := checkScale(z, "the centred data"); err != nil {
		return nil, err
	}
	s, err := Decompose(ctx, z)
	if err != nil {
		return nil, err
	}
	p.read(s, kept)
	return p, nil
}

// prepare centres and scales column j in place, and reports whether it stays in the analysis.
func (p *Principal) prepare(j int, column []float64, options PCAOptions) bool {
	// A column that varies only in its last bits is constant: scaling would blow rounding up to variance 1.
	if options.Scale && floats.Max(column)-floats.Min(column) <= 4*epsilon*largest(column) {
		if options.Centre {
			p.Mean[j] = column[0]
		}
		p.SetAside = append(p.SetAside, j)
		return false
	}
	scale := 1.0
	if options.Scale { // a subnormal mean or deviation would have few digits
		scale = unitScale(max(largest(column), smallestSquarable))
		floats.Scale(scale, column)
	}
	centred := column
	if !options.Centre {
		centred = slices.Clone(column)
	}
	if mean := centre(centred); options.Centre {
		p.Mean[j] = mean / scale
	}
	if options.Scale {
		deviation := floats.Norm(centred, 2) / math.Sqrt(float64(len(column)-1))
		divide(column, deviation)
		p.Deviation[j] = deviation / scale
	}
	return true
}

// centre subtracts v's mean and returns it. Measuring from the first entry keeps the digits
// of data far from the origin, and leaves a constant column exactly zero.
func centre(v []float64) float64 {
	origin := v[0]
	floats.AddConst(-origin, v)
	offset := floats.SumCompensated(v) / float64(len(v))
	floats.AddConst(-offset, v)
	return origin + offset
}

// read takes the results from Z = ΦΞΨᵀ, the SVD of the kept columns: components Ψᵀ, scores ΦΞ.
func (p *Principal) read(s *SVD, kept []int) {
	rows, _ := s.Dims()
	count, total := len(s.Sigma), s.TailNorms()[0]
	p.Sigma, p.Rank, p.Scores = s.Sigma, s.Rank(), s.U
	p.Variance, p.Share = make([]float64, count), make([]float64, count)
	p.Components = mat.NewDense(count, len(p.Mean), nil)
	for i, sigma := range s.Sigma {
		p.Variance[i] = sigma * sigma / float64(rows-1)
		if total > 0 {
			p.Share[i] = (sigma / total) * (sigma / total)
		}
		component := p.Components.RawRowView(i)
		for at, entry := range s.Vt.RawRowView(i) {
			component[kept[at]] = entry
		}
	}
	for i := range rows {
		floats.Mul(p.Scores.RawRowView(i), s.Sigma)
	}
}
