package exercise

import (
	"strings"

	"svdlab/internal/lesson/exercise/recipe"
)

// finding is the judgement of one part, before it is typeset.
type finding struct {
	correct  bool
	feedback []prose
	mistake  string
	step     int
}

var passed = finding{correct: true, feedback: []prose{say("Correct.")}}

func faulted(mistake, format string, args ...any) finding {
	return finding{mistake: mistake, feedback: []prose{say(format, args...)}}
}

// Check judges answers, given by part ID. When one is missing or cannot be read, the error is an
// *Unreadable and nothing is judged.
func (v *Variant) Check(answers map[string]string) (_ *Result, err error) {
	defer catch(v.Exercise.path, &err)
	findings, unreadable := v.judge(answers)
	if unreadable != nil {
		return nil, unreadable
	}
	result := &Result{Correct: true, Feedback: "Correct."}
	var faults []string
	for i, f := range findings {
		spec := &v.Exercise.file.Parts[i]
		html := paragraphs(f.feedback)
		verdict := Verdict{spec.ID.text, f.correct, plain(html), html, v.Exercise.catalogue.Mistake(f.mistake), f.step}
		result.Parts = append(result.Parts, verdict)
		if f.correct {
			continue
		}
		result.Correct = false
		faults = append(faults, "["+verdict.Part+"] "+verdict.Feedback)
		// Wrong singular values spoil the vectors worked out from them, so they are the cause to name.
		if verdict.Mistake != nil && (result.Mistake == nil || spec.Check.name == singularValuesCheck) {
			result.Mistake = verdict.Mistake
		}
	}
	if !result.Correct {
		result.Feedback = strings.Join(faults, "\n")
	}
	return result, nil
}

func (v *Variant) judge(texts map[string]string) ([]finding, *Unreadable) {
	answers := make([]answer, len(v.parts))
	yours := map[string]recipe.Value{}
	for i := range v.parts {
		id := v.Exercise.file.Parts[i].ID.text
		var unreadable *Unreadable
		if answers[i], unreadable = v.read(i, texts[id]); unreadable != nil {
			return nil, unreadable
		}
		yours["your_"+id] = answers[i].value
	}
	scope := v.scope.With(yours)
	findings := make([]finding, len(v.parts))
	for i, part := range v.parts {
		findings[i] = part.judge(answers[i], scope)
	}
	return findings, nil
}
