package recipe

import (
	"fmt"
	"hash/fnv"
	"slices"
)

// Random is the SplitMix64 generator. It is written out here, and its draws are pinned by tests,
// because a seed must mean the same variant in every release.
type Random struct{ state uint64 }

// NewRandom starts the stream that belongs to a seed and a purpose.
func NewRandom(seed uint64, purpose string) *Random {
	h := fnv.New64a()
	_, _ = fmt.Fprintf(h, "%d %s", seed, purpose) // A hash takes every write.
	return &Random{h.Sum64()}
}

// Between returns a whole number from low to high, both included.
func (r *Random) Between(low, high int) int {
	if high < low {
		fail("there is no whole number from %d to %d", low, high)
	}
	r.state += 0x9e3779b97f4a7c15
	z := (r.state ^ r.state>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return low + int((z^z>>31)%uint64(high-low+1))
}

// Permutation returns 0, …, n−1 in a random order.
func (r *Random) Permutation(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := r.Between(0, i)
		order[i], order[j] = order[j], i
	}
	return order
}

func (r *Random) ints(rows, cols, low, high int) Value {
	return build(rows, cols, func(_, _ int) Cell { return Cell{X: float64(r.Between(low, high))} })
}

// distinct returns count different whole numbers, largest first.
func (r *Random) distinct(count, low, high int) Value {
	pool := r.shuffle(span(low, high)).Floats()
	if count < 0 || count > len(pool) {
		fail("there are not %d different whole numbers from %d to %d", count, low, high)
	}
	return descending(pool[:count])
}

func descending(xs []float64) Value {
	slices.Sort(xs)
	slices.Reverse(xs)
	return Column(xs)
}

func (r *Random) shuffle(v Value) Value {
	order := r.Permutation(v.Rows)
	return build(v.Rows, v.Cols, func(i, j int) Cell { return v.At(order[i], j) })
}

func (r *Random) signs(n int) Value {
	return r.ints(n, 1, 0, 1).Map(func(c Cell) Cell { return Cell{X: 2*c.X - 1} })
}

// frames lists, by size, small whole-number matrices with orthogonal columns, written by columns.
// In the first of each size the columns have whole lengths too. Changing an entry changes variants.
var frames = map[int][][]float64{
	2: {{3, 4, -4, 3}, {1, 1, -1, 1}, {1, 2, -2, 1}, {1, 3, -3, 1}},
	3: {{1, 2, 2, 2, 1, -2, 2, -2, 1}, {1, 1, 1, 1, -1, 0, 1, 1, -2}, {1, 1, 0, 1, -1, 0, 0, 0, 1}, {1, 2, 2, 0, 1, -1, -4, 1, 1}},
	4: {{1, 1, 1, 1, 1, -1, 1, -1, 1, 1, -1, -1, 1, -1, -1, 1}, {1, 1, 1, 1, 1, 1, -1, -1, 1, -1, 0, 0, 0, 0, 1, -1}},
}

// frame returns one of the frames with its rows and columns shuffled and signed at random.
func (r *Random) frame(n int, wholeLengths bool) Value {
	choices := frames[n]
	if choices == nil {
		fail("the size must be 2, 3 or 4")
	}
	if wholeLengths {
		choices = choices[:1]
	}
	entries := choices[r.Between(0, len(choices)-1)]
	v := build(n, n, func(i, j int) Cell { return Cell{X: entries[j*n+i]} })
	for range 2 {
		v = zip(r.shuffle(v), r.signs(n), multiply).T()
	}
	return v
}
