package dense

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// patience is how long a goroutine looks for more work before it sleeps. Some loops take only
// microseconds, which is less than waking a thread does.
const patience = 100 * time.Microsecond

// Team shares the loops of one computation among the cores. Its helpers yield to any other
// goroutine, and the caller does whatever they do not get to, so teams that run at once waste nothing.
//
// Once the context is cancelled, every loop returns without doing its work. So check Err
// before trusting a result.
type Team struct {
	ctx     context.Context
	size    int
	current atomic.Pointer[loop]
	helpers atomic.Int32
}

type loop struct {
	count          int64
	do             func(task int)
	claimed, ended atomic.Int64
	finished       sync.WaitGroup
	panicked       atomic.Pointer[any]
}

// NewTeam returns a team that works until ctx is cancelled. It needs no closing.
func NewTeam(ctx context.Context) *Team { return &Team{ctx: ctx, size: runtime.GOMAXPROCS(0)} }

// Size returns how many tasks can run at once.
func (t *Team) Size() int { return t.size }

// Err returns the context's error.
func (t *Team) Err() error { return t.ctx.Err() }

// For runs do(0) to do(count − 1) and waits for them. A loop inside a shared loop is not shared again.
func (t *Team) For(count int, do func(task int)) {
	l := &loop{count: int64(count), do: do}
	l.finished.Add(count)
	if count > 1 && t.current.CompareAndSwap(nil, l) {
		defer t.current.Store(nil)
		for int(t.helpers.Load()) < min(t.size, count)-1 {
			t.helpers.Add(1)
			go t.help()
		}
	}
	t.work(l)
	spinUntil(func() bool { return l.ended.Load() == l.count })
	l.finished.Wait()
	if cause := l.panicked.Load(); cause != nil {
		panic(*cause)
	}
}

// Runs cuts 0..count into runs of the given length, and shares them out.
func (t *Team) Runs(count, length int, do func(from, to int)) {
	t.For(ceilDiv(count, length), func(task int) { do(task*length, min((task+1)*length, count)) })
}

// EachRow calls do for every row of m.
func (t *Team) EachRow(m Matrix, do func(i int, row []float64)) {
	const entriesPerTask = 1 << 14
	t.Runs(m.Rows, ceilDiv(entriesPerTask, max(m.Cols, 1)), func(from, to int) {
		for i := from; i < to; i++ {
			do(i, m.Row(i))
		}
	})
}

func (t *Team) help() {
	defer t.helpers.Add(-1)
	var l *loop
	for spinUntil(func() bool { l = t.current.Load(); return l != nil && l.claimed.Load() < l.count }) {
		t.work(l)
	}
}

func (t *Team) work(l *loop) {
	for task := l.claimed.Add(1) - 1; task < l.count; task = l.claimed.Add(1) - 1 {
		t.run(l, int(task))
	}
}

// run passes a panic on to the caller of For: in a helper it would end the whole program.
func (t *Team) run(l *loop, task int) {
	defer func() {
		if cause := recover(); cause != nil {
			l.panicked.Store(new(cause))
		}
		l.finished.Done()
		l.ended.Add(1)
	}()
	if t.Err() == nil {
		l.do(task)
	}
}

// spinUntil reports whether ready became true before patience ran out.
func spinUntil(ready func() bool) bool {
	if ready() {
		return true
	}
	for start := time.Now(); time.Since(start) < patience; {
		runtime.Gosched()
		if ready() {
			return true
		}
	}
	return false
}
