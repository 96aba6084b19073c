// Package eigen finds the eigenvectors of a Gram matrix G = AAᵀ, in three steps:
// reflections make G tridiagonal, divide and conquer solves the tridiagonal problem,
// and the same reflections carry its eigenvectors back.
package eigen

import (
	"errors"

	"svdlab/internal/compute/dense"
	"svdlab/internal/compute/kernel"
)

const epsilon = 0x1p-52

// ErrNoConvergence reports an iteration that did not settle. No finite input is known to cause it.
var ErrNoConvergence = errors.New("compute: an iteration did not converge")

// Room returns how many numbers OfGram needs to hold the Gram matrix of n rows.
func Room(n int) int { return dense.RoundUp(n, kernel.Lanes) * stride(n) }

// stride is an odd number of cache lines, so that neighbouring rows do not compete for a place in the cache.
func stride(n int) int { return dense.RoundUp(n, 16) + 8 }

// OfGram sets the rows of z to orthonormal eigenvectors of a·aᵀ, in no particular order.
// Those whose eigenvalues are drowned by the largest may be any basis of the space that they span.
// For an a of n rows, it overwrites Room(n) numbers in room and n² in spare.
// The entries of scale·a should be at most about 1, and not all far below that.
func OfGram(team *dense.Team, z, a dense.Matrix, scale float64, room, spare []float64) error {
	n := a.Rows
	padded := dense.Over(room, dense.RoundUp(n, kernel.Lanes), stride(n))
	padded.RowRange(n, padded.Rows).Clear()
	padded.ColRange(n, padded.Cols).Clear()
	g := padded.RowRange(0, n).ColRange(0, n)
	team.Gram(g, scale*scale, a)

	diagonal, beside := tridiagonalise(team, padded, n)
	if err := divideAndConquer(team, z, diagonal, beside, spare); err != nil {
		return err
	}
	team.Reflect(z, g.RowRange(1, n).ColRange(0, n-1), spare)
	return team.Err()
}
