package explore

import (
	"slices"

	"svdlab/internal/compute"
	"svdlab/internal/figure"
)

// relativeErrors returns ‖X − Xℓ‖_F/‖X‖_F for ℓ = 0..k, for a matrix that is not zero.
func relativeErrors(s *compute.SVD) []float64 {
	norms := s.TailNorms()
	return mapped(norms, func(norm float64) float64 { return norm / norms[0] })
}

// rankWithin returns the least ℓ whose relative error is at most the given one.
func rankWithin(s *compute.SVD, allowed float64) int {
	return slices.IndexFunc(relativeErrors(s), func(e float64) bool { return e <= allowed })
}

// keptDots draws a spectrum with its first values kept, and the rest hollow and grey.
func keptDots(sigma []float64, kept int) []figure.Series {
	kept = min(kept, len(sigma))
	index := figure.Count(1, len(sigma))
	return []figure.Series{
		{Kind: figure.Dots, X: index[kept:], Y: sigma[kept:], Role: figure.Faint, Marker: figure.Ring},
		{Kind: figure.Dots, X: index[:kept], Y: sigma[:kept], Role: figure.Sigma, Size: 3},
	}
}

func mapped[T any](values []T, f func(T) float64) []float64 {
	results := make([]float64, len(values))
	for i, v := range values {
		results[i] = f(v)
	}
	return results
}

func percents(fractions []float64) []float64 {
	return mapped(fractions, func(f float64) float64 { return 100 * f })
}

// spaced returns n values from first on, step apart.
func spaced(first, step float64, n int) []float64 {
	return mapped(figure.Count(0, n), func(i float64) float64 { return first + i*step })
}
