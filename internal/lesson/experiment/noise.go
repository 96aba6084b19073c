package experiment

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"
)

// The shape and rank of the clean picture that the denoising experiment hides in noise.
const (
	SignalRows = 60
	SignalCols = 80
	SignalRank = 5
)

// Signal returns a picture of a house with values from 0 to 1. It is a sum of SignalRank outer products,
// from the broad sky down to a small chimney, so that rising noise drowns them one at a time.
func Signal() *mat.Dense {
	within := func(at, from, to int) bool { return from <= at && at < to }
	signal := mat.NewDense(SignalRows, SignalCols, nil)
	signal.Apply(func(i, j int, _ float64) float64 {
		value := 0.9 - 0.2*float64(i)/SignalRows
		if i >= 50 { // the ground shares the sky's layer: both are constant along each row
			value = 0.45
		}
		if within(i, 18, 50) && within(j, 14, 66) { // walls
			value -= 0.5
		}
		if (within(i, 23, 30) || within(i, 36, 43)) && (within(j, 19, 26) || within(j, 29, 36) || within(j, 55, 62)) { // windows
			value += 0.6
		}
		if within(i, 33, 50) && within(j, 41, 50) { // door
			value += 0.35
		}
		if within(i, 10, 18) && within(j, 52, 57) { // chimney
			value -= 0.4
		}
		return value
	}, signal)
	return signal
}

// Noisy returns x plus independent normal noise of the given standard deviation.
// The draws are the same every time, so only their size changes with the deviation.
func Noisy(x mat.Matrix, deviation float64) *mat.Dense {
	random := rand.New(rand.NewPCG(5, 4))
	var noisy mat.Dense
	noisy.Apply(func(_, _ int, v float64) float64 { return v + deviation*random.NormFloat64() }, x)
	return &noisy
}

// NoiseEdge is about the largest singular value of pure noise in the shape of Signal.
func NoiseEdge(deviation float64) float64 {
	return deviation * (math.Sqrt(SignalRows) + math.Sqrt(SignalCols))
}
