package lab

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// Hold waits until there is room for a request to keep a dataset's matrices while it queues or sends.
// The caches cannot free what a request still uses, so many large downloads would otherwise have no bound.
// A request must hold only one dataset, and call release when it is done.
func (l *Lab) Hold(ctx context.Context, ref Ref) (release func(), err error) {
	const heldOverInput, negligible = 3, 8 << 20 // X, U and Vᵀ
	bytes, err := l.weigh(ctx, ref)
	if err != nil || heldOverInput*bytes <= negligible {
		return func() {}, err
	}
	return l.holds.take(ctx, ref.key(dataKey), min(heldOverInput*bytes, memoryBudget))
}

// holds shares a budget of memory among datasets. Each counts once, however many requests use it.
type holds struct {
	memory *semaphore.Weighted

	mu    sync.Mutex
	byKey map[key]*hold
}

type hold struct {
	users    int                 // guarded by holds.mu
	asking   *semaphore.Weighted // lets one user at a time ask for the memory
	reserved int64
}

func newHolds() *holds {
	return &holds{memory: semaphore.NewWeighted(memoryBudget), byKey: map[key]*hold{}}
}

func (hs *holds) take(ctx context.Context, k key, bytes int64) (release func(), err error) {
	hs.mu.Lock()
	h := hs.byKey[k]
	if h == nil {
		h = &hold{asking: semaphore.NewWeighted(1)}
		hs.byKey[k] = h
	}
	h.users++
	hs.mu.Unlock()

	release = func() {
		hs.mu.Lock()
		defer hs.mu.Unlock()
		if h.users--; h.users == 0 {
			delete(hs.byKey, k)
			hs.memory.Release(h.reserved)
		}
	}
	if err := h.reserve(ctx, hs.memory, bytes); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

func (h *hold) reserve(ctx context.Context, memory *semaphore.Weighted, bytes int64) error {
	if err := h.asking.Acquire(ctx, 1); err != nil {
		return err
	}
	defer h.asking.Release(1)
	if h.reserved == 0 {
		if err := memory.Acquire(ctx, bytes); err != nil {
			return err
		}
		h.reserved = bytes
	}
	return nil
}
