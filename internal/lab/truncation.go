package lab

import (
	"context"
	"math"

	"svdlab/internal/compute"
)

// Truncation says what keeping ℓ terms costs and saves. Sums run over the channels.
type Truncation struct {
	Rank                 int     `json:"rank"`
	TailSum              float64 `json:"tailSum"`              // Σσᵢ² for i > ℓ
	MeasuredSquaredError float64 `json:"measuredSquaredError"` // ‖X − Xℓ‖²_F from the entries
	FrobeniusError       float64 `json:"frobeniusError"`
	RelativeError        float64 `json:"relativeError"`
	SpectralError        float64 `json:"spectralError"` // the largest σℓ₊₁ of a channel
	EnergyKept           float64 `json:"energyKept"`
	StoredValues         int     `json:"storedValues"`
	Unique               bool    `json:"unique"` // no other matrix of rank ℓ is as close
}

// AgreeingDigits counts the leading digits that the measured error and the tail sum share.
func (t Truncation) AgreeingDigits() int {
	gap := math.Abs(t.MeasuredSquaredError - t.TailSum)
	if gap == 0 {
		return 16
	}
	return int(min(16, max(0, math.Log10(t.TailSum/gap))))
}

// truncations measures every ℓ from 0 to k.
func truncations(ctx context.Context, d *Decomposed) ([]Truncation, error) {
	o := d.Overview()
	all := make([]Truncation, o.K()+1)
	for l := range all {
		all[l] = Truncation{Rank: l, StoredValues: len(d.SVDs) * l * (o.Rows + o.Cols + 1), Unique: true}
	}
	for c, svd := range d.SVDs {
		measured, err := compute.MeasuredErrors(ctx, d.Data.Channels[c].X, svd)
		if err != nil {
			return nil, err
		}
		tailSums, tailNorms := svd.TailSums(), svd.TailNorms()
		for l := range all {
			t := &all[l]
			t.TailSum += tailSums[l]
			t.MeasuredSquaredError += measured[l]
			t.FrobeniusError = math.Hypot(t.FrobeniusError, tailNorms[l])
			t.Unique = t.Unique && svd.UniqueAt(l)
			if l < o.K() {
				t.SpectralError = max(t.SpectralError, svd.Sigma[l])
			}
		}
	}
	// The zero matrix loses nothing at any rank.
	norm := all[0].FrobeniusError
	for l := range all {
		t := &all[l]
		if norm > 0 {
			t.RelativeError = t.FrobeniusError / norm
		}
		t.EnergyKept = 1 - t.RelativeError*t.RelativeError
	}
	return all, nil
}
