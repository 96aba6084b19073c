package figures

import (
	"fmt"
	"math"

	"svdlab/internal/explore"
	"svdlab/internal/format"
)

// applications are the figures of lessons 5 to 8.
var applications = []*Figure{
	define("honest-bytes", "The SVD against JPEG, byte for byte",
		`Both pictures are decoded from real files. The JPEG is the best one that is no larger.`, explore.HonestBytes, honestBytes),
	define("snapshots", "Heat and a wave at rank ℓ",
		`Below each curve are its matrices, with time running down and a line at the snapshot shown. Red is positive and blue negative.`, explore.Snapshots, snapshots),
	define("modes", "The modes of each simulation",
		`Step through the layers. Each is a shape in space, $\v_i$, times a weight in time, $\s_i\u_i$.`, explore.Modes, modes),
	define("wave-rank", "What makes a wave expensive",
		`Each setting is a fresh simulation. Lengths are fractions of the ring.`, explore.WaveRank, waveRank),
	define("denoise", "Low rank plus noise",
		`Distances are relative to $\norm{S}_F$.`, explore.Denoise, denoise),

	define("pca-turn", "Keep the most, lose the least",
		`Drag the line round by its grip. The small dots on it are what is kept, and the thin strokes are what is lost.`, explore.PCATurn, pcaTurn),
	define("pca-axes", "The axes follow the points",
		`Drag any point, or focus it and use the arrow keys.`, explore.PCAAxes, pcaAxes),
	define("pca-regression", "Two lines through one cloud",
		`Drag the points, and choose how the errors are measured.`, explore.PCARegression, pcaRegression),
	define("digit-components", "The principal components of handwriting",
		`Choose a component and add some of it to the mean. The large dot on the map is the result.`, explore.DigitComponents, digitComponents),
	define("digit-rebuild", "A digit from its first n features",
		`The bars are $x(z)=\Phi^\top(z-\bar z)$. With $n=0$ only the mean is left.`, explore.DigitRebuild, digitRebuild),
	define("penguin-units", "The same penguins in different units",
		`Both features are drawn to one scale.`, explore.PenguinUnits, penguinUnits),

	define("build-pseudoinverse", "From the SVD to the pseudoinverse",
		`Type any entries, fractions included. The factors swap ends and are transposed.`, explore.BuildPseudoinverse, buildPseudoinverse),
	define("penrose", "The four Penrose conditions",
		`Edit $X$ and choose $P$. Both sides of each equation are multiplied out.`, explore.Penrose, penrose),
	define("shortest-solution", "The shortest solution",
		`Every point of the line solves the equation. Drag $\beta$ along it.`, explore.ShortestSolution, shortestSolution),

	define("fit", "One formula, three kinds of problem",
		`Drag the points and change the degree. The thin upright strokes are the residual.`, explore.Fit, fit),
	define("cutoff", "A cutoff against noise",
		`Singular values under the cutoff, taken relative to $\s_1$, are treated as zero.`, explore.Cutoff, cutoff),
	define("two-routes", "Two routes to β",
		`The true answer is $(1,2,3,4)$. Digits that rounding has spoilt are struck out.`, explore.TwoRoutes, twoRoutes),
}

// tenTo shows the value of a slider that holds an exponent.
func tenTo(s explore.Slider) string { return format.Number(math.Pow(10, s.Value), 2) }

func fileCaption(f explore.File) string {
	return fmt.Sprintf("%s, error %.1f", format.Bytes(int64(f.Bytes)), f.Error)
}

// sumOfSquares writes a sum that is endless for the vertical errors of an upright line.
func sumOfSquares(sum float64) string {
	if !(sum < 1e12) {
		return "unbounded"
	}
	return fmt.Sprintf("%.1f", sum)
}

func signed(x float64) string {
	if x < 0 {
		return "− " + explore.Plain(-x)
	}
	return "+ " + explore.Plain(x)
}

// offDiagonal greys the zeros of Σ and Σ† that no singular value stands in.
func offDiagonal(row, col int) bool { return row != col }
