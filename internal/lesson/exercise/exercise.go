// Package exercise reads exercises from files, draws their variants and checks answers by property.
package exercise

import (
	"errors"
	"io/fs"

	"svdlab/internal/problem"
)

// Level is how hard an exercise is.
type Level string

// The levels, easiest first.
const (
	WarmUp Level = "warm-up"
	Core   Level = "core"
	Hard   Level = "hard"
)

// Exercise is a family of questions with a permanent ID. It is safe for concurrent use.
type Exercise struct {
	ID          string
	Title       string // plain text
	Summary     string // one plain sentence for lists
	Outcome     int    // 1, 2 or 3
	Level       Level
	Lesson      string // the slug of the lesson that it practises
	AboutUpload bool   // its variants need an Upload
}

// Catalogue holds the exercises and the mistakes that they name.
type Catalogue struct{}

// Variant is an exercise with its numbers drawn. It is safe for concurrent use.
type Variant struct {
	Exercise *Exercise
	Seed     uint64
}

var errPending = errors.New("exercise: not built yet")

// Load reads exercises/*.yaml from each content folder in turn.
func Load(folders ...fs.FS) (*Catalogue, error) { return &Catalogue{}, nil }

// All lists the exercises in teaching order.
func (c *Catalogue) All() []*Exercise { return nil }

// Get returns an exercise, or a problem of kind NotFound.
func (c *Catalogue) Get(id string) (*Exercise, error) { return nil, errPending }

// Mistake returns the mistake with the given ID, or nil.
func (c *Catalogue) Mistake(id string) *Mistake { return nil }

// Variant draws the variant for a seed. The upload is nil unless the exercise is about one.
func (e *Exercise) Variant(seed uint64, upload *Upload) (*Variant, error) { return nil, errPending }

// Validate tries the exercise on 200 seeds.
func (e *Exercise) Validate() error { return errPending }

// Question typesets what the student sees.
func (v *Variant) Question() (*Question, error) { return nil, errPending }

// Preview typesets what a part's answer is understood to say, as inline HTML.
func (v *Variant) Preview(part, text string) (string, error) { return "", errPending }

// Check judges answers, given by part ID.
func (v *Variant) Check(answers map[string]string) (*Result, error) { return nil, errPending }

// Hints returns the hints as HTML, gentlest first.
func (v *Variant) Hints() ([]string, error) { return nil, errPending }

// Solution returns the worked solution as HTML.
func (v *Variant) Solution() (string, error) { return "", errPending }

// Key returns a right answer, spelled as a student would.
func (v *Variant) Key() (map[string]string, error) { return nil, errPending }

// WrongAnswers returns readable wrong answers.
func (v *Variant) WrongAnswers() ([]WrongAnswer, error) { return nil, errPending }

// WrongAnswer is a whole answer that makes one declared mistake.
type WrongAnswer struct {
	Mistake string // its ID, or empty when the slip has no name
	Answers map[string]string
}

func (u *Unreadable) Error() string { return u.Message }

func (u *Unreadable) Unwrap() error { return problem.New(problem.Invalid, "%s", u.Message) }
