// Package classroom runs live rooms. The database holds all of a room's state, so a restart loses
// nothing; memory holds only who is listening.
package classroom

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync"
	"time"
	"unicode"

	"svdlab/internal/problem"
	"svdlab/internal/store"
)

const (
	// Without vowels a code spells no word, and without digits or L it has no look-alikes.
	codeLetters = "BCDFGHJKMNPQRSTVWXZ"
	codeLength  = 5
	codeTries   = 20

	// A room unused for this long belongs to an earlier lecture.
	lectureLength = 2 * time.Hour
)

// Hall holds every room of a server. It is safe for concurrent use.
type Hall struct {
	store *store.Store
	inbox inbox

	mu        sync.Mutex
	audiences map[string]*audience // by code, for the rooms that have listeners
	listeners int
}

// NewHall returns the hall whose rooms are kept in db.
func NewHall(db *store.Store) *Hall {
	return &Hall{store: db, audiences: map[string]*audience{}}
}

// Ask puts a question to the room of the owner's present lecture, opening one when there is none.
// It returns the room's code.
func (h *Hall) Ask(ctx context.Context, owner string, q store.Question) (string, error) {
	rooms, err := h.store.RoomsOf(ctx, owner)
	if err != nil {
		return "", err
	}
	if len(rooms) > 0 && rooms[0].Phase != store.PhaseEnded && time.Since(rooms[0].Updated) < lectureLength {
		return rooms[0].Code, h.MoveOn(ctx, rooms[0], q)
	}
	for range codeTries {
		code := newCode()
		if added, err := h.store.AddRoom(ctx, code, owner, q); added || err != nil {
			return code, err
		}
	}
	return "", problem.New(problem.Busy, "No free room code was found. Please try again.")
}

func newCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeLetters[rand.IntN(len(codeLetters))]
	}
	return string(code)
}

// Room finds a room by its code as typed, in either case and with any spacing.
func (h *Hall) Room(ctx context.Context, code string) (store.Room, error) {
	return h.store.Room(ctx, strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '-' {
			return -1
		}
		return unicode.ToUpper(r)
	}, code))
}

// OwnRoom is Room for its creator alone. Only a room found this way may be controlled.
func (h *Hall) OwnRoom(ctx context.Context, code, visitor string) (store.Room, error) {
	room, err := h.Room(ctx, code)
	if err == nil && room.Owner != visitor {
		return store.Room{}, problem.New(problem.Forbidden, "Only the browser that opened this room can run it. To answer its questions, choose “Join a room”.")
	}
	return room, err
}

// MoveOn puts a new question to a room. Asking the open question again, as a double click does, changes nothing.
func (h *Hall) MoveOn(ctx context.Context, room store.Room, q store.Question) error {
	if room.Phase == store.PhaseOpen && room.Question == q {
		return nil
	}
	if err := h.store.AskRoom(ctx, room.Code, q); err != nil {
		return err
	}
	return h.publish(ctx, room.Code)
}

// Reveal closes the numbered question and shows its results. It does nothing once the room has moved on.
func (h *Hall) Reveal(ctx context.Context, room store.Room, number int) error {
	if err := h.store.SetPhase(ctx, room.Code, number, store.PhaseRevealed); err != nil {
		return err
	}
	return h.publish(ctx, room.Code)
}

// End closes a room and keeps its results.
func (h *Hall) End(ctx context.Context, room store.Room) error {
	if err := h.store.SetPhase(ctx, room.Code, room.Number, store.PhaseEnded); err != nil {
		return err
	}
	return h.publish(ctx, room.Code)
}

// Delete ends a room, so that its phones stop listening, and removes its results.
func (h *Hall) Delete(ctx context.Context, room store.Room) error {
	if err := h.End(ctx, room); err != nil {
		return err
	}
	return h.store.DeleteRoom(ctx, room.Code)
}
