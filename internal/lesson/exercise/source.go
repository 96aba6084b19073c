package exercise

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v4"

	"svdlab/internal/lesson/exercise/recipe"
	"svdlab/internal/markup"
)

// fault is an author's error at a line of an exercise file. It unwinds by panic, and every exported
// method turns it into an error that names the file.
type fault struct {
	line int
	err  error
}

func failAt(line int, format string, args ...any) { panic(fault{line, fmt.Errorf(format, args...)}) }

// must raises err, if there is one, at the line within a field that it points to.
func must(line int, err error) {
	if err == nil {
		return
	}
	if within, ok := errors.AsType[*recipe.LineError](err); ok {
		line += within.Line
	} else if within, ok := errors.AsType[*markup.Error](err); ok {
		line, err = line+within.Line-1, errors.New(within.Message)
	}
	panic(fault{line, err})
}

func catch(path string, err *error) {
	switch r := recover().(type) {
	case nil:
	case fault:
		*err = fmt.Errorf("%s:%d: %w", path, r.line, r.err)
	default:
		panic(r)
	}
}

// word is a field of an exercise file as written. Its line is 0 when the field is absent.
type word struct {
	text string
	line int
}

func (w *word) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.ScalarNode {
		failAt(node.Line, "one value is needed here; put it in quotes if it starts with [ or {, or holds a colon")
	}
	*w = word{node.Value, node.Line}
	if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		w.line++
	}
	return nil
}

func (w word) given() bool { return w.line > 0 }

// parsed is a field in one of the recipe language's forms.
type parsed[T any] struct {
	word
	form T
}

func (p *parsed[T]) decode(node *yaml.Node, parse func(string) (T, error)) error {
	err := p.UnmarshalYAML(node)
	p.compile(parse)
	return err
}

func (p *parsed[T]) compile(parse func(string) (T, error)) {
	var err error
	p.form, err = parse(p.text)
	must(p.line, err)
}

type script struct{ parsed[*recipe.Script] }

func (s *script) UnmarshalYAML(node *yaml.Node) error { return s.decode(node, recipe.ParseScript) }

type expression struct{ parsed[*recipe.Expr] }

func (e *expression) UnmarshalYAML(node *yaml.Node) error { return e.decode(node, recipe.Parse) }

func (e expression) value(scope *recipe.Scope) recipe.Value {
	v, err := e.form.Eval(scope)
	must(e.line, err)
	if len(v.Cells) == 0 {
		failAt(e.line, "a number or matrix is needed here")
	}
	return v
}

// holds evaluates a condition, which has the given value when the field is absent.
func (e expression) holds(scope *recipe.Scope, absent bool) bool {
	if !e.given() {
		return absent
	}
	return e.value(scope).Holds()
}

// holdsFor evaluates a condition on a student's answers, whose shapes may make it meaningless.
func (e expression) holdsFor(answers *recipe.Scope) bool {
	v, err := e.form.Eval(answers)
	return err == nil && v.Holds()
}

type template struct{ parsed[*recipe.Template] }

func (t *template) UnmarshalYAML(node *yaml.Node) error { return t.decode(node, recipe.ParseTemplate) }

func (t template) fill(scope *recipe.Scope) prose {
	if !t.given() {
		return prose{}
	}
	markdown, exhibits, err := t.form.Fill(scope)
	must(t.line, err)
	return prose{markdown, exhibits, t.line}
}

// keySource is a right or wrong answer as the author writes it: an expression when the part is
// numeric, and otherwise what a student would type, as a template.
type keySource struct {
	word
	numeric expression
	typed   template
}

func (k *keySource) compile(kind Kind) {
	if kind.numeric() {
		k.numeric.word = k.word
		k.numeric.compile(recipe.Parse)
	} else {
		k.typed.word = k.word
		k.typed.compile(recipe.ParseTemplate)
	}
}

// checkCall names a built-in property check and its arguments.
type checkCall struct {
	word
	name string
	args []expression
}

func (c *checkCall) UnmarshalYAML(node *yaml.Node) error {
	err := c.word.UnmarshalYAML(node)
	name, args, parseErr := recipe.ParseCall(c.text)
	must(c.line, parseErr)
	c.name = name
	for _, arg := range args {
		c.args = append(c.args, expression{parsed[*recipe.Expr]{c.word, arg}})
	}
	return err
}
