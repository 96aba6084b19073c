package lab

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"svdlab/internal/problem"
)

func TestCacheDropsTheOldestAndAlwaysKeepsTheNewest(t *testing.T) {
	c := newCache[encoded](5000)
	loaded := func(id string, size int) (loaded bool) {
		_, _ = c.get(t.Context(), key{id: id}, func() (encoded, error) {
			loaded = true
			return make(encoded, size), nil
		})
		return loaded
	}
	for i, step := range []struct {
		id   string
		size int
		want bool
	}{
		{"a", 1000, true}, {"b", 1000, true}, {"a", 1000, false}, {"c", 1000, true}, {"a", 1000, false}, {"b", 1000, true},
		{"giant", 9000, true}, {"giant", 9000, false}, {"b", 1000, true},
	} {
		if got := loaded(step.id, step.size); got != step.want {
			t.Errorf("step %d: %s loaded = %v", i, step.id, got)
		}
	}
}

func TestAWaiterTakesOverFromALoaderWhoLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCache[encoded](5000)
		first, leave := context.WithCancel(t.Context())
		go func() {
			_, _ = c.get(first, key{}, func() (encoded, error) { <-first.Done(); return nil, first.Err() })
		}()
		synctest.Wait()
		var got encoded
		go func() { got, _ = c.get(t.Context(), key{}, func() (encoded, error) { return encoded("mine"), nil }) }()
		synctest.Wait()
		if got != nil {
			t.Fatal("two loads ran at once")
		}
		leave()
		synctest.Wait()
		if string(got) != "mine" {
			t.Errorf("got %q", got)
		}
	})
}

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
