package dense

import "gonum.org/v1/gonum/floats"

// Apply returns m·v.
func (t *Team) Apply(m Matrix, v []float64) []float64 {
	result := make([]float64, m.Rows)
	t.EachRow(m, func(i int, row []float64) { result[i] = floats.Dot(row, v) })
	return result
}

// ApplyT returns mᵀ·v: the sum of the rows of m, weighted by v.
func (t *Team) ApplyT(m Matrix, v []float64) []float64 {
	parts := New(min(t.size, m.Rows), m.Cols)
	t.For(parts.Rows, func(p int) {
		sum := make([]float64, m.Cols) // apart from the other cores' sums, so that they share no cache line
		for i := p * m.Rows / parts.Rows; i < (p+1)*m.Rows/parts.Rows; i++ {
			floats.AddScaled(sum, v[i], m.Row(i))
		}
		copy(parts.Row(p), sum)
	})
	result := make([]float64, m.Cols)
	for p := range parts.Rows {
		floats.Add(result, parts.Row(p))
	}
	return result
}
