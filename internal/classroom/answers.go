package classroom

import (
	"context"
	"sync"

	"svdlab/internal/problem"
	"svdlab/internal/store"
)

// ErrClosed refuses an answer that comes after the reveal, or to an earlier question.
var ErrClosed = problem.New(problem.Conflict, "This question has closed, so the answer was not counted.")

// inbox gathers the answers that arrive while the disk is busy. They share the next commit, so a
// whole hall answering at once waits for a few flushes and not for hundreds.
type inbox struct {
	mu      sync.Mutex
	filling *batch

	writing sync.Mutex
}

type batch struct {
	answers []store.Answer
	saved   chan struct{} // closed once taken and err are set
	taken   []bool
	err     error
}

// add puts an answer in the batch that is filling, and returns its place there.
func (in *inbox) add(answer store.Answer) (*batch, int) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.filling == nil {
		in.filling = &batch{saved: make(chan struct{})}
	}
	in.filling.answers = append(in.filling.answers, answer)
	return in.filling, len(in.filling.answers) - 1
}

// Answer records a student's answer in place of any earlier one. It is on disk when Answer returns nil.
func (h *Hall) Answer(ctx context.Context, answer store.Answer) error {
	b, place := h.inbox.add(answer)
	if place == 0 {
		// The first to arrive writes for all, and must finish even if its own phone hangs up.
		h.save(context.WithoutCancel(ctx), b)
	}
	<-b.saved
	if b.err == nil && !b.taken[place] {
		return ErrClosed
	}
	return b.err
}

func (h *Hall) save(ctx context.Context, b *batch) {
	defer close(b.saved)
	h.inbox.writing.Lock()
	defer h.inbox.writing.Unlock()
	h.inbox.mu.Lock()
	h.inbox.filling = nil
	h.inbox.mu.Unlock()

	b.taken, b.err = h.store.SaveAnswers(ctx, b.answers)
	told := map[string]bool{}
	for _, answer := range b.answers {
		if !told[answer.Room] {
			told[answer.Room] = true
			_ = h.publish(ctx, answer.Room) // the answers are safe, and the next one mends the count
		}
	}
}
