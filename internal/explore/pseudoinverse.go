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
