package exercise

import (
	"math"

	"svdlab/internal/lesson/exercise/recipe"
)

const (
	// figures is how many significant figures are always enough.
	figures = 3
	// widestRounding is a little over the largest relative error of rounding to that many: 1.005 to 1.00.
	widestRounding = 0.0055
	// residue is how much, beside the smallest other entry, rounded working may leave where a zero belongs.
	residue = 2e-3
)

// unitOf returns the value of one unit in the given significant figure of x.
func unitOf(x float64, figure int) float64 {
	return math.Pow(10, math.Floor(math.Log10(math.Abs(x))+1e-12)-float64(figure-1))
}

// asTyped gives a student's number its slack: just under one unit in the third figure, so that
// 0.666 and 0.667 both stand for 2/3 but 5.01 does not stand for 5.
func asTyped(c recipe.Cell) recipe.Cell {
	return recipe.Cell{X: c.X, Slack: min(0.99*unitOf(c.X, figures), widestRounding*math.Abs(c.X))}
}

// roughened widens the slack of a typed decimal to what two figures, or rounded working, could
// explain. That tells a rough answer from a wrong one.
func roughened(c recipe.Cell) recipe.Cell {
	switch {
	case c.X == math.Round(c.X):
	case c.X == recipe.RoundTo(c.X, figures-1):
		c.Slack = unitOf(c.X, figures-1) / 2
	case c.X == recipe.RoundTo(c.X, figures+3):
		c.Slack = 2 * widestRounding * math.Abs(c.X)
	}
	return c
}

// countSlack is the slack of a whole number given for a whole number. It must be a rounding of the
// count: 12000 stands for 12040, but 12020 is a different count.
func countSlack(x float64) float64 {
	figure := figures
	for recipe.RoundTo(x, figure) != x {
		figure++
	}
	return unitOf(x, figure) / 2
}
