package exercise

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"svdlab/internal/lesson/exercise/recipe"
)

// The mistakes that the checks of an SVD's factors recognise, whatever signs and bases were chosen.
const (
	eigenvaluesForSigma = "eigenvalues-for-sigma"
	squaredSigma        = "squared-sigma"
	negativeSigma       = "negative-sigma"
	unsortedSigma       = "unsorted-sigma"
	transposedV         = "transposed-v"
	notUnitLength       = "not-unit-length"
	unpairedFlip        = "unpaired-flip"
)

// testSingularValues judges Σ, or a list of its diagonal, against the leading singular values of X.
func testSingularValues(yours, key recipe.Value, args []recipe.Value) finding {
	x := args[0]
	if !yours.SameShape(key) {
		f := wrongShape(yours, key)
		if yours.IsVector() && !key.IsVector() {
			f.feedback = append(f.feedback, say(`$\S$ is a matrix, with the singular values on its diagonal and zeros elsewhere.`))
		}
		return f
	}
	values := yours
	if !key.IsVector() {
		values = yours.Diagonal()
		for k, c := range yours.Cells {
			if i, j := k/yours.Cols, k%yours.Cols; i != j && !c.Equals(recipe.Cell{}) {
				return faulted("", `$\S$ must be diagonal, but yours has $%s$ in row %d, column %d.`, recipe.DecimalTeX(c.X), i+1, j+1)
			}
		}
	}
	return diagnoseValues(values.Flat(), x)
}

func diagnoseValues(yours, x recipe.Value) finding {
	sigma := x.Sigma().Resize(yours.Rows, 1)
	wrong := wrongEntries(yours, sigma)
	sizes := sortedSizes(yours)
	areSizesOf := func(v recipe.Value) bool { return len(wrongEntries(sizes, sortedSizes(v).Resize(sizes.Rows, 1))) == 0 }
	negative := slices.IndexFunc(yours.Cells, func(c recipe.Cell) bool { return c.X < 0 })
	switch {
	case len(wrong) == 0:
		return passed
	case areSizesOf(sigma):
	case areSizesOf(sigma.Map(func(c recipe.Cell) recipe.Cell { return recipe.Cell{X: c.X * c.X} })):
		return faulted(squaredSigma, `You have $%s$: the eigenvalues of $X^\top X$, which are the squares of the singular values.`, decimal(yours))
	case x.Rows == x.Cols && areSizesOf(x.Eigenvalues()):
		return faulted(eigenvaluesForSigma, `You have $%s$, which come from the eigenvalues of $X$ itself. They are not its singular values.`, decimal(yours))
	}
	if negative >= 0 {
		return faulted(negativeSigma, `Your $\s_{%d}$ is $%s$, but a singular value is a length and cannot be negative.`,
			negative+1, recipe.DecimalTeX(yours.Cells[negative].X))
	}
	if !slices.Equal(yours.Cells, sizes.Cells) {
		return faulted(unsortedSigma, `You have $%s$, but singular values run from the largest to the smallest.`, decimal(yours))
	}
	first := yours.Cells[wrong[0]].X
	message := fmt.Sprintf(`$\s_{%d}$ is not $%s$.`, wrong[0]+1, recipe.DecimalTeX(first))
	if sum, want := yours.SquaredNorm(), x.SquaredNorm(); yours.Rows >= x.Rank() && !sum.Equals(want) {
		message += fmt.Sprintf(` The squares of the singular values add up to $\norm{X}_F^2 = %s$, and the squares of yours add up to $%s$.`,
			recipe.DecimalTeX(want.X), recipe.DecimalTeX(sum.X))
	}
	return faulted("", "%s", message)
}

func sortedSizes(v recipe.Value) recipe.Value {
	sizes := v.Flat().Map(func(c recipe.Cell) recipe.Cell { return recipe.Cell{X: math.Abs(c.X), Slack: c.Slack} })
	slices.SortStableFunc(sizes.Cells, func(a, b recipe.Cell) int { return cmp.Compare(b.X, a.X) })
	return sizes
}

// side describes the left or the right singular vectors of a matrix.
type side struct {
	gram    recipe.Value // XXᵀ or XᵀX, whose eigenvectors they are
	sigma   recipe.Value // padded with zeros, one for each vector of a full SVD
	letter  string       // TeX for one of them
	gramTeX string
	line    string // of X, as long as one of them
}

func leftSide(x recipe.Value) side {
	return side{x.Times(x.T()), x.Sigma().Resize(x.Rows, 1), `\u`, `X X^\top`, "column"}
}

func rightSide(x recipe.Value) side {
	return side{x.T().Times(x), x.Sigma().Resize(x.Cols, 1), `\v`, `X^\top X`, "row"}
}

