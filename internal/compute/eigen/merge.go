package eigen

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas64"

	"svdlab/internal/compute/dense"
)

// side says in which half of the columns an eigenvector has entries.
type side int

const (
	left side = iota
	both
	right
)

// merger joins two solved pieces. In the basis of their eigenvectors, the rows of z,
// the joined matrix is diag(values) + weights·weightsᵀ.
type merger struct {
	team    *dense.Team
	z       dense.Matrix
	values  []float64
	cut     int // where the second piece starts
	weights []float64
	sides   []side
}

// merge replaces z and values by those of the whole, in which the entry joint links the pieces.
func (m *merger) merge(joint, negligible float64, spare []float64) {
	m.weights, m.sides = make([]float64, m.z.Rows), make([]side, m.z.Rows)
	size := math.Sqrt(math.Abs(joint))
	for i := range m.weights {
		if i < m.cut {
			m.weights[i] = size * m.z.Row(i)[m.cut-1]
		} else {
			m.weights[i], m.sides[i] = math.Copysign(size, joint)*m.z.Row(i)[m.cut], right
		}
	}
	active := m.deflate(negligible/(math.Sqrt2*size), negligible)
	if len(active) == 0 {
		return
	}
	equation := secular{poles: pick(m.values, active), weights: pick(m.weights, active)}
	equation.solve(m.team)
	m.combine(&equation, active, spare)
}

// deflate returns the rows that the merge must change, in strictly ascending order of value.
// A row with no weight is an eigenvector already. Of two rows with the same value,
// a rotation gives all the weight to one, which frees the other.
func (m *merger) deflate(noWeight, negligible float64) (active []int) {
	active = make([]int, 0, len(m.values))
	for _, i := range dense.Ascending(m.values) {
		if !(math.Abs(m.weights[i]) > noWeight) {
			continue
		}
		if len(active) > 0 {
			j := active[len(active)-1]
			length := math.Sqrt(m.weights[i]*m.weights[i] + m.weights[j]*m.weights[j])
			cos, sin, gap := m.weights[i]/length, m.weights[j]/length, m.values[i]-m.values[j]
			if math.Abs(gap*cos*sin) <= negligible {
				blas64.Implementation().Drot(m.z.Cols, m.z.Row(i), 1, m.z.Row(j), 1, cos, sin)
				shift := gap * sin * sin
				m.values[i], m.values[j] = max(m.values[i]-shift, m.values[j]), m.values[j]+shift
				m.weights[i] = length
				if m.sides[i] != m.sides[j] {
					m.sides[i] = both
				}
				active = active[:len(active)-1]
			}
		}
		active = append(active, i)
	}
	return active
}

// combine mixes the active rows of z as the equation's eigenvectors say, and puts the results first.
// Most rows are zero in one half, so the halves are multiplied apart, each by the rows that reach it.
func (m *merger) combine(equation *secular, active []int, spare []float64) {
	var bySide [right + 1][]int
	for pole, i := range active {
		bySide[m.sides[i]] = append(bySide[m.sides[i]], pole)
	}
	order, count := slices.Concat(bySide[:]...), len(active)
	leftEnd, rightStart := count-len(bySide[right]), len(bySide[left])
	zLeft, zRight := m.z.ColRange(0, m.cut), m.z.ColRange(m.cut, m.z.Cols)
	oldLeft := dense.Over(spare, leftEnd, zLeft.Cols)
	oldRight := dense.Over(spare[len(oldLeft.Data):], count-rightStart, zRight.Cols)
	m.team.EachRow(oldLeft, func(i int, row []float64) { copy(row, zLeft.Row(active[order[i]])) })
	m.team.EachRow(oldRight, func(i int, row []float64) { copy(row, zRight.Row(active[order[rightStart+i]])) })
	m.vacate(active)

	const batch = 384 // eigenvectors held at once, to bound the memory
	poles, weights := pick(equation.poles, order), pick(equation.weights, order)
	room := spare[len(oldLeft.Data)+len(oldRight.Data):]
	if len(room) < min(batch, count)*count {
		room = make([]float64, min(batch, count)*count)
	}
	for from := 0; from < count; from += batch {
		to := min(from+batch, count)
		mix := dense.Over(room, to-from, count)
		m.team.EachRow(mix, func(i int, row []float64) {
			m.values[from+i] = equation.roots[from+i].eigenpair(row, poles, weights)
		})
		m.team.Mul(zLeft.RowRange(from, to), 1, mix.ColRange(0, leftEnd), oldLeft)
		m.team.Mul(zRight.RowRange(from, to), 1, mix.ColRange(rightStart, count), oldRight)
	}
}

// vacate moves the finished rows out of the first len(active) places, into those of active rows.
func (m *merger) vacate(active []int) {
	isActive := make([]bool, m.z.Rows)
	for _, i := range active {
		isActive[i] = true
	}
	finished := 0
	for _, i := range active {
		if i >= len(active) {
			finished += slices.Index(isActive[finished:], false)
			copy(m.z.Row(i), m.z.Row(finished))
			m.values[i] = m.values[finished]
			finished++
		}
	}
}

func pick(v []float64, indices []int) []float64 {
	picked := make([]float64, len(indices))
	for at, i := range indices {
		picked[at] = v[i]
	}
	return picked
}
