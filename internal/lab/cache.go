package lab

import (
	"container/list"
	"context"
	"sync"

	"svdlab/internal/panics"
)

// sized is a value that knows roughly how many bytes it holds.
type sized interface{ size() int }

// key names something made from a dataset under one reading.
type key struct{ id, reading, what string }

// cache keeps the most recently used values within a budget of bytes, and merges loads of one key.
// Its largest value is not counted. So the newest always stays, whatever its size, and a large
// matrix and the small results drawn from it do not drive each other out.
type cache struct {
	budget int

	mu      sync.Mutex
	entries map[key]*entry
	recent  list.List // the loaded entries, newest first
}

type entry struct {
	key    key
	loaded chan struct{} // closed once value and err are set
	value  sized
	err    error

	// Guarded by the cache's lock.
	waiters int
	cancel  func() // stops the load; nil when the entry was promised, or is loaded
	bytes   int
	place   *list.Element
}

func newCache(budget int) *cache { return &cache{budget: budget, entries: map[key]*entry{}} }

// cached returns the value of k, starting load unless it is in c or already on its way.
// The load belongs to all who wait for it, and is cancelled when the last of them leaves.
func cached[V sized](ctx context.Context, c *cache, k key, load func(context.Context) (V, error)) (value V, err error) {
	e := c.join(k, func(ctx context.Context) (sized, error) { return load(ctx) })
	defer c.leave(e)
	select {
	case <-ctx.Done():
		return value, ctx.Err()
	case <-e.loaded:
	}
	if e.err != nil {
		return value, e.err
	}
	return e.value.(V), nil
}

func (c *cache) join(k key, load func(context.Context) (sized, error)) *entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.touch(k)
	if e == nil {
		ctx, cancel := context.WithCancel(context.Background())
		e = c.add(k)
		e.cancel = cancel
		go func() {
			defer cancel()
			var value sized
			err := panics.AsError(func() (err error) {
				value, err = load(ctx)
				return err
			})
			c.settle(e, value, err)
		}()
	}
	e.waiters++
	return e
}

func (c *cache) leave(e *entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e.waiters--; e.waiters == 0 && e.cancel != nil {
		e.cancel()
		c.remove(e)
	}
}

// promise makes those who ask for a new key wait until settle is called, which must happen once.
func (c *cache) promise(k key) (settle func(sized, error)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.add(k)
	return func(value sized, err error) { c.settle(e, value, err) }
}

// peek returns the value of k if it is loaded, or else nil.
func (c *cache) peek(k key) sized {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.touch(k); e != nil {
		return e.value
	}
	return nil
}

// forget drops all that was made from a dataset.
func (c *cache) forget(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for k, e := range c.entries {
		if k.id == id {
			c.remove(e)
		}
	}
}

func (c *cache) settle(e *entry, value sized, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e.value, e.err, e.cancel = value, err, nil
	close(e.loaded)
	if err != nil || c.entries[e.key] != e { // failed, or dropped meanwhile
		c.remove(e)
		return
	}
	e.bytes, e.place = value.size(), c.recent.PushFront(e)
	c.trim()
}

// The methods below need the lock.

func (c *cache) add(k key) *entry {
	c.entries[k] = &entry{key: k, loaded: make(chan struct{})}
	return c.entries[k]
}

func (c *cache) touch(k key) *entry {
	e := c.entries[k]
	if e != nil && e.place != nil {
		c.recent.MoveToFront(e.place)
	}
	return e
}

// trim keeps each entry, from the newest on, that still fits.
func (c *cache) trim() {
	total, largest := 0, 0
	for place := c.recent.Front(); place != nil; {
		e := place.Value.(*entry)
		place = place.Next()
		if total+e.bytes-max(largest, e.bytes) > c.budget {
			c.remove(e)
		} else {
			total, largest = total+e.bytes, max(largest, e.bytes)
		}
	}
}

func (c *cache) remove(e *entry) {
	if c.entries[e.key] != e {
		return
	}
	delete(c.entries, e.key)
	if e.place != nil {
		c.recent.Remove(e.place)
	}
}
