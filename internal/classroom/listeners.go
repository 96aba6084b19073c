package classroom

import (
	"context"
	"sync"

	"svdlab/internal/problem"
	"svdlab/internal/store"
)

// maxListeners bounds the open streams of all rooms together.
const maxListeners = 10_000

// Status is all that a listener needs to catch up, so any status may replace those before it.
type Status struct {
	Number    int         `json:"number"` // of the current question
	Phase     store.Phase `json:"phase"`
	Answered  int         `json:"answered"`  // told to the presenter only
	Connected int         `json:"connected"` // students listening; told to the presenter only
}

// Listener follows one room.
type Listener struct {
	updates   chan Status // holds the newest status not yet taken
	presenter bool
}

// Updates gives the room's status at once, and again whenever it changes. A listener that falls
// behind skips to the newest, and holds nobody up.
func (l *Listener) Updates() <-chan Status { return l.updates }

// audience is the listeners of one room.
type audience struct {
	members int // guarded by the hall's lock

	mu         sync.Mutex
	status     Status
	presenters map[*Listener]bool
	students   map[*Listener]bool
}

// Listen follows a room until leave is called.
func (h *Hall) Listen(ctx context.Context, code string, presenter bool) (l *Listener, leave func(), err error) {
	a, err := h.enter(code)
	if err != nil {
		return nil, nil, err
	}
	l = &Listener{updates: make(chan Status, 1), presenter: presenter}
	leave = func() {
		a.remove(l)
		h.exit(code, a)
	}

	a.mu.Lock()
	defer a.mu.Unlock()
	if a.status.Number == 0 {
		if a.status, err = h.status(ctx, code); err != nil {
			h.exit(code, a)
			return nil, nil, err
		}
	}
	if presenter {
		a.presenters[l] = true
	} else {
		a.students[l] = true
		a.tell(l)
	}
	a.tellAll(a.presenters)
	return l, leave, nil
}

func (h *Hall) enter(code string) (*audience, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.listeners == maxListeners {
		return nil, problem.New(problem.Busy, "This server has %d devices in rooms, which is its limit.", maxListeners)
	}
	a := h.audiences[code]
	if a == nil {
		a = &audience{presenters: map[*Listener]bool{}, students: map[*Listener]bool{}}
		h.audiences[code] = a
	}
	a.members++
	h.listeners++
	return a, nil
}

func (h *Hall) exit(code string, a *audience) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.listeners--
	if a.members--; a.members == 0 {
		delete(h.audiences, code)
	}
}

func (h *Hall) status(ctx context.Context, code string) (Status, error) {
	room, err := h.store.Room(ctx, code)
	if err != nil {
		return Status{}, err
	}
	answered, err := h.store.CountAnswers(ctx, code, room.Number)
	if err != nil {
		return Status{}, err
	}
	return Status{Number: room.Number, Phase: room.Phase, Answered: answered}, nil
}

// publish tells a room's listeners of a change that has been stored. Reading under the audience's
// lock keeps an older status from overtaking a newer one.
func (h *Hall) publish(ctx context.Context, code string) error {
	h.mu.Lock()
	a := h.audiences[code]
	h.mu.Unlock()
	if a == nil {
		return nil
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	status, err := h.status(context.WithoutCancel(ctx), code)
	if err != nil {
		return err
	}
	moved := status.Number != a.status.Number || status.Phase != a.status.Phase
	a.status = status
	a.tellAll(a.presenters)
	if moved {
		a.tellAll(a.students)
	}
	return nil
}

func (a *audience) remove(l *Listener) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.presenters, l)
	delete(a.students, l)
	a.tellAll(a.presenters)
}

func (a *audience) tellAll(listeners map[*Listener]bool) {
	for l := range listeners {
		a.tell(l)
	}
}

// tell never blocks: only the holder of a.mu sends, and it empties the channel first.
func (a *audience) tell(l *Listener) {
	status := Status{Number: a.status.Number, Phase: a.status.Phase}
	if l.presenter {
		status.Answered, status.Connected = a.status.Answered, len(a.students)
	}
	select {
	case <-l.updates:
	default:
	}
	l.updates <- status
}
