package eigen

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/compute/dense"
	"svdlab/internal/compute/kernel"
)

// secular is the eigenproblem of diag(d) + zzᵀ, for ascending poles d and non-zero weights z.
// Its eigenvalues are the roots of f(λ) = 1 + Σ zᵢ²/(dᵢ − λ): one after each pole.
type secular struct {
	poles, weights []float64
	roots          []root
}

// root is an eigenvalue, measured from its nearer pole so that even a tiny distance keeps its digits.
type root struct{ origin, offset float64 }

// below returns pole − λ.
func (r root) below(pole float64) float64 { return (pole - r.origin) - r.offset }

// eigenpair returns λ, and sets vector to its unit eigenvector, whose entries go as zᵢ/(dᵢ − λ).
func (r root) eigenpair(vector, poles, weights []float64) float64 {
	for i, pole := range poles {
		vector[i] = weights[i] / r.below(pole)
	}
	floats.Scale(1/math.Sqrt(dense.SumSquares(vector)), vector)
	return r.origin + r.offset
}

// solve finds the roots. It then replaces the weights by those for which the rounded roots are
// exact (Gu and Eisenstat's remedy), which keeps the eigenvectors orthogonal however close they lie:
// zᵢ² = Π (λⱼ − dᵢ) / Π (dⱼ − dᵢ), with j = i left out of the second product.
func (s *secular) solve(team *dense.Team) {
	const run = 32
	s.roots = make([]root, len(s.poles))
	team.Runs(len(s.poles), run, func(from, to int) {
		for j := from; j < to; j++ {
			s.roots[j] = s.findRoot(j)
		}
	})
	team.Runs(len(s.poles), run, func(from, to int) {
		for i := from; i < to; i++ {
			pole := s.poles[i]
			square := -s.roots[i].below(pole)
			for j, r := range s.roots {
				if j != i {
					square *= r.below(pole) / (pole - s.poles[j])
				}
			}
			s.weights[i] = math.Copysign(math.Sqrt(square), s.weights[i])
		}
	})
}

// findRoot returns the root after pole j. Each step fits f and its slope by a constant and the two
// nearest poles, and moves to the root of that. A bracket catches any step that goes astray.
func (s *secular) findRoot(j int) root {
	d, z, last := s.poles, s.weights, j == len(s.poles)-1
	if len(d) == 1 {
		return root{d[0], z[0] * z[0]}
	}
	// The poles before split are fitted as one, and so are the rest.
	split, near, far := j+1, j, j+1
	var low, high, offset float64
	if last {
		split, far = j, j-1
		offset = dense.SumSquares(z)
	} else {
		offset = (d[far] - d[near]) / 2
	}
	high = 2 * offset
	for step := 0; ; step++ {
		before, nearSlope := kernel.Poles(d[:split], z[:split], d[near], offset)
		after, farSlope := kernel.Poles(d[split:], z[split:], d[near], offset)
		f := 1 + before + after
		if !(math.Abs(f) > 2*epsilon*(1+math.Abs(before)+math.Abs(after))) {
			break
		}
		if step == 0 && f < 0 && !last { // the root is past the midpoint, so measure from the next pole
			near, far, offset, high = far, near, -offset, 0
		}
		if f < 0 {
			low = offset
		} else {
			high = offset
		}
		if near == split {
			nearSlope, farSlope = farSlope, nearSlope
		}
		gap := d[far] - d[near]
		nearWeight, farWeight := nearSlope*offset*offset, farSlope*(gap-offset)*(gap-offset)
		if step == 0 { // so far from the root, the poles' own weights make the better guess
			nearWeight, farWeight = z[near]*z[near], z[far]*z[far]
		}
		next := twoPoleRoot(f+nearWeight/offset-farWeight/(gap-offset), nearWeight, farWeight, gap, last)
		if step > 0 && math.Abs(next-offset) <= epsilon*math.Abs(offset) {
			break
		}
		const fittedSteps = 40 // after these, halving the bracket is sure to finish
		if !(low < next && next < high) || step > fittedSteps {
			next = (low + high) / 2
		}
		if !(low < next && next < high) {
			break
		}
		offset = next
	}
	return root{d[near], offset}
}

// twoPoleRoot solves c − near/τ + far/(gap − τ) = 0 for the τ between 0 and gap, or for the other
// one when outside is set. Of the two forms of the quadratic formula, it takes the one that cannot cancel.
func twoPoleRoot(c, near, far, gap float64, outside bool) float64 {
	b, e := c*gap+near+far, c*gap-near+far
	radical := math.Sqrt(e*e + 4*near*far)
	if outside {
		radical = -radical
	}
	if (b > 0) == (radical > 0) {
		return 2 * near * gap / (b + radical)
	}
	return (b - radical) / (2 * c)
}
