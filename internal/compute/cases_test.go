package compute

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/problem"
)

func matrix(rows ...[]float64) *mat.Dense {
	return mat.NewDense(len(rows), len(rows[0]), slices.Concat(rows...))
}

type row = []float64

func scaled(factor float64, x mat.Matrix) *mat.Dense {
	var result mat.Dense
	result.Scale(factor, x)
	return &result
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(t *testing.T, name string, got []float64, want ...float64) {
	t.Helper()
	if !floats.EqualApprox(got, want, 1e-9) {
		t.Errorf("%s = %v, want %v", name, got, want)
	}
}

func nearMatrix(t *testing.T, name string, got, want mat.Matrix) {
	t.Helper()
	if !mat.EqualApprox(got, want, 1e-12) {
		t.Errorf("%s =\n%v\nwant\n%v", name, mat.Formatted(got), mat.Formatted(want))
	}
}

func TestRoundingNoiseIsNotInverted(t *testing.T) {
	for _, scale := range []float64{1, 1e-20, 1e-150, 1e150} {
		x := scaled(scale, matrix(row{1, 2, 3}, row{4, 5, 6}, row{7, 8, 9}))
		fit := must(LeastSquares(t.Context(), x, row{1, 0, 0}, 0))
		if fit.Rank != 2 {
			t.Errorf("rank at scale %g = %d, want 2", scale, fit.Rank)
		}
		divide(fit.Sigma, scale)
		floats.Scale(36*scale, fit.Beta)
		near(t, "σ", fit.Sigma, 16.84810335, 1.068369515, 0)
		near(t, "36β", fit.Beta, -23, -2, 19)
		near(t, "residuals", fit.Residuals, 1.0/6, -1.0/3, 1.0/6)
	}
}

func TestPseudoinverseMeetsThePenroseConditions(t *testing.T) {
	x := matrix(row{0, 1, 2}, row{0, 2, 4})
	p := must(Decompose(t.Context(), x)).Pseudoinverse(0)
	nearMatrix(t, "25X†", scaled(25, p), matrix(row{0, 0}, row{1, 2}, row{2, 4}))
	residuals := PenroseResiduals(x, p)
	near(t, "residuals of X†", residuals[:], 0, 0, 0, 0)
	residuals = PenroseResiduals(x, matrix(row{0, 0}, row{1, 0}, row{0, 0}))
	near(t, "residuals of a mere generalised inverse", residuals[:], 0, 0, math.Sqrt(1.6), math.Sqrt(1.6))
}

func TestWideMatrix(t *testing.T) {
	x := matrix(row{3, 2, 2}, row{2, 3, -2})
	s := must(Decompose(t.Context(), x))
	near(t, "σ", s.Sigma, 5, 3)
	u, sigma, vt := s.Full()
	near(t, "null space", vt.RawRowView(2), 2.0/3, -2.0/3, -1.0/3)
	nearMatrix(t, "UΣVᵀ", product(product(u, sigma), vt), x)
	near(t, "β", must(LeastSquares(t.Context(), x, row{1, 0}, 0)).Beta, 7.0/45, 2.0/45, 10.0/45)
}

func TestTiedValues(t *testing.T) {
	s := must(Decompose(t.Context(), matrix(row{2, 0, 0}, row{0, 2, 0}, row{0, 0, 7})))
	near(t, "σ", s.Sigma, 7, 2, 2)
	nearMatrix(t, "X₁", s.Truncated(1), mat.NewDiagDense(3, row{0, 0, 7}))
	for l, want := range []bool{true, true, false, true} {
		if s.UniqueAt(l) != want {
			t.Errorf("UniqueAt(%d) = %v", l, !want)
		}
	}
}

func TestSignRule(t *testing.T) {
	s := must(Decompose(t.Context(), matrix(row{3, 0}, row{4, 5})))
	near(t, "σ", s.Sigma, math.Sqrt(45), math.Sqrt(5))
	nearMatrix(t, "√10·U", scaled(math.Sqrt(10), s.U), matrix(row{1, 3}, row{3, -1}))
	nearMatrix(t, "√2·Vᵀ", scaled(math.Sqrt2, s.Vt), matrix(row{1, 1}, row{1, -1}))
}

func TestRefusals(t *testing.T) {
	for want, x := range map[string]*mat.Dense{
		"row 2, column 1": matrix(row{1, 2}, row{math.NaN(), 4}),
		"row 1, column 2": matrix(row{1, math.Inf(-1)}, row{3, 4}),
		"too large":       matrix(row{1e160, 1}),
		"too small":       matrix(row{1e-160, 0}),
		"no numbers":      {},
	} {
		_, err := Decompose(t.Context(), x)
		if problem.KindOf(err) != problem.Invalid || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
	for want, y := range map[string]row{"Y has 1 entries": {1}, "row 2, column 1 of Y": {1, math.NaN()}} {
		_, err := LeastSquares(t.Context(), matrix(row{1}, row{2}), y, 0)
		if problem.KindOf(err) != problem.Invalid || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
}

func TestPCACentres(t *testing.T) {
	x, h := matrix(row{9, 11}, row{10, 10}, row{11, 9}), math.Sqrt(0.5)
	p := must(PCA(t.Context(), x, PCAOptions{Centre: true}))
	near(t, "first component", p.Components.RawRowView(0), h, -h)
	near(t, "variance", p.Variance, 2, 0)
	near(t, "share", p.Share, 1, 0)
	near(t, "mean", p.Mean, 10, 10)
	near(t, "scores", mat.Col(nil, 0, p.Scores), -2*h, 0, 2*h)
	near(t, "uncentred", must(PCA(t.Context(), x, PCAOptions{})).Components.RawRowView(0), h, h)
}

func TestPCASetsConstantColumnsAside(t *testing.T) {
	x, options := matrix(row{1, 0.1, 2}, row{2, 0.1, 4}, row{3, 0.1, 6}), PCAOptions{Centre: true, Scale: true}
	p := must(PCA(t.Context(), x, options))
	if !slices.Equal(p.SetAside, []int{1}) {
		t.Errorf("set aside %v, want [1]", p.SetAside)
	}
	near(t, "first component", p.Components.RawRowView(0), math.Sqrt(0.5), 0, math.Sqrt(0.5))
	near(t, "variance", p.Variance, 2, 0)
	near(t, "deviation", p.Deviation, 1, 1, 2)
	for _, x := range []*mat.Dense{matrix(row{1, 2}), matrix(row{1, 2}, row{1, 2})} {
		if _, err := PCA(t.Context(), x, options); problem.KindOf(err) != problem.Invalid {
			t.Errorf("PCA of %v: got %v, want a refusal", x, err)
		}
	}
}

func TestPCAOfTinyColumns(t *testing.T) {
	const least = math.SmallestNonzeroFloat64
	p := must(PCA(t.Context(), matrix(row{0, 0}, row{1, least}, row{3, 3 * least}), PCAOptions{Centre: true, Scale: true}))
	near(t, "variance", p.Variance, 2, 0)
	_, err := PCA(t.Context(), matrix(row{1, 0}, row{1, 1e-160}), PCAOptions{Centre: true})
	if problem.KindOf(err) != problem.Invalid || !strings.Contains(err.Error(), "centred data is too small") {
		t.Errorf("got %v, want a refusal that names the centred data", err)
	}
}

func TestDegenerateMatrices(t *testing.T) {
	for _, c := range []struct {
		x    *mat.Dense
		rank int
	}{
		{mat.NewDense(2, 3, nil), 0},
		{matrix(row{1, 0}, row{0, 1}), 2},
		{matrix(row{-3}), 1},
		{matrix(row{1, 2, 3}), 1},
		{mat.NewDense(90, 70, slices.Repeat(row{128}, 90*70)), 1},
	} {
		s := must(Decompose(t.Context(), c.x))
		k := len(s.Sigma)
		if s.Rank() != c.rank || s.EnergyKept()[k] != 1 {
			t.Errorf("rank %d and energy %v, want %d and 1", s.Rank(), s.EnergyKept()[k], c.rank)
		}
		nearMatrix(t, "Xₖ", s.Truncated(k), c.x)
		residuals := PenroseResiduals(c.x, s.Pseudoinverse(0))
		near(t, "Penrose residuals", residuals[:], 0, 0, 0, 0)
	}
}

func TestEnergyComesFromSquares(t *testing.T) {
	x := matrix(row{4, 0, 0}, row{0, 2, 0}, row{0, 0, 1})
	s := must(Decompose(t.Context(), x))
	near(t, "energy", s.EnergyKept(), 0, 16.0/21, 20.0/21, 1)
	near(t, "tail sums", s.TailSums(), 21, 5, 1, 0)
	near(t, "measured", must(MeasuredErrors(t.Context(), x, s)), 21, 5, 1, 0)
	near(t, "distance", row{SquaredDistance(x, s.Truncated(1))}, 5)
}

func TestTinyTailsKeepTheirDigits(t *testing.T) {
	s := &SVD{Sigma: row{1e-150, 4e-170, 3e-170}}
	near(t, "tail norm", row{s.TailNorms()[1] / 1e-170}, 5)
	s.Sigma = row{1, 1e-12}
	near(t, "tail sum", row{s.TailSums()[1] / 1e-24}, 1)
}
