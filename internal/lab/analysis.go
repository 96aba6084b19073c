package lab

import (
	"bytes"
	"context"
	"encoding/gob"
	"math"
	"strconv"
	"sync"

	"svdlab/internal/compute"
	"svdlab/internal/ingest"
	"svdlab/internal/problem"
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

// Analyse returns a dataset's analysis from memory, from the store, or failing those from its factors.
func (l *Lab) Analyse(ctx context.Context, ref Ref) (*Analysis, error) {
	return l.analyses.get(ctx, ref.key(), func() (analysis *Analysis, err error) {
		// Only the usual reading is stored, so that a link cannot be used to fill the disk.
		storable := ref.key().variant == ""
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
		err = l.drawing.run(ctx, inputBytes(d.Data), func() (err error) {
			analysis, err = analyse(ctx, d)
			return err
		})
		if info, _ := l.Info(ctx, ref.ID); err == nil && storable && !info.IsSample() {
			l.keep(ctx, ref.ID, analysis)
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
	a := &Analysis{Overview: d.Overview(), Reading: d.Data.Reading, Numbers: typeset(d)}
	var packing sync.WaitGroup
	defer packing.Wait()
	packing.Go(func() { a.Terms = packTerms(d) })
	a.CornerRows = leadingNames(d.Data.RowNames, len(a.Reading.Corner))
	a.CornerColumns = leadingNames(d.Data.ColumnNames, len(a.Reading.Corner[0]))
	a.Truncations = make([]Truncation, a.K()+1)
	for l := range a.Truncations {
		a.Truncations[l] = Truncation{Rank: l, StoredValues: len(d.SVDs) * l * (a.Rows + a.Cols + 1), Unique: true}
	}
	for c, svd := range d.SVDs {
		measured, err := compute.MeasuredErrors(ctx, d.Data.Channels[c].X, svd)
		if err != nil {
			return nil, err
		}
		tailSums, tailNorms := svd.TailSums(), svd.TailNorms()
		for l := range a.Truncations {
			t := &a.Truncations[l]
			t.TailSum += tailSums[l]
			t.MeasuredSquaredError += measured[l]
			t.FrobeniusError = math.Hypot(t.FrobeniusError, tailNorms[l])
			t.Unique = t.Unique && svd.UniqueAt(l)
			if l < a.K() {
				t.SpectralError = max(t.SpectralError, svd.Sigma[l])
			}
		}
	}
	// The zero matrix loses nothing at any rank.
	norm := a.Truncations[0].FrobeniusError
	for l := range a.Truncations {
		t := &a.Truncations[l]
		if norm > 0 {
			t.RelativeError = t.FrobeniusError / norm
		}
		t.EnergyKept = 1 - t.RelativeError*t.RelativeError
	}
	return a, nil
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
