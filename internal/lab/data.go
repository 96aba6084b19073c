package lab

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/ingest"
	"svdlab/internal/sample"
)

// loadingOverInput counts a dataset's stored form, its document and its matrices, which are briefly held together.
const loadingOverInput = 3

// selected is a dataset under one reading, without factors.
type selected struct{ *ingest.Data }

func (s selected) size() int {
	const overhead, perName = 4 << 10, 32
	rows, _ := s.Channels[0].X.Dims()
	return overhead + int(inputBytes(s.Data)) + perName*(rows*len(s.Labels)+len(s.RowNames)+len(s.ColumnNames))
}

// Data returns a dataset's matrices and names, and decomposes nothing. They are shared: do not change them.
func (l *Lab) Data(ctx context.Context, ref Ref) (*ingest.Data, error) {
	if data := l.dataInMemory(ref); data != nil {
		return data, nil
	}
	s, err := cached(ctx, l.matrices, ref.key(dataKey), func(ctx context.Context) (s selected, err error) {
		err = l.withData(ctx, ref, func(data *ingest.Data) { s.Data = data })
		return s, err
	})
	return s.Data, err
}

// withData does a light job on a dataset in its turn, and keeps nothing.
func (l *Lab) withData(ctx context.Context, ref Ref, job func(*ingest.Data)) error {
	bytes, err := l.weigh(ctx, ref)
	if err != nil {
		return err
	}
	return l.quick.run(ctx, loadingOverInput*bytes, func() error {
		data, err := l.data(ctx, ref)
		if err == nil {
			job(data)
		}
		return err
	})
}

// weigh estimates the bytes of a dataset's matrices without loading them. A sample is too small to count.
func (l *Lab) weigh(ctx context.Context, ref Ref) (int64, error) {
	if _, ok := sample.Find(ref.ID); ok {
		return 0, nil
	}
	record, err := l.store.Dataset(ctx, ref.ID)
	if err != nil {
		return 0, err
	}
	stored, err := l.store.DocumentSize(ctx, ref.ID)
	if !record.IsImage() {
		return stored, err
	}
	// A level is stored in one byte, and worked on in eight.
	levels := stored
	if side := int64(min(ref.Choices.Side, ingest.MaxShortSide)); side > 0 {
		levels = min(levels, 3*side*side)
	}
	return max(stored, 8*levels), err
}

func (l *Lab) dataInMemory(ref Ref) *ingest.Data {
	if d, ok := l.matrices.peek(ref.key(factorsKey)).(*Decomposed); ok {
		return d.Data
	}
	s, _ := l.matrices.peek(ref.key(dataKey)).(selected)
	return s.Data
}

// data is for a job whose turn has come.
func (l *Lab) data(ctx context.Context, ref Ref) (*ingest.Data, error) {
	if data := l.dataInMemory(ref); data != nil {
		return data, nil
	}
	document, err := l.document(ctx, ref.ID)
	if err != nil {
		return nil, err
	}
	return document.Select(ref.Choices)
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

func matrices(data *ingest.Data) []*mat.Dense {
	xs := make([]*mat.Dense, len(data.Channels))
	for c, channel := range data.Channels {
		xs[c] = channel.X
	}
	return xs
}

func inputBytes(data *ingest.Data) int64 {
	rows, cols := data.Channels[0].X.Dims()
	return 8 * int64(len(data.Channels)*rows*cols)
}
