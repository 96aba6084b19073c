package explore

import (
	"context"
	"fmt"
	"sync"

	"svdlab/internal/ingest"
	"svdlab/internal/sample"
)

// remember returns build with its results kept for good, so its keys must be few: the stops of a slider, say.
// The work is brief and shared by all readers, so no one reader's leaving cancels it.
func remember[K comparable, V any](build func(context.Context, K) (V, error)) func(context.Context, K) (V, error) {
	var results sync.Map
	return func(ctx context.Context, key K) (V, error) {
		result, _ := results.LoadOrStore(key, sync.OnceValues(func() (V, error) {
			return build(context.WithoutCancel(ctx), key)
		}))
		return result.(func() (V, error))()
	}
}

// sampleData reads one of the built-in samples, a picture as grey with the given longer side.
func sampleData(ctx context.Context, id string, side int) (*ingest.Data, error) {
	s, ok := sample.Find(id)
	if !ok {
		return nil, fmt.Errorf("there is no sample %q", id)
	}
	document, err := s.Document(ctx, side)
	if err != nil {
		return nil, err
	}
	return document.Select(ingest.Choices{Grey: true})
}
