package apptest

import (
	"sync"
	"testing"

	"svdlab/content"
	"svdlab/internal/lesson/exercise"
)

var catalogue = sync.OnceValues(func() (*exercise.Catalogue, error) { return exercise.Load(content.FS) })

// Crib holds answers to one variant of a built-in exercise.
type Crib struct {
	Parts   []exercise.Part
	Right   map[string]string
	Wrong   map[string]string
	Mistake string                 // the id of the one that Wrong makes, or ""
	Slips   []exercise.WrongAnswer // every wrong answer that the author foresaw
}

// CribFor works out a variant's answers. The wrong one makes a named mistake, if the exercise has any.
func CribFor(t testing.TB, id string, seed uint64) Crib {
	t.Helper()
	exercises, err := catalogue()
	must(t, err)
	ex, err := exercises.Get(id)
	must(t, err)
	variant, err := ex.Variant(seed, nil)
	must(t, err)
	question, err := variant.Question()
	must(t, err)
	crib := Crib{Parts: question.Parts}
	crib.Right, err = variant.Key()
	must(t, err)
	crib.Slips, err = variant.WrongAnswers()
	must(t, err)
	for _, slip := range crib.Slips {
		if crib.Mistake == "" {
			crib.Wrong, crib.Mistake = slip.Answers, slip.Mistake
		}
	}
	return crib
}
