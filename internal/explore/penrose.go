package explore

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/format"
)

// Condition is one of Penrose's equations, with both sides worked out.
type Condition struct {
	TeX         string
	Left, Right [][]string
	Holds       bool
}

// PenroseView tests a candidate P against the four conditions.
type PenroseView struct {
	X          Matrix
	Candidate  Choice
	P          [][]string
	Conditions []Condition
	Passed     int
	Says       string
}

// Penrose checks X†, or a rival made to break just one condition.
func Penrose(ctx context.Context, in *Input) (*PenroseView, error) {
	v := &PenroseView{
		X:         in.Matrix("x", "1,1;2,2", upToThree),
		Candidate: in.Choice("p", Option{"dagger", "X†"}, Option{"a", "Rival A"}, Option{"b", "B"}, Option{"c", "C"}, Option{"d", "D"}),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	x := v.X.X
	s, err := compute.Decompose(ctx, x)
	if err != nil {
		return nil, err
	}
	var p *mat.Dense
	p, v.Says = candidate(s, v.Candidate.Value)
	v.P = format.Entries(p, 3)
	var xp, px, xpx, pxp mat.Dense
	xp.Mul(x, p)
	px.Mul(p, x)
	xpx.Mul(&xp, x)
	pxp.Mul(&px, p)
	sides := [4][2]mat.Matrix{{&xpx, x}, {&pxp, p}, {xp.T(), &xp}, {px.T(), &px}}
	// Rounding in the products grows with ‖X‖‖P‖, so the allowance for it must too.
	allowance := min(0.1, 1e-14*max(1, mat.Norm(x, 2)*mat.Norm(p, 2)))
	for i, residual := range compute.PenroseResiduals(x, p) {
		c := Condition{TeX: []string{`XPX=X`, `PXP=P`, `(XP)^\top=XP`, `(PX)^\top=PX`}[i], Holds: residual <= allowance}
		c.Left, c.Right = format.Entries(sides[i][0], 3), format.Entries(sides[i][1], 3)
		if c.Holds {
			v.Passed++
		}
		v.Conditions = append(v.Conditions, c)
	}
	v.Says = fmt.Sprintf("**%d of the 4 hold**, to within rounding. %s", v.Passed, v.Says)
	return v, nil
}

// candidate returns X†, with one layer vᵢuⱼᵀ added or removed for a rival, and says what was done.
func candidate(s *compute.SVD, name string) (*mat.Dense, string) {
	p, r := s.Pseudoinverse(0), s.Rank()
	if name == "dagger" {
		return p, "No other matrix can say that."
	}
	u, _, vt := s.Full()
	rows, cols := s.Dims()
	weight := 1.0
	if r > 0 {
		weight = 1 / s.Sigma[r-1] // as heavy as any layer of X†, so that it is not lost beside them
	}
	switch {
	case name == "a" && r > 0:
		p.Zero() // subtracting the heaviest layer would leave its rounding behind
		for i, sigma := range s.Sigma[:r-1] {
			p.RankOne(p, 1/sigma, vt.RowView(i), u.ColView(i))
		}
		return p, "This rival leaves out the last nonzero singular value, so it undoes too little."
	case name == "b" && r < rows && r < cols:
		p.RankOne(p, weight, vt.RowView(cols-1), u.ColView(rows-1))
		return p, `This rival puts a number in $\S^\dagger$ where a zero belongs, so it invents an answer.`
	case name == "c" && r > 0 && r < rows:
		p.RankOne(p, weight, vt.RowView(r-1), u.ColView(rows-1))
		return p, "This rival responds to a part of $Y$ that $X$ cannot reach, so its fit is not the closest."
	case name == "d" && r > 0 && r < cols:
		p.RankOne(p, weight, vt.RowView(cols-1), u.ColView(r-1))
		return p, "This rival adds a piece of the null space, so its solution is not the shortest."
	}
	return p, `This $X$ leaves no room for this rival’s mistake, so $P$ is $X^\dagger$ again.`
}
