package compute

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

func apply(a mat.Matrix, v []float64) []float64 {
	var result mat.VecDense
	result.MulVec(a, mat.NewVecDense(len(v), v))
	return result.RawVector().Data
}

// The ninth differences of a polynomial of degree 8 vanish, so adding any multiple of their
// coefficients to Y leaves the best fit where it was. Every number here is an exact integer.
func TestAnIllConditionedFitWithALargeResidual(t *testing.T) {
	points := floats.Span(make([]float64, 21), 10, 30)
	x, want := Polynomial(points, 8), slices.Repeat(row{1}, 9)
	y := apply(x, want)
	for i, difference := range (row{1, -9, 36, -84, 126, -126, 84, -36, 9, -1}) {
		y[5+i] += 1e6 * difference
	}
	fit := must(LeastSquares(t.Context(), x, y, 0))
	if unscaled := must(Decompose(t.Context(), x)).Rank(); unscaled == 9 || fit.Rank != 9 || !fit.Scaled {
		t.Errorf("rank %d unscaled and %d in the fit, want under 9 and 9", unscaled, fit.Rank)
	}
	near(t, "β", fit.Beta, want...)
}

// Rounding Y moves β by about ε·σ₁/σₙ of its length, and the solve must add nothing to that.
func TestNearlyDependentColumnsAtAnyScale(t *testing.T) {
	const condition = 2e13
	random := rand.New(rand.NewPCG(7, 0))
	steep := spectrum(func(i, k float64) float64 { return math.Pow(condition, -i/(k-1)) })
	for _, scale := range []float64{1, 1e-150, 1e150} {
		for _, shape := range [][2]int{{30, 8}, {150, 70}, {140, 100}} {
			x := product(steep(random, shape[0], shape[1]), must(Decompose(t.Context(), noise(random, shape[1], shape[1]))).U)
			x.Scale(scale, x)
			want := noise(random, 1, shape[1]).RawRowView(0)
			fit := must(LeastSquares(t.Context(), x, apply(x, want), 0))
			if slip := floats.Distance(fit.Beta, want, 2) / floats.Norm(want, 2); !(slip <= epsilon*condition) {
				t.Errorf("%v at scale %g: β is off by %g of its length", shape, scale, slip)
			}
		}
	}
}

func TestDependentColumnsGiveTheShortestSolutionOfTheUnscaledProblem(t *testing.T) {
	fit := must(LeastSquares(t.Context(), matrix(row{1, 10, 0}, row{2, 20, 0}, row{0, 0, 0}), row{101, 202, 3}, 0))
	near(t, "β", fit.Beta, 1, 10, 0)
	near(t, "fitted", fit.Fitted, 101, 202, 0)
	near(t, "rank and residual", row{float64(fit.Rank), fit.ResidualNorm}, 1, 3)
	near(t, "β of the zero matrix", must(LeastSquares(t.Context(), mat.NewDense(2, 2, nil), row{1, 2}, 0)).Beta, 0, 0)
}

func TestACutoffOverridesTheRule(t *testing.T) {
	x := matrix(row{100, 0}, row{0, 1})
	for cutoff, want := range map[float64]row{0: {1, 5}, 0.001: {1, 5}, 0.1: {1, 0}, 1: {0, 0}} {
		near(t, fmt.Sprint("β at ", cutoff), must(LeastSquares(t.Context(), x, row{100, 5}, cutoff)).Beta, want...)
	}
}

func TestPolynomialRoundsEachPowerOnce(t *testing.T) {
	base := 1.1
	exact := new(big.Float).SetPrec(2000).SetInt64(1)
	for j, got := range Polynomial(row{base}, 30).RawRowView(0) {
		if want, _ := exact.Float64(); got != want {
			t.Errorf("power %d = %v, want %v", j, got, want)
		}
		exact.Mul(exact, big.NewFloat(base))
	}
}

// A backward-stable solver leaves Xᵀr at rounding level, and r too when Y can be met exactly.
func TestLargeFitsAreBackwardStable(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 0))
	steep := spectrum(func(i, k float64) float64 { return math.Pow(1e-12, i/k) })
	for name, build := range map[string]family{"noise": noise, "steep": steep, "low rank": families["low rank"]} {
		for _, shape := range [][2]int{{150, 80}, {90, 90}, {70, 120}} {
			x := build(random, shape[0], shape[1])
			reachable := apply(x, noise(random, 1, shape[1]).RawRowView(0))
			for i, y := range []row{reachable, noise(random, 1, shape[0]).RawRowView(0)} {
				fit := must(LeastSquares(t.Context(), x, y, 0))
				rounding := 1e-14 * (fit.Sigma[0]*floats.Norm(fit.Beta, 2) + fit.ResidualNorm)
				slope := floats.Norm(apply(x.T(), fit.Residuals), 2) / fit.Sigma[0]
				if !(slope <= rounding) || i == 0 && fit.ResidualNorm > rounding {
					t.Errorf("%s %v: ‖Xᵀr‖/σ₁ = %g and ‖r‖ = %g, against %g", name, shape, slope, fit.ResidualNorm, rounding)
				}
			}
		}
	}
}
