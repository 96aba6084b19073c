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
	if slices.ContainsFunc(s.Sigma, math.Signbit) {
		t.Errorf("a σ has a minus sign: %v", s.Sigma)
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
	if testing.Short() { // as under an emulator
		shapes = [][2]int{{9, 300}, {70, 65}}
	}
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
	if testing.Short() {
		t.Skip("too slow under an emulator")
	}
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
		for checks := int64(0); ; checks += 1 + checks/25 {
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
