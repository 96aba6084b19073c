package exercise

import (
	"maps"
	"slices"
	"strings"

	"svdlab/internal/lesson/exercise/recipe"
)

// property is a built-in check for answers of which many are right. The key gives only the shape.
type property struct {
	usage       string
	least, most int // arguments
	test        func(yours, key recipe.Value, args []recipe.Value) finding
}

const singularValuesCheck = "singular_values"

var properties = map[string]property{
	singularValuesCheck:           {"(X)", 1, 1, testSingularValues},
	"right_vectors":               {"(X)", 1, 1, testRightVectors},
	"left_vectors":                {"(X) or (X, your_V)", 1, 2, testLeftVectors},
	"best_approximation":          {"(X, rank)", 2, 2, testBestApproximation},
	"best_spectral_approximation": {"(X, rank)", 2, 2, testBestSpectralApproximation},
}

func (c checkCall) verify() {
	p, ok := properties[c.name]
	if !ok {
		failAt(c.line, "there is no check %q; there are %s", c.name, strings.Join(slices.Sorted(maps.Keys(properties)), ", "))
	}
	if len(c.args) < p.least || len(c.args) > p.most {
		failAt(c.line, "write %s%s", c.name, p.usage)
	}
}

func (c checkCall) run(yours, key recipe.Value, scope *recipe.Scope) (f finding) {
	args := make([]recipe.Value, len(c.args))
	for i, arg := range c.args {
		args[i] = arg.value(scope)
	}
	must(c.line, recipe.Try(func() { f = properties[c.name].test(yours, key, args) }))
	return f
}

func testBestApproximation(yours, _ recipe.Value, args []recipe.Value) finding {
	x, l := args[0], args[1].Whole()
	if f := testRank(yours, x, l); !f.correct {
		return f
	}
	sigma, residual := x.Sigma(), x.Minus(yours)
	least := 0.0
	for _, s := range sigma.Cells[min(l, sigma.Rows):] {
		least += s.X * s.X
	}
	// The error alone is too blunt a test: near a minimum it hardly moves. At a minimum the residual
	// is also orthogonal to the rows and the columns of the answer, and that moves at first order.
	zero, squared := recipe.Scalar(0), residual.SquaredNorm()
	if squared.Equals(recipe.Cell{X: least}) && residual.T().Times(yours).Equals(zero) && residual.Times(yours.T()).Equals(zero) {
		return passed
	}
	return faulted("", `Your matrix $M$ has a small enough rank, but its error is $\norm{X - M}_F^2 = %s$. Another matrix of rank at most %d comes closer.`,
		recipe.DecimalTeX(squared.X), l)
}

func testBestSpectralApproximation(yours, _ recipe.Value, args []recipe.Value) finding {
	x, l := args[0], args[1].Whole()
	if f := testRank(yours, x, l); !f.correct {
		return f
	}
	var least recipe.Cell
	if sigma := x.Sigma(); l < sigma.Rows {
		least = sigma.Cells[l]
	}
	if distance := x.Minus(yours).Sigma().Cells[0]; !distance.Equals(least) {
		return faulted("", `Your matrix $M$ has a small enough rank, but its error is $\norm{X - M}_2 = %s$. Another matrix of rank at most %d comes closer.`,
			recipe.DecimalTeX(distance.X), l)
	}
	return passed
}

func testRank(yours, x recipe.Value, l int) finding {
	if !yours.SameShape(x) {
		return wrongShape(yours, x)
	}
	if rank := yours.Rank(); rank > l {
		return faulted("", "Your matrix has rank %d, and may have at most %d. Its singular values are $%s$.", rank, l, decimal(yours.Sigma()))
	}
	return passed
}
