package compute

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// family makes matrices of one troublesome kind, in any shape.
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

	"either side of the tolerance": func(random *rand.Rand, rows, cols int) *mat.Dense {
		tolerance := float64(max(rows, cols)) * epsilon
		return spectrum(func(i, _ float64) float64 {
			return when(i == 0, 1) + tolerance*(0.7+0.7*math.Mod(i, 2))
		})(random, rows, cols)
	},
	"faint tail":     spectrum(func(i, k float64) float64 { return when(i < 3, math.Pow(0.11, i)) + 5e-6/math.Sqrt(k) }),
	"negative zeros": entries(func(_ *rand.Rand, i, j float64) float64 { return -when(i+j == 1, j) }),
	"one huge entry": entries(func(r *rand.Rand, i, j float64) float64 { return when(i == 0 && j == 2, 1e12) + r.NormFloat64() }),
	"subnormal":      entries(func(r *rand.Rand, i, j float64) float64 { return when(i+j == 2, 1) + 1e-310*r.NormFloat64() }),
	"Kahan": entries(func(_ *rand.Rand, i, j float64) float64 {
		return math.Pow(0.96, i) * (when(i == j, 1) - when(i < j, 0.28))
	}),
	"equal blocks": entries(func(_ *rand.Rand, i, j float64) float64 {
		return when(math.Floor(i/5) == math.Floor(j/5), 1/(1+math.Mod(i, 5)+math.Mod(j, 5)))
	}),
}
