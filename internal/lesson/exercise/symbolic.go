package exercise

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"svdlab/internal/expr"
	"svdlab/internal/lesson/exercise/recipe"
)

// symbolicPart asks for a shape, a formula or an order of growth, judged by what it evaluates to.
type symbolicPart struct {
	*partSpec
	scope   *recipe.Scope
	letters letters
}

// drawSymbolic lets a shape in numbers be given in the question's own letters too: d x N for 16 x 200.
func drawSymbolic(spec *partSpec, scope *recipe.Scope) *symbolicPart {
	p := &symbolicPart{spec, scope, spec.letters}
	if spec.kind() != Shape || spec.Letters.given() {
		return p
	}
	sizes := point{}
	for _, name := range spec.given {
		if v := name.value(scope); v.IsScalar() {
			sizes[name.text] = v.Cells[0].X
		}
	}
	p.letters = letters{all: slices.Sorted(maps.Keys(sizes)), samples: []point{sizes}}
	return p
}

func (p *symbolicPart) show(part *Part) { part.Variables = p.partSpec.letters.all }

func (p *symbolicPart) spell(source keySource) string {
	return strings.TrimSpace(source.typed.fill(p.scope).markdown)
}

func (p *symbolicPart) parse(source keySource) answer {
	a, u := p.read(p.spell(source))
	if u != nil {
		failAt(source.line, "%s", u.Message)
	}
	return a
}

func (p *symbolicPart) key(func(float64) string) string { return p.spell(p.Key) }

func (p *symbolicPart) slips() (slips []slip) {
	for _, m := range p.Mistakes {
		if m.When.holds(p.scope, true) {
			slips = append(slips, slip{p.spell(m.Answer), m.ID.text, m.Answer.line})
		}
	}
	return slips
}

func (p *symbolicPart) reveal() []prose { return []prose{say("$%s$", p.parse(p.Key).tex)} }

func (p *symbolicPart) judge(a answer, _ *recipe.Scope) finding {
	f := p.compare(a, p.parse(p.Key))
	if f.correct {
		return f
	}
	for _, m := range p.Mistakes {
		if m.When.holds(p.scope, true) && p.compare(a, p.parse(m.Answer)).correct {
			f.mistake, f.feedback = m.ID.text, append(f.feedback, m.Why.fill(p.scope))
			break
		}
	}
	return f
}

func (p *symbolicPart) compare(yours, right answer) finding {
	switch p.kind() {
	case Growth:
		return p.compareGrowth(yours.formulas[0], right.formulas[0])
	case Shape:
		return p.compareShapes(yours, right)
	}
	at := p.firstDifference(yours, right, 0)
	if at == nil {
		return passed
	}
	where := ""
	if len(p.letters.free) > 0 {
		where = " at " + p.letters.describe(func(i int) string { return recipe.DecimalTeX(at[p.letters.free[i]]) })
	}
	got := yours.formulas[0].Eval(at)
	switch {
	case math.IsNaN(got) || math.IsInf(got, 0):
		return faulted("", "Your formula has no value%s.", where)
	case got < right.formulas[0].Eval(at):
		return faulted("", "Your formula gives $%s$%s, which is too small.", recipe.DecimalTeX(got), where)
	}
	return faulted("", "Your formula gives $%s$%s, which is too large.", recipe.DecimalTeX(got), where)
}

// firstDifference returns a sample at which formula i of the two answers differs, or nil.
func (p *symbolicPart) firstDifference(yours, right answer, i int) point {
	for _, at := range p.letters.samples {
		got, want := recipe.Cell{X: yours.formulas[i].Eval(at)}, recipe.Cell{X: right.formulas[i].Eval(at)}
		if yours.rounded {
			want.Slack = widestRounding * math.Abs(want.X)
		}
		if !got.Equals(want) {
			return at
		}
	}
	return nil
}

func (p *symbolicPart) compareShapes(yours, right answer) finding {
	rows, cols := p.firstDifference(yours, right, 0) == nil, p.firstDifference(yours, right, 1) == nil
	switch {
	case rows && cols:
		return passed
	case rows:
		return faulted("", "The number of rows is right, but not the number of columns.")
	case cols:
		return faulted("", "The number of columns is right, but not the number of rows.")
	}
	return faulted("", "Neither the number of rows nor the number of columns is right.")
}

// compareGrowth passes when the ratio of the two formulas settles to a positive constant however the
// sizes grow. Constant factors and lower terms then make no difference, but a logarithm does.
func (p *symbolicPart) compareGrowth(yours, right *expr.Expr) finding {
	for _, r := range p.letters.regimes {
		near, far := yours.Eval(r.near)/right.Eval(r.near), yours.Eval(r.far)/right.Eval(r.far)
		if near > 0 && math.Abs(far/near-1) < 0.01 {
			continue
		}
		where := p.letters.describe(func(i int) string { return strings.TrimSuffix(fmt.Sprintf("t^%d", r.powers[i]), "^1") })
		if far > near || math.IsInf(far, 1) {
			return faulted("", "Yours grows too fast. Put %s and let $t$ grow: it pulls ever further ahead of the true cost.", where)
		}
		return faulted("", "Yours grows too slowly. Put %s and let $t$ grow: it falls ever further behind the true cost.", where)
	}
	return passed
}
