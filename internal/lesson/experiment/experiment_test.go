package experiment_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/lesson/experiment"
)

func TestSnapshotsMatchTheExactSolution(t *testing.T) {
	for _, p := range []experiment.Pulse{experiment.Heat, experiment.Wave, {Width: 0.025, Speed: 0.35}, {Width: 0.05}} {
		z, worst := p.Snapshots(), 0.0
		for i := range experiment.Instants {
			// A bell stays a bell: its centre moves at the speed, and its variance grows by 2·Diffusion·t.
			time := float64(i) / experiment.Instants
			variance := p.Width*p.Width + 2*p.Diffusion*time
			for j := range experiment.Places {
				x := math.Remainder(float64(j)/experiment.Places-0.3-p.Speed*time, 1)
				worst = max(worst, math.Abs(z.At(i, j)-p.Width/math.Sqrt(variance)*math.Exp(-x*x/(2*variance))))
			}
		}
		if worst > 2e-3 {
			t.Errorf("%+v is out by %g", p, worst)
		}
	}
}

func TestPackingAddsLittleToTheTailSum(t *testing.T) {
	x := experiment.Noisy(experiment.Tartan(64), 20)
	s, err := compute.Decompose(t.Context(), x)
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range []int{1, 3, 20} {
		file, err := experiment.Pack(s, l)
		if err != nil {
			t.Fatal(err)
		}
		unpacked, err := experiment.Unpack(file)
		if err != nil {
			t.Fatal(err)
		}
		if ratio := compute.SquaredDistance(x, unpacked) / s.TailSums()[l]; ratio < 1 || ratio > 1.1 || len(file) > l*129+40 {
			t.Errorf("rank %d: %d bytes, and %g times the tail sum", l, len(file), ratio)
		}
		if _, err := experiment.Unpack(file[:len(file)/2]); err == nil {
			t.Errorf("rank %d: half a file was unpacked", l)
		}
	}
}

func TestMadePicturesHaveTheirRanks(t *testing.T) {
	for rank, x := range map[int]*mat.Dense{experiment.SignalRank: experiment.Signal(), 3: experiment.Tartan(64)} {
		if s, err := compute.Decompose(t.Context(), x); err != nil || s.Rank() != rank {
			t.Errorf("want rank %d: %v, %v", rank, s.Sigma, err)
		}
	}
}
