package exercise

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"svdlab/internal/lesson/exercise/recipe"
	"svdlab/internal/problem"
)

const (
	// validatedSeeds is how many variants Validate draws and judges.
	validatedSeeds = 200
	// typesetSeeds is how many of them it also typesets, which takes far longer and varies far less.
	typesetSeeds = 8
)

// Validate tries the exercise on 200 seeds. On each, the key must pass, exactly and when rounded to
// three figures, and every declared mistake must fail under its own name, both ways too. The error
// names the file, the line and the seed.
func (e *Exercise) Validate() error {
	tried := map[int]bool{} // the lines of the mistakes that some variant had
	drawn := false
	for seed := range uint64(validatedSeeds) {
		v, err := e.Variant(seed, trialUpload(seed))
		if e.AboutUpload && problem.KindOf(err) == problem.Invalid {
			continue
		}
		if err == nil {
			drawn, err = true, v.validate(tried)
		}
		if err != nil {
			return fmt.Errorf("%w (seed %d)", err, seed)
		}
	}
	if !drawn {
		return fmt.Errorf("%s:%d: none of the trial uploads meets the requirements", e.path, e.file.Draw.line)
	}
	for _, part := range e.file.Parts {
		for _, m := range part.Mistakes {
			if !tried[m.Answer.line] {
				return fmt.Errorf("%s:%d: this condition holds for no seed, so the mistake is never tried", e.path, m.When.line)
			}
		}
	}
	return nil
}

// tryOnce draws and typesets one variant.
func (e *Exercise) tryOnce() error {
	v, err := e.Variant(0, trialUpload(0))
	switch {
	case problem.KindOf(err) == problem.Invalid:
		return nil // The trial upload does not suit it, which is no fault.
	case err != nil:
		return err
	}
	return v.validateTypesetting()
}

// trialUpload makes up a dataset whose singular values fall as a power of i, as a photograph's do.
func trialUpload(seed uint64) *Upload {
	random := recipe.NewRandom(seed, "upload")
	u := &Upload{Rows: random.Between(8, 400), Cols: random.Between(8, 400)}
	decay := float64(random.Between(8, 16)) / 10
	for channel := range 1 + 2*random.Between(0, 1) {
		sigma := make([]float64, min(u.Rows, u.Cols))
		for i := range sigma {
			sigma[i] = float64(5000+300*channel) * math.Pow(float64(i+1), -decay)
		}
		u.Sigma = append(u.Sigma, sigma)
	}
	return u
}

func toThreeFigures(x float64) string {
	return strconv.FormatFloat(recipe.RoundTo(x, figures), 'f', -1, 64)
}

func (v *Variant) validate(tried map[int]bool) (err error) {
	defer catch(v.Exercise.path, &err)
	key, typeset := v.readKey(recipe.Typed), v.Seed < typesetSeeds
	if typeset {
		v.validateNeeds(key)
	}
	v.validateKey(key, recipe.Typed)
	v.validateKey(v.readKey(toThreeFigures), toThreeFigures)
	for i, part := range v.parts {
		for _, s := range part.slips() {
			v.validateSlip(slices.Clone(key), i, s, typeset || !tried[s.line])
			tried[s.line] = true
		}
	}
	if typeset {
		return v.validateTypesetting()
	}
	file := v.Exercise.file
	for _, text := range append([]template{file.Prompt, file.Solution}, file.Hints...) {
		text.fill(v.scope)
	}
	return nil
}

// mustRead reads an answer that the file itself supplied.
func (v *Variant) mustRead(part int, text string, line int) answer {
	a, u := v.read(part, text)
	if u != nil {
		failAt(line, "%q cannot be read: %s", text, u.Message)
	}
	return a
}

func (v *Variant) keyLine(part int) int {
	spec := &v.Exercise.file.Parts[part]
	return max(spec.Key.line, spec.ID.line)
}

func (v *Variant) readKey(write func(float64) string) []answer {
	key := make([]answer, len(v.parts))
	for i, part := range v.parts {
		key[i] = v.mustRead(i, part.key(write), v.keyLine(i))
	}
	return key
}

func (v *Variant) validateKey(key []answer, write func(float64) string) {
	scope := v.scopeWith(key)
	for i, part := range v.parts {
		if f := part.judge(key[i], scope); !f.correct {
			failAt(v.keyLine(i), "the key %s does not pass: %s", part.key(write), plain(paragraphs(f.feedback)))
		}
	}
}

// validateSlip puts a foreseen wrong answer among right ones.
func (v *Variant) validateSlip(answers []answer, part int, s slip, typeset bool) {
	answers[part] = v.mustRead(part, s.text, s.line)
	switch f := v.parts[part].judge(answers[part], v.scopeWith(answers)); {
	case f.correct:
		failAt(s.line, "the mistaken answer %s passes as right; keep them apart with require or when", s.text)
	case f.mistake != s.mistake:
		failAt(s.line, "the mistaken answer %s is recognised as %q, not as %q; keep them apart with require or when", s.text, f.mistake, s.mistake)
	case typeset:
		paragraphs(f.feedback)
	}
	if value := answers[part].value; slices.ContainsFunc(value.Floats(), func(x float64) bool { return x != recipe.RoundTo(x, figures) }) {
		s.text = spellValue(value, toThreeFigures)
		v.validateSlip(answers, part, s, false)
	}
}

func (v *Variant) validateTypesetting() (err error) {
	defer catch(v.Exercise.path, &err)
	q, err := v.Question()
	if err != nil {
		return err
	}
	for i, part := range q.Parts {
		spec := &v.Exercise.file.Parts[i]
		for j, o := range part.Options {
			if slices.ContainsFunc(part.Options[:j], func(other Option) bool { return other.HTML == o.HTML }) {
				failAt(spec.ID.line, "two options both say %q", o.Text)
			}
		}
	}
	if _, err := v.Hints(); err != nil {
		return err
	}
	_, err = v.Solution()
	return err
}

// validateNeeds evaluates the texts and conditions that use a student's numbers. In a real check an
// error in them is put down to the answer, so an author's error would go unseen.
func (v *Variant) validateNeeds(key []answer) {
	scope := v.scopeWith(key)
	for _, part := range v.parts {
		p, ok := part.(*numericPart)
		if !ok {
			continue
		}
		for _, need := range p.Needs {
			right := withYours(scope, p.right)
			need.That.value(right)
			need.Else.fill(right).html()
		}
		for _, m := range p.Mistakes {
			if m.When.holds(v.scope, true) {
				mistaken := withYours(scope, p.valueOf(m.Answer))
				m.If.holds(mistaken, true)
				m.Why.fill(mistaken).html()
			}
		}
	}
}
