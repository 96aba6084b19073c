package lab

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/ingest"
)

// Decomposed is a dataset with its factors in full precision. It is shared: do not change it.
type Decomposed struct {
	Data *ingest.Data
	SVDs []*compute.SVD // one for each channel
}

// Open returns the dataset with its factors, decomposing it unless they are still in memory.
func (l *Lab) Open(ctx context.Context, ref Ref) (*Decomposed, error) {
	return l.factors.get(ctx, ref.key(), func() (*Decomposed, error) {
		t, err := l.decomposing.enter(ctx, "")
		if err != nil {
			return nil, err
		}
		defer t.leave()
		data, err := l.data(ctx, ref)
		if err != nil {
			return nil, err
		}
		return l.decompose(ctx, t, data)
	})
}

func (l *Lab) decompose(ctx context.Context, t *ticket, data *ingest.Data) (*Decomposed, error) {
	const peakOverInput = 6
	if err := t.begin(ctx, Decomposing, peakOverInput*inputBytes(data)); err != nil {
		return nil, err
	}
	svds, err := compute.DecomposeAll(ctx, matrices(data))
	if err != nil {
		return nil, err
	}
	rows, cols := svds[0].Dims()
	l.config.Log.Info("decomposed", "rows", rows, "cols", cols, "channels", len(svds))
	return &Decomposed{Data: data, SVDs: svds}, nil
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

func (d *Decomposed) size() int {
	const overhead, labelBytes = 4 << 10, 32
	rows, cols := d.SVDs[0].Dims()
	numbers := len(d.SVDs) * (rows*cols + min(rows, cols)*(rows+cols+1))
	return overhead + 8*numbers + labelBytes*rows*len(d.Data.Labels)
}

// Overview is a dataset's shape and spectra.
type Overview struct {
	IsImage    bool
	Rows, Cols int
	Channels   []Spectrum
	Notes      []string
}

// Spectrum is one channel's singular values.
type Spectrum struct {
	Name  string    `json:"name"`
	Rank  int       `json:"rank"`
	Sigma []float64 `json:"sigma"`
}

// Overview returns the shape and spectra.
func (d *Decomposed) Overview() Overview {
	o := Overview{IsImage: d.Data.IsImage, Notes: d.Data.Notes}
	o.Rows, o.Cols = d.SVDs[0].Dims()
	for c, svd := range d.SVDs {
		o.Channels = append(o.Channels, Spectrum{Name: d.Data.Channels[c].Name, Rank: svd.Rank(), Sigma: svd.Sigma})
	}
	return o
}

// K is min(N, n), the number of singular values in each channel.
func (o Overview) K() int { return min(o.Rows, o.Cols) }

// Rank is the largest rank of a channel.
func (o Overview) Rank() int {
	rank := 0
	for _, channel := range o.Channels {
		rank = max(rank, channel.Rank)
	}
	return rank
}

// Entries is the count of numbers in X, over all channels.
func (o Overview) Entries() int { return len(o.Channels) * o.Rows * o.Cols }

// BreakEven is the largest ℓ with ℓ(N + n + 1) < Nn: the last rank that saves storage.
func (o Overview) BreakEven() int { return (o.Rows*o.Cols - 1) / (o.Rows + o.Cols + 1) }
