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

	heavy      *queue // uploads, and other long jobs
	quick      *queue // apart, so that a lesson or an open lab never waits behind a class's uploads
	holds      *holds
	spooled    atomic.Int64
	background sync.WaitGroup

	matrices *cache // data, factors and studies
	analyses *cache
	pictures *cache
}

// New returns a lab over the store.
func New(db *store.Store, config Config) *Lab {
	return &Lab{
		config:   config,
		store:    db,
		heavy:    newQueue(),
		quick:    newQueue(),
		holds:    newHolds(),
		matrices: newCache(224 << 20),
		analyses: newCache(64 << 20),
		pictures: newCache(24 << 20),
	}
}

// Close waits for work that outlives its request.
func (l *Lab) Close() { l.background.Wait() }

// Ref names a dataset, by an upload's or a sample's id, and a way to read it.
type Ref struct {
	ID      string
	Choices ingest.Choices
}

// The parts of a key that are looked up in more than one place.
const (
	dataKey     = "data"
	factorsKey  = "factors"
	analysisKey = "analysis"
)

func (r Ref) key(what string) key { return key{r.ID, r.Choices.Values().Encode(), what} }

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
	l.matrices.forget(id)
	l.analyses.forget(id)
	l.pictures.forget(id)
	return nil
}

// Work runs a job that needs about the given bytes, in its turn. A small one does not wait for uploads.
// The job must not call the Lab: it would wait for its own turn to end.
func (l *Lab) Work(ctx context.Context, bytes int64, job func() error) error {
	const small = 32 << 20
	if bytes <= small {
		return l.quick.run(ctx, bytes, job)
	}
	return l.heavy.run(ctx, bytes, job)
}
