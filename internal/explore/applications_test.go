package explore_test

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"svdlab/content"
	"svdlab/internal/compute"
	"svdlab/internal/explore"
	"svdlab/internal/figure"
	"svdlab/internal/ingest"
	"svdlab/internal/sample"
)

// script is a lesson's text, to be held against what its figures compute.
type script struct {
	*testing.T
	text string
}

func scriptOf(t *testing.T, file string) script {
	text, err := content.FS.ReadFile("lessons/" + file + ".md")
	if err != nil {
		t.Fatal(err)
	}
	return script{t, string(text)}
}

// quotes checks that the lesson has the phrase, with these values in it.
func (s script) quotes(phrase string, values ...any) {
	s.Helper()
	if want := fmt.Sprintf(phrase, values...); !strings.Contains(s.text, want) {
		s.Errorf("the lesson does not say %q", want)
	}
}

// claims checks a phrase that is true only when holds is.
func (s script) claims(phrase string, holds bool) {
	s.Helper()
	if s.quotes("%s", phrase); !holds {
		s.Errorf("it is not true that %q", phrase)
	}
}

func at[V any](s script, figure func(context.Context, *explore.Input) (V, error), state string) V {
	s.Helper()
	values, err := explore.ParseState(state)
	if err != nil {
		s.Fatal(err)
	}
	view, err := figure(s.Context(), explore.NewInput(values))
	if err != nil {
		s.Fatal(err)
	}
	return view
}

func (s script) svd(rows, cols int, entries ...float64) *compute.SVD {
	svd, err := compute.Decompose(s.Context(), mat.NewDense(rows, cols, entries))
	if err != nil {
		s.Fatal(err)
	}
	return svd
}

func (s script) table(id string) *mat.Dense {
	found, _ := sample.Find(id)
	document, err := found.Document(s.Context(), 0)
	if err != nil {
		s.Fatal(err)
	}
	data, err := document.Select(ingest.Choices{})
	if err != nil {
		s.Fatal(err)
	}
	return data.Channels[0].X
}

func (s script) pca(x *mat.Dense, centre bool) *compute.Principal {
	p, err := compute.PCA(s.Context(), x, compute.PCAOptions{Centre: centre})
	if err != nil {
		s.Fatal(err)
	}
	return p
}

func TestCompressionLessonQuotesItsFigures(t *testing.T) {
	s := scriptOf(t, "05-compression")
	photo := at(s, explore.HonestBytes, "")
	s.quotes(`holds up to $\ell=%d$`, (256*256-1)/513)
	s.quotes(`we keep $10{,}%03d$ numbers`, photo.Float64/8-10_000)
	s.quotes(`shrunk to %.0f%%`, 100*float64(photo.Float64/8)/(256*256))
	s.quotes(`$82{,}%03d$ bytes`, photo.Float64-82_000)
	s.quotes("about %.0f KB and miss a typical pixel by %.0f grey levels; a JPEG of that size misses by less than %.0f",
		float64(photo.SVD.Bytes)/1000, photo.SVD.Error, math.Ceil(photo.JPEG.Error))
	s.quotes("needs only %.0f KB", float64(photo.PNG)/1000)
	s.claims("a JPEG that is no larger", photo.JPEG.Bytes <= photo.SVD.Bytes)
	s.claims("The tartan is different", strings.Contains(at(s, explore.HonestBytes, "picture=tartan").Says, "SVD wins"))

	example := s.svd(4, 4, 12, 0, 0, 0, 0, 4, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0)
	tails := example.TailNorms()
	s.quotes(`$%g/%g$, or %.0f%%: too much, although %.0f%%`, tails[1], tails[0], 100*tails[1]/tails[0], 100*example.EnergyKept()[1])
	s.quotes(`$%g/%g$, or %.0f%%, and that will do`, tails[2], tails[0], 100*tails[2]/tails[0])

	heatNeeds := 1
	for at(s, explore.Snapshots, fmt.Sprint("rank=", heatNeeds)).Films[0].Error > 0.01 {
		heatNeeds++
	}
	wave := at(s, explore.WaveRank, "").Needed
	s.quotes("%d layers bring the heat within 1%%, and the wave needs %d", heatNeeds, wave)
	for _, state := range []string{"width=0.1", "journey=0.5"} {
		s.claims("about half as many layers", math.Abs(float64(at(s, explore.WaveRank, state).Needed)/float64(wave)-0.5) < 0.1)
	}
	second, third := at(s, explore.Modes, "mode=2").Modes, at(s, explore.Modes, "mode=3").Modes
	s.claims("about a quarter as much", math.Abs(second[0].Share-0.25) < 0.03 && math.Abs(third[0].Share/second[0].Share-0.25) < 0.03)
	s.claims("in pairs with equal singular values", math.Abs(second[1].Share-third[1].Share) < 1e-9)
	s.quotes("the error is still %.0f%%", 100*math.Sqrt(0.5))
	s.quotes("fills %.0f GB at eight bytes a number. Twenty modes fill %.0f GB", 8*1e8*1e3/1e9, 8*20*(1e8+1e3+1)/1e9)

	house := at(s, explore.Denoise, "rank=5")
	s.quotes(`the measurement is %.0f%% away from the truth, and $X_%d$ is only %.0f%% away`, 100*house.NoisyError, house.Best, 100*house.Error)
	s.quotes(`At $\eta=0.3$ it is %d.`, at(s, explore.Denoise, "noise=0.3").Best)
}

