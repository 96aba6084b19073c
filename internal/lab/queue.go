package lab

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"

	"svdlab/internal/problem"
)

const (
	maxQueued    = 400
	memoryBudget = 512 << 20 // shared by running jobs; a job that needs more runs alone
)

var errBusy = problem.New(problem.Busy, "The server has a long queue just now. Please try again in a few seconds.")

// queue runs heavy jobs first come, first served, a few at a time and within a budget of memory.
type queue struct {
	slots, memory *semaphore.Weighted

	mu      sync.Mutex
	tickets []*ticket // running and waiting, oldest first
}

// ticket is one job's place in the queue.
type ticket struct {
	queue    *queue
	name     string // lets the sender ask how it is going; may be ""
	stage    Stage  // guarded by queue.mu
	reserved int64
}

// Stage is what is happening to an upload.
type Stage string

// The stages, in order.
const (
	Queued      Stage = "queued"
	Reading     Stage = "reading"
	Decomposing Stage = "decomposing"
)

// Progress says how an upload is going.
type Progress struct {
	Stage Stage `json:"stage"`
	Ahead int   `json:"ahead"` // jobs that came earlier and are not done
}

func newQueue() *queue {
	// One decomposition uses every core. A second job fills the gaps that decoding and storing leave.
	slots := min(max(2, runtime.GOMAXPROCS(0)/2), 4)
	return &queue{slots: semaphore.NewWeighted(int64(slots)), memory: semaphore.NewWeighted(memoryBudget)}
}

// enter waits for a turn. The caller must leave when it is done.
func (q *queue) enter(ctx context.Context, name string) (*ticket, error) {
	t := &ticket{queue: q, name: name, stage: Queued}
	q.mu.Lock()
	if len(q.tickets) >= maxQueued {
		q.mu.Unlock()
		return nil, errBusy
	}
	q.tickets = append(q.tickets, t)
	q.mu.Unlock()
	if err := q.slots.Acquire(ctx, 1); err != nil {
		q.drop(t)
		return nil, err
	}
	return t, nil
}

func (q *queue) drop(t *ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.tickets = slices.DeleteFunc(q.tickets, func(other *ticket) bool { return other == t })
}

// begin starts a stage once the memory that it needs is free, giving back that of the last one.
func (t *ticket) begin(ctx context.Context, stage Stage, bytes int64) error {
	t.queue.memory.Release(t.reserved)
	t.reserved, bytes = 0, min(bytes, memoryBudget)
	if err := t.queue.memory.Acquire(ctx, bytes); err != nil {
		return err
	}
	t.queue.mu.Lock()
	defer t.queue.mu.Unlock()
	t.reserved, t.stage = bytes, stage
	return nil
}

func (t *ticket) leave() {
	t.queue.memory.Release(t.reserved)
	t.queue.slots.Release(1)
	t.queue.drop(t)
}

// run does work in its turn.
func (q *queue) run(ctx context.Context, bytes int64, work func() error) error {
	t, err := q.enter(ctx, "")
	if err != nil {
		return err
	}
	defer t.leave()
	if err := t.begin(ctx, Decomposing, bytes); err != nil {
		return err
	}
	return work()
}

func (q *queue) progress(name string) (Progress, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.IndexFunc(q.tickets, func(t *ticket) bool { return t.name == name })
	if i < 0 || name == "" {
		return Progress{}, false
	}
	return Progress{Stage: q.tickets[i].stage, Ahead: i}, true
}
