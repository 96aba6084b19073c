package expr

import (
	"regexp"
	"strings"
)

// The grammar, loosest first:
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed | power}
//	signed  = ("+" | "-") signed | power
//	power   = atom [superscript] ["%"] ["^" signed]
//	atom    = number | name | function argument | \frac argument argument | "(" sum ")"

var closers = map[byte]string{'(': ")", '[': "]", '{': "}"}

func node(k kind, args ...*Expr) *Expr { return &Expr{kind: k, args: args} }

func (p *parser) whole() *Expr {
	if p.rest() == "" {
		return p.fail(0, "There is nothing to read.")
	}
	e := p.sum()
	if p.rest() != "" {
		return p.unexpected()
	}
	return e
}

func (p *parser) sum() *Expr {
	e := p.product()
	for {
		switch {
		case p.accept("+"):
			e = node(sum, e, p.product())
		case p.accept(minusSigns...):
			e = node(difference, e, p.product())
		default:
			return e
		}
	}
}

func (p *parser) product() *Expr {
	e := p.signed()
	for divided := false; ; {
		switch {
		case p.accept(timesSigns...):
			e, divided = node(product, e, p.signed()), false
		case p.accept(divideSigns...):
			e, divided = node(quotient, e, p.signed()), true
		case !p.startsFactor():
			return e
		case divided && p.text[p.at-1] != ' ':
			return p.fail(p.at, "It is not clear whether this is above or below the line. Add brackets, as in 1/(2√3) or (1/2)√3.")
		case wholeFractionPattern.MatchString(p.rest()) && wholeEndPattern.MatchString(p.text[:p.at]):
			return p.fail(p.at, "This could be a mixed number or a product. Write + or * before the fraction.")
		default:
			e, divided = node(product, e, p.power()), false
		}
	}
}

// The two halves of 2\frac{1}{2}, which means two and a half at school and one in algebra.
var (
	wholeEndPattern      = regexp.MustCompile(`(?:^|[^\d.^_])\d+\s*$`)
	wholeFractionPattern = regexp.MustCompile(`^\\[dt]?frac(?:\{\d+\}|\d){2}`)
)

// startsFactor reports whether what comes next multiplies without a sign. A number does not, since "1 2" and "n2" are slips.
func (p *parser) startsFactor() bool {
	rest := p.rest()
	if rest == "" {
		return false
	}
	if name := p.name(); name != "" {
		return p.names[name].kind != quotient
	}
	return closers[rest[0]] != "" || prefixLength(rest, fractions) > 0
}

// nested runs a rule that can recur, within the bound on depth.
func (p *parser) nested(rule func() *Expr) *Expr {
	if p.depth == maxDepth {
		return p.fail(p.at, "This is nested too deeply.")
	}
	p.depth++
	e := rule()
	p.depth--
	return e
}

func (p *parser) signed() *Expr {
	switch {
	case p.accept("+"):
		return p.nested(p.signed)
	case p.accept(minusSigns...):
		return node(negation, p.nested(p.signed))
	}
	return p.power()
}

func (p *parser) power() *Expr {
	e := p.nested(p.atom)
	if exponent := p.superscript(); exponent != nil {
		e = node(power, e, exponent)
	}
	if p.accept("%", `\%`) {
		e = node(percentage, e)
	}
	if p.accept(powerSigns...) {
		e = node(power, e, p.nested(p.signed))
	}
	return e
}

func (p *parser) atom() *Expr {
	rest := p.rest()
	switch {
	case startsNumber(rest):
		return p.number()
	case rest != "" && closers[rest[0]] != "":
		return p.bracketed(false)[0]
	case p.accept(fractions...):
		return node(quotient, p.texArgument(), p.texArgument())
	}
	spelling, start := p.name(), p.at
	if spelling == "" {
		return p.unexpected()
	}
	p.at += len(spelling)
	e := p.names[spelling]
	if e.kind != call {
		return &e
	}
	rest = p.rest()
	several := functions[e.name].fold != nil
	switch {
	case spelling == `\sqrt` && strings.HasPrefix(rest, "["):
		degree := p.bracketed(false)[0]
		return node(root, p.texArgument(), degree)
	case rest != "" && closers[rest[0]] != "":
		e.args = p.bracketed(several)
	default:
		e.args = []*Expr{p.nested(p.atom)}
	}
	if several && len(e.args) < 2 {
		return p.fail(start, "%s needs two or more values, as in %[1]s(2, 3).", e.name)
	}
	return &e
}

// texArgument reads an argument of a TeX command, where one digit needs no braces.
func (p *parser) texArgument() *Expr {
	if rest := p.rest(); startsNumber(rest) && rest[0] != '.' {
		p.at++
		return &Expr{value: float64(rest[0] - '0'), name: rest[:1]}
	}
	return p.nested(p.atom)
}

// bracketed reads one formula, or several with commas between, from the opening bracket that is next.
func (p *parser) bracketed(several bool) []*Expr {
	start := p.at
	p.at++
	if several {
		p.calls++
		defer func() { p.calls-- }()
	}
	items := []*Expr{p.sum()}
	for several && p.accept(",") {
		items = append(items, p.sum())
	}
	switch closer := closers[p.text[start]]; {
	case p.accept(closer):
	case p.rest() == "":
		p.fail(start, "This bracket is never closed. Add “%s”.", closer)
	default:
		p.unexpected()
	}
	return items
}
