// Package lab takes an upload to a decomposed dataset, through a bounded queue and caches bounded in bytes.
package lab

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"

	"svdlab/internal/ingest"
	"svdlab/internal/problem"
	"svdlab/internal/sample"
	"svdlab/internal/store"
)

// Config holds the operator's limits.
type Config struct {
	MaxSide    int
	MaxStorage int64
	SpoolDir   string // where uploads wait for their turn
	Log        *slog.Logger
}

// Lab serves datasets: uploads and samples alike.
type Lab struct {
	config Config
	store  *store.Store

	decomposing *queue
	drawing     *queue // apart, so that an open lab never waits behind a class's uploads
	spooled     atomic.Int64
	background  sync.WaitGroup

	factors  *cache[*Decomposed]
	analyses *cache[*Analysis]
	pictures *cache[encoded]
	studies  *cache[study]
}

// New returns a lab over the store.
func New(db *store.Store, config Config) *Lab {
	return &Lab{
		config:      config,
		store:       db,
		decomposing: newQueue(),
		drawing:     newQueue(),
		factors:     newCache[*Decomposed](160 << 20),
		analyses:    newCache[*Analysis](64 << 20),
		studies:     newCache[study](96 << 20),
		pictures:    newCache[encoded](24 << 20),
	}
}

// Close waits for work that outlives its request.
func (l *Lab) Close() { l.background.Wait() }

// Ref names a dataset, by an upload's or a sample's id, and a way to read it.
type Ref struct {
	ID      string
	Choices ingest.Choices
}

func (r Ref) key() key { return key{r.ID, r.Choices.Values().Encode()} }

// Info is what a dataset is called and whose it is.
type Info struct {
	ID, Name string
	Owner    string        // "" for a sample
	Sample   sample.Sample // zero for an upload
}

// IsSample reports whether the dataset ships with the program.
func (i Info) IsSample() bool { return i.Sample.ID != "" }

// Info looks a dataset up.
func (l *Lab) Info(ctx context.Context, id string) (Info, error) {
	if s, ok := sample.Find(id); ok {
		return Info{ID: id, Name: s.Name, Sample: s}, nil
	}
	d, err := l.store.Dataset(ctx, id)
	return Info{ID: id, Name: d.Name, Owner: d.Owner}, err
}

// Delete removes an upload, if the visitor is the one who made it.
func (l *Lab) Delete(ctx context.Context, id, visitor string) error {
	info, err := l.Info(ctx, id)
	if err != nil {
		return err
	}
	if info.IsSample() || info.Owner != visitor {
		return problem.New(problem.Forbidden, "Only the browser that uploaded a dataset can delete it.")
	}
	if err := l.store.DeleteDataset(ctx, id); err != nil {
		return err
	}
	l.factors.forget(id)
	l.analyses.forget(id)
	l.pictures.forget(id)
	l.studies.forget(id)
	return nil
}

// Work runs a heavy job that needs about the given bytes, in its turn among the decompositions.
// The job must not call the Lab: it would wait for its own turn to end.
func (l *Lab) Work(ctx context.Context, bytes int64, job func() error) error {
	return l.decomposing.run(ctx, bytes, job)
}

func (l *Lab) document(ctx context.Context, id string) (*ingest.Document, error) {
	if s, ok := sample.Find(id); ok {
		return s.Document(ctx, l.config.MaxSide)
	}
	stored, err := l.store.Document(ctx, id)
	if err != nil {
		return nil, err
	}
	var document ingest.Document
	return &document, document.UnmarshalBinary(stored)
}

func (l *Lab) data(ctx context.Context, ref Ref) (*ingest.Data, error) {
	document, err := l.document(ctx, ref.ID)
	if err != nil {
		return nil, err
	}
	return document.Select(ref.Choices)
}
