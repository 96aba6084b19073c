package explore

import (
	"fmt"
	"log/slog"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"svdlab/content"
	"svdlab/internal/compute"
	"svdlab/internal/format"
	"svdlab/internal/lab"
	"svdlab/internal/store"
)

// lessonSays returns a check that a lesson holds a phrase whose numbers have been computed.
func lessonSays(t *testing.T, file string) func(phrase string, args ...any) {
	text, err := content.FS.ReadFile("lessons/" + file)
	if err != nil {
		t.Fatal(err)
	}
	return func(phrase string, args ...any) {
		t.Helper()
		if phrase = fmt.Sprintf(phrase, args...); !strings.Contains(string(text), phrase) {
			t.Errorf("%s does not say %q", file, phrase)
		}
	}
}

// bmatrix writes scale·m as the lessons do.
func bmatrix(scale float64, m mat.Matrix) string {
	var scaled mat.Dense
	scaled.Scale(scale, m)
	cells := strings.NewReplacer(",", " & ", ";", ` \\ `, "−", "-").Replace(joinCells(format.Entries(&scaled, 6)))
	return `\begin{bmatrix} ` + cells + ` \end{bmatrix}`
}

func gramOf(x mat.Matrix) *mat.Dense {
	var gram mat.Dense
	gram.Mul(x.T(), x)
	return &gram
}

func withSamples(t *testing.T, query string) *Input {
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	in := inputFor(t, query)
	in.Lab = lab.New(db, lab.Config{MaxSide: 1024, Log: slog.New(slog.DiscardHandler)})
	t.Cleanup(func() { in.Lab.Close(); _ = db.Close() })
	return in
}

func TestNumbersInWhatAMatrixDoes(t *testing.T) {
	says := lessonSays(t, "01-what-a-matrix-does.md")
	best, v := viewOf(t, Stretch, "angle=27"), viewOf(t, Circle, "")
	x, gram := v.Matrix.X, gramOf(v.Matrix.X)
	says("X = %s", bmatrix(1, x))
	says("lengths %.2f and %.6g.", columnOf(x, 0).length(), columnOf(x, 1).length())
	says("exactly %.9g, when $v$ points about %.1f°", best.Length, best.Degrees)
	says("it is %.9g° again", best.Between)
	says("they are %.9g and %.9g.", v.Sigma.At(0, 0), v.Sigma.At(1, 1))
	says(`X^\top X = %s`, bmatrix(1, gram))
	says("trace is %.9g and its determinant is %.9g, so its eigenvalues are %.9g and %.9g", mat.Trace(gram), mat.Det(gram), best.Length*best.Length, best.Across*best.Across)
	for i := range 2 {
		says(`\v_%d = \frac{1}{\sqrt5}%s`, i+1, bmatrix(math.Sqrt(5), v.Vt.RowView(i)))
		says(`\u_%d = \frac{1}{\sqrt5}%s`, i+1, bmatrix(math.Sqrt(5), v.U.ColView(i)))
	}
	if v.First.Reflects || v.Last.Reflects {
		t.Error("the shear is not two rotations")
	}
	mirror, singular, tied := viewOf(t, Circle, v.Presets[2].State), viewOf(t, Circle, v.Presets[3].State), viewOf(t, Circle, v.Presets[4].State)
	says("Both singular values are %.9g", mirror.Sigma.At(1, 1))
	if !mirror.Tied || mirror.First.Reflects == mirror.Last.Reflects || singular.Rank != 1 || !tied.Tied {
		t.Error("a preset is not what its name says")
	}
}

func TestNumbersInFullReducedTruncated(t *testing.T) {
	says := lessonSays(t, "02-full-reduced-truncated.md")
	const rows, cols, bytes = 100_000.0, 100.0, 8
	says("it takes %g MB", rows*cols*bytes/1e6)
	says(`$10^{%g}$ numbers, or %g GB`, math.Round(math.Log10(rows*rows)), rows*rows*bytes/1e9)
	says("%.1f%% of its columns", 100*(rows-cols)/rows)

	full, truncated := viewOf(t, Factors, ""), viewOf(t, Factors, "form=truncated&rank=1")
	x, u := full.Matrix.X, mat.DenseCopyOf(full.U)
	says(`X = %s, \quad X^\top X = %s`, bmatrix(1, x), bmatrix(1, gramOf(x)))
	s1, s2 := full.Sigma.At(0, 0), full.Sigma.At(1, 1)
	says(`are %.9g and %.9g, so $\s_1 = %.9g$ and $\s_2 = %.9g$`, s1*s1, s2*s2, s1, s2)
	says(`\v_2 = (%.9g, %.9g)/\sqrt2`, math.Sqrt2*full.Vt.At(1, 0), math.Sqrt2*full.Vt.At(1, 1))
	says(`\u_1 = \frac{1}{\sqrt2}%s`, bmatrix(math.Sqrt2, u.ColView(0)))
	says(`\u_2 = \frac{1}{\sqrt{18}}%s`, bmatrix(math.Sqrt(18), u.ColView(1)))
	thirds := math.Copysign(3, u.At(0, 2))
	says(`\u_3 = (%.9g, %.9g, %.9g)/3`, thirds*u.At(0, 2), thirds*u.At(1, 2), thirds*u.At(2, 2))
	says(`\v_1^\top = %s`, bmatrix(1, truncated.Product))
}

