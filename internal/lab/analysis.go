package lab

import (
	"bytes"
	"context"
	"encoding/gob"
	"strconv"

	"golang.org/x/sync/errgroup"

	"svdlab/internal/ingest"
	"svdlab/internal/panics"
	"svdlab/internal/problem"
	"svdlab/internal/sample"
)

// Analysis is all that the lab page needs of a decomposition, at a tenth of its size.
// It is shared: do not change it.
type Analysis struct {
	Overview
	Reading                   ingest.Reading
	CornerRows, CornerColumns []string     // the names along Reading.Corner
	Truncations               []Truncation // for ℓ = 0..k
	Terms                     Terms
	Numbers                   *Numbers // nil unless the matrix is small enough to typeset
}

// Analyse returns a dataset's analysis from memory, from the store, or failing those from its factors.
func (l *Lab) Analyse(ctx context.Context, ref Ref) (*Analysis, error) {
	return cached(ctx, l.analyses, ref.key(analysisKey), func(ctx context.Context) (analysis *Analysis, err error) {
		// Only the usual reading is stored, so that a link cannot be used to fill the disk.
		storable := len(ref.Choices.Values()) == 0
		if storable {
			stored, err := l.store.Analysis(ctx, ref.ID)
			if err == nil {
				analysis = &Analysis{}
				return analysis, gob.NewDecoder(bytes.NewReader(stored)).Decode(analysis)
			}
			if problem.KindOf(err) != problem.NotFound {
				return nil, err
			}
		}
		d, err := l.Open(ctx, ref)
		if err != nil {
			return nil, err
		}
		err = l.quick.run(ctx, inputBytes(d.Data), func() (err error) {
			analysis, err = analyse(ctx, d)
			return err
		})
		if _, isSample := sample.Find(ref.ID); err == nil && storable && !isSample {
			l.keep(context.WithoutCancel(ctx), ref.ID, analysis)
		}
		return analysis, err
	})
}

// keep stores an analysis if there is room. Without it the dataset is only slower to open.
func (l *Lab) keep(ctx context.Context, id string, analysis *Analysis) {
	var blob bytes.Buffer
	err := gob.NewEncoder(&blob).Encode(analysis)
	if err == nil {
		err = l.store.AddAnalysis(ctx, id, blob.Bytes(), l.config.MaxStorage)
	}
	if err != nil {
		l.config.Log.Warn("analysis not stored", "error", err)
	}
}

func analyse(ctx context.Context, d *Decomposed) (*Analysis, error) {
	var a Analysis
	var parts errgroup.Group
	for _, part := range []func() error{
		func() error { a.describe(d); return nil },
		func() (err error) { a.Truncations, err = truncations(ctx, d); return err },
	} {
		parts.Go(func() error { return panics.AsError(part) })
	}
	return &a, parts.Wait()
}

// describe fills in all but the truncations.
func (a *Analysis) describe(d *Decomposed) {
	a.Overview, a.Reading, a.Numbers, a.Terms = d.Overview(), d.Data.Reading, typeset(d), packTerms(d)
	a.CornerRows = leadingNames(d.Data.RowNames, len(a.Reading.Corner))
	a.CornerColumns = leadingNames(d.Data.ColumnNames, len(a.Reading.Corner[0]))
}

// leadingNames returns the first n names, or 1 to n when there are none.
func leadingNames(names []string, n int) []string {
	leading := make([]string, n)
	for i := copy(leading, names); i < n; i++ {
		leading[i] = strconv.Itoa(i + 1)
	}
	return leading
}

func (a *Analysis) size() int {
	const overhead, perRank, perColumn = 64 << 10, 100, 64
	size := overhead + perRank*len(a.Truncations) + perColumn*len(a.Reading.Columns)
	for _, chunk := range a.Terms.Chunks {
		size += len(chunk.Data)
	}
	return size
}
