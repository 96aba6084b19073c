package exercise_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func svdOf(x string) string {
	return `draw: |
  X = ` + x + `
given: [X]
parts:
  - {id: U, label: U, kind: matrix, key: left(X), check: "left_vectors(X, your_V)"}
  - {id: Sigma, label: S, kind: matrix, key: "resize(diag(sigma(X)), rows(X), cols(X))", check: singular_values(X)}
  - {id: V, label: V, kind: matrix, key: right(X), check: right_vectors(X)}
`
}

func TestTheSVDOfThreeZeroFourFive(t *testing.T) {
	v := own(svdOf("[3, 0; 4, 5]"))
	const u, sigma, right = "[1 -3; 3 1]/sqrt(10)", "[sqrt(45) 0; 0 sqrt(5)]", "[1 -1; 1 1]/sqrt(2)"
	for _, c := range []struct{ u, sigma, v, want, phrase string }{
		{u, sigma, right, "correct", ""},
		{"[-1 -3; -3 1]/sqrt(10)", sigma, "[-1 -1; -1 1]/sqrt(2)", "correct", ""},
		{"0.316 0.949\n0.949 -0.316", "6.71 0\n0 2.24", "0.707 0.707\n0.707 -0.707", "correct", ""},
		{"[-1 -3; -3 1]/sqrt(10)", sigma, right, "unpaired-flip", "Xv₁ = (2.121, 6.364) while σ₁u₁ = (−2.121, −6.364)"},
		{u, sigma, "[1 1; -1 1]/sqrt(2)", "transposed-v", "rows"},
		{u, sigma, "[1 -1; 1 1]", "not-unit-length", "(1, 1) has length 1.414"},
		{u, "[45 0; 0 5]", right, "squared-sigma", "(45, 5)"},
		{"[1 -3; 3 1]", "[45 0; 0 5]", right, "squared-sigma", ""},
		{u, "[5 0; 0 3]", right, "eigenvalues-for-sigma", ""},
		{u, "[3 0; 0 5]", right, "eigenvalues-for-sigma", ""},
		{"[1 3; 3 -1]/sqrt(10)", "[sqrt(45) 0; 0 -sqrt(5)]", right, "negative-sigma", "−2.236"},
		{"[-3 1; 1 3]/sqrt(10)", "[sqrt(5) 0; 0 sqrt(45)]", "[-1 1; 1 1]/sqrt(2)", "unsorted-sigma", ""},
		{u, "[6.71 1; 0 2.24]", right, "wrong", "row 1, column 2"},
		{u, "[7 0; 0 2]", right, "wrong", "add up to 53"},
		{u, "[6.71 2.24]", right, "correct", ""},
		{u, "[6.71 2.24 0]", right, "wrong", "on its diagonal"},
		{"[0.316 -0.947; 0.948 0.316]", sigma, right, "wrong", "keep more in your working"},
		{u, sigma, "[1 0; 0 1]", "wrong", "(25, 20) is not a multiple"},
		{u, sigma, "[0.6 0.8; 0.8 0.6]", "wrong", "= 0.96, not 0"},
		{"[0.32 -0.95; 0.95 0.32]", sigma, right, "wrong", "three significant figures"},
	} {
		expect(t, v, answers{"U": c.u, "Sigma": c.sigma, "V": c.v}, c.want, c.phrase)
	}
}

// turn rotates columns i and j of m.
func turn(m *mat.Dense, i, j int, angle float64) {
	sin, cos := math.Sincos(angle)
	for row := range m.RawMatrix().Rows {
		a, b := m.At(row, i), m.At(row, j)
		m.Set(row, i, cos*a+sin*b)
		m.Set(row, j, cos*b-sin*a)
	}
}

func flip(m *mat.Dense, j int) {
	for row := range m.RawMatrix().Rows {
		m.Set(row, j, -m.At(row, j))
	}
}

