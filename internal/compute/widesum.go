package compute

import (
	"math"

	"gonum.org/v1/gonum/mat"
)

// wideSum is a running sum in twice the working precision: low collects what rounding drops from high.
type wideSum struct{ high, low float64 }

func (s *wideSum) addProduct(a, b float64) {
	product := float64(a * b) // the conversion stops the compiler fusing this with the sum
	sum := s.high + product
	taken := sum - s.high
	s.low += math.FMA(a, b, -product) + ((s.high - (sum - taken)) + (product - taken))
	s.high = sum
}

func (s *wideSum) value() float64 {
	if math.IsInf(s.high, 0) {
		return s.high
	}
	return s.high + s.low
}

// residuals returns Y − r − Xβ, rounded only at the end.
func residuals(x *mat.Dense, beta, y, r []float64) []float64 {
	result := make([]float64, len(y))
	for i := range result {
		sum := wideSum{high: y[i]}
		sum.addProduct(-1, r[i])
		for j, entry := range x.RawRowView(i) {
			sum.addProduct(-entry, beta[j])
		}
		result[i] = sum.value()
	}
	return result
}

// transposedProduct returns Xᵀr, rounded only at the end.
func transposedProduct(x *mat.Dense, r []float64) []float64 {
	_, cols := x.Dims()
	sums := make([]wideSum, cols)
	for i, weight := range r {
		for j, entry := range x.RawRowView(i) {
			sums[j].addProduct(entry, weight)
		}
	}
	result := make([]float64, cols)
	for j := range sums {
		result[j] = sums[j].value()
	}
	return result
}
