package main

import (
	"fmt"

	"svdlab/internal/compute"
)

func init() {
	register("layers", "Summing and measuring the layers of one 768×1024 channel", benchLayers)
	register("lstsq", "Least squares", benchLeastSquares)
}

func benchLayers(b *bench) error {
	x := lecturePhoto.channels()[0]
	s, err := compute.Decompose(b.ctx, x)
	if err != nil {
		return err
	}
	names := []string{"Measured errors for every ℓ"}
	trials := []trial{timed(func() error {
		_, err := compute.MeasuredErrors(b.ctx, x, s)
		return err
	})}
	for _, l := range []int{20, len(s.Sigma)} {
		names = append(names, fmt.Sprintf("Xℓ for ℓ = %d", l))
		trials = append(trials, timed(func() error { s.Truncated(l); return nil }))
	}
	times, err := b.inTurn(trials...)
	printHead("Work", "SVD Lab")
	for i, took := range times {
		printRow(names[i], milliseconds(took))
	}
	return err
}

func benchLeastSquares(b *bench) error {
	printHead("Input", "SVD Lab", "NumPy lstsq")
	for _, in := range []input{
		matrix("Normal", normal, 20000, 200), matrix("Normal", normal, 2000, 2000), matrix("Ill-conditioned", graded, 2000, 2000),
	} {
		if !b.wants(in.name()) {
			continue
		}
		channels, y := in.channels(), make([]float64, in.height)
		for i := range y {
			y[i] = float64(i)
		}
		times, err := b.inTurn(timed(func() error {
			_, err := compute.LeastSquares(b.ctx, channels[0], y, 0)
			return err
		}), b.numpy("lstsq", channels))
		if err != nil {
			return err
		}
		printRow(in.name(), milliseconds(times[0]), milliseconds(times[1]))
	}
	return nil
}
