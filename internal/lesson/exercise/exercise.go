// Package exercise reads exercises from files, draws their variants and checks answers by property.
//
// The three stages are kept apart. Drawing turns a file and a seed into a Variant. Reading turns a
// student's text into an answer, and knows nothing of the key. Judging sees answers, never text.
package exercise

import (
	"errors"
	"math"
	"strings"

	"svdlab/internal/lesson/exercise/recipe"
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

	path      string
	file      *exerciseFile
	catalogue *Catalogue
}

// Variant is an exercise with its numbers drawn. It is safe for concurrent use.
type Variant struct {
	Exercise *Exercise
	Seed     uint64

	scope *recipe.Scope
	parts []drawnPart
}

// drawnPart is a part of one variant. There is an implementation for each family of kinds.
type drawnPart interface {
	// show adds the part's letters, options or steps to what the student sees.
	show(*Part)
	// read parses a student's text.
	read(text string) (answer, *Unreadable)
	// judge grades an answer. The scope holds the variant's names and the student's numbers.
	judge(a answer, scope *recipe.Scope) finding
	// key spells a right answer, with each number written by the given function.
	key(write func(float64) string) string
	// slips spells the wrong answers that the author foresaw.
	slips() []slip
	// reveal states the right answer, for the end of the solution.
	reveal() []prose
}

// slip is a foreseen wrong answer to one part.
type slip struct {
	text    string
	mistake string // the name under which it must fail, if it has one
	line    int
}

// Variant draws the variant for a seed. The upload is nil unless the exercise is about one.
func (e *Exercise) Variant(seed uint64, upload *Upload) (_ *Variant, err error) {
	defer catch(e.path, &err)
	v := &Variant{Exercise: e, Seed: seed, scope: recipe.NewScope(nil)}
	if e.AboutUpload {
		if upload == nil {
			return nil, problem.New(problem.Invalid, "This exercise is about your own picture or table. Choose one first.")
		}
		v.scope = upload.scope()
	}
	if draw := e.file.Draw; draw.given() {
		v.scope, err = draw.form.Run(v.scope, recipe.NewRandom(seed, e.ID))
		if e.AboutUpload && errors.Is(err, recipe.ErrNeverMet) {
			return nil, problem.New(problem.Invalid, "%s", strings.TrimSpace(e.file.Upload.text))
		}
		must(draw.line, err)
	}
	for i := range e.file.Parts {
		spec := &e.file.Parts[i]
		v.parts = append(v.parts, drawPart(spec, v.scope, recipe.NewRandom(seed, e.ID+" "+spec.ID.text)))
	}
	return v, nil
}

func drawPart(spec *partSpec, scope *recipe.Scope, random *recipe.Random) drawnPart {
	switch kind := spec.kind(); {
	case kind.numeric():
		return drawNumeric(spec, scope)
	case kind.symbolic():
		return drawSymbolic(spec, scope)
	case kind == Matching:
		return drawMatching(spec, scope, random)
	case kind == Proof:
		return drawProof(spec, scope, random)
	}
	return drawChoice(spec, scope, random)
}

// scope names what an exercise may ask about. Each σᵢ is the root of the channels' summed squares,
// so that tail sums of it are the lab's, which run over the channels.
func (u *Upload) scope() *recipe.Scope {
	sigma := make([]float64, min(u.Rows, u.Cols))
	for _, channel := range u.Sigma {
		for i, s := range channel {
			sigma[i] = math.Hypot(sigma[i], s)
		}
	}
	return recipe.NewScope(map[string]recipe.Value{
		"N": recipe.Scalar(float64(u.Rows)), "n": recipe.Scalar(float64(u.Cols)),
		"channels": recipe.Scalar(float64(len(u.Sigma))), "s": recipe.Column(sigma),
	})
}
