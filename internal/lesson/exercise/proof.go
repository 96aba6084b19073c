package exercise

import (
	"fmt"
	"slices"
	"strings"

	"svdlab/internal/lesson/exercise/recipe"
)

// blankMark stands in a step's formula where its blank is.
const blankMark = `\square`

// proofPart asks for a proof built from shuffled steps. A sound step may stand anywhere after the
// steps that it rests on, so every order that the logic allows is right.
type proofPart struct {
	*partSpec
	scope *recipe.Scope
	shown []proofStep // in the order on the page
	place []int       // for each step of the file, its place on the page
}

type proofStep struct {
	*stepSpec
	blank drawnPart // nil when there is none
}

func drawProof(spec *partSpec, scope *recipe.Scope, random *recipe.Random) *proofPart {
	p := &proofPart{spec, scope, make([]proofStep, len(spec.Steps)), random.Permutation(len(spec.Steps))}
	for i := range spec.Steps {
		step := proofStep{stepSpec: &spec.Steps[i]}
		if step.Blank != nil {
			step.blank = drawPart(step.Blank, scope, random)
		}
		p.shown[p.place[i]] = step
	}
	return p
}

// alternatives reads an entry of a step's "after": one step, or several joined by "or".
func alternatives(after word) []string { return strings.Split(after.text, " or ") }

func (p *proofPart) show(part *Part) {
	for place, step := range p.shown {
		text := step.Text.fill(p.scope).option(letter(place))
		shown := Step{ID: text.ID, Text: text.Text, HTML: text.HTML}
		if step.blank != nil {
			var blank Part
			step.blank.show(&blank)
			shown.Blank = &Blank{Options: blank.Options, Variables: blank.Variables}
		}
		part.Steps = append(part.Steps, shown)
	}
}

// sound lists the places of the sound steps, in the order of the file.
func (p *proofPart) sound() []int {
	return slices.DeleteFunc(slices.Clone(p.place), func(place int) bool { return p.shown[place].Flaw.given() })
}

func (p *proofPart) spellStep(place int) string {
	if blank := p.shown[place].blank; blank != nil {
		return letter(place) + "=" + blank.key(recipe.Typed)
	}
	return letter(place)
}

func (p *proofPart) spellSteps(places []int) []string {
	lines := make([]string, len(places))
	for i, place := range places {
		lines[i] = p.spellStep(place)
	}
	return lines
}

func (p *proofPart) key(func(float64) string) string {
	return strings.Join(p.spellSteps(p.sound()), "; ")
}

func (p *proofPart) slips() (slips []slip) {
	sound := p.sound()
	lines := p.spellSteps(sound)
	for place, step := range p.shown {
		at := slices.Index(sound, place)
		if at < 0 {
			slips = append(slips, slip{strings.Join(append(lines[:1:1], p.spellStep(place)), "; "), step.Mistake.text, step.Text.line})
		} else if step.blank != nil {
			for _, s := range step.blank.slips() {
				spoilt := slices.Clone(lines)
				spoilt[at] = letter(place) + "=" + s.text
				slips = append(slips, slip{strings.Join(spoilt, "; "), s.mistake, s.line})
			}
		}
	}
	return slips
}

func (p *proofPart) filledIn(step proofStep) prose {
	text := step.Text.fill(p.scope)
	if step.blank != nil {
		filling := strings.Trim(step.blank.reveal()[0].markdown, "$\n")
		text.markdown = strings.Replace(text.markdown, blankMark, "{"+filling+"}", 1)
	}
	return text
}

func (p *proofPart) reveal() (out []prose) {
	for i, place := range p.sound() {
		out = append(out, p.filledIn(p.shown[place]).between(fmt.Sprintf("**%d.** ", i+1), ""))
	}
	for _, step := range p.shown {
		if step.Flaw.given() {
			out = append(out, p.filledIn(step).between("**Not sound:** “", "” ").then(step.Flaw.fill(p.scope)))
		}
	}
	return out
}

func (p *proofPart) judge(a answer, scope *recipe.Scope) finding {
	established := map[string]bool{}
	for i, place := range a.picks {
		step := p.shown[place]
		if f := p.follows(step, a.fillings[i], established, scope); !f.correct {
			f.feedback[0] = say("**Step %d** ", i+1).then(f.feedback[0])
			f.step = i + 1
			return f
		}
		established[step.ID.text] = true
	}
	if !established[p.Goal.text] {
		return faulted("", "Every step so far follows, but the proof has not yet reached what it set out to show.")
	}
	return passed
}

// follows judges one step. Its feedback completes a sentence that starts with the step's number.
func (p *proofPart) follows(step proofStep, filling answer, established map[string]bool, scope *recipe.Scope) finding {
	if step.Flaw.given() {
		return finding{mistake: step.Mistake.text, feedback: []prose{step.Flaw.fill(p.scope).between("is not sound. ", "")}}
	}
	for _, after := range step.After {
		ids := alternatives(after)
		if slices.ContainsFunc(ids, func(id string) bool { return established[id] }) {
			continue
		}
		missing := p.Steps[slices.IndexFunc(p.Steps, func(s stepSpec) bool { return s.ID.text == ids[0] })]
		return finding{feedback: []prose{missing.Gives.fill(p.scope).between("does not follow yet. It rests on ", ", which no step above it provides.")}}
	}
	if step.blank == nil {
		return passed
	}
	f := step.blank.judge(filling, scope)
	if !f.correct {
		f.feedback = append([]prose{say("is in a good place, but its blank is wrong.")}, f.feedback...)
	}
	return f
}
