package eigen

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute/dense"
	"svdlab/internal/compute/kernel"
)

// drowned is the fraction of the largest eigenvalue under which rounding has spoilt the eigenvectors.
const drowned = 1e-10

// tridiagonalise reduces the symmetric n×n matrix in the lower triangle of g, from the last row up.
// It returns the diagonal, and beside[i], which joins rows i − 1 and i. Row i of g is left holding
// the reflector that cleared it.
//
// Reflecting in x changes G to G − xwᵀ − wxᵀ, where y = Gx and w = y − ½(x·y)x. That change is put
// off until the next row's product Gx, so that each step reads the matrix only once.
//
// Reflections keep the trace, so it tells when the rows still to do are drowned. They are then taken as zero.
func tridiagonalise(team *dense.Team, g dense.Matrix, n int) (diagonal, beside []float64) {
	diagonal, beside = make([]float64, n), make([]float64, n)
	vectors := dense.New(3+team.Size(), g.Stride)
	v, w, x, shares := vectors.Row(0), vectors.Row(1), vectors.Row(2), vectors.RowRange(3, vectors.Rows)
	negligible, traceLeft, top := 0.0, 0.0, 0.0
	for i := range n {
		negligible = max(negligible, epsilon*g.Row(i)[i])
		traceLeft += g.Row(i)[i]
	}
	pending := false
	for i := n - 1; i >= 0 && team.Err() == nil; i-- {
		row := g.Row(i)
		floats.AddScaled(row[:i+1], -v[i], w[:i+1])
		floats.AddScaled(row[:i+1], -w[i], v[:i+1])
		diagonal[i], v[i], w[i] = row[i], 0, 0
		clear(row[i:])
		beside[i] = dense.Reflector(row[:i], negligible)
		traceLeft, top = traceLeft-diagonal[i], max(top, diagonal[i])
		if traceLeft+math.Abs(beside[i]) <= drowned*top {
			g.RowRange(0, i).Clear()
			break
		}
		if i == 0 || beside[i] == 0 && !pending {
			continue
		}
		copy(x, row)
		y := sweep(team, g, i, v, w, x, shares)
		floats.AddScaledTo(w[:i], y, -floats.Dot(x[:i], y)/2, x[:i])
		v, x, pending = x, v, beside[i] != 0
	}
	return diagonal, beside
}

// sweep subtracts vwᵀ + wvᵀ from the leading n×n part of g, and returns that part times x.
// Each task takes an equal area of the triangle, and sums into a row of shares.
func sweep(team *dense.Team, g dense.Matrix, n int, v, w, x []float64, shares dense.Matrix) []float64 {
	const leastArea = 1 << 14
	tasks := min(shares.Rows, max(1, n*n/2/leastArea))
	boundary := func(task int) int {
		return dense.RoundUp(int(float64(n)*math.Sqrt(float64(task)/float64(tasks))), kernel.Lanes)
	}
	team.For(tasks, func(task int) {
		y, end := shares.Row(task), boundary(task+1)
		clear(y[:n])
		for i := boundary(task); i < end; i += kernel.Lanes {
			kernel.Sweep(g.Data[i*g.Stride:], g.Stride, v, w, x, y[:i+kernel.Lanes])
		}
	})
	y := shares.Row(0)[:n]
	for task := 1; task < tasks; task++ {
		floats.Add(y, shares.Row(task)[:n])
	}
	return y
}
