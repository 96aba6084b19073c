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
	read := make([]answer, len(v.parts))
	for i := range read {
		var u *Unreadable
		if read[i], u = v.read(i, answers[v.Exercise.file.Parts[i].ID.text]); u != nil {
			return nil, u
		}
	}
	scope := v.scopeWith(read)
	result := &Result{Correct: true, Feedback: "Correct."}
	var faults []string
	for i, part := range v.parts {
		spec, f := &v.Exercise.file.Parts[i], part.judge(read[i], scope)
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

// scopeWith adds the student's numbers to the variant's, as your_ID for each part.
func (v *Variant) scopeWith(answers []answer) *recipe.Scope {
	yours := map[string]recipe.Value{}
	for i, a := range answers {
		yours["your_"+v.Exercise.file.Parts[i].ID.text] = a.value
	}
	return v.scope.With(yours)
}
