package dense

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"gonum.org/v1/gonum/mat"
)

// integers returns a part of a larger matrix of small integers, whose products are exact.
func integers(random *rand.Rand, rows, cols int) Matrix {
	m := New(rows, cols+3)
	for i := range m.Data {
		m.Data[i] = float64(random.IntN(19) - 9)
	}
	return m.ColRange(1, cols+1)
}

func TestProductsAgreeWithGonum(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	random, team := rand.New(rand.NewPCG(1, 0)), NewTeam(t.Context())
	for _, size := range [][3]int{{1, 1, 1}, {6, 8, 5}, {7, 9, 257}, {101, 203, 40}, {775, 3, 9}, {5, 11, 4200}} {
		rows, cols, depth := size[0], size[1], size[2]
		a, b, c := integers(random, rows, depth), integers(random, depth, cols), integers(random, rows, cols)
		var want mat.Dense
		want.Mul(a.Dense(), b.Dense())
		check := func(name string) {
			if !mat.Equal(c.Dense(), &want) {
				t.Errorf("%s is wrong at %v", name, size)
			}
		}
		bt := New(cols, depth)
		team.Transpose(bt, b)
		team.MulT(c, a, bt)
		check("MulT")
		want.Scale(-2, &want)
		team.MulAdd(c, -3, a, b)
		check("MulAdd")
		team.Mul(c, -2, a, b)
		check("Mul")
	}
}

func TestForRunsEachTaskOnceEvenWhenNested(t *testing.T) {
	team, counts := NewTeam(t.Context()), make([]int, 2000)
	team.For(50, func(i int) { team.For(40, func(j int) { counts[40*i+j]++ }) })
	if slices.Min(counts) != 1 || slices.Max(counts) != 1 {
		t.Errorf("tasks ran from %d to %d times", slices.Min(counts), slices.Max(counts))
	}
}

func TestForStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	team := NewTeam(ctx)
	var ran atomic.Int64
	team.For(1000, func(int) { cancel(); ran.Add(1) })
	if int(ran.Load()) > team.Size() {
		t.Errorf("%d tasks ran", ran.Load())
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("recovered %v", cause)
		}
	}()
	NewTeam(t.Context()).For(100, func(int) { panic("broken") })
}
