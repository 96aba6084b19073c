package lesson

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"svdlab/internal/explore"
	"svdlab/internal/markup"
)

// source is one lesson's file, while it is read.
type source struct {
	file, text string
	lesson     *Lesson
	known      Known
	course     *Course
	mistakes   []error
}

func (s *source) check(line int, err error) {
	if err != nil {
		s.mistakes = append(s.mistakes, fmt.Errorf("%s:%d: %w", s.file, line, err))
	}
}

// read fills in the lesson, and returns its mistakes.
func (s *source) read() []error {
	lines := strings.SplitN(strings.TrimPrefix(s.text, "\uFEFF")+"\n\n\n", "\n", 4)
	title, hasTitle := strings.CutPrefix(lines[0], "# ")
	question, hasQuestion := strings.CutPrefix(lines[2], "> ")
	if !hasTitle || strings.TrimSpace(lines[1]) != "" || !hasQuestion {
		s.check(1, errors.New(`start with "# Title", a blank line, and "> The question that the lesson answers"`))
		return s.mistakes
	}
	s.lesson.Title, s.lesson.Question = strings.TrimSpace(title), strings.TrimSpace(question)

	doc, err := markup.Parse("\n\n\n" + lines[3]) // blank lines keep the numbering
	if mistake, ok := errors.AsType[*markup.Error](err); ok {
		s.check(mistake.Line, errors.New(mistake.Message))
		return s.mistakes
	} else if err != nil {
		return []error{err}
	}
	for i, html := range doc.HTML {
		s.lesson.Blocks = append(s.lesson.Blocks, &Block{HTML: html})
		if i < len(doc.Directives) {
			block, err := s.place(doc.Directives[i])
			s.check(doc.Directives[i].Line, err)
			s.lesson.Blocks = append(s.lesson.Blocks, block)
		}
	}
	for _, link := range doc.Links {
		s.check(link.Line, s.follow(link.Destination))
	}
	return s.mistakes
}

// place reads a directive.
func (s *source) place(d markup.Directive) (*Block, error) {
	words := strings.Fields(d.Text)
	switch {
	case d.Name == "exercise" && len(words) == 1:
		if slices.ContainsFunc(s.lesson.Blocks, func(b *Block) bool { return b.Exercise == words[0] }) {
			return &Block{}, fmt.Errorf("the exercise %s is in this lesson already", words[0])
		}
		return &Block{Exercise: words[0]}, s.known.Exercise(words[0])
	case d.Name == "figure" && len(words) >= 1:
		block := &Block{Figure: words[0], State: url.Values{}}
		for _, word := range words[1:] {
			name, value, ok := strings.Cut(word, "=")
			if !ok || block.State.Has(name) {
				return block, fmt.Errorf("at %q: give each parameter once, as name=value with no spaces", word)
			}
			block.State.Set(name, value)
		}
		return block, s.known.Figure(block.Figure, block.State)
	}
	return &Block{}, errors.New(`a directive is "::figure name key=value …" or "::exercise id"`)
}

// sitePages are the addresses without a name in them that a lesson may link to.
var sitePages = []string{"/", "/lessons", "/exercises", "/reference", "/progress", "/join"}

// follow checks that a link leads somewhere, as far as that can be known at start.
func (s *source) follow(destination string) error {
	link, err := url.Parse(destination)
	if err != nil {
		return err
	}
	if link.Scheme != "" || strings.HasPrefix(destination, "#") {
		return nil
	}
	area, name, _ := strings.Cut(strings.TrimPrefix(link.Path, "/"), "/")
	switch {
	case link.Host != "" || !strings.HasPrefix(link.Path, "/"):
		return fmt.Errorf("the link %q must start with / or https://", destination)
	case slices.Contains(sitePages, link.Path), area == "lab" && name != "":
		return nil
	case area == "lessons":
		_, err := s.course.Get(name)
		return err
	case area == "exercises":
		return s.known.Exercise(name)
	case area == "figures":
		state, err := explore.ParseState(link.RawQuery)
		state.Del("present")
		return errors.Join(err, s.known.Figure(name, state))
	}
	return fmt.Errorf("the link %q leads to no page of the site", destination)
}
