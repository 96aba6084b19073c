// Package experiment holds the numerical experiments behind the lessons on compression and least squares.
// Each is deterministic, so the text can quote its results.
package experiment

import (
	"math"

	"gonum.org/v1/gonum/mat"
)

// The shape of a snapshot matrix: a row for each instant, a column for each place.
const (
	Instants = 64
	Places   = 128
)

// Pulse is a bell-shaped bump on a ring of length 1. It obeys ∂z/∂t + Speed·∂z/∂x = Diffusion·∂²z/∂x²,
// which is the heat equation when Speed is 0 and a travelling wave when Diffusion is 0.
type Pulse struct {
	Width     float64 // the bell's standard deviation at the start
	Speed     float64
	Diffusion float64
}

// The two simulations that the lesson compares. They start alike.
var (
	Heat = Pulse{Width: 0.025, Diffusion: 0.004}
	Wave = Pulse{Width: 0.025, Speed: 1}
)

// pulseStart is where the bump begins.
const pulseStart = 0.3

// Snapshots solves the equation by the Lax–Wendroff scheme, on a finer mesh than it records.
// Entry (i, j) is z at time i/Instants and place j/Places.
func (p Pulse) Snapshots() *mat.Dense {
	const refinement = 8
	const cells = refinement * Places
	const dx = 1.0 / cells
	// The scheme is stable while no weight of its stencil exceeds 1.
	steps := max(1, math.Ceil((p.Speed/dx+4*p.Diffusion/(dx*dx))/Instants))
	dt := 1 / (steps * Instants)
	courant := p.Speed * dt / dx
	smoothing := p.Diffusion*dt/(dx*dx) + courant*courant/2
	behind, here, ahead := smoothing+courant/2, 1-2*smoothing, smoothing-courant/2

	// Cells 1..cells are the ring; 0 and cells+1 repeat its far ends.
	z, next := make([]float64, cells+2), make([]float64, cells+2)
	for j := range cells {
		z[j+1] = bell(math.Remainder(float64(j)*dx-pulseStart, 1), p.Width)
	}
	snapshots := mat.NewDense(Instants, Places, nil)
	for i := range Instants {
		for j := range Places {
			snapshots.Set(i, j, z[1+j*refinement])
		}
		for range int(steps) {
			z[0], z[cells+1] = z[cells], z[1]
			for j := 1; j <= cells; j++ {
				next[j] = behind*z[j-1] + here*z[j] + ahead*z[j+1]
			}
			z, next = next, z
		}
	}
	return snapshots
}

func bell(x, width float64) float64 { return math.Exp(-x * x / (2 * width * width)) }
