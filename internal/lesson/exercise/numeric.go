package exercise

import (
	"math"
	"slices"

	"svdlab/internal/lesson/exercise/recipe"
)

// numericPart asks for a number, a vector or a matrix.
type numericPart struct {
	*partSpec
	scope *recipe.Scope
	right recipe.Value
}

func drawNumeric(spec *partSpec, scope *recipe.Scope) *numericPart {
	p := &numericPart{partSpec: spec, scope: scope}
	p.right = p.valueOf(spec.Key)
	return p
}

func (p *numericPart) valueOf(source keySource) recipe.Value {
	v := source.numeric.value(p.scope)
	switch {
	case p.kind() == Number && !v.IsScalar(), p.kind() == Vector && !v.IsVector():
		failAt(source.line, "this is a %d×%d matrix, not a %s", v.Rows, v.Cols, p.kind())
	case p.kind() == Vector:
		return v.Flat()
	}
	return v
}

func (p *numericPart) show(*Part) {}

func (p *numericPart) key(write func(float64) string) string { return spellValue(p.right, write) }

func spellValue(v recipe.Value, write func(float64) string) string {
	if v.IsScalar() {
		return write(v.Cells[0].X)
	}
	return "[" + v.JoinRows(write, " ", "; ") + "]"
}

func (p *numericPart) slips() (slips []slip) {
	for _, m := range p.Mistakes {
		if m.When.holds(p.scope, true) {
			slips = append(slips, slip{spellValue(p.valueOf(m.Answer), recipe.Typed), m.ID.text, m.Answer.line})
		}
	}
	return slips
}

func (p *numericPart) reveal() []prose {
	tex := p.right.Exact()
	if p.right.IsScalar() {
		tex = withDecimal(tex, p.right.Cells[0].X)
	} else if p.kind() == Vector {
		tex = `\left(` + p.right.Join(recipe.ExactTeX, ", ") + `\right)`
	}
	if p.Several || p.Check.given() && p.Check.name != singularValuesCheck {
		return []prose{say("$%s$ is a right answer.", tex)}
	}
	return []prose{say("$%s$", tex)}
}

func withYours(scope *recipe.Scope, yours recipe.Value) *recipe.Scope {
	return scope.With(map[string]recipe.Value{"yours": yours})
}

// listsDiagonal reports whether a square Σ is given by its diagonal, as NumPy gives it.
func (p *numericPart) listsDiagonal(yours recipe.Value) bool {
	return p.Check.name == singularValuesCheck && p.right.Rows == p.right.Cols && yours.IsVector() && len(yours.Cells) == p.right.Rows
}

func (p *numericPart) judge(a answer, scope *recipe.Scope) finding {
	yours := a.value
	if p.listsDiagonal(yours) {
		yours = yours.Diag()
	}
	rough, scope := yours.Map(roughened), withYours(scope, yours)
	f := p.test(yours, scope)
	if f.correct {
		return f
	}
	declared := slices.IndexFunc(p.Mistakes, func(m mistakeSpec) bool { return m.When.holds(p.scope, true) && p.makes(m, f, yours, scope) })
	// A built-in check would take a length of 0.998 for a misconception, when it is only rounding.
	if (declared < 0 || f.mistake != "") && p.test(rough, withYours(scope, rough)).correct {
		return faulted("", "This is very close, but not right to three significant figures. Give at least three, and keep more in your working; or give the exact value.")
	}
	if declared >= 0 {
		m := p.Mistakes[declared]
		if why, exhibits, err := m.Why.form.Fill(scope); err == nil {
			f.feedback = append(f.feedback, prose{why, exhibits, m.Why.line})
		}
		f.mistake = m.ID.text
	}
	return f
}

// makes reports whether a wrong answer is the declared mistake. A name given by a built-in check stands.
func (p *numericPart) makes(m mistakeSpec, f finding, yours recipe.Value, scope *recipe.Scope) bool {
	switch {
	case f.mistake != "":
		return f.mistake == m.ID.text
	case m.If.given():
		return m.If.holdsFor(scope)
	}
	mistaken := p.valueOf(m.Answer)
	return yours.SameShape(mistaken) && len(wrongEntries(yours, mistaken)) == 0
}

// test tries the shape, the built-in check, each need and then the key, and reports the first to fail.
func (p *numericPart) test(yours recipe.Value, scope *recipe.Scope) finding {
	if slices.ContainsFunc(yours.Cells, func(c recipe.Cell) bool { return math.Abs(c.X) == infinite }) {
		return faulted("", "Every entry of the answer is finite.")
	}
	if p.Check.given() {
		if f := p.Check.run(yours, p.right, scope); !f.correct {
			return f
		}
	}
	if !yours.SameShape(p.right) {
		return wrongShape(yours, p.right)
	}
	for _, need := range p.Needs {
		if need.That.holdsFor(scope) {
			continue
		}
		why, exhibits, err := need.Else.form.Fill(scope)
		if err != nil {
			return faulted("", "This cannot be right, or it rests on another part that has to be put right first.")
		}
		return finding{feedback: []prose{{why, exhibits, need.Else.line}}}
	}
	if p.Several || p.Check.given() {
		return passed
	}
	return compareEntries(yours, p.right)
}

func wrongShape(yours, right recipe.Value) finding {
	if yours.Cols == 1 && right.Cols == 1 {
		return faulted("", "Yours has %s, which is not the right number.", counted(yours.Rows, "entry", "entries"))
	}
	return faulted("", `Yours is $%d \times %d$, which is not the right shape.`, yours.Rows, yours.Cols)
}

func compareEntries(yours, right recipe.Value) finding {
	wrong := wrongEntries(yours, right)
	if len(wrong) == 0 {
		return passed
	}
	first := wrong[0]
	value, count := recipe.DecimalTeX(yours.Cells[first].X), counted(len(wrong), "entry is", "entries are")
	switch {
	case yours.IsScalar():
		return faulted("", "The answer is not $%s$.", value)
	case yours.Cols == 1:
		return faulted("", "%s wrong, starting with entry %d, where you have $%s$.", count, first+1, value)
	}
	return faulted("", "The shape is right, but %s wrong, starting in row %d, column %d, where you have $%s$.",
		count, first/yours.Cols+1, first%yours.Cols+1, value)
}

// wrongEntries lists the places at which yours is not right, of the same shape, to three figures.
func wrongEntries(yours, right recipe.Value) (places []int) {
	smallest := 0.0
	for _, c := range right.Cells {
		if size := math.Abs(c.X); size > 0 && (smallest == 0 || size < smallest) {
			smallest = size
		}
	}
	for i, want := range right.Cells {
		got := yours.Cells[i]
		switch {
		case want.X == 0:
			got.Slack = residue * smallest
		case got.X == math.Round(got.X) && math.Abs(got.X) >= 100 && want.Equals(recipe.Cell{X: math.Round(want.X)}):
			got.Slack = countSlack(got.X)
		}
		if !got.Equals(want) {
			places = append(places, i)
		}
	}
	return places
}
