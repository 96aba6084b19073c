package compute

import (
	"math"

	"svdlab/internal/compute/dense"
)

// wideSum is a running sum in twice the working precision: low collects what rounding drops from high.
type wideSum struct{ high, low float64 }

// plus returns s + a·b.
func (s wideSum) plus(a, b float64) wideSum {
	product := float64(a * b) // the conversion stops the compiler fusing this with the sum
	sum := s.high + product
	taken := sum - s.high
	return wideSum{sum, s.low + (math.FMA(a, b, -product) + ((s.high - (sum - taken)) + (product - taken)))}
}

func (s wideSum) value() float64 {
	if math.IsInf(s.high, 0) {
		return s.high
	}
	return s.high + s.low
}

// residuals returns Y − r − Xβ, rounded only at the end.
func residuals(team *dense.Team, x dense.Matrix, beta, y, r []float64) []float64 {
	result := make([]float64, len(y))
	team.EachRow(x, func(i int, row []float64) {
		sum := wideSum{high: -y[i]}.plus(1, r[i])
		for j, weight := range beta[:len(row)] {
			sum = sum.plus(row[j], weight)
		}
		result[i] = 0 - sum.value()
	})
	return result
}

// transposedProduct returns Xᵀr, rounded only at the end.
func transposedProduct(team *dense.Team, x dense.Matrix, r []float64) []float64 {
	parts := make([][]wideSum, min(team.Size(), x.Rows))
	team.For(len(parts), func(p int) {
		sums := make([]wideSum, x.Cols)
		for i := p * x.Rows / len(parts); i < (p+1)*x.Rows/len(parts); i++ {
			weight := r[i]
			for j, entry := range x.Row(i)[:len(sums)] {
				sums[j] = sums[j].plus(entry, weight)
			}
		}
		parts[p] = sums
	})
	result := make([]float64, x.Cols)
	for j := range result {
		var sum wideSum
		for _, part := range parts {
			sum = sum.plus(1, part[j].high).plus(1, part[j].low)
		}
		result[j] = sum.value()
	}
	return result
}
