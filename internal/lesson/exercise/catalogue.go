package exercise

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"svdlab/internal/problem"
)

// Catalogue holds the exercises and the mistakes that they name.
type Catalogue struct {
	exercises map[string]*Exercise
	ordered   []*Exercise
	mistakes  map[string]*Mistake
}

const mistakesFile = "exercises/mistakes.yaml"

// Load reads exercises/*.yaml from each content folder in turn. An exercise in a later folder
// replaces an earlier one with the same ID, and is tried on one seed, since no test has seen it.
// The error names the file and line of every fault found.
func Load(folders ...fs.FS) (*Catalogue, error) {
	c := &Catalogue{exercises: map[string]*Exercise{}, mistakes: map[string]*Mistake{}}
	var errs []error
	for i, folder := range folders {
		paths, err := fs.Glob(folder, "exercises/[^.]*.y*ml")
		errs = append(errs, err)
		for _, name := range paths {
			errs = append(errs, c.read(folder, name, i > 0))
		}
	}
	c.ordered = slices.SortedFunc(maps.Values(c.exercises), func(a, b *Exercise) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.file.Order, math.MaxInt), cmp.Or(b.file.Order, math.MaxInt)), cmp.Compare(a.ID, b.ID))
	})
	for _, e := range c.ordered {
		errs = append(errs, e.checkMistakeIDs())
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Catalogue) read(folder fs.FS, name string, untested bool) (err error) {
	defer catch(name, &err)
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return err
	}
	if name == mistakesFile {
		var specs []misconceptionSpec
		decode(data, &specs)
		c.define(specs)
		return nil
	}
	var f exerciseFile
	decode(data, &f)
	f.compile()
	if base := path.Base(name); strings.TrimSuffix(base, path.Ext(base)) != f.ID.text {
		failAt(f.ID.line, "the file of the exercise %q must be named %s.yaml", f.ID.text, f.ID.text)
	}
	c.define(f.Misconceptions)
	e := &Exercise{
		ID: f.ID.text, Title: f.Title.text, Summary: strings.TrimSpace(f.Summary.text),
		Outcome: int(f.Outcome.text[0] - '0'), Level: Level(f.Level.text), Lesson: f.Lesson.text,
		AboutUpload: f.Upload.given(), path: name, file: &f, catalogue: c,
	}
	c.exercises[e.ID] = e
	if untested {
		return e.tryOnce()
	}
	return nil
}

func decode(data []byte, into any) {
	err := yaml.Load(data, into, yaml.WithKnownFields())
	if at, ok := errors.AsType[*yaml.LoadError](err); ok {
		// The library goes on to name a Go type, which means nothing to an author.
		message, _, _ := strings.Cut(at.Message, " in type ")
		failAt(max(1, at.Mark.Line), "%s", message)
	}
	must(1, err)
}

func (c *Catalogue) define(specs []misconceptionSpec) {
	for _, m := range specs {
		require(max(m.ID.line, m.Title.line), map[string]word{"id": m.ID, "title": m.Title, "lesson": m.Lesson, "explanation": m.Explanation})
		requireID(m.ID)
		requireID(m.Lesson)
		html := prose{markdown: m.Explanation.text, line: m.Explanation.line}.html()
		c.mistakes[m.ID.text] = &Mistake{ID: m.ID.text, Title: m.Title.text, Explanation: plain(html), ExplanationHTML: html, Lesson: m.Lesson.text}
	}
}

func (e *Exercise) checkMistakeIDs() error {
	for i := range e.file.Parts {
		for _, id := range e.file.Parts[i].mistakeIDs() {
			if e.catalogue.Mistake(id.text) == nil {
				return fmt.Errorf("%s:%d: there is no mistake %q; define it under misconceptions", e.path, id.line, id.text)
			}
		}
	}
	return nil
}

// CheckLessons reports each exercise or mistake that sends students to a lesson that does not exist.
func (c *Catalogue) CheckLessons(exists func(slug string) bool) error {
	var errs []error
	for _, e := range c.ordered {
		if !exists(e.Lesson) {
			errs = append(errs, fmt.Errorf("%s:%d: there is no lesson %q", e.path, e.file.Lesson.line, e.Lesson))
		}
	}
	for _, m := range c.Mistakes() {
		if !exists(m.Lesson) {
			errs = append(errs, fmt.Errorf("the misconception %s: there is no lesson %q", m.ID, m.Lesson))
		}
	}
	return errors.Join(errs...)
}

// All lists the exercises in teaching order.
func (c *Catalogue) All() []*Exercise { return slices.Clone(c.ordered) }

// Get returns an exercise, or a problem of kind NotFound.
func (c *Catalogue) Get(id string) (*Exercise, error) {
	e, ok := c.exercises[id]
	if !ok {
		return nil, problem.New(problem.NotFound, "There is no exercise with that name. Choose one from the list of exercises.")
	}
	return e, nil
}

// Mistake returns the mistake with the given ID, or nil.
func (c *Catalogue) Mistake(id string) *Mistake { return c.mistakes[id] }

// Mistakes lists every mistake, by ID.
func (c *Catalogue) Mistakes() []*Mistake {
	return slices.SortedFunc(maps.Values(c.mistakes), func(a, b *Mistake) int { return cmp.Compare(a.ID, b.ID) })
}
