package lab

import (
	"container/list"
	"context"
	"errors"
	"sync"
)

// sized is a value that knows roughly how many bytes it holds.
type sized interface{ size() int }

// key names a dataset under one reading.
type key struct{ id, variant string }

// cache keeps the most recently used values within a budget of bytes, and merges loads of one key.
// The newest value always stays, whatever its size: an upload is about to be opened, and a cache
// that admits by frequency or by size would have it decomposed twice.
type cache[V sized] struct {
	budget int

	mu      sync.Mutex
	entries map[key]*entry[V]
	recent  list.List // the loaded entries, newest first
	used    int
}

type entry[V sized] struct {
	key    key
	loaded chan struct{} // closed once value and err are set
	value  V
	err    error
	place  *list.Element
}

var errAbandoned = errors.New("lab: the load did not finish")

func newCache[V sized](budget int) *cache[V] {
	return &cache[V]{budget: budget, entries: map[key]*entry[V]{}}
}

// get returns the value of k, calling load unless it is cached or already on its way.
func (c *cache[V]) get(ctx context.Context, k key, load func() (V, error)) (value V, err error) {
	for {
		e, mine := c.claim(k)
		if mine {
			return c.fill(e, load)
		}
		select {
		case <-ctx.Done():
			return value, ctx.Err()
		case <-e.loaded:
		}
		// When the visitor who started the load has left, the next one takes over.
		if !errors.Is(e.err, context.Canceled) {
			return e.value, e.err
		}
	}
}

// claim returns the entry of k. When mine is true the entry is new, and the caller must fill it.
func (c *cache[V]) claim(k key) (e *entry[V], mine bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, found := c.entries[k]
	if !found {
		e = &entry[V]{key: k, loaded: make(chan struct{}), err: errAbandoned}
		c.entries[k] = e
	} else if e.place != nil {
		c.recent.MoveToFront(e.place)
	}
	return e, !found
}

func (c *cache[V]) fill(e *entry[V], load func() (V, error)) (V, error) {
	defer c.settle(e) // also after a panic, or those waiting would hang
	e.value, e.err = load()
	return e.value, e.err
}

func (c *cache[V]) settle(e *entry[V]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	close(e.loaded)
	if c.entries[e.key] != e {
		return // forgotten meanwhile
	}
	if e.err != nil {
		c.remove(e)
		return
	}
	e.place = c.recent.PushFront(e)
	c.used += e.value.size()
	for c.used > c.budget && c.recent.Len() > 1 {
		c.remove(c.recent.Back().Value.(*entry[V]))
	}
}

func (c *cache[V]) remove(e *entry[V]) {
	delete(c.entries, e.key)
	if e.place != nil {
		c.recent.Remove(e.place)
		c.used -= e.value.size()
	}
}

// forget drops every reading of a dataset.
func (c *cache[V]) forget(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for k, e := range c.entries {
		if k.id == id {
			c.remove(e)
		}
	}
}
