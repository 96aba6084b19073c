package lab

import (
	"fmt"
	"strconv"

	"svdlab/internal/figure"
)

// Script is what the page's JavaScript is given. static/js/lab/types.js describes it there.
type Script struct {
	K              int                 `json:"k"`
	Rows           int                 `json:"rows"`
	Cols           int                 `json:"cols"`
	Channels       int                 `json:"channels"`
	Unit           float64             `json:"unit"`
	IsImage        bool                `json:"isImage"`
	Palette        string              `json:"palette"`
	Chunks         []ChunkLink         `json:"chunks"`
	ResidualLimits []float64           `json:"residualLimits"`
	LayerLimits    []float64           `json:"layerLimits"`
	RelativeErrors []float32           `json:"relativeErrors"`
	Readouts       map[string][]string `json:"readouts"`
}

// ChunkLink says where a Chunk is, and how to unpack it.
type ChunkLink struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Width int    `json:"width"`
	URL   string `json:"url"`
}

// Script gathers the data for the page. link turns a path under the dataset's API address into a URL.
func (a *Analysis) Script(link func(path string) string) Script {
	s := Script{
		K: a.K(), Rows: a.Terms.Rows, Cols: a.Terms.Cols, Channels: len(a.Channels), Unit: a.Terms.Unit,
		IsImage: a.IsImage, Palette: figure.SignedPalette(), Chunks: []ChunkLink{},
		ResidualLimits: a.Terms.ResidualLimits, LayerLimits: a.Terms.LayerLimits,
		Readouts: map[string][]string{},
	}
	for i, chunk := range a.Terms.Chunks {
		s.Chunks = append(s.Chunks, ChunkLink{chunk.From, chunk.To, chunk.Width, link("/terms/" + strconv.Itoa(i))})
	}
	for l, t := range a.Truncations {
		if l >= a.Rank() {
			t.RelativeError = 0 // it is rounding noise
		}
		s.RelativeErrors = append(s.RelativeErrors, float32(t.RelativeError))
		for name, text := range a.Readouts(l) {
			s.Readouts[name] = append(s.Readouts[name], text)
		}
	}
	return s
}

// Version changes when the drawn form of the dataset does, so addresses that hold it can be cached for good.
func (a *Analysis) Version() string { return fmt.Sprintf("%08x", a.Terms.Digest) }

// Reach is the size of the entries at the ends of a heat map's scale.
func (a *Analysis) Reach() float64 { return 127 * a.Terms.Unit }
