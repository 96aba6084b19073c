package lab

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"svdlab/internal/problem"
)

func TestQueueIsBoundedAndFreedByThoseWhoLeave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue()
		ctx, leave := context.WithCancel(t.Context())
		running := 0
		for range maxQueued - 1 {
			go func() { _ = q.run(ctx, 2*memoryBudget, func() error { running++; <-ctx.Done(); return nil }) }()
			synctest.Wait()
		}
		if running != 1 {
			t.Errorf("%d jobs run that each need all the memory", running)
		}
		last, leaveLast := context.WithCancel(t.Context())
		var lastErr error
		go func() { _, lastErr = q.enter(last, "last") }()
		synctest.Wait()
		if got, _ := q.progress("last"); got != (Progress{Queued, maxQueued - 1}) {
			t.Errorf("the last job sees %+v", got)
		}
		if _, err := q.enter(ctx, ""); problem.KindOf(err) != problem.Busy {
			t.Errorf("past the bound: %v", err)
		}
		leaveLast()
		synctest.Wait()
		leave()
		synctest.Wait()
		if !errors.Is(lastErr, context.Canceled) || len(q.tickets) != 0 || !q.memory.TryAcquire(memoryBudget) {
			t.Errorf("afterwards: %v, %d tickets", lastErr, len(q.tickets))
		}
	})
}

func TestSmallWorkPassesTheUploads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := New(nil, Config{})
		for range 10 {
			go func() { _ = l.Work(t.Context(), memoryBudget, func() error { <-t.Context().Done(); return nil }) }()
		}
		synctest.Wait()
		if _, err := l.Table(t.Context(), Ref{ID: "penguins"}); err != nil {
			t.Error(err)
		}
		if err := l.Work(t.Context(), 1<<20, func() error { return nil }); err != nil {
			t.Error(err)
		}
	})
}

func TestHoldsCountEachDatasetOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hs := newHolds()
		releaseFirst, _ := hs.take(t.Context(), key{id: "a"}, memoryBudget)
		releaseSecond, _ := hs.take(t.Context(), key{id: "a"}, memoryBudget)
		impatient, leave := context.WithCancel(t.Context())
		go func() { _, _ = hs.take(impatient, key{id: "b"}, 1) }()
		synctest.Wait()
		var releaseOther func()
		go func() { releaseOther, _ = hs.take(t.Context(), key{id: "b"}, 1) }()
		synctest.Wait()
		leave()
		releaseFirst()
		synctest.Wait()
		if releaseOther != nil {
			t.Fatal("another dataset came in while the budget was taken")
		}
		releaseSecond()
		synctest.Wait()
		releaseOther()
		if len(hs.byKey) != 0 || !hs.memory.TryAcquire(memoryBudget) {
			t.Error("something is still held")
		}
	})
}
