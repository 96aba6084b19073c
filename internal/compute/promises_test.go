package compute

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

type family func(random *rand.Rand, rows, cols int) *mat.Dense

func entries(entry func(random *rand.Rand, i, j float64) float64) family {
	return func(random *rand.Rand, rows, cols int) *mat.Dense {
		x := mat.NewDense(rows, cols, nil)
		x.Apply(func(i, j int, _ float64) float64 { return entry(random, float64(i), float64(j)) }, x)
		return x
	}
}

var noise = entries(func(random *rand.Rand, _, _ float64) float64 { return random.NormFloat64() })

// spectrum makes matrices with σᵢ = sigma(i, k), hidden by random reflections on both sides.
func spectrum(sigma func(i, k float64) float64) family {
	return func(random *rand.Rand, rows, cols int) *mat.Dense {
		x, k := mat.NewDense(rows, cols, nil), min(rows, cols)
		for i := range k {
			x.Set(i, i, sigma(float64(i), float64(k)))
		}
		for range 2 {
			height, width := x.Dims()
			for range min(k, 24) {
				v := noise(random, 1, width).RawRowView(0)
				floats.Scale(math.Sqrt2/floats.Norm(v, 2), v)
				for i := range height {
					floats.AddScaled(x.RawRowView(i), -floats.Dot(x.RawRowView(i), v), v)
				}
			}
			x = mat.DenseCopyOf(x.T())
		}
		return x
	}
}

func when(condition bool, value float64) float64 {
	if condition {
		return value
	}
	return 0
}

func times(scale float64, f family) family {
	return func(random *rand.Rand, rows, cols int) *mat.Dense { return scaled(scale, f(random, rows, cols)) }
}

var graded = spectrum(func(i, k float64) float64 { return math.Pow(1e-20, i/k) })

var families = map[string]family{
	"noise":        noise,
	"huge":         times(1e150, noise),
	"tiny":         times(1e-150, noise),
	"graded":       graded,
	"tiny, graded": times(1e-148, graded),
	"all tied":     spectrum(func(_, _ float64) float64 { return 1 }),
	"tied steps":   spectrum(func(i, k float64) float64 { return math.Pow(0.03, math.Floor(9*i/k)) }),
	"nearly tied":  spectrum(func(i, _ float64) float64 { return when(i == 0, 1) + 1.1e-4*(1-1e-9*i) }),
	"one gap":      spectrum(func(i, _ float64) float64 { return when(i == 0, 1) + when(i == 1, 1e-7) }),
	"low rank":     spectrum(func(i, k float64) float64 { return when(i < 0.4*k, 1/(1+i)) }),
	"high rank":    spectrum(func(i, k float64) float64 { return when(i < 0.9*k, 1/(1+i)) }),
	"zero":         entries(func(*rand.Rand, float64, float64) float64 { return 0 }),
	"flat":         entries(func(*rand.Rand, float64, float64) float64 { return 0.1 }),
	"identity":     entries(func(_ *rand.Rand, i, j float64) float64 { return when(i == j, 1) }),
	"diagonal":     entries(func(_ *rand.Rand, i, j float64) float64 { return when(i == j, math.Pow(0.1, i)) }),
	"flag":         entries(func(_ *rand.Rand, _, j float64) float64 { return 40 + 100*math.Mod(math.Floor(j/23), 3) }),
	"chessboard":   entries(func(_ *rand.Rand, i, j float64) float64 { return 255 * math.Mod(i+j, 2) }),
	"disc":         entries(func(_ *rand.Rand, i, j float64) float64 { return when(math.Hypot(i-40, j-40) < 37, 255) }),
	"triangle":     entries(func(_ *rand.Rand, i, j float64) float64 { return when(j <= i, 1) }),
	"Hilbert":      entries(func(_ *rand.Rand, i, j float64) float64 { return 1 / (1 + i + j) }),
	"Wilkinson": entries(func(_ *rand.Rand, i, j float64) float64 {
		return when(i == j, math.Abs(math.Mod(i, 21)-10)) + when(math.Abs(i-j) == 1, 1)
	}),
	"smooth picture": entries(func(_ *rand.Rand, i, j float64) float64 { return math.Round(128 + 99*math.Sin(i*j/4000)) }),
	"far from zero":  entries(func(r *rand.Rand, _, _ float64) float64 { return 1e9 + r.NormFloat64() }),
	"sparse":         entries(func(r *rand.Rand, _, _ float64) float64 { return when(r.IntN(90) == 0, r.NormFloat64()) }),
	"mixed units":    entries(func(r *rand.Rand, _, j float64) float64 { return r.NormFloat64() * math.Pow(1e-3, math.Mod(j, 70)) }),
}

// slips returns how much of each promised bound s uses, so that 1 is the limit.
func slips(x *mat.Dense, s *SVD, sigma []float64) map[string]float64 {
	productBound, skewBound := 1e-10, 1e-7
	if len(sigma) <= 64 {
		productBound, skewBound = 1e-13, 1e-13
	}
	skew := func(rows mat.Matrix) float64 {
		var gram mat.Dense
		gram.Mul(rows, rows.T())
		for i := range sigma {
			gram.Set(i, i, gram.At(i, i)-1)
		}
		return floats.Norm(gram.RawMatrix().Data, math.Inf(1)) + 0*mat.Sum(&gram) // the sum carries any NaN
	}
	var back mat.Dense
	back.Product(s.U, mat.NewDiagDense(len(sigma), s.Sigma), s.Vt)
	return map[string]float64{
		"σ":    floats.Distance(s.Sigma, sigma, math.Inf(1)) / max(sigma[0], 1e-200) / 1e-12,
		"UΣVᵀ": relativeDistance(&back, x) / productBound,
		"UᵀU":  skew(s.U.T()) / skewBound,
		"VᵀV":  skew(s.Vt) / skewBound,
	}
}

