package compute

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute/dense"
	"svdlab/internal/problem"
)

// Fit is the β that minimises ‖Y − Xβ‖, and the shortest one when several do.
type Fit struct {
	Beta         []float64 // n
	Rank         int       // how many directions the solution uses; n when it is unique
	Fitted       []float64 // N: Xβ
	Residuals    []float64 // N: Y − Xβ
	ResidualNorm float64
	Sigma        []float64 // the singular values of X as given
	Scaled       bool      // the columns were scaled to length 1 for the solve, and found independent
}

// LeastSquares solves Xβ ≈ Y. When the columns of X, scaled to length 1, are independent, the
// solution is unique and the scaled problem gives it best. Otherwise it is X†Y of the unscaled X,
// since scaling changes which solution is shortest. A cutoff above 0 overrides both:
// β is X†Y with the singular values up to cutoff·σ₁ taken as zero.
func LeastSquares(ctx context.Context, x *mat.Dense, y []float64, cutoff float64) (*Fit, error) {
	system, err := NewSystem(ctx, x, y)
	if err != nil {
		return nil, err
	}
	return system.Solve(cutoff)
}

// System is Xβ ≈ Y with X decomposed, ready to be solved at any number of cutoffs.
type System struct {
	X   *mat.Dense
	Y   []float64
	SVD *SVD

	scaled  *SVD // of X with columns of length 1; nil unless those are independent and X is ill-conditioned
	lengths []float64
}

// With every σ above this share of σ₁, refinement alone finds all the digits, and saves decomposing a scaled copy.
const wellConditioned = 1e-5

// NewSystem does the costly part of LeastSquares.
func NewSystem(ctx context.Context, x *mat.Dense, y []float64) (*System, error) {
	if err := checkSystem(x, y); err != nil {
		return nil, err
	}
	s, err := Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	system := &System{X: x, Y: y, SVD: s}
	if rows, cols := x.Dims(); rows >= cols && s.RankAt(wellConditioned) < cols {
		unit, lengths := unitColumns(x)
		scaled, err := Decompose(ctx, unit)
		if err != nil {
			return nil, err
		}
		if scaled.Rank() == cols {
			system.scaled, system.lengths = scaled, lengths
		}
	}
	return system, nil
}

// Solve does the rest of LeastSquares, in O(Nn) time.
func (system *System) Solve(cutoff float64) (*Fit, error) {
	team, x, y, s := dense.NewTeam(context.Background()), dense.Of(system.X), system.Y, system.SVD
	rows, cols := x.Rows, x.Cols
	fit := &Fit{Sigma: s.Sigma, Rank: s.RankAt(cutoff)}
	lengths := slices.Repeat([]float64{1}, cols)
	if cutoff <= 0 && system.scaled != nil {
		s, lengths, fit.Rank, fit.Scaled = system.scaled, system.lengths, cols, true
	}
	// With X and Y both tiny, the last digits of Xᵀr would underflow.
	scale := unitScale(largest(y))
	fit.Beta = solve(team, x, floats.ScaleTo(make([]float64, rows), scale, y), s, fit.Rank, lengths)
	floats.Scale(1/scale, fit.Beta)
	fit.Residuals = residuals(team, x, fit.Beta, y, make([]float64, rows))
	fit.Fitted = floats.SubTo(make([]float64, rows), y, fit.Residuals)
	fit.ResidualNorm = floats.Norm(fit.Residuals, 2)
	if size := floats.Norm(fit.Beta, 1) + fit.ResidualNorm; math.IsNaN(size) || math.IsInf(size, 0) {
		return nil, problem.New(problem.Invalid, "The solution is too large to represent. Rescale X or Y, or raise the cutoff.")
	}
	return fit, nil
}

func checkSystem(x *mat.Dense, y []float64) error {
	if _, err := checkScale(x, "X"); err != nil {
		return err
	}
	if rows, _ := x.Dims(); rows != len(y) {
		return problem.New(problem.Invalid, "X has %d rows but Y has %d entries. Give one entry of Y for each row.", rows, len(y))
	}
	_, err := checkScale(mat.NewDense(len(y), 1, y), "Y")
	return err
}

// unitColumns returns x with each non-zero column scaled to length 1, and the divisors.
func unitColumns(x *mat.Dense) (*mat.Dense, []float64) {
	rows, cols := x.Dims()
	lengths := make([]float64, cols)
	for j := range lengths {
		if lengths[j] = mat.Norm(x.ColView(j), 2); lengths[j] == 0 {
			lengths[j] = 1
		}
	}
	unit := mat.NewDense(rows, cols, nil)
	for i := range rows {
		floats.DivTo(unit.RawRowView(i), x.RawRowView(i), lengths)
	}
	return unit, lengths
}

// solve returns β from the first rank terms of s, the SVD of x with its columns divided by lengths.
//
// The solution and its residual r satisfy r + Xβ = Y and Xᵀr = 0. Starting from the textbook
// β = VΣ†UᵀY, each round measures how far both equations are from holding, in twice the working
// precision, and corrects β and r. That wins back what rounding took.
func solve(team *dense.Team, x dense.Matrix, y []float64, s *SVD, rank int, lengths []float64) []float64 {
	if rank == 0 {
		return make([]float64, x.Cols)
	}
	u, vt := dense.Of(s.U).ColRange(0, rank), dense.Of(s.Vt).RowRange(0, rank)
	sigma, weights, r := s.Sigma[:rank], make([]float64, rank), slices.Clone(y)

	// U is not quite orthonormal, so one projection leaves a trace of its columns in r,
	// which a correction would magnify by the square of σ₁/σᵣ.
	for range 2 {
		along := team.ApplyT(u, r)
		floats.Add(weights, along)
		floats.Sub(r, team.Apply(u, along))
	}
	floats.Div(weights, sigma)
	beta := team.ApplyT(vt, weights)
	floats.Div(beta, lengths)

	lastMove, lastStep := floats.Norm(y, 2), floats.Norm(weights, 2)
	for range 8 {
		misfit, slope := residuals(team, x, beta, y, r), transposedProduct(team, x, r)
		floats.Div(slope, lengths)
		along := team.Apply(vt, slope)
		floats.Div(along, sigma)
		floats.Add(along, team.ApplyT(u, misfit))
		floats.DivTo(weights, along, sigma)
		moveSize, stepSize := floats.Norm(along, 2), floats.Norm(weights, 2)
		if !(moveSize < lastMove/2 || stepSize < lastStep/2) {
			break // neither Xβ nor β is still closing in
		}
		lastMove, lastStep = moveSize, stepSize
		step := team.ApplyT(vt, weights)
		floats.Div(step, lengths)
		if floats.Add(beta, step); onlyLastDigits(step, beta) {
			break
		}
		floats.Add(r, misfit)
		floats.Sub(r, team.Apply(u, along))
	}
	return beta
}

// onlyLastDigits reports whether each entry of step is tiny beside that of beta.
func onlyLastDigits(step, beta []float64) bool {
	for j, entry := range step {
		if math.Abs(entry) > 1e-13*math.Abs(beta[j]) {
			return false
		}
	}
	return true
}

// Polynomial returns the design matrix whose row i is 1, tᵢ, tᵢ², …, tᵢ^degree.
// Each power is rounded once, since an ill-conditioned fit feels every extra rounding.
func Polynomial(t []float64, degree int) *mat.Dense {
	x := mat.NewDense(len(t), degree+1, nil)
	for i, base := range t {
		power := wideSum{high: 1}
		for j := range degree + 1 {
			x.Set(i, j, power.value())
			power = wideSum{low: power.low * base}.plus(power.high, base)
		}
	}
	return x
}
