package main

import (
	"errors"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
)

func init() { register("svd", "The decomposition", benchSVD) }

func benchSVD(b *bench) error {
	printHead("Input", "SVD Lab", "NumPy svd", "Ratio", "NumPy eigh", "gonum")
	for _, in := range inputs {
		if !b.wants(in.name()) {
			continue
		}
		channels := in.channels()
		times, err := b.inTurn(b.decompose(channels), b.numpy("svd", channels), b.numpy("eigh", channels))
		if err != nil {
			return err
		}
		stock, err := stockGonum(channels)
		if err != nil {
			return err
		}
		printRow(in.name(), milliseconds(times[0]), milliseconds(times[1]), speedUp(times[0], times[1]), milliseconds(times[2]), stock)
	}
	return nil
}

func (b *bench) decompose(channels []*mat.Dense) trial {
	return timed(func() error {
		_, err := compute.DecomposeAll(b.ctx, channels)
		return err
	})
}

// stockGonum times gonum's SVD once, unless it would take more than about fifteen seconds.
func stockGonum(channels []*mat.Dense) (string, error) {
	rows, cols := channels[0].Dims()
	if len(channels)*rows*cols*min(rows, cols) > 1.9e9 {
		return "not run", nil
	}
	took, err := timed(func() error {
		for _, x := range channels {
			if !new(mat.SVD).Factorize(x, mat.SVDThin) {
				return errors.New("gonum's SVD did not converge")
			}
		}
		return nil
	})()
	return milliseconds(took), err
}