func TestPCALessonQuotesItsFigures(t *testing.T) {
	s := scriptOf(t, "06-pca-features")
	three := mat.NewDense(3, 2, []float64{9, 11, 10, 10, 11, 9})
	raw := s.pca(three, false)
	s.quotes(`with variance $(2+0+2)/2=%.3g$`, s.pca(three, true).Variance[0])
	s.quotes(`eigenvalues $%.3g$ and $%.3g$`, 2*raw.Variance[0], 2*raw.Variance[1])
	s.claims(`the same first feature, $10\sqrt2$. That feature holds more than 99%`, raw.Share[0] > 0.99 && math.Abs(raw.Scores.At(0, 0)-10*math.Sqrt2) < 1e-12)
	lines := at(s, explore.PCARegression, "")
	s.claims("sags towards the horizontal", lines.RegressionSlope < lines.PCASlope && lines.RegressionSum < lines.PCASum)

	digits := s.table("digits")
	scans, pixels := digits.Dims()
	s.quotes(`$N=%d$ of them, each $8\times8$ pixels, so $d=%d$`, scans, pixels)
	s.quotes("They carry %.0f%% of the variance of the whole collection, and 21 carry %.0f%%",
		100*at(s, explore.DigitRebuild, "n=10").Carried, 100*at(s, explore.DigitRebuild, "n=21").Carried)
	s.quotes("so the data have rank %d", s.pca(digits, true).Rank)
	ends := func(component string) (low, high string) {
		means := at(s, explore.DigitComponents, "component="+component).Map.Labels
		slices.SortFunc(means, func(a, b figure.Label) int { return cmp.Compare(a.X, b.X) })
		return means[0].Text, means[9].Text
	}
	low, high := ends("1")
	s.quotes("The first turns something like a %s into something like a %s", low, high)
	low, high = ends("2")
	s.quotes("the second turns a %s into a 1 or a %s", low, high)

	penguins := s.table("penguins")
	birds, _ := penguins.Dims()
	deviation := func(j int) float64 { return stat.StdDev(mat.Col(nil, j, penguins), nil) }
	s.quotes("Here are %d penguins", birds)
	s.quotes("about %.0f00 grams and flippers by about %.0f millimetres", deviation(3)/100, deviation(2))
	s.quotes("carries %.2f%% of the variance", 100*at(s, explore.PenguinUnits, "units=g").Share)
	s.claims("mostly flipper", strings.Contains(at(s, explore.PenguinUnits, "units=kg").Says, "flipper"))
	s.quotes("with %.0f%% of the variance", 100*at(s, explore.PenguinUnits, "units=standard").Share)
}

