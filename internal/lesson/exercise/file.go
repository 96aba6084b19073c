package exercise

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// exerciseFile is the YAML form of an exercise. docs/authoring.md describes each field.
type exerciseFile struct {
	ID, Title, Summary, Outcome, Level, Lesson word
	Order                                      int
	Upload                                     word
	Draw                                       script
	Given                                      []expression
	Prompt                                     template
	Parts                                      []partSpec
	Hints                                      []template
	Solution                                   template
	Misconceptions                             []misconceptionSpec
}

type misconceptionSpec struct{ ID, Title, Lesson, Explanation word }

// partSpec is a part, or the blank in a step of a proof.
type partSpec struct {
	ID, Kind word
	Label    template

	Key      keySource
	Mistakes []mistakeSpec

	Check   checkCall
	Needs   []needSpec
	Several bool

	Letters word
	Where   map[string]word

	Options []optionSpec
	Pairs   []pairSpec
	Show    int

	Steps []stepSpec
	Goal  word

	letters letters
	given   []expression // the exercise's
}

type needSpec struct {
	That expression
	Else template
}

type mistakeSpec struct {
	ID       word
	Answer   keySource
	When, If expression
	Why      template
}

type optionSpec struct {
	Text, Why   template
	Right, When expression
	Mistake     word
}

type pairSpec struct{ Item, Match, Why template }

type stepSpec struct {
	ID, Mistake       word
	Text, Gives, Flaw template
	After             []word
	Blank             *partSpec
}

var (
	idPattern     = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	partIDPattern = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)
)

// require fails at line unless each named field is present.
func require(line int, fields map[string]word) {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if strings.TrimSpace(fields[name].text) == "" {
			failAt(max(line, 1), "%s is missing", name)
		}
	}
}

func requireID(id word) {
	if !idPattern.MatchString(id.text) {
		failAt(id.line, "%q must be lower-case letters and digits, joined by hyphens", id.text)
	}
}

// compile checks all that can be checked without drawing a variant.
func (f *exerciseFile) compile() {
	require(1, map[string]word{
		"id": f.ID, "title": f.Title, "summary": f.Summary, "outcome": f.Outcome, "level": f.Level,
		"lesson": f.Lesson, "prompt": f.Prompt.word, "solution": f.Solution.word,
	})
	requireID(f.ID)
	requireID(f.Lesson)
	switch {
	case !slices.Contains([]string{"1", "2", "3"}, f.Outcome.text):
		failAt(f.Outcome.line, "the outcome is 1, 2 or 3")
	case !slices.Contains([]Level{WarmUp, Core, Hard}, Level(f.Level.text)):
		failAt(f.Level.line, "the level is %s, %s or %s", WarmUp, Core, Hard)
	case len(f.Parts) == 0:
		failAt(1, "parts is missing")
	}
	for _, name := range f.Given {
		require(name.line, map[string]word{"an entry of given": name.word})
	}
	for i := range f.Parts {
		p := &f.Parts[i]
		require(max(p.ID.line, p.Kind.line), map[string]word{"id": p.ID, "label": p.Label.word})
		if !partIDPattern.MatchString(p.ID.text) || slices.ContainsFunc(f.Parts[:i], func(q partSpec) bool { return q.ID.text == p.ID.text }) {
			failAt(p.ID.line, "each part needs an id of its own, made of letters, digits and _")
		}
		p.given = f.Given
		p.compile(p.ID.line)
	}
}

func (k Kind) numeric() bool  { return k == Number || k == Vector || k == Matrix }
func (k Kind) symbolic() bool { return k == Shape || k == Formula || k == Growth }

func (p *partSpec) kind() Kind { return Kind(p.Kind.text) }

func (p *partSpec) compile(line int) {
	require(line, map[string]word{"kind": p.Kind})
	kind := p.kind()
	switch {
	case kind.numeric() || kind.symbolic():
		p.compileTyped()
	case kind == Choice || kind == Choices:
		requireCount(p.Kind.line, "options", len(p.Options))
		for _, o := range p.Options {
			require(max(o.Text.line, p.Kind.line), map[string]word{"text": o.Text.word})
		}
	case kind == Matching:
		requireCount(p.Kind.line, "pairs", len(p.Pairs))
		for _, pair := range p.Pairs {
			require(max(pair.Item.line, p.Kind.line), map[string]word{"item": pair.Item.word, "match": pair.Match.word})
		}
	case kind == Proof:
		p.compileProof()
	default:
		failAt(p.Kind.line, "the kind is number, vector, matrix, shape, formula, growth, choice, choices, matching or proof")
	}
	p.refuseIdleFields()
}