func TestNumbersInRankOneLayers(t *testing.T) {
	says := lessonSays(t, "03-rank-one-layers.md")
	in := withSamples(t, "")
	photo, err := Layers(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	says("alone holds %s of the energy, and ten layers hold %s", format.Percent(photo.Energy), format.Percent(photo.Picture.SVD.EnergyKept()[10]))

	upright, uprightErr := Layers(t.Context(), withSamples(t, "image=cross"))
	turned, turnedErr := Layers(t.Context(), withSamples(t, "image=turned-cross"))
	if uprightErr != nil || turnedErr != nil || upright.Rank != 2 || turned.Rank < 50 {
		t.Errorf("turning the cross should raise its rank from 2: %v, %v", uprightErr, turnedErr)
	}

	small := viewOf(t, Factors, "form=truncated&rank=1")
	var second mat.Dense
	second.Sub(small.Matrix.X, small.Product)
	says("%s + %s", bmatrix(1, small.Product), bmatrix(1, &second))
	says("are %.9g and %.9g, and the energy of the whole is %.9g", mat.Trace(gramOf(small.Product)), mat.Trace(gramOf(&second)), mat.Trace(gramOf(small.Matrix.X)))

	low, high := viewOf(t, Cost, ""), viewOf(t, Cost, "r=400")
	says(`A $%d\times%d$ matrix has rank %d`, high.Rows.Int(), high.Cols.Int(), high.Rank.Int())
	says("cost %.0f%% more than the matrix itself. The last rank that pays is %d", 100*(high.Share-1), high.LastPaying)
	says("at rank %d, the product in the figure takes %g,000 flops in place of %g,000", low.Rank.Int(), float64(low.Factored)/1000, float64(low.Direct)/1000)
}

func TestNumbersInEckartYoung(t *testing.T) {
	says := lessonSays(t, "04-eckart-young.md")
	tail := viewOf(t, Tail, "")
	says(`= %.9g$, so the error itself is $\sqrt{%.9g} \approx %.2f$. In the 2-norm the error is %.9g`, tail.Tail, tail.Frobenius, math.Sqrt(tail.Frobenius), tail.Spectral)

	best := viewOf(t, Beat, viewOf(t, Beat, "").Presets[1].State)
	x := best.Target.X
	var m, gaps mat.Dense
	m.Mul(best.Column.X, best.Row.X)
	gaps.Sub(x, &m)
	squares := gramOf(&gaps)
	says(`$\s_1^2 = %.9g$ and $\s_2^2 = %.9g$`, mat.Trace(gramOf(x))-best.Floor, best.Floor)
	says("You can reach %.9g, with the line at %.9g°", best.Error, columnOf(best.Column.X, 0).degrees())
	says(`X = %s, \quad XX^\top = %s`, bmatrix(1, x), bmatrix(1, gramOf(x.T())))
	says(`\u_1^\top X = %s`, bmatrix(1, &m))
	says("distances are %.9g, %.9g and %.9g", squares.At(0, 0), squares.At(1, 1), squares.At(2, 2))

	for _, entry := range []float64{2, 3, 4} {
		miss, err := compute.Decompose(t.Context(), mat.NewDense(2, 2, []float64{3 - entry, 0, 0, 1}))
		if err != nil {
			t.Fatal(err)
		}
		says(`misses by %.9g, and so does $\diag(t, 0)$ for every $t$ from 2 to 4`, miss.Sigma[0])
	}

	photo, err := Rivals(t.Context(), withSamples(t, ""))
	if err != nil {
		t.Fatal(err)
	}
	blocks, columns, random, cosines := photo.Errors[0], photo.Errors[1], photo.Errors[2], photo.Errors[3]
	says("On the %s at rank %d", photo.Picture.Value, photo.Kept.Int())
	says("error of %s against the SVD's %s", format.Percent(cosines), format.Percent(photo.Bound))
	if cosines >= columns || columns >= min(blocks, random) {
		t.Errorf("the cosines do not just beat the chosen columns: %v", photo.Errors)
	}
	if board, err := Rivals(t.Context(), withSamples(t, "image=checkerboard&rival=columns")); err != nil || board.Errors[board.Chosen] != board.Bound {
		t.Errorf("no tie on the checkerboard: %v", err)
	}
}
