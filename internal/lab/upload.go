package lab

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"svdlab/internal/format"
	"svdlab/internal/ingest"
	"svdlab/internal/panics"
	"svdlab/internal/store"
)

// Upload is a file as it arrives.
type Upload struct {
	File   *Spool
	Name   string
	Owner  string
	Ticket string // the sender's name for the job, for Progress; may be ""

	FromCurl bool // sent with curl's -d or --data-binary, which look alike
}

// Add reads, stores and decomposes an upload, and returns its new id.
func (l *Lab) Add(ctx context.Context, upload Upload) (id string, overview Overview, err error) {
	t, err := l.heavy.enter(ctx, upload.Ticket)
	if err != nil {
		return "", overview, err
	}
	// The owner's other tabs list the dataset as soon as it is stored. They wait for this work, and do not repeat it.
	ref := Ref{ID: strings.ToLower(rand.Text())}
	settleFactors, settleAnalysis := l.matrices.promise(ref.key(factorsKey)), l.analyses.promise(ref.key(analysisKey))
	var d *Decomposed
	err = panics.AsError(func() (err error) {
		d, err = l.admit(ctx, t, ref.ID, upload)
		return err
	})
	if err != nil {
		t.leave()
		settleFactors(nil, store.ErrNoDataset)
		settleAnalysis(nil, store.ErrNoDataset)
		return "", overview, err
	}
	settleFactors(d, nil)

	// The sender need not wait for the analysis, but it is made now, in the same turn and while
	// the factors are at hand, so that opening the lab never needs a second decomposition.
	l.background.Go(func() {
		defer t.leave()
		ctx := context.WithoutCancel(ctx)
		analysis, err := analyse(ctx, d)
		if settleAnalysis(analysis, err); err == nil {
			l.keep(ctx, ref.ID, analysis)
		}
	})
	return ref.ID, d.Overview(), nil
}

// Progress says how the upload with the given ticket is going, if it has arrived and is not done.
func (l *Lab) Progress(ticket string) (Progress, bool) { return l.heavy.progress(ticket) }

// admit stores and decomposes side by side. If either fails, nothing is kept.
func (l *Lab) admit(ctx context.Context, t *ticket, id string, upload Upload) (*Decomposed, error) {
	document, err := l.read(ctx, t, upload)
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
		err := panics.AsError(func() error { return l.save(lasting, record, document) })
		if err != nil {
			abandon()
		}
		stored <- err
	}()
	var d *Decomposed
	if err = t.begin(ctx, Decomposing, peakOverInput*inputBytes(data)); err == nil {
		d, err = l.decompose(ctx, data)
	}
	if storeErr := <-stored; storeErr != nil {
		return nil, storeErr
	}
	if err != nil {
		return nil, errors.Join(err, l.store.DeleteDataset(lasting, id))
	}
	return d, nil
}

func (l *Lab) save(ctx context.Context, record store.Dataset, document *ingest.Document) error {
	blob, err := document.MarshalBinary()
	if err != nil {
		return err
	}
	return l.store.AddDataset(ctx, record, blob, l.config.MaxStorage)
}

func (l *Lab) read(ctx context.Context, t *ticket, upload Upload) (*ingest.Document, error) {
	file, err := upload.File.bytes()
	if err != nil {
		return nil, err
	}
	if err := t.begin(ctx, Reading, int64(len(file))+ingest.MemoryNeeded(file)); err != nil {
		return nil, err
	}
	document, err := ingest.Read(ctx, file, l.config.MaxSide)
	if err == nil && upload.FromCurl && len(document.Tables) == 1 && document.Tables[0].Rows == 1 && !slices.Contains(file, '\n') {
		document.Notes = append(document.Notes, "It arrived as a single line. If the file has more, send it with curl’s --data-binary, since -d removes line breaks.")
	}
	return document, err
}

func summarise(data *ingest.Data) string {
	kind := "matrix"
	if data.IsImage {
		kind = "image"
	}
	return format.Shape(data.Channels[0].X.Dims()) + " " + kind
}
