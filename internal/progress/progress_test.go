package progress_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"svdlab/internal/lesson/exercise"
	"svdlab/internal/progress"
	"svdlab/internal/store"
)

const (
	right    = store.AnsweredRight
	wrong    = store.AnsweredWrong
	hint     = store.OpenedHint
	solution = store.OpenedSolution
)

func hour(n int) time.Time { return time.Unix(1e9, 0).Add(time.Duration(n) * time.Hour) }

func TestOnlyAnUnaidedRightAnswerSolves(t *testing.T) {
	event := func(action store.Action, seed uint64, question string, at int) store.Event {
		return store.Event{Exercise: "x", Seed: seed, Question: question, Action: action, At: hour(at)}
	}
	for name, c := range map[string]struct {
		history []store.Event
		want    progress.State
	}{
		"a hint alone":             {[]store.Event{event(hint, 1, "a", 0)}, progress.Untried},
		"wrong":                    {[]store.Event{event(wrong, 1, "a", 0)}, progress.Missed},
		"right after a hint":       {[]store.Event{event(hint, 1, "a", 0), event(right, 1, "a", 0)}, progress.Solved},
		"right, then the solution": {[]store.Event{event(right, 1, "a", 0), event(solution, 1, "a", 0)}, progress.Solved},
		"copied, however late":     {[]store.Event{event(solution, 1, "a", 0), event(right, 1, "a", 500)}, progress.Missed},
		"new numbers":              {[]store.Event{event(solution, 1, "a", 0), event(right, 2, "b", 0)}, progress.Solved},
		"only reshuffled":          {[]store.Event{event(solution, 1, "a", 0), event(right, 2, "a", 1)}, progress.Missed},
		"reshuffled a day later":   {[]store.Event{event(solution, 1, "a", 0), event(right, 2, "a", 24)}, progress.Solved},
	} {
		if got := progress.Summarise(c.history).Of("x").State; got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestSuggestionsBringBackWhatWasMissed(t *testing.T) {
	var course []*exercise.Exercise
	for _, id := range "abcdefg" {
		course = append(course, &exercise.Exercise{ID: string(id)})
	}
	history := []store.Event{
		{Exercise: "b", Action: wrong, At: hour(0)},
		{Exercise: "b", Action: right, At: hour(0)},
		{Exercise: "c", Action: right, At: hour(1)},
		{Exercise: "e", Action: wrong, At: hour(2)},
	}
	expect := func(now int, want ...string) {
		t.Helper()
		var got []string
		for _, s := range progress.Suggest(course, progress.Summarise(history), hour(now)) {
			got = append(got, fmt.Sprint([]string{"retry", "review", "onward"}[s.Reason], " ", s.Exercise.ID))
		}
		if !slices.Equal(got, want) {
			t.Errorf("at hour %d: %q, want %q", now, got, want)
		}
	}
	expect(3, "retry e", "onward f", "onward g")
	expect(30, "retry e", "review b", "onward f")
	history = append(history, store.Event{Exercise: "b", Seed: 9, Action: right, At: hour(31)})
	expect(99, "retry e", "onward d", "onward f")
}
