package classroom_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"svdlab/internal/classroom"
	"svdlab/internal/problem"
	"svdlab/internal/store"
)

var (
	first  = store.Question{Exercise: "first", Seed: 1<<64 - 1}
	second = store.Question{Exercise: "second", Seed: 2}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openRoom(t *testing.T) (*classroom.Hall, *store.Store, store.Room) {
	t.Helper()
	db, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	hall := classroom.NewHall(db)
	code, err := hall.Ask(t.Context(), "lecturer", first)
	must(t, err)
	room, err := hall.OwnRoom(t.Context(), code, "lecturer")
	must(t, err)
	return hall, db, room
}

func TestCodeIsFoundAsTypedAndControlledByItsOwner(t *testing.T) {
	hall, _, room := openRoom(t)
	typed := " " + strings.ToLower(room.Code[:2]) + " - " + room.Code[2:]
	if found, err := hall.Room(t.Context(), typed); err != nil || found.Question != first {
		t.Errorf("Room(%q) = %+v, %v", typed, found, err)
	}
	for _, visitor := range []string{"student", ""} {
		if _, err := hall.OwnRoom(t.Context(), room.Code, visitor); problem.KindOf(err) != problem.Forbidden {
			t.Errorf("visitor %q: %v", visitor, err)
		}
	}
}

func TestAskingAgainKeepsTheRoomUntilItEnds(t *testing.T) {
	hall, _, room := openRoom(t)
	for range 2 { // a double click
		code, err := hall.Ask(t.Context(), "lecturer", second)
		must(t, err)
		if code != room.Code {
			t.Fatalf("the second question went to room %s, not %s", code, room.Code)
		}
	}
	must(t, hall.Reveal(t.Context(), room, 1)) // from a stale page
	room, err := hall.Room(t.Context(), room.Code)
	must(t, err)
	if room.Number != 2 || room.Phase != store.PhaseOpen {
		t.Errorf("question %d is %s, want 2 open", room.Number, room.Phase)
	}
	must(t, hall.End(t.Context(), room))
	if code, err := hall.Ask(t.Context(), "lecturer", first); err != nil || code == room.Code {
		t.Errorf("after the end: room %s, %v", code, err)
	}
}

func TestEachStudentCountsOnceHoweverManyAnswerAtOnce(t *testing.T) {
	hall, db, room := openRoom(t)
	presenter, leave, err := hall.Listen(t.Context(), room.Code, true) // and does not read until the end
	must(t, err)
	defer leave()

	var students sync.WaitGroup
	for i := range 300 {
		students.Go(func() {
			answer := store.Answer{Room: room.Code, Number: 1, Student: strconv.Itoa(i), Mistake: "withdrawn"}
			earlier := hall.Answer(t.Context(), answer)
			answer.Correct, answer.Mistake = i < 50, ""
			if i >= 200 {
				answer.Mistake = "unsquared"
			}
			if err := errors.Join(earlier, hall.Answer(t.Context(), answer)); err != nil {
				t.Error(err)
			}
		})
	}
	students.Wait()

	if status := <-presenter.Updates(); status.Answered != 300 {
		t.Errorf("the presenter was told of %d answers", status.Answered)
	}
	tally, err := db.Tally(t.Context(), room.Code, 1)
	must(t, err)
	if want := []store.Group{{Correct: true, Count: 50}, {Mistake: "unsquared", Count: 100}, {Count: 150}}; !slices.Equal(tally, want) {
		t.Errorf("tally %v, want %v", tally, want)
	}
}

func TestStudentsFollowAndLateAnswersAreRefused(t *testing.T) {
	hall, _, room := openRoom(t)
	student, leave, err := hall.Listen(t.Context(), room.Code, false)
	must(t, err)
	defer leave()
	expect := func(number int, phase store.Phase) {
		t.Helper()
		if got, want := <-student.Updates(), (classroom.Status{Number: number, Phase: phase}); got != want {
			t.Errorf("told %+v, want %+v", got, want)
		}
	}
	expect(1, store.PhaseOpen)

	answer := store.Answer{Room: room.Code, Number: 1, Student: "late"}
	must(t, hall.Reveal(t.Context(), room, 1))
	expect(1, store.PhaseRevealed)
	afterReveal := hall.Answer(t.Context(), answer)
	must(t, hall.MoveOn(t.Context(), room, second))
	expect(2, store.PhaseOpen)
	if afterMove := hall.Answer(t.Context(), answer); !errors.Is(afterReveal, classroom.ErrClosed) || !errors.Is(afterMove, classroom.ErrClosed) {
		t.Errorf("late answers: %v; %v", afterReveal, afterMove)
	}
}
