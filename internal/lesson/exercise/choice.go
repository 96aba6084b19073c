package exercise

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"svdlab/internal/lesson/exercise/recipe"
)

// alphabet names options and steps by their place on the page.
const alphabet = "abcdefghijklmnopqrstuvwxyz"

func letter(place int) string { return alphabet[place : place+1] }

func spellPlaces(places []int) string {
	names := make([]string, len(places))
	for i, place := range places {
		names[i] = letter(place)
	}
	return strings.Join(names, ", ")
}

// shuffled returns up to count of the items, or all when count is 0, in a random order.
func shuffled[T any](items []T, count int, random *recipe.Random) []T {
	var out []T
	for _, i := range random.Permutation(len(items)) {
		if count == 0 || len(out) < count {
			out = append(out, items[i])
		}
	}
	return out
}

// choicePart asks for the one right option, or for all the right ones.
type choicePart struct {
	many    bool
	scope   *recipe.Scope
	options []optionSpec
	right   []int
}

const maxShuffles = 200

func drawChoice(spec *partSpec, scope *recipe.Scope, random *recipe.Random) *choicePart {
	p := &choicePart{many: spec.kind() == Choices, scope: scope}
	pool := slices.DeleteFunc(slices.Clone(spec.Options), func(o optionSpec) bool { return !o.When.holds(scope, true) })
	for range maxShuffles {
		p.options, p.right = shuffled(pool, spec.Show, random), nil
		for place, o := range p.options {
			if o.Right.holds(scope, false) {
				p.right = append(p.right, place)
			}
		}
		if len(p.right) < len(p.options) && (len(p.right) == 1 || p.many && len(p.right) > 1) {
			return p
		}
	}
	failAt(spec.Kind.line, "%d of the %d options are right; choice needs exactly one, and choices at least one but not all", len(p.right), len(p.options))
	return nil
}

func (p *choicePart) show(part *Part) {
	for place, o := range p.options {
		part.Options = append(part.Options, o.Text.fill(p.scope).option(letter(place)))
	}
}

func (p *choicePart) key(func(float64) string) string { return spellPlaces(p.right) }

func (p *choicePart) slips() (slips []slip) {
	for place, o := range p.options {
		if slices.Contains(p.right, place) {
			continue
		}
		picks := []int{place}
		if p.many {
			picks = append(picks, p.right...)
		}
		slips = append(slips, slip{spellPlaces(picks), o.Mistake.text, o.Text.line})
	}
	return slips
}

func (p *choicePart) reveal() (out []prose) {
	if !p.many {
		return []prose{p.options[p.right[0]].Text.fill(p.scope)}
	}
	for place, o := range p.options {
		verdict := "**No:** "
		if slices.Contains(p.right, place) {
			verdict = "**Yes:** "
		}
		out = append(out, o.Text.fill(p.scope).between(verdict, " ").then(o.Why.fill(p.scope)))
	}
	return out
}

func (p *choicePart) judge(a answer, _ *recipe.Scope) finding {
	var f finding
	found := 0
	for place, o := range p.options {
		switch {
		case !slices.Contains(a.picks, place):
		case slices.Contains(p.right, place):
			found++
		default:
			lead := say("That is not it. ")
			if p.many {
				lead = o.Text.fill(p.scope).between("This one does not belong: “", "” ")
			}
			f.feedback = append(f.feedback, lead.then(o.Why.fill(p.scope)))
			f.mistake = cmp.Or(f.mistake, o.Mistake.text)
		}
	}
	if p.many && found < len(p.right) {
		f.feedback = append(f.feedback, say("You have left out at least one that belongs."))
	}
	if len(f.feedback) == 0 {
		return passed
	}
	return f
}

// matchingPart asks which option goes with each item.
type matchingPart struct {
	scope *recipe.Scope
	pairs []pairSpec // in the order of the items
	right []int      // for each item, the place of its option
}

func drawMatching(spec *partSpec, scope *recipe.Scope, random *recipe.Random) *matchingPart {
	pairs := shuffled(spec.Pairs, spec.Show, random)
	return &matchingPart{scope, pairs, random.Permutation(len(pairs))}
}

func (p *matchingPart) show(part *Part) {
	part.Options = make([]Option, len(p.pairs))
	for i, pair := range p.pairs {
		part.Items = append(part.Items, pair.Item.fill(p.scope).option(strconv.Itoa(i+1)))
		part.Options[p.right[i]] = pair.Match.fill(p.scope).option(letter(p.right[i]))
	}
}

func (p *matchingPart) key(func(float64) string) string { return spellPlaces(p.right) }

func (p *matchingPart) slips() []slip {
	swapped := slices.Clone(p.right)
	swapped[0], swapped[1] = swapped[1], swapped[0]
	return []slip{{text: spellPlaces(swapped), line: p.pairs[0].Item.line}}
}

func (p *matchingPart) reveal() (out []prose) {
	for i, pair := range p.pairs {
		out = append(out, say("**%d goes with %s.** ", i+1, strings.ToUpper(letter(p.right[i]))).then(pair.Why.fill(p.scope)))
	}
	return out
}

func (p *matchingPart) judge(a answer, _ *recipe.Scope) finding {
	var wrong []int
	for i, pick := range a.picks {
		if pick != p.right[i] {
			wrong = append(wrong, i)
		}
	}
	if len(wrong) == 0 {
		return passed
	}
	lead := say("You have matched %d of the %d. Look again at number %d. ", len(p.pairs)-len(wrong), len(p.pairs), wrong[0]+1)
	return finding{feedback: []prose{lead.then(p.pairs[wrong[0]].Why.fill(p.scope))}}
}