// refuseIdleFields catches a field that the part's kind would silently ignore.
func (p *partSpec) refuseIdleFields() {
	kind := p.kind()
	for _, group := range []struct {
		fields        string
		present, used bool
	}{
		{"key or mistakes", p.Key.given() || len(p.Mistakes) > 0, kind.numeric() || kind.symbolic()},
		{"check, needs or several", p.Check.given() || len(p.Needs) > 0 || p.Several, kind.numeric()},
		{"if", slices.ContainsFunc(p.Mistakes, func(m mistakeSpec) bool { return m.If.given() }), kind.numeric()},
		{"letters or where", p.Letters.given() || len(p.Where) > 0, kind.symbolic()},
		{"options", len(p.Options) > 0, kind == Choice || kind == Choices},
		{"pairs", len(p.Pairs) > 0, kind == Matching},
		{"show", p.Show != 0, kind == Choice || kind == Choices || kind == Matching},
		{"steps or goal", len(p.Steps) > 0 || p.Goal.given(), kind == Proof},
	} {
		if group.present && !group.used {
			failAt(p.Kind.line, "a %s part has no use for %s", kind, group.fields)
		}
	}
	if p.Show < 0 || p.Show == 1 {
		failAt(p.Kind.line, "show must be at least 2")
	}
}

func requireCount(line int, field string, count int) {
	if count < 2 || count > len(alphabet) {
		failAt(line, "%s must list from 2 to %d entries", field, len(alphabet))
	}
}

func (p *partSpec) compileTyped() {
	require(p.Kind.line, map[string]word{"key": p.Key.word})
	p.Key.compile(p.kind())
	for i := range p.Mistakes {
		m := &p.Mistakes[i]
		require(max(m.ID.line, m.Answer.line, p.Kind.line), map[string]word{"answer": m.Answer.word, "why": m.Why.word})
		m.Answer.compile(p.kind())
	}
	for _, need := range p.Needs {
		require(max(need.That.line, p.Kind.line), map[string]word{"that": need.That.word, "else": need.Else.word})
	}
	if p.Several && len(p.Needs) == 0 {
		failAt(p.Kind.line, "several: true would accept any answer without needs")
	}
	if p.Check.given() {
		p.Check.verify()
	}
	if p.kind().symbolic() {
		p.letters = parseLetters(p.Letters, p.Where)
	}
}

func (p *partSpec) compileProof() {
	requireCount(p.Kind.line, "steps", len(p.Steps))
	sound := map[string]bool{}
	for _, step := range p.Steps {
		line := max(step.Text.line, p.Kind.line)
		require(line, map[string]word{"text": step.Text.word})
		if step.Blank != nil {
			step.Blank.compile(line)
			if kind := step.Blank.kind(); kind != Choice && !kind.symbolic() {
				failAt(step.Blank.Kind.line, "a blank is a choice, formula, growth or shape")
			}
		}
		if strings.Contains(step.Text.text, blankMark) != (step.Blank != nil) {
			failAt(line, "a step has a blank exactly when its text has %s", blankMark)
		}
		if step.Flaw.given() {
			continue
		}
		require(line, map[string]word{"id": step.ID, "gives": step.Gives.word})
		for _, after := range step.After {
			for _, id := range alternatives(after) {
				if !sound[id] {
					failAt(after.line, "%q is not a sound step written above this one", id)
				}
			}
		}
		if sound[step.ID.text] {
			failAt(step.ID.line, "two steps have the id %q", step.ID.text)
		}
		sound[step.ID.text] = true
	}
	if !sound[p.Goal.text] {
		failAt(max(p.Goal.line, p.Kind.line), "goal must be the id of a sound step")
	}
}

// mistakeIDs lists every place where the part names a mistake.
func (p *partSpec) mistakeIDs() (ids []word) {
	for _, m := range p.Mistakes {
		ids = append(ids, m.ID)
	}
	for _, o := range p.Options {
		ids = append(ids, o.Mistake)
	}
	for _, step := range p.Steps {
		ids = append(ids, step.Mistake)
		if step.Blank != nil {
			ids = append(ids, step.Blank.mistakeIDs()...)
		}
	}
	return slices.DeleteFunc(ids, func(id word) bool { return !id.given() })
}