// belongs reports whether w is an eigenvector of the Gram matrix for σⱼ². Any vector of a tied or
// null space does, which is what admits every valid SVD.
func (s side) belongs(w recipe.Value, j int) bool {
	own, largest := s.sigma.Cells[j].X, s.sigma.Cells[0].X
	shift := recipe.Identity(s.gram.Rows).Times(recipe.Scalar(own * own))
	scale := recipe.Scalar(1 / max(1, largest*largest)) // keeps roundoff below what == allows
	return s.gram.Minus(shift).Times(scale).Times(w).Equals(recipe.Scalar(0))
}

func (s side) wrongShape(yours, key recipe.Value) finding {
	f := wrongShape(yours, key)
	if yours.Rows != key.Rows {
		f.feedback[0] = f.feedback[0].then(say(" Each $%s_i$ has as many entries as a %s of $X$.", s.letter, s.line))
	}
	return f
}

// test judges columns that should be the leading singular vectors of this side.
func (s side) test(yours recipe.Value) finding {
	for j := range yours.Cols {
		if squared := yours.Col(j).SquaredNorm(); !squared.Equals(recipe.Cell{X: 1}) {
			return faulted(notUnitLength, `Your $%s_{%d} = %s$ has length $%s$, but a singular vector has length 1.`,
				s.letter, j+1, decimal(yours.Col(j)), recipe.DecimalTeX(math.Sqrt(squared.X)))
		}
	}
	for j := range yours.Cols {
		for i := range j {
			if dot := yours.Col(i).T().Times(yours.Col(j)); !dot.Equals(recipe.Scalar(0)) {
				return faulted("", `Your columns %[2]d and %[3]d are not orthogonal: $%[1]s_{%[2]d}^\top %[1]s_{%[3]d} = %[4]s$, not 0.`,
					s.letter, i+1, j+1, decimal(dot))
			}
		}
	}
	for j := range yours.Cols {
		if w := yours.Col(j); !s.belongs(w, j) {
			return s.misplaced(w, j, yours.Cols)
		}
	}
	return passed
}

func (s side) misplaced(w recipe.Value, j, asked int) finding {
	name := fmt.Sprintf("%s_{%d}", s.letter, j+1)
	for other := range s.sigma.Rows {
		if !s.belongs(w, other) {
			continue
		}
		mistake := unsortedSigma
		if other >= asked {
			mistake = ""
		}
		return faulted(mistake, `Your $%s = %s$ is a singular vector, but it goes with $\s_{%d}$, not with $\s_{%d}$.`, name, decimal(w), other+1, j+1)
	}
	return faulted("", `Your $%[1]s = %[2]s$ is not a singular vector: $%[3]s %[1]s = %[4]s$ is not a multiple of it.`,
		name, decimal(w), s.gramTeX, decimal(s.gram.Times(w)))
}

func testRightVectors(yours, key recipe.Value, args []recipe.Value) finding {
	s := rightSide(args[0])
	f := s.wrongShape(yours, key)
	if yours.SameShape(key) {
		f = s.test(yours)
	}
	if !f.correct && yours.T().SameShape(key) && s.test(yours.T()).correct {
		return faulted(transposedV, `The right singular vectors are the rows of your matrix, so it is $\V^\top$. In $\V$ they are the columns.`)
	}
	return f
}

// testLeftVectors judges U and, once the student's V is right as well, that X vⱼ = σⱼuⱼ.
func testLeftVectors(yours, key recipe.Value, args []recipe.Value) finding {
	x := args[0]
	s := leftSide(x)
	if !yours.SameShape(key) {
		return s.wrongShape(yours, key)
	}
	if f := s.test(yours); !f.correct || len(args) == 1 {
		return f
	}
	v := args[1]
	if v.Rows != x.Cols || v.Cols > x.Cols || !rightSide(x).test(v).correct {
		return passed // V's own check reports it.
	}
	for j := range min(yours.Cols, v.Cols) {
		image, stretched := x.Times(v.Col(j)), yours.Col(j).Times(recipe.Scalar(s.sigma.Cells[j].X))
		if image.Equals(stretched) {
			continue
		}
		mistake := ""
		if image.Times(recipe.Scalar(-1)).Equals(stretched) {
			mistake = unpairedFlip
		}
		return faulted(mistake, `$\U$ and $\V$ would each do alone, but they do not pair up. With your vectors, $X\v_{%[1]d} = %[2]s$ while $\s_{%[1]d}\u_{%[1]d} = %[3]s$, so $\U\S\V^\top$ is not $X$.`,
			j+1, decimal(image), decimal(stretched))
	}
	return passed
}
