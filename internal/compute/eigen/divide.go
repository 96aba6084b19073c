package eigen

import (
	"math"
	"slices"
	"sync/atomic"

	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/gonum"

	"svdlab/internal/compute/dense"
)

// leafSize is the largest problem that is not divided further.
const leafSize = 12

// divideAndConquer sets the rows of z to the eigenvectors of a tridiagonal matrix T, and values,
// at first its diagonal, to their eigenvalues. It overwrites len(values)² numbers in spare.
//
// Cutting T where an entry b joins two rows leaves two smaller tridiagonal matrices plus a matrix
// of rank one, whose four entries are |b|, b, b and |b|. So T is cut into small pieces, these are
// solved directly, and neighbours are merged until one piece is left.
func divideAndConquer(team *dense.Team, z dense.Matrix, values, beside, spare []float64) error {
	n, pieces := len(values), 1
	for n > pieces*leafSize {
		pieces *= 2
	}
	// Ignoring this much does less harm than rounding has already done to T.
	negligible := epsilon / 64 * slices.Max(values)
	for i := 1; i < pieces; i++ {
		cut := i * n / pieces
		values[cut-1] -= math.Abs(beside[cut])
		values[cut] -= math.Abs(beside[cut])
	}

	var failed atomic.Bool
	team.For(pieces, func(i int) {
		from, to := i*n/pieces, (i+1)*n/pieces
		z.RowRange(from, to).Clear()
		if !solveLeaf(z.RowRange(from, to).ColRange(from, to), values[from:to], beside[from+1:to]) {
			failed.Store(true)
		}
	})
	if failed.Load() {
		return ErrNoConvergence
	}

	for ; pieces > 1; pieces /= 2 {
		merges := pieces / 2
		perTask := 1
		if merges < 2*team.Size() {
			perTask = merges // too few to share out, so each merge shares out its own loops
		}
		team.Runs(merges, perTask, func(first, last int) {
			for i := first; i < last && team.Err() == nil; i++ {
				from, cut, to := 2*i*n/pieces, (2*i+1)*n/pieces, (2*i+2)*n/pieces
				m := merger{team: team, z: z.RowRange(from, to).ColRange(from, to), values: values[from:to], cut: cut - from}
				m.merge(beside[cut], negligible, spare[from*n:to*n])
			}
		})
	}
	return team.Err()
}

// solveLeaf solves a small tridiagonal problem by gonum's QR iteration, and reports success.
func solveLeaf(z dense.Matrix, values, beside []float64) bool {
	n := len(values)
	columns := dense.New(n, n)
	ok := gonum.Implementation{}.Dsteqr(lapack.EVTridiag, n, values, beside, columns.Data, n, make([]float64, 2*n))
	z.Dense().Copy(columns.Dense().T())
	return ok
}