func TestPseudoinverseLessonQuotesItsFigures(t *testing.T) {
	s := scriptOf(t, "07-pseudoinverse")
	var byHand mat.Dense
	byHand.Scale(25, s.svd(2, 3, 0, 1, 2, 0, 2, 4).Pseudoinverse(0))
	s.claims(`\frac1{25}\begin{bmatrix}0&0\\1&2\\2&4\end{bmatrix}`, mat.EqualApprox(&byHand, mat.NewDense(3, 2, []float64{0, 0, 1, 2, 2, 4}), 1e-12))
	before, after := mat.Max(s.svd(2, 2, 1, 2, 2, 4).Pseudoinverse(0)), mat.Max(s.svd(2, 2, 1, 2, 2, 4.001).Pseudoinverse(0))
	s.claims("from under 1 into the thousands", before < 1 && after > 1000 && after < 10_000)
	for _, x := range []string{"1,1;2,2", "1,2,3;4,5,6;7,8,9", "1,2,3;2,4.00000001,6;1,2,3"} {
		s.claims(`it is $P=X^\dagger$`, at(s, explore.Penrose, "x="+x).Passed == 4)
		for i, rival := range []string{"a", "b", "c", "d"} {
			v := at(s, explore.Penrose, "x="+x+"&p="+rival)
			s.claims("passes three conditions and fails one", v.Passed == 3 && !v.Conditions[i].Holds)
		}
	}
	s.quotes("The shortest solution is $%s$", strings.ReplaceAll(at(s, explore.ShortestSolution, "along=0").Beta, " ", ""))
	wide := s.svd(2, 3, 3, 2, 2, 2, 3, -2)
	dagger := wide.Pseudoinverse(0)
	s.quotes(`$\s_1=%.3g$ and $\s_2=%.3g$`, wide.Sigma[0], wide.Sigma[1])
	s.quotes(`\tfrac1{45}(%.3g,%.3g,%.3g)`, 45*dagger.At(0, 0), 45*dagger.At(1, 0), 45*dagger.At(2, 0))
}

func TestLeastSquaresLessonQuotesItsFigures(t *testing.T) {
	s := scriptOf(t, "08-least-squares")
	s.claims("Up to degree 4 the problem is **over-determined**", at(s, explore.Fit, "degree=4").Residual > 0.1)
	s.claims("At degree 5 there are six unknowns", at(s, explore.Fit, "degree=5").Rank == 6)
	line, err := compute.LeastSquares(t.Context(), compute.Polynomial([]float64{0, 1, 2}, 1), []float64{1, 3, 2}, 0)
	if err != nil {
		t.Fatal(err)
	}
	s.quotes(`$%.3g+%.3g\,t$. The residual is $(%.3g,\ %.3g,\ %.3g)$`, line.Beta[0], line.Beta[1], line.Residuals[0], line.Residuals[1], line.Residuals[2])
	const stacks = "points=-0.5,-0.5,-0.5,0.5,0.5,%g;-1.8,-1,-0.2,0.2,1,1.8"
	s.quotes("::figure fit "+stacks, 0.5)
	s.quotes("so $r=%d$", at(s, explore.Fit, fmt.Sprintf("degree=2&"+stacks, 0.5)).Rank)
	s.quotes("The rank becomes %d", at(s, explore.Fit, fmt.Sprintf("degree=2&"+stacks, 0.55)).Rank)

	exact := at(s, explore.Cutoff, "cutoff=-12")
	best := exact
	for stop := exact.Cutoff.Min; stop <= exact.Cutoff.Max; stop += exact.Cutoff.Step {
		if v := at(s, explore.Cutoff, fmt.Sprint("cutoff=", stop)); v.Error < best.Error {
			best = v
		}
	}
	s.quotes("At the best cutoff we keep %d terms, and the error is %.0f%%", best.Kept, 100*best.Error)
	s.claims("Find the best cutoff", strings.Contains(best.Says, "the best"))
	s.claims("throwing more than half away", best.Kept < 24)
	s.quotes("With all %d terms", exact.Kept)
	s.claims("over a million times", exact.Error > 1e6)
	s.claims("The exact solution has the smallest residual", exact.Residual < best.Residual)

	routes := at(s, explore.TwoRoutes, "kappa=8").Routes
	s.claims("still has about eight digits", routes[0].Correct >= 7 && routes[0].Correct <= 9 && routes[1].Correct <= 1)
	s.quotes("the rank has dropped to %d", routes[1].Rank)
	epsilon := 1e-8
	s.quotes("sees clearly that its rank is %d", s.svd(3, 2, 1, 1, epsilon, 0, 0, epsilon).Rank())
	s.claims(`$1+10^{-16}$ rounds to exactly 1`, 1+epsilon*epsilon == 1)
}
