package lab

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/format"
	"svdlab/internal/ingest"
	"svdlab/internal/problem"
)

// AllOthers stands, as a Model's Predictor, for every column but the response.
const AllOthers = -1

// Model says how to predict one column of a table from others. Columns count from 0.
type Model struct {
	Response  int
	Predictor int
	Intercept bool
	Degree    int // each predictor t gives the features t, t², … up to this power
}

// Predictors lists the columns that the model predicts from.
func (t *Table) Predictors(m Model) []int {
	if m.Predictor != AllOthers {
		return []int{m.Predictor}
	}
	_, cols := t.X.Dims()
	var others []int
	for j := range cols {
		if j != m.Response {
			others = append(others, j)
		}
	}
	return others
}

// Terms names the first entries of the model's β, at most limit of them.
func (t *Table) Terms(m Model, limit int) []string {
	var names []string
	if m.Intercept {
		names = append(names, "intercept")
	}
	for _, j := range t.Predictors(m) {
		for power := 1; power <= m.Degree && len(names) < limit; power++ {
			name := t.ColumnName(j)
			if power > 1 {
				name += format.Superscript(power)
			}
			names = append(names, name)
		}
	}
	return names
}

// Fit solves the model by least squares. The design matrix is decomposed once, whatever the cutoff.
func (t *Table) Fit(ctx context.Context, m Model, cutoff float64) (*compute.Fit, error) {
	rows, _ := t.X.Dims()
	cols := len(t.Predictors(m)) * m.Degree
	if m.Intercept {
		cols++
	}
	if cols == 0 {
		return nil, problem.New(problem.Invalid, "The table has only one column, so without an intercept there is nothing to fit.")
	}
	if err := ingest.CheckShape(rows, cols); err != nil {
		return nil, problem.New(problem.TooLarge, "This model has too many terms; lower the degree. %v", err)
	}
	numbers := rows*(cols+1) + 2*min(rows, cols)*(rows+cols)
	system, err := studyOf(ctx, t.lab, t.ref, fmt.Sprint("system", m), numbers, func(ctx context.Context) (*compute.System, error) {
		return compute.NewSystem(ctx, t.design(m, cols), mat.Col(nil, m.Response, t.X))
	})
	if err != nil {
		return nil, err
	}
	// Cutoffs that keep the same singular values give the same fit.
	name := fmt.Sprint("fit", m, cutoff > 0, system.SVD.RankAt(cutoff))
	return studyOf(ctx, t.lab, t.ref, name, 2*(rows+cols), func(context.Context) (*compute.Fit, error) { return system.Solve(cutoff) })
}

func (t *Table) design(m Model, cols int) *mat.Dense {
	rows, _ := t.X.Dims()
	x := mat.NewDense(rows, cols, nil)
	next := 0
	if m.Intercept {
		x.SetCol(0, slices.Repeat([]float64{1}, rows))
		next++
	}
	for _, j := range t.Predictors(m) {
		powers := compute.Polynomial(mat.Col(nil, j, t.X), m.Degree)
		x.Slice(0, rows, next, next+m.Degree).(*mat.Dense).Copy(powers.Slice(0, rows, 1, m.Degree+1))
		next += m.Degree
	}
	return x
}
