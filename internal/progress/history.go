// Package progress reads a learner's history: what is solved, and what to do next.
package progress

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"svdlab/internal/lesson/exercise"
	"svdlab/internal/store"
)

// forgetting is how long a solution is taken to stay in mind, and how long a review waits.
const forgetting = 24 * time.Hour

// State is how far a learner has come with an exercise.
type State string

// The states.
const (
	Untried State = "untried"
	Missed  State = "missed" // answered wrongly, or its solution was read, and not solved
	Solved  State = "solved"
)

// Standing sums up a learner's history with one exercise.
type Standing struct {
	State    State
	Attempts int
	Shaky    bool      // the variant last worked on took a wrong answer or the solution
	Last     time.Time // of the last answer or solution
}

// Digest identifies what a question asks. Seeds that only shuffle its options or steps share a digest.
func Digest(q *exercise.Question) string {
	texts := []string{q.Prompt, fmt.Sprint(q.Given)}
	for _, part := range q.Parts {
		texts = append(texts, part.Label)
		for _, option := range slices.Concat(part.Options, part.Items) {
			texts = append(texts, option.Text)
		}
	}
	slices.Sort(texts)
	digest := sha256.Sum256(fmt.Appendf(nil, "%q", texts))
	return hex.EncodeToString(digest[:8])
}

// Spoiled reports whether an answer follows a look at its solution: that of its own variant at any
// time, or lately that of another seed with the same question, as every seed of a proof has.
func Spoiled(before []store.Event, answer store.Event) bool {
	looks := solutionsRead{}
	for _, e := range before {
		looks.note(e)
	}
	return looks.spoil(answer)
}

// solutionsRead holds when each solution was last opened, under its variant and under its question.
type solutionsRead map[solutionKey]time.Time

type solutionKey struct {
	exercise, question string
	seed               uint64
	anySeed            bool
}

func keysOf(e store.Event) (variant, question solutionKey) {
	return solutionKey{e.Exercise, e.Question, e.Seed, false}, solutionKey{e.Exercise, e.Question, 0, true}
}

func (s solutionsRead) note(e store.Event) {
	if e.Action == store.OpenedSolution {
		variant, question := keysOf(e)
		s[variant], s[question] = e.At, e.At
	}
}

func (s solutionsRead) spoil(answer store.Event) bool {
	variant, question := keysOf(answer)
	_, same := s[variant]
	return same || answer.At.Sub(s[question]) < forgetting
}

// Credits reports for each event whether it solved its exercise.
func Credits(history []store.Event) []bool {
	looks := solutionsRead{}
	credits := make([]bool, len(history))
	for i, e := range history {
		looks.note(e)
		credits[i] = e.Action == store.AnsweredRight && !looks.spoil(e)
	}
	return credits
}

// Standings holds a learner's standing by exercise id.
type Standings map[string]Standing

// Of returns the standing with an exercise, tried or not.
func (s Standings) Of(id string) Standing {
	if standing, ok := s[id]; ok {
		return standing
	}
	return Standing{State: Untried}
}

// Summarise turns a history, oldest event first, into standings.
func Summarise(history []store.Event) Standings {
	standings := Standings{}
	stumbled := map[solutionKey]bool{}
	solved := map[solutionKey]bool{}
	for i, credit := range Credits(history) {
		e := history[i]
		variant, _ := keysOf(e)
		// Reading the solution of a variant already solved is only checking one's work.
		if e.Action == store.OpenedHint || e.Action == store.OpenedSolution && solved[variant] {
			continue
		}
		standing := standings.Of(e.Exercise)
		if e.Action != store.OpenedSolution {
			standing.Attempts++
		}
		if credit {
			standing.State, solved[variant] = Solved, true
		} else {
			stumbled[variant] = true
			if standing.State == Untried {
				standing.State = Missed
			}
		}
		standing.Shaky, standing.Last = stumbled[variant], e.At
		standings[e.Exercise] = standing
	}
	return standings
}
