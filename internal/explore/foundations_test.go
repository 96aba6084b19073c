package explore

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"svdlab/internal/compute"
)

// anyEntries draws a matrix as a figure's address writes it. Small whole numbers make ties and low rank common.
func anyEntries(t *rapid.T, rows, cols int) string {
	cells := make([][]string, rows)
	for i := range rows * cols {
		cells[i/cols] = append(cells[i/cols], fmt.Sprint(rapid.IntRange(-4, 4).Draw(t, "entry")))
	}
	return joinCells(cells)
}

func TestTheThreeMotionsMakeTheMatrix(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		v := viewOf(t, Circle, "stage=3&x="+anyEntries(r, 2, 2))
		var whole mat.Dense
		whole.Product(v.Last.partWay(1), v.Sigma, v.First.partWay(1))
		if !mat.EqualApprox(&whole, v.Matrix.X, 1e-9) || !mat.EqualApprox(v.First.partWay(0), mat.NewDiagDense(2, []float64{1, 1}), 1e-12) {
			r.Fatalf("the motions %v and %v make %v", v.First, v.Last, mat.Formatted(&whole))
		}
	})
}

func TestNoRankOneMatrixPassesTheFloorAndThePresetMeetsIt(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		x := "x=" + anyEntries(r, 2, 3)
		ours := viewOf(t, Beat, x+"&a="+anyEntries(r, 2, 1)+"&b="+anyEntries(r, 1, 3))
		best := viewOf(t, Beat, x+"&"+ours.Presets[1].State)
		if ours.Error < ours.Floor-1e-9 || !best.OnFloor {
			r.Fatalf("errors %g and %g against the floor %g", ours.Error, best.Error, ours.Floor)
		}
	})
}

func TestEachRivalHasItsRankAndItsErrorAndLoses(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		rows, cols := rapid.IntRange(1, 7).Draw(r, "rows"), rapid.IntRange(1, 7).Draw(r, "cols")
		x := inputFor(t, "").Matrix("x", anyEntries(r, rows, cols), Exactly(rows, cols)).X
		svd, err := compute.Decompose(t.Context(), x)
		if err != nil {
			r.Fatal(err)
		}
		l := rapid.IntRange(1, min(rows, cols)).Draw(r, "rank")
		for i, rival := range newRivals(x, min(rows, cols)) {
			m := rival.approximation(x, l)
			own, err := compute.Decompose(t.Context(), m)
			measured := relativeTo(mat.Norm(x, 2), math.Sqrt(compute.SquaredDistance(x, m)))
			if err != nil || own.RankAt(1e-10) > l || math.Abs(measured-rival.errors[l-1]) > 1e-9 || measured < relativeTo(mat.Norm(x, 2), svd.TailNorms()[l])-1e-9 {
				r.Fatalf("%s: σ = %v, measured %g, plotted %g, %v", rivalOptions[i].Label, own.Sigma, measured, rival.errors[l-1], err)
			}
		}
	})
}

func TestTheLastPayingRankFollowsTheLessonsRule(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		rows, cols := 10*rapid.IntRange(1, 100).Draw(r, "N"), 10*rapid.IntRange(1, 100).Draw(r, "n")
		for count, perLayer := range map[string]int{"flops": rows + cols, "storage": rows + cols + 1} {
			last := viewOf(t, Cost, fmt.Sprintf("N=%d&n=%d&count=%s", rows, cols, count)).LastPaying
			if last*perLayer >= rows*cols || (last+1)*perLayer < rows*cols {
				r.Fatalf("%s: rank %d", count, last)
			}
		}
	})
}

func TestOnlyALossyFormIsDrawnAsApproximate(t *testing.T) {
	for query, want := range map[string]string{"r=4&rank=3": "==≈", "r=3&rank=3": "===", "r=0&rank=1": "==="} {
		var signs strings.Builder
		for _, form := range viewOf(t, Forms, query).Forms {
			signs.WriteString(form.Blocks[1].Sign)
		}
		if signs.String() != want {
			t.Errorf("%s: %s, want %s", query, &signs, want)
		}
	}
}
