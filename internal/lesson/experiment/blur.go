package experiment

import (
	"math"

	"gonum.org/v1/gonum/mat"
)

// BlurSize is the number of unknowns, and of measurements, in the deblurring experiment.
const BlurSize = 48

// Blur returns an instrument X that replaces each entry of a signal by a weighted mean of its neighbours,
// and a sharp signal β with two close peaks and a broad hill.
func Blur() (x *mat.Dense, beta *mat.VecDense) {
	const width = 2.4 // in entries
	x, beta = mat.NewDense(BlurSize, BlurSize, nil), mat.NewVecDense(BlurSize, nil)
	x.Apply(func(i, j int, _ float64) float64 {
		return bell(float64(i-j), width) / (width * math.Sqrt(2*math.Pi))
	}, x)
	for i := range BlurSize {
		at := float64(i)
		beta.SetVec(i, bell(at-11, 1.5)+0.8*bell(at-17, 1.5)+0.5*bell(at-34, 4))
	}
	return x, beta
}
