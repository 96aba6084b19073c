package exercise

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"svdlab/internal/expr"
	"svdlab/internal/lesson/exercise/recipe"
	"svdlab/internal/markup"
	"svdlab/internal/problem"
)

// answer is what a student's text was understood to say.
type answer struct {
	value    recipe.Value // number, vector or matrix
	formulas []*expr.Expr // one, or two for a shape
	rounded  bool         // a formula has a decimal in it
	picks    []int        // places of options or steps
	fillings []answer     // for each step picked, what fills its blank
	tex      string       // the preview
}

const maxAnswerLength = 4000 // characters

func unreadable(position int, format string, args ...any) *Unreadable {
	return &Unreadable{Position: position, Message: fmt.Sprintf(format, args...)}
}

// unparsed turns a parser's error into ours.
func unparsed(err error) *Unreadable {
	if at, ok := errors.AsType[*expr.Error](err); ok {
		return unreadable(at.Position, "%s", at.Message)
	}
	return unreadable(0, "%s", err)
}

// after moves u's position along by the text that came before the piece being read.
func (u *Unreadable) after(before string) *Unreadable {
	u.Position = max(u.Position, 1) + utf8.RuneCountInString(before)
	return u
}

func (u *Unreadable) Error() string { return u.Unwrap().Error() }

// Unwrap returns a problem whose message also says which part is meant, and where.
func (u *Unreadable) Unwrap() error {
	if u.Position == 0 {
		return problem.New(problem.Invalid, "Part %s: %s", u.Part, u.Message)
	}
	return problem.New(problem.Invalid, "Part %s, character %d: %s", u.Part, u.Position, u.Message)
}

func (v *Variant) read(part int, text string) (a answer, u *Unreadable) {
	switch {
	case strings.TrimSpace(text) == "":
		u = unreadable(0, "This part has no answer yet.")
	case utf8.RuneCountInString(text) > maxAnswerLength:
		u = unreadable(0, "An answer can have at most %d characters.", maxAnswerLength)
	default:
		a, u = v.parts[part].read(text)
	}
	if u != nil {
		u.Part = v.Exercise.file.Parts[part].ID.text
	}
	return a, u
}

// Preview typesets what a part's answer is understood to say, as inline HTML. It is empty for
// options; for a proof it shows the last step's typed blank. When the text cannot be read, the error is an *Unreadable.
func (v *Variant) Preview(part, text string) (string, error) {
	at := slices.IndexFunc(v.Exercise.file.Parts, func(p partSpec) bool { return p.ID.text == part })
	if at < 0 {
		return "", problem.New(problem.NotFound, "This exercise has no part of that name.")
	}
	a, u := v.read(at, text)
	switch {
	case u != nil:
		return "", u
	case a.tex == "":
		return "", nil
	}
	return markup.Math(a.tex, false)
}
