package exercise

import (
	"maps"
	"strings"

	"svdlab/internal/lesson/exercise/recipe"
)

// Question typesets what the student sees.
func (v *Variant) Question() (_ *Question, err error) {
	defer catch(v.Exercise.path, &err)
	file := v.Exercise.file
	q := &Question{PromptHTML: file.Prompt.fill(v.scope).html(), Given: map[string]any{}}
	q.Prompt = plain(q.PromptHTML)
	for _, name := range file.Given {
		q.Given[name.text] = export(name.value(v.scope))
	}
	for i, drawn := range v.parts {
		spec := &file.Parts[i]
		part := Part{ID: spec.ID.text, Kind: spec.kind(), LabelHTML: spec.Label.fill(v.scope).inline()}
		part.Label = plain(part.LabelHTML)
		drawn.show(&part)
		q.Parts = append(q.Parts, part)
	}
	return q, nil
}

func export(v recipe.Value) any {
	entries := v.Floats()
	switch {
	case v.IsScalar():
		return entries[0]
	case v.Cols == 1:
		return entries
	}
	rows := make([][]float64, v.Rows)
	for i := range rows {
		rows[i] = entries[i*v.Cols : (i+1)*v.Cols]
	}
	return rows
}

// Hints returns the hints as HTML, gentlest first.
func (v *Variant) Hints() (hints []string, err error) {
	defer catch(v.Exercise.path, &err)
	for _, hint := range v.Exercise.file.Hints {
		hints = append(hints, hint.fill(v.scope).html())
	}
	return hints, nil
}

// Solution returns the worked solution as HTML. It ends with the answer to each part.
func (v *Variant) Solution() (_ string, err error) {
	defer catch(v.Exercise.path, &err)
	file := v.Exercise.file
	var out strings.Builder
	out.WriteString(file.Solution.fill(v.scope).html() + `<dl class="exercise-answers">`)
	for i, part := range v.parts {
		out.WriteString("<dt>" + file.Parts[i].Label.fill(v.scope).inline() + "</dt>\n<dd>" + paragraphs(part.reveal()) + "</dd>\n")
	}
	return out.String() + "</dl>", nil
}

// Key returns a right answer, spelled as a student would.
func (v *Variant) Key() (_ map[string]string, err error) {
	defer catch(v.Exercise.path, &err)
	return v.key(recipe.Typed), nil
}

func (v *Variant) key(write func(float64) string) map[string]string {
	answers := map[string]string{}
	for i, part := range v.parts {
		answers[v.Exercise.file.Parts[i].ID.text] = part.key(write)
	}
	return answers
}

// WrongAnswer is a whole answer that makes one foreseen mistake.
type WrongAnswer struct {
	Mistake string // its ID, or empty when the slip has no name
	Answers map[string]string
}

// WrongAnswers returns the key with one part spoilt, once for each slip that the author foresaw.
func (v *Variant) WrongAnswers() (wrong []WrongAnswer, err error) {
	defer catch(v.Exercise.path, &err)
	key := v.key(recipe.Typed)
	for i, part := range v.parts {
		for _, s := range part.slips() {
			answers := maps.Clone(key)
			answers[v.Exercise.file.Parts[i].ID.text] = s.text
			wrong = append(wrong, WrongAnswer{s.mistake, answers})
		}
	}
	return wrong, nil
}