func gonumValues(x *mat.Dense) []float64 {
	var oracle mat.SVD
	if !oracle.Factorize(x, mat.SVDNone) {
		panic("gonum's SVD failed")
	}
	return oracle.Values(nil)
}

func checkPromises(t *testing.T, x *mat.Dense) {
	t.Helper()
	original := mat.DenseCopyOf(x)
	s, sigma := must(Decompose(t.Context(), x)), gonumValues(x)
	if !mat.Equal(x, original) {
		t.Error("the input was changed")
	}
	for name, slip := range slips(x, s, sigma) {
		if !(slip <= 1) {
			t.Errorf("the error in %s is %.3g times its bound", name, slip)
		}
	}
	if !slices.IsSortedFunc(s.Sigma, func(a, b float64) int { return int(when(a < b, 1) - when(a > b, 1)) }) {
		t.Errorf("σ is not descending: %v", s.Sigma)
	}
	// Rounding may put a value that is next to the tolerance on either side of it.
	oracle, cutoff := &SVD{U: s.U, Sigma: sigma, Vt: s.Vt}, float64(max(x.Dims()))*epsilon
	if s.Rank() < oracle.RankAt(1.1*cutoff) || s.Rank() > oracle.RankAt(0.9*cutoff) {
		t.Errorf("rank %d, want %d", s.Rank(), oracle.Rank())
	}
	for i := range sigma {
		if leadsNegative(s.Vt.RawRowView(i)) {
			t.Errorf("v%d breaks the sign rule", i+1)
		}
	}
	measured, tails := must(MeasuredErrors(t.Context(), x, s)), s.TailNorms()
	for l, tail := range tails {
		if !(math.Abs(math.Sqrt(measured[l])-tail) <= 1e-7*tail+1e-13*tails[0]+1e-158) {
			t.Fatalf("at ℓ = %d the measured error is %g, but the tail is %g", l, math.Sqrt(measured[l]), tail)
		}
	}
}

func TestPromises(t *testing.T) {
	shapes := [][2]int{{7, 5}, {1, 300}, {700, 3}, {64, 257}, {65, 65}, {131, 97}, {96, 160}}
	for name, build := range families {
		for seed, shape := range shapes {
			t.Run(fmt.Sprint(name, shape), func(t *testing.T) {
				checkPromises(t, build(rand.New(rand.NewPCG(uint64(seed), 0)), shape[0], shape[1]))
			})
		}
	}
}

// These sizes reach the code that shares one matrix among cores, and the sums that are cut into parts.
func TestPromisesOnManyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	random := rand.New(rand.NewPCG(1, 0))
	checkPromises(t, noise(random, 401, 433))
	checkPromises(t, graded(random, 300, 290))
	checkPromises(t, graded(random, 4200, 66))
	checkPromises(t, graded(random, 9, 20000))
}

func TestAPartOfALargerMatrix(t *testing.T) {
	whole := noise(rand.New(rand.NewPCG(2, 0)), 100, 100)
	checkPromises(t, whole.Slice(3, 73, 5, 100).(*mat.Dense))
	checkPromises(t, whole.Slice(5, 100, 3, 73).(*mat.Dense))
}

func TestResultsRepeatExactly(t *testing.T) {
	x := families["tied steps"](rand.New(rand.NewPCG(3, 0)), 280, 300)
	alone := must(Decompose(t.Context(), x))
	for _, s := range must(DecomposeAll(t.Context(), []*mat.Dense{x, x, x})) {
		if !mat.Equal(s.U, alone.U) || !slices.Equal(s.Sigma, alone.Sigma) || !mat.Equal(s.Vt, alone.Vt) {
			t.Error("the same matrix gave different factors")
		}
	}
}

// MeasuredErrors must follow the factors it is given, even when they are not those of X.
func TestMeasuredErrorsComeFromTheEntries(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	x := noise(random, 263, 275)
	s := &SVD{U: noise(random, 263, 263), Sigma: noise(random, 1, 263).RawRowView(0), Vt: noise(random, 263, 275)}
	measured := must(MeasuredErrors(t.Context(), x, s))
	for _, l := range []int{0, 1, 100, 256, 257, 263} {
		near(t, fmt.Sprint("error at ", l), row{measured[l]}, SquaredDistance(x, s.Truncated(l)))
	}
}

// countdown is a context that is cancelled once it has been asked a number of times.
type countdown struct {
	context.Context
	left atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyMoment(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	for _, x := range []*mat.Dense{
		graded(random, 70, 80), graded(random, 300, 20), families["high rank"](random, 80, 70), families["flag"](random, 70, 70),
	} {
		for checks := int64(0); ; checks += 1 + checks/60 {
			ctx := &countdown{Context: t.Context()}
			ctx.left.Store(checks)
			s, err := Decompose(ctx, x)
			if ctx.left.Load() >= 0 && err == nil {
				break
			}
			if s != nil || !errors.Is(err, context.Canceled) {
				t.Fatalf("cancelled after %d checks: got error %v", checks, err)
			}
		}
	}
}
