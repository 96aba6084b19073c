// Package explore is the arithmetic of the live figures. A figure is a function from the state in
// its URL to typed values, which a component in views/figures lays out:
//
//	func Example(ctx context.Context, in *Input) (*ExampleView, error) {
//		v := &ExampleView{Rank: in.Int("rank", 0, 5, 2)} // name, least, most, default
//		if err := in.Done(); err != nil {
//			return nil, err
//		}
//		… compute and plot …
//	}
//
// Reading a parameter declares it, so there is no second list of parameters to keep in step.
package explore

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"svdlab/internal/expr"
	"svdlab/internal/lab"
	"svdlab/internal/problem"
)

// FieldError is a value that a control cannot take. It unwraps to a problem of kind Invalid.
type FieldError struct {
	Field   string `json:"field"` // a parameter's name, or name.row.column for an entry of a matrix
	Message string `json:"message"`
}

func (e *FieldError) Error() string { return e.Message }

func (e *FieldError) Unwrap() error { return &problem.Error{Kind: problem.Invalid, Message: e.Message} }

// Input hands a figure its parameters, and keeps the first mistake among them.
type Input struct {
	Lab     *lab.Lab                 // for samples and uploads; nil while a figure is only being checked
	Uploads func() ([]Option, error) // lists the reader's own pictures; nil when the figure is drawn for everyone

	values   url.Values
	checking bool
	names    []string          // the parameters read so far
	now      map[string]string // the value of each
	state    url.Values        // those that differ from their defaults
	err      error
}

// NewInput reads the state of a request. It ignores parameters that the figure does not have.
func NewInput(values url.Values) *Input {
	return &Input{values: values, now: map[string]string{}, state: url.Values{}}
}

// ParseState reads a query string. Unlike url.ParseQuery it takes a bare semicolon, which ends a row of a matrix.
func ParseState(query string) (url.Values, error) {
	values, err := url.ParseQuery(strings.ReplaceAll(query, ";", "%3B"))
	if err != nil {
		return nil, problem.New(problem.Invalid, "The figure’s address is damaged: %v.", err)
	}
	return values, nil
}

var errChecked = errors.New("the parameters are sound")

// Check runs a figure only as far as its call of Done. It is strict, for the sake of a lesson's
// author: an unknown parameter, or a number outside its slider, is a mistake.
func Check(values url.Values, figure func(*Input) error) error {
	in := NewInput(values)
	in.checking = true
	if err := figure(in); !errors.Is(err, errChecked) {
		return err
	}
	return nil
}

// Done ends the reading of parameters. A figure returns its error at once, before any real work.
func (in *Input) Done() error {
	if in.err != nil || !in.checking {
		return in.err
	}
	for _, name := range slices.Sorted(maps.Keys(in.values)) {
		if !slices.Contains(in.names, name) {
			return fmt.Errorf("unknown parameter %q; the figure takes %s", name, strings.Join(in.names, ", "))
		}
	}
	return errChecked
}

// State returns the shortest query string that gives the same figure.
func (in *Input) State() string {
	return strings.NewReplacer("%2C", ",", "%2F", "/").Replace(in.state.Encode())
}

// Fail records that a field's value cannot be used. Done returns the first such mistake.
func (in *Input) Fail(field, format string, args ...any) {
	if in.err == nil {
		in.err = &FieldError{Field: field, Message: fmt.Sprintf(format, args...)}
	}
}

// text declares a parameter and returns what was given for it.
func (in *Input) text(name, fallback string) string {
	in.names = append(in.names, name)
	if in.values.Has(name) {
		return in.values.Get(name)
	}
	return fallback
}

func (in *Input) keep(name, text, fallback string) {
	in.now[name] = text
	in.state.Del(name)
	if text != fallback {
		in.state.Set(name, text)
	}
}

// Slider is a number in a range.
type Slider struct {
	Name                  string
	Min, Max, Step, Value float64
}

// Int returns the value of a slider of whole numbers.
func (s Slider) Int() int { return int(s.Value) }

// Int reads a whole number. See Number.
func (in *Input) Int(name string, least, most, fallback int) Slider {
	return in.Number(name, float64(least), float64(most), 1, float64(fallback))
}

// Number reads a slider. Its value goes to the nearest step in the range, as the browser's does,
// so one slider's range may depend on another's value.
func (in *Input) Number(name string, least, most, step, fallback float64) Slider {
	text := in.text(name, Plain(fallback))
	value, err := expr.Number(text)
	if err != nil {
		in.Fail(name, "The value of %s must be a number from %s to %s.", name, Plain(least), Plain(most))
	} else if in.checking && in.values.Has(name) && (value < least || value > most) {
		in.Fail(name, "The value of %s must be from %s to %s.", name, Plain(least), Plain(most))
	}
	value = max(least, min(most, least+step*math.Round((value-least)/step)))
	value = math.Round(value*1e9)/1e9 + 0 // 0.3, not 0.30000000000000004; and never −0
	in.keep(name, Plain(value), Plain(fallback))
	return Slider{Name: name, Min: least, Max: most, Step: step, Value: value}
}

// Plain writes a number as a form field or an address holds it.
func Plain(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// Option is one value of a Choice, with the words that the reader sees.
type Option struct{ Value, Label string }

// Choice is one of a few named options.
type Choice struct {
	Name    string
	Value   string
	Options []Option
}

// Choice reads one of the options. The first is the default.
func (in *Input) Choice(name string, options ...Option) Choice {
	value := in.text(name, options[0].Value)
	var allowed []string
	for _, option := range options {
		allowed = append(allowed, option.Value)
	}
	if !slices.Contains(allowed, value) {
		in.Fail(name, "The value of %s must be one of %s.", name, strings.Join(allowed, ", "))
		value = allowed[0]
	}
	in.keep(name, value, allowed[0])
	return Choice{Name: name, Value: value, Options: options}
}

// Preset is a button that sets some parameters and leaves the others.
type Preset struct {
	Label   string
	State   string // a query string, such as "x=1,1;0,1&rank=1"
	Current bool   // the figure is in that state now
}

// Preset makes a preset. Call it after reading the parameters that it sets.
func (in *Input) Preset(label, state string) Preset {
	wanted, err := ParseState(state)
	current := err == nil
	for name := range wanted {
		current = current && in.now[name] == wanted.Get(name)
	}
	return Preset{Label: label, State: state, Current: current}
}
