package compute

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/problem"
)

// smallestSquarable is the smallest number whose square is a float64 of full precision.
const smallestSquarable = 0x1p-511

// checkFinite refuses an empty matrix, NaN and infinities, and returns the largest entry's size.
func checkFinite(x *mat.Dense, name string) (top float64, err error) {
	if x == nil || x.IsEmpty() {
		return 0, problem.New(problem.Invalid, "There are no numbers in %s. Give at least one.", name)
	}
	rows, _ := x.Dims()
	for i := range rows {
		for j, entry := range x.RawRowView(i) {
			size := math.Abs(entry)
			if size <= top {
				continue
			}
			if math.IsNaN(entry) || math.IsInf(entry, 0) {
				return 0, problem.New(problem.Invalid,
					"The entry in row %d, column %d of %s is %v. Replace it with a finite number.", i+1, j+1, name, entry)
			}
			top = size
		}
	}
	return top, nil
}

// checkScale is checkFinite that also refuses a matrix whose ‖X‖²_F is not a float64:
// errors, energies and variances are all sums of squares.
func checkScale(x *mat.Dense, name string) (top float64, err error) {
	top, err = checkFinite(x, name)
	if err != nil {
		return 0, err
	}
	if top > 0 && top < smallestSquarable {
		return 0, problem.New(problem.Invalid,
			"The scale of %s is too small: its largest entry is %.3g, and the square of that underflows. "+
				"Rescale it so that the largest entry is above 1e-150.", name, top)
	}
	// The headroom of 2 lets a sum of the same squares in another order stay finite too.
	if top > 1e140 && math.IsInf(2*math.Pow(mat.Norm(x, 2), 2), 0) {
		return 0, problem.New(problem.Invalid,
			"The scale of %s is too large: its entries reach %.3g, and the sum of their squares overflows. "+
				"Rescale it so that the entries are below 1e150.", name, top)
	}
	return top, nil
}
