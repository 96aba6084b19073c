package lab

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/ingest"
	"svdlab/internal/problem"
)

// study is something worked out from a table: a PCA, a decomposed system or a fit.
type study struct {
	result  any
	numbers int
}

func (s study) size() int { return 1<<10 + 8*s.numbers }

// studyOf returns a cached result, or works it out in its turn in the queue. The result holds about the
// given count of numbers, and making it takes a few times as many.
func studyOf[T any](ctx context.Context, l *Lab, ref Ref, name string, numbers int, work func(context.Context) (T, error)) (result T, err error) {
	const peakOverResult = 4
	s, err := cached(ctx, l.matrices, ref.key(name), func(ctx context.Context) (s study, err error) {
		s.numbers = numbers
		err = l.Work(ctx, 8*peakOverResult*int64(numbers), func() (err error) {
			s.result, err = work(ctx)
			return err
		})
		return s, err
	})
	if err != nil {
		return result, err
	}
	return s.result.(T), nil
}

// Table is a dataset taken as one datum to a row. It is shared: do not change it.
type Table struct {
	*ingest.Data
	X *mat.Dense

	lab *Lab
	ref Ref
}

// Table opens a dataset for PCA and least squares.
func (l *Lab) Table(ctx context.Context, ref Ref) (*Table, error) {
	data, err := l.Data(ctx, ref)
	if err != nil {
		return nil, err
	}
	if len(data.Channels) > 1 {
		return nil, problem.New(problem.Invalid, "A colour picture is three matrices, and this needs one. Add grey=1 to the address, or upload a table.")
	}
	return &Table{Data: data, X: data.Channels[0].X, lab: l, ref: ref}, nil
}

// ColumnName returns the header of column j of the matrix, counted from 0, or else its number.
func (t *Table) ColumnName(j int) string {
	if t.ColumnNames != nil && t.ColumnNames[j] != "" {
		return t.ColumnNames[j]
	}
	return fmt.Sprint("column ", j+1)
}

// PCA returns the table's principal components.
func (t *Table) PCA(ctx context.Context, options compute.PCAOptions) (*compute.Principal, error) {
	rows, cols := t.X.Dims()
	return studyOf(ctx, t.lab, t.ref, fmt.Sprint("pca", options), min(rows, cols)*(rows+cols), func(ctx context.Context) (*compute.Principal, error) {
		return compute.PCA(ctx, t.X, options)
	})
}

// SetAside says which constant columns a scaled PCA had to leave out, or is "" if none.
func (t *Table) SetAside(p *compute.Principal) string {
	const mostNamed = 6
	if len(p.SetAside) == 0 {
		return ""
	}
	names := t.ColumnName(p.SetAside[0])
	for _, j := range p.SetAside[1:min(len(p.SetAside), mostNamed)] {
		names += ", " + t.ColumnName(j)
	}
	if more := len(p.SetAside) - mostNamed; more > 0 {
		names += fmt.Sprintf(" and %d more", more)
	}
	return "Set aside, because a constant column cannot be scaled: " + names + "."
}
