package exercise_test

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"gonum.org/v1/gonum/mat"

	"svdlab/content"
	"svdlab/internal/lesson/exercise"
)

type answers = map[string]string

// got returns the value of a call that a sound catalogue cannot make fail.
func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var course = sync.OnceValue(func() *exercise.Catalogue { return got(exercise.Load(content.FS)) })

// photo stands for an upload, with singular values that fall as 1/i.
var photo = func() *exercise.Upload {
	sigma := make([]float64, 120)
	for i := range sigma {
		sigma[i] = 9000 / float64(i+1)
	}
	return &exercise.Upload{Rows: 120, Cols: 160, Sigma: [][]float64{sigma}}
}()

func variant(id string, seed uint64) *exercise.Variant {
	return got(got(course().Get(id)).Variant(seed, photo))
}

// header takes the first eight lines of a test's exercise file.
const header = `id: mine
title: Mine
summary: A test.
outcome: 1
level: core
lesson: eckart-young
prompt: Go on.
solution: Done.
`

func loadOwn(file string) (*exercise.Exercise, error) {
	c, err := exercise.Load(fstest.MapFS{
		"exercises/mistakes.yaml": {Data: got(fs.ReadFile(content.FS, "exercises/mistakes.yaml"))},
		"exercises/mine.yaml":     {Data: []byte(file)},
	})
	if err != nil {
		return nil, err
	}
	return c.Get("mine")
}

func own(body string) *exercise.Variant { return got(got(loadOwn(header+body)).Variant(0, nil)) }

// onePart makes an exercise whose only part is called x.
func onePart(fields ...string) *exercise.Variant {
	return own("parts:\n  - id: x\n    label: x\n    " + strings.Join(fields, "\n    "))
}

// expect checks answers. want is "correct", "wrong" (under no name) or the ID of a mistake.
func expect(t *testing.T, v *exercise.Variant, given answers, want string, phrases ...string) {
	t.Helper()
	result, err := v.Check(given)
	if err != nil {
		t.Fatalf("%s seed %d: %v: %v", v.Exercise.ID, v.Seed, given, err)
	}
	outcome := "wrong"
	if result.Correct {
		outcome = "correct"
	} else if result.Mistake != nil {
		outcome = result.Mistake.ID
	}
	if outcome != want {
		t.Errorf("%s seed %d: %v is %s, want %s: %s", v.Exercise.ID, v.Seed, given, outcome, want, result.Feedback)
	}
	for _, phrase := range phrases {
		if !strings.Contains(result.Feedback, phrase) {
			t.Errorf("%v: the feedback %q lacks %q", given, result.Feedback, phrase)
		}
	}
}

func givenMatrix(v *exercise.Variant, name string) *mat.Dense {
	rows := got(v.Question()).Given[name].([][]float64)
	m := mat.NewDense(len(rows), len(rows[0]), nil)
	for i, row := range rows {
		m.SetRow(i, row)
	}
	return m
}

// typed writes m to some significant figures, a row to a line.
func typed(m mat.Matrix, figures int) string {
	var text strings.Builder
	rows, cols := m.Dims()
	for i := range rows {
		for j := range cols {
			fmt.Fprintf(&text, "%.*g ", figures, m.At(i, j))
		}
		text.WriteString("\n")
	}
	return text.String()
}
