package progress

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"svdlab/internal/lesson/exercise"
	"svdlab/internal/store"
)

const suggestions = 3

// Reason says why an exercise is suggested.
type Reason int

// The reasons, the most pressing first.
const (
	Retry  Reason = iota // it was missed
	Review               // it was solved, but not cleanly, and a day has passed
	Onward               // it comes next in the course
)

// Suggestion is an exercise to do next.
type Suggestion struct {
	Exercise *exercise.Exercise
	Reason   Reason
}

// Suggest picks what to do next from the course, which is in teaching order. What was missed comes
// back first, the longest waiting at the front, but one place is kept for something new.
func Suggest(course []*exercise.Exercise, standings Standings, now time.Time) []Suggestion {
	var again, ahead, skipped []Suggestion
	var latest time.Time
	for _, ex := range course {
		standing := standings.Of(ex.ID)
		switch {
		case standing.State == Untried:
			ahead = append(ahead, Suggestion{ex, Onward})
			continue
		case standing.State == Missed:
			again = append(again, Suggestion{ex, Retry})
		case standing.Shaky && now.Sub(standing.Last) >= forgetting:
			again = append(again, Suggestion{ex, Review})
		}
		// New work goes on from where the learner last was, and only then returns to what was skipped.
		if !standing.Last.Before(latest) {
			latest, skipped, ahead = standing.Last, append(skipped, ahead...), nil
		}
	}
	slices.SortStableFunc(again, func(a, b Suggestion) int {
		return cmp.Or(cmp.Compare(a.Reason, b.Reason), standings[a.Exercise.ID].Last.Compare(standings[b.Exercise.ID].Last))
	})
	fresh := slices.Concat(ahead, skipped)
	if len(fresh) > 0 {
		again = again[:min(len(again), suggestions-1)]
	}
	all := slices.Concat(again, fresh)
	return all[:min(len(all), suggestions)]
}

// Habit is a recognised mistake and how often it was made.
type Habit struct {
	Mistake string
	Count   int
}

// Habits lists the recognised mistakes of a history, the commonest first.
func Habits(history []store.Event) []Habit {
	counts := map[string]int{}
	for _, e := range history {
		if e.Mistake != "" {
			counts[e.Mistake]++
		}
	}
	var habits []Habit
	for _, id := range slices.Sorted(maps.Keys(counts)) {
		habits = append(habits, Habit{id, counts[id]})
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return b.Count - a.Count })
	return habits
}