func factorise(t *testing.T, x *mat.Dense, kind mat.SVDKind) (u, sigma, v *mat.Dense) {
	t.Helper()
	var svd mat.SVD
	if !svd.Factorize(x, kind) {
		t.Fatal("no SVD")
	}
	u, v = &mat.Dense{}, &mat.Dense{}
	svd.UTo(u)
	svd.VTo(v)
	sigma = mat.NewDense(u.RawMatrix().Cols, v.RawMatrix().Cols, nil)
	for i, s := range svd.Values(nil) {
		sigma.Set(i, i, s)
	}
	return u, sigma, v
}

func TestAnySignsPassAndASmallTurnDoesNot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for id, kind := range map[string]mat.SVDKind{"reduced-svd-by-hand": mat.SVDThin, "full-svd-by-hand": mat.SVDFull, "diagonal-svd": mat.SVDFull} {
		for seed := range uint64(60) {
			ex := variant(id, seed)
			u, sigma, v := factorise(t, givenMatrix(ex, "X"), kind)
			for j := range v.RawMatrix().Cols {
				if random.IntN(2) == 0 {
					continue
				}
				if flip(v, j); j < u.RawMatrix().Cols {
					flip(u, j)
				}
			}
			spell := func(figures int) answers {
				return answers{"U": typed(u, figures), "Sigma": typed(sigma, figures), "V": typed(v, figures)}
			}
			for _, figures := range []int{3, 4, 17} {
				expect(t, ex, spell(figures), "correct")
			}
			flip(u, 1)
			expect(t, ex, spell(3), "unpaired-flip")
			flip(u, 1)
			turn(v, 0, 1, 0.02)
			expect(t, ex, spell(4), "wrong")
		}
	}
}

func TestTiedAndNullVectorsMayRotate(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	// The singular values are 3, 3, 0, 0, and the left null space has three dimensions.
	ex := own(svdOf("[1, 2, 2, 0; 2, 1, -2, 0; 0, 0, 0, 0; 0, 0, 0, 0; 0, 0, 0, 0]"))
	for range 200 {
		u, sigma, v := factorise(t, givenMatrix(ex, "X"), mat.SVDFull)
		together := 7 * random.Float64()
		turn(u, 0, 1, together)
		turn(v, 0, 1, together)
		turn(u, 2, 3, 7*random.Float64())
		turn(u, 3, 4, 7*random.Float64())
		turn(v, 2, 3, 7*random.Float64())
		expect(t, ex, answers{"U": typed(u, 3), "Sigma": typed(sigma, 3), "V": typed(v, 3)}, "correct")
		turn(u, 0, 1, 0.03)
		expect(t, ex, answers{"U": typed(u, 3), "Sigma": typed(sigma, 3), "V": typed(v, 3)}, "wrong", "do not pair up")
	}
}

func TestEveryMinimiserPasses(t *testing.T) {
	tied := onePart("kind: matrix", `key: diag([7, 2, 0])`, "check: best_approximation(diag([7, 2, 2]), 2)")
	for angle := 0.0; angle < 3; angle += 0.1 {
		w := mat.NewVecDense(3, []float64{0, math.Cos(angle), math.Sin(angle)})
		var m mat.Dense
		m.Outer(2, w, w)
		m.Set(0, 0, 7)
		expect(t, tied, answers{"x": typed(&m, 3)}, "correct")
		// This raises the squared error by only 0.25%.
		m.Set(0, 0, 7.1)
		expect(t, tied, answers{"x": typed(&m, 3)}, "wrong", "comes closer")
	}
	expect(t, tied, answers{"x": "diag(7, 2, 2)"}, "wrong", "rank 3")

	spectral := onePart("kind: matrix", `key: diag([7, 0])`, "check: best_spectral_approximation(diag([7, 2]), 1)")
	for text, want := range map[string]string{"diag(5, 0)": "correct", "diag(9, 0)": "correct", "diag(4.9, 0)": "wrong", "diag(7, 1)": "wrong"} {
		expect(t, spectral, answers{"x": text}, want)
	}
}
