package lab

import (
	"context"

	"svdlab/internal/compute"
	"svdlab/internal/ingest"
)

// peakOverInput is the memory that a decomposition takes, as a multiple of its matrices'.
const peakOverInput = 6

// Decomposed is a dataset with its factors in full precision. It is shared: do not change it.
type Decomposed struct {
	Data *ingest.Data
	SVDs []*compute.SVD // one for each channel
}

// Open returns the dataset with its factors, decomposing it unless they are still in memory.
func (l *Lab) Open(ctx context.Context, ref Ref) (*Decomposed, error) {
	return cached(ctx, l.matrices, ref.key(factorsKey), func(ctx context.Context) (d *Decomposed, err error) {
		bytes, err := l.weigh(ctx, ref)
		if err != nil {
			return nil, err
		}
		err = l.Work(ctx, peakOverInput*bytes, func() error {
			data, err := l.data(ctx, ref)
			if err == nil {
				d, err = l.decompose(ctx, data)
			}
			return err
		})
		return d, err
	})
}

func (l *Lab) decompose(ctx context.Context, data *ingest.Data) (*Decomposed, error) {
	svds, err := compute.DecomposeAll(ctx, matrices(data))
	if err != nil {
		return nil, err
	}
	rows, cols := svds[0].Dims()
	l.config.Log.Info("decomposed", "rows", rows, "cols", cols, "channels", len(svds))
	return &Decomposed{Data: data, SVDs: svds}, nil
}

func (d *Decomposed) size() int {
	rows, cols := d.SVDs[0].Dims()
	return selected{d.Data}.size() + 8*len(d.SVDs)*min(rows, cols)*(rows+cols+1)
}
