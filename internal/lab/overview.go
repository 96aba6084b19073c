package lab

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
