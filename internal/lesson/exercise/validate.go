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
	if v.Seed < typesetSeeds {
		v.validateNeeds()
	}
	for _, write := range []func(float64) string{recipe.Typed, toThreeFigures} {
		v.validateKey(v.key(write))
	}
	wrong, err := v.WrongAnswers()
	if err != nil {
		return err
	}
	for _, w := range wrong {
		v.validateMistake(w, v.Seed < typesetSeeds || !tried[w.line])
		tried[w.line] = true
	}
	if v.Seed < typesetSeeds {
		return v.validateTypesetting()
	}
	file := v.Exercise.file
	for _, text := range append([]template{file.Prompt, file.Solution}, file.Hints...) {
		text.fill(v.scope)
	}
	return nil
}

// mustJudge judges answers that the file itself supplied.
func (v *Variant) mustJudge(answers map[string]string, line func(part string) int) []finding {
	findings, u := v.judge(answers)
	if u != nil {
		failAt(line(u.Part), "%q cannot be read: %s", answers[u.Part], u.Message)
	}
	return findings
}

func (v *Variant) validateKey(key map[string]string) {
	parts := v.Exercise.file.Parts
	line := func(id string) int {
		p := parts[slices.IndexFunc(parts, func(p partSpec) bool { return p.ID.text == id })]
		return max(p.Key.line, p.ID.line)
	}
	for i, f := range v.mustJudge(key, line) {
		if id := parts[i].ID.text; !f.correct {
			failAt(line(id), "the key %s does not pass: %s", key[id], plain(paragraphs(f.feedback)))
		}
	}
}

func (v *Variant) validateMistake(w WrongAnswer, typeset bool) {
	spec := &v.Exercise.file.Parts[w.part]
	id := spec.ID.text
	spellings := []string{w.Answers[id]}
	if a, u := v.read(w.part, w.Answers[id]); u == nil && spec.kind().numeric() {
		if rounded := spellValue(a.value, toThreeFigures); rounded != spellings[0] {
			spellings = append(spellings, rounded)
		}
	}
	for _, text := range spellings {
		w.Answers[id] = text
		f := v.mustJudge(w.Answers, func(string) int { return w.line })[w.part]
		switch {
		case f.correct:
			failAt(w.line, "the mistaken answer %s passes as right; keep them apart with require or when", text)
		case f.mistake != w.Mistake:
			failAt(w.line, "the mistaken answer %s is recognised as %q, not as %q; keep them apart with require or when", text, f.mistake, w.Mistake)
		case typeset:
			paragraphs(f.feedback)
		}
	}
}

func (v *Variant) validateTypesetting() error {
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
func (v *Variant) validateNeeds() {
	yours := map[string]recipe.Value{}
	var parts []*numericPart
	for _, part := range v.parts {
		if p, ok := part.(*numericPart); ok {
			parts, yours["your_"+p.ID.text] = append(parts, p), p.right
		}
	}
	for _, p := range parts {
		yours["yours"] = p.right
		scope := v.scope.With(yours)
		for _, need := range p.Needs {
			need.That.value(scope)
			need.Else.fill(scope).html()
		}
		for _, m := range p.Mistakes {
			if m.When.holds(v.scope, true) {
				yours["yours"] = p.valueOf(m.Answer)
				mistaken := v.scope.With(yours)
				m.If.holds(mistaken, true)
				m.Why.fill(mistaken).html()
			}
		}
	}
}
