package exercise_test

import (
	"sync"
	"testing"

	"svdlab/content"
	"svdlab/internal/lesson/exercise"
)

var loadCourse = sync.OnceValues(func() (*exercise.Catalogue, error) { return exercise.Load(content.FS) })

func course(t testing.TB) *exercise.Catalogue {
	t.Helper()
	c, err := loadCourse()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEveryExerciseValidates(t *testing.T) {
	for _, e := range course(t).All() {
		t.Run(e.ID, func(t *testing.T) {
			t.Parallel()
			if err := e.Validate(); err != nil {
				t.Error(err)
			}
		})
	}
}
