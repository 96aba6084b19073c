package lab

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
)

func TestCacheDropsTheOldestAndLeavesOutTheLargest(t *testing.T) {
	c := newCache(2500)
	loaded := func(id string, size int) (loaded bool) {
		_, _ = cached(t.Context(), c, key{id: id}, func(context.Context) (encoded, error) {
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
		{"giant", 9000, true}, {"result", 10, true}, {"giant", 9000, false}, {"result", 10, false},
		{"another giant", 8000, true}, {"another giant", 8000, false}, {"result", 10, false}, {"giant", 9000, true},
	} {
		if got := loaded(step.id, step.size); got != step.want {
			t.Errorf("step %d: %s loaded = %v", i, step.id, got)
		}
	}
}

func TestALoadLastsWhileAnyoneWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCache(5000)
		var loads []context.Context
		ask := func() (leave func()) {
			ctx, cancel := context.WithCancel(t.Context())
			go func() {
				_, _ = cached(ctx, c, key{}, func(ctx context.Context) (encoded, error) {
					loads = append(loads, ctx)
					<-ctx.Done()
					return nil, ctx.Err()
				})
			}()
			synctest.Wait()
			return func() { cancel(); synctest.Wait() }
		}
		leaveFirst, leaveSecond := ask(), ask()
		if leaveFirst(); len(loads) != 1 || loads[0].Err() != nil {
			t.Fatal("the load ended with the visitor who started it")
		}
		if leaveSecond(); loads[0].Err() == nil {
			t.Error("the load goes on for nobody")
		}
		if ask(); len(loads) != 2 {
			t.Error("a later visitor got no load")
		}
	})
}

func TestAPanicInALoadIsAnErrorAndIsNotKept(t *testing.T) {
	c := newCache(5000)
	_, err := cached(t.Context(), c, key{}, func(context.Context) (encoded, error) { panic("broken") })
	if err == nil || !strings.Contains(err.Error(), "broken") || len(c.entries) != 0 {
		t.Errorf("got %v, and %d entries", err, len(c.entries))
	}
}
