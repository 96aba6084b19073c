package expr

import (
	"strings"
	"unicode/utf8"
)

// How tightly a formula holds together when it is set as TeX.
const (
	loose  = iota // a + b
	signed        // −a
	factor        // ab
	raised        // a², a fraction
	atomic
)

// TeX returns the formula as it was understood, for a preview. It holds nothing of the typed text but digits.
func (e *Expr) TeX() string {
	switch e.kind {
	case variable:
		return variableTeX(e.name)
	case call:
		args := make([]string, len(e.args))
		for i, arg := range e.args {
			args[i] = arg.TeX()
		}
		return functions[e.name].open + strings.Join(args, ", ") + functions[e.name].close
	case negation:
		return "-" + e.args[0].within(factor)
	case percentage:
		return e.args[0].within(raised) + `\%`
	case sum:
		return e.args[0].TeX() + " + " + e.args[1].TeX()
	case difference:
		return e.args[0].TeX() + " - " + e.args[1].within(factor)
	case product:
		left, right := e.args[0].within(signed), e.args[1].within(factor)
		if startsNumber(right) || strings.HasPrefix(right, `\frac`) {
			return left + ` \cdot ` + right
		}
		return left + " " + right
	case quotient:
		return `\frac{` + e.args[0].TeX() + `}{` + e.args[1].TeX() + `}`
	case power:
		return e.args[0].within(atomic) + "^{" + e.args[1].TeX() + "}"
	case root:
		return `\sqrt[` + e.args[1].TeX() + `]{` + e.args[0].TeX() + `}`
	default:
		return e.name
	}
}

// within returns the formula's TeX, in brackets unless it holds together at least as tightly as asked.
func (e *Expr) within(tightness int) string {
	if e.tightness() < tightness {
		return `\left(` + e.TeX() + `\right)`
	}
	return e.TeX()
}

func (e *Expr) tightness() int {
	switch e.kind {
	case sum, difference:
		return loose
	case negation:
		return signed
	case product:
		if e.args[0].tightness() == signed {
			return signed
		}
		return factor
	case percentage:
		return factor
	case quotient, power:
		return raised
	case number:
		if strings.Contains(e.name, `\times`) {
			return factor
		}
	}
	return atomic
}

func variableTeX(name string) string {
	tex, index := splitVariable(name)
	if _, isSymbol := letters[tex]; isSymbol {
		tex = `\` + tex
	} else if utf8.RuneCountInString(tex) > 1 {
		tex = `\mathrm{` + tex + `}`
	}
	if index != "" {
		tex += "_{" + index + "}"
	}
	return tex
}
