package lab

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"svdlab/internal/format"
	"svdlab/internal/ingest"
	"svdlab/internal/store"
)

// Upload is a file as it arrives.
type Upload struct {
	File   *Spool
	Name   string
	Owner  string
	Ticket string // the sender's name for the job, for Progress; may be ""
}

// Add reads, stores and decomposes an upload, and returns its new id.
func (l *Lab) Add(ctx context.Context, upload Upload) (id string, overview Overview, err error) {
	t, err := l.decomposing.enter(ctx, upload.Ticket)
	if err != nil {
		return "", overview, err
	}
	handedOn := false
	defer func() {
		if !handedOn {
			t.leave()
		}
	}()
	ref := Ref{ID: strings.ToLower(rand.Text())}
	d, err := l.factors.get(ctx, ref.key(), func() (*Decomposed, error) { return l.admit(ctx, t, ref.ID, upload) })
	if err != nil {
		return "", overview, err
	}

	// The sender need not wait for the analysis, but it is made now, in the same turn and while
	// the factors are at hand, so that opening the lab never needs a second decomposition.
	pending, _ := l.analyses.claim(ref.key())
	handedOn = true
	l.background.Go(func() {
		defer t.leave()
		ctx := context.WithoutCancel(ctx)
		if analysis, err := l.analyses.fill(pending, func() (*Analysis, error) { return analyse(ctx, d) }); err == nil {
			l.keep(ctx, ref.ID, analysis)
		}
	})
	return ref.ID, d.Overview(), nil
}

// Progress says how the upload with the given ticket is going, if it has arrived and is not done.
func (l *Lab) Progress(ticket string) (Progress, bool) { return l.decomposing.progress(ticket) }

// admit stores and decomposes side by side. If either fails, nothing is kept.
func (l *Lab) admit(ctx context.Context, t *ticket, id string, upload Upload) (*Decomposed, error) {
	document, err := l.read(ctx, t, upload.File)
	if err != nil {
		return nil, err
	}
	data, err := document.Select(ingest.Choices{})
	if err != nil {
		return nil, err
	}
	record := store.Dataset{ID: id, Owner: upload.Owner, Name: upload.Name, Summary: summarise(data), Created: time.Now()}

	lasting := context.WithoutCancel(ctx)
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	stored := make(chan error, 1)
	go func() {
		blob, err := document.MarshalBinary()
		if err == nil {
			err = l.store.AddDataset(lasting, record, blob, l.config.MaxStorage)
		}
		if err != nil {
			abandon()
		}
		stored <- err
	}()
	d, err := l.decompose(ctx, t, data)
	if storeErr := <-stored; storeErr != nil {
		return nil, storeErr
	}
	if err != nil {
		return nil, errors.Join(err, l.store.DeleteDataset(lasting, id))
	}
	return d, nil
}

func (l *Lab) read(ctx context.Context, t *ticket, file *Spool) (*ingest.Document, error) {
	bytes, err := file.bytes()
	if err != nil {
		return nil, err
	}
	if err := t.begin(ctx, Reading, int64(len(bytes))+ingest.MemoryNeeded(bytes)); err != nil {
		return nil, err
	}
	return ingest.Read(ctx, bytes, l.config.MaxSide)
}

func summarise(data *ingest.Data) string {
	kind := "matrix"
	if data.IsImage {
		kind = "image"
	}
	return format.Shape(data.Channels[0].X.Dims()) + " " + kind
}
