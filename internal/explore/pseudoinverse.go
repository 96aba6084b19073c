package explore

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/format"
)

var upToThree = Sizes{1, 3, 1, 3}

// BuildPseudoinverseView holds the full SVD of the reader's matrix, and the same factors turned round.
type BuildPseudoinverseView struct {
	X                            Matrix
	Presets                      []Preset
	U, Sigma, Vt                 [][]string
	V, SigmaDagger, Ut, Inverted [][]string
	Rank                         int
	Says                         string
}

// BuildPseudoinverse builds Σ† and X† step by step.
func BuildPseudoinverse(ctx context.Context, in *Input) (*BuildPseudoinverseView, error) {
	v := &BuildPseudoinverseView{X: in.Matrix("x", "0,1,2;0,2,4", upToThree)}
	v.Presets = []Preset{
		in.Preset("Wide, rank 1", "x=0,1,2;0,2,4"), in.Preset("Tall", "x=1,0;1,1;1,2"),
		in.Preset("Invertible", "x=2,1;1,1"), in.Preset("Singular", "x=1,2;2,4"), in.Preset("Zero", "x=0,0,0;0,0,0"),
	}
	if err := in.Done(); err != nil {
		return nil, err
	}
	s, err := compute.Decompose(ctx, v.X.X)
	if err != nil {
		return nil, err
	}
	rows, cols := s.Dims()
	u, _, vt := s.Full()
	sigma, dagger := mat.NewDense(rows, cols, nil), mat.NewDense(cols, rows, nil)
	v.Rank = s.Rank()
	for i, value := range s.Sigma[:v.Rank] {
		sigma.Set(i, i, value)
		dagger.Set(i, i, 1/value)
	}
	v.U, v.Sigma, v.Vt = format.Entries(u, 3), format.Given(sigma, 3), format.Entries(vt, 3)
	v.V, v.SigmaDagger, v.Ut = format.Entries(vt.T(), 3), format.Given(dagger, 3), format.Entries(u.T(), 3)
	v.Inverted = format.Entries(s.Pseudoinverse(0), 3)
	v.Says = fmt.Sprintf("$X$ is %s with rank %d, so $X^\\dagger$ is %s. ", format.Shape(rows, cols), v.Rank, format.Shape(cols, rows))
	switch zeros := len(s.Sigma) - v.Rank; {
	case zeros > 0:
		v.Says += "The diagonal of $\\S$ has " + format.Plural(zeros, "zero") + ", which $\\S^\\dagger$ leaves alone."
	case rows == cols:
		v.Says += "Every singular value is inverted, and $X^\\dagger=X^{-1}$."
	case rows > cols:
		v.Says += "It is a left inverse: $X^\\dagger X=I$, but $XX^\\dagger\\ne I$."
	default:
		v.Says += "It is a right inverse: $XX^\\dagger=I$, but $X^\\dagger X\\ne I$."
	}
	return v, nil
}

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
	// Rounding grows with the condition number, so the allowance for it must too.
	allowance := 1e-14
	if r := s.Rank(); r > 0 {
		allowance = min(0.1, allowance*s.Sigma[0]/s.Sigma[r-1])
	}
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
		weight = 1 / s.Sigma[0]
	}
	switch {
	case name == "a" && r > 0:
		p.RankOne(p, -1/s.Sigma[r-1], vt.RowView(r-1), u.ColView(r-1))
		if r == 1 {
			p.Zero() // exactly, where the subtraction leaves rounding
		}
		return p, "This rival leaves out the last nonzero singular value, so it undoes too little."
	case name == "b" && r < rows && r < cols:
		p.RankOne(p, weight, vt.RowView(cols-1), u.ColView(rows-1))
		return p, `This rival puts a number in $\S^\dagger$ where a zero belongs, so it invents an answer.`
	case name == "c" && r > 0 && r < rows:
		p.RankOne(p, weight, vt.RowView(0), u.ColView(rows-1))
		return p, "This rival responds to a part of $Y$ that $X$ cannot reach, so its fit is not the closest."
	case name == "d" && r > 0 && r < cols:
		p.RankOne(p, weight, vt.RowView(cols-1), u.ColView(0))
		return p, "This rival adds a piece of the null space, so its solution is not the shortest."
	}
	return p, `This $X$ leaves no room for this rival’s mistake, so $P$ is $X^\dagger$ again.`
}
