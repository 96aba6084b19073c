// Package figures lays out the live figures, and holds the controls that they share.
// static/js/live.js sends a figure's form on every change and morphs the answer into place.
package figures

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"svdlab/internal/explore"
	"svdlab/internal/markup"
	"svdlab/internal/problem"
	"svdlab/views"
)

// Figure is one live figure.
type Figure struct {
	Name  string // in its address, and in a lesson's ::figure line
	Title string
	Hint  string // what to do with it, in a line of Markdown
	body  func(context.Context, *explore.Input) (templ.Component, error)
}

// define joins a figure's arithmetic to its layout.
func define[T any](name, title, hint string, compute func(context.Context, *explore.Input) (T, error), layout func(T) templ.Component) *Figure {
	return &Figure{name, title, hint, func(ctx context.Context, in *explore.Input) (templ.Component, error) {
		values, err := compute(ctx, in)
		if err != nil {
			return nil, err
		}
		return layout(values), nil
	}}
}

// All lists the figures in the order of the course.
func All() []*Figure { return slices.Concat(foundations, applications) }

// Named returns a figure, or a problem of kind NotFound.
func Named(name string) (*Figure, error) {
	var names []string
	for _, f := range All() {
		if f.Name == name {
			return f, nil
		}
		names = append(names, f.Name)
	}
	return nil, problem.New(problem.NotFound, "There is no figure named %q. The figures are %s.", name, strings.Join(names, ", "))
}

// Check reports an unknown figure, or a mistake in its parameters, without computing it.
func Check(name string, values url.Values) error {
	f, err := Named(name)
	if err != nil {
		return err
	}
	return explore.Check(values, func(in *explore.Input) error {
		_, err := f.body(context.Background(), in)
		return err
	})
}

// Drawn is a figure in one state.
type Drawn struct {
	*Figure
	State    string // as a query string
	contents templ.Component
}

// Draw computes the figure for its input.
func (f *Figure) Draw(ctx context.Context, in *explore.Input) (*Drawn, error) {
	contents, err := f.body(ctx, in)
	return &Drawn{Figure: f, State: in.State(), contents: contents}, err
}

// path returns the address of the figure in its state.
func (d *Drawn) path() string {
	return strings.TrimSuffix("/figures/"+d.Name+"?"+d.State, "?")
}

// Meta describes a page that holds figures.
func Meta(title string, scripts ...string) views.Meta {
	return views.Meta{
		Title: title, Section: "/lessons",
		Styles:  []string{"plot", "live", "figures", "applications", "lesson"},
		Scripts: append([]string{"live", "figure-upload"}, scripts...),
	}
}

// tex typesets a formula in the line.
func tex(formula string) templ.Component { return templ.Raw(markup.Math(formula, false)) }

// prose sets a line of our own Markdown. Never pass it a reader's text.
func prose(markdown string) templ.Component { return templ.Raw(markup.Inline(markdown)) }

// Range is the way in which a slider is shown.
type Range struct {
	Label  string  // a line of Markdown
	Shown  string  // the value as the reader sees it; the plain number when empty
	Stride float64 // when set, this is the control that a clicker steps, by this much
	Play   float64 // when set, a button plays the whole range in this many seconds
}

func (r Range) shown(s explore.Slider) string {
	if r.Shown != "" {
		return r.Shown
	}
	return strings.ReplaceAll(explore.Plain(s.Value), "-", "−")
}
