// Package lesson loads the course's lessons from Markdown files, and checks everything that they refer to.
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"

	"svdlab/internal/problem"
)

// Lesson is one page of the course.
type Lesson struct {
	Slug     string
	Number   int // its place in the course, from 1
	Title    string
	Question string // what it sets out to answer, in plain text
	Blocks   []*Block

	order float64 // the number that its file's name starts with
}

// Block is a piece of a lesson: prose, a figure or an exercise.
type Block struct {
	HTML     string // prose, in which a link within the site starts with href="/
	Figure   string
	State    url.Values // the figure's parameters
	Exercise string
}

// Known tells whether the things that a lesson places or links to exist.
type Known struct {
	Figure   func(name string, state url.Values) error
	Exercise func(id string) error
}

// Course is the lessons in order.
type Course struct {
	Lessons []*Lesson
}

var fileName = regexp.MustCompile(`^(\d+(?:\.\d+)?)-([a-z0-9]+(?:-[a-z0-9]+)*)\.md$`)

// Load reads lessons/*.md from each content folder in turn. A lesson replaces one of the same slug
// from an earlier folder. The error lists each broken file's mistakes, by file and line.
func Load(known Known, folders ...fs.FS) (*Course, error) {
	course := &Course{}
	var sources []*source
	var mistakes []error
	for _, folder := range folders {
		files, err := fs.Glob(folder, "lessons/[^.]*.md")
		if err != nil {
			return nil, err
		}
		taken := map[string]string{}
		for _, file := range files {
			name := fileName.FindStringSubmatch(path.Base(file))
			if name == nil {
				mistakes = append(mistakes, fmt.Errorf("%s: name the file with its place and its slug, as in 09-my-lesson.md", file))
				continue
			}
			if other, ok := taken[name[2]]; ok {
				mistakes = append(mistakes, fmt.Errorf("%s: %s has the same slug", file, other))
			}
			taken[name[2]] = file
			text, err := fs.ReadFile(folder, file)
			if err != nil {
				return nil, err
			}
			lesson := &Lesson{Slug: name[2]}
			lesson.order, _ = strconv.ParseFloat(name[1], 64)
			course.Lessons = append(slices.DeleteFunc(course.Lessons, func(l *Lesson) bool { return l.Slug == lesson.Slug }), lesson)
			sources = append(sources, &source{file: file, text: string(text), lesson: lesson, known: known, course: course})
		}
	}
	for _, s := range sources { // only now is every slug known that a link may name
		mistakes = append(mistakes, s.read()...)
	}
	slices.SortStableFunc(course.Lessons, func(a, b *Lesson) int { return cmp.Compare(a.order, b.order) })
	for i, lesson := range course.Lessons {
		lesson.Number = i + 1
	}
	return course, errors.Join(mistakes...)
}

// Get returns a lesson, or a problem of kind NotFound.
func (c *Course) Get(slug string) (*Lesson, error) {
	for _, lesson := range c.Lessons {
		if lesson.Slug == slug {
			return lesson, nil
		}
	}
	return nil, problem.New(problem.NotFound, "There is no lesson named %q.", slug)
}

// Around returns the lessons before and after one. At an end of the course, one of them is nil.
func (c *Course) Around(lesson *Lesson) (previous, next *Lesson) {
	if lesson.Number > 1 {
		previous = c.Lessons[lesson.Number-2]
	}
	if lesson.Number < len(c.Lessons) {
		next = c.Lessons[lesson.Number]
	}
	return previous, next
}
