package markup

import (
	"html"
	"strings"
	"unicode"
)

// command sets the command \name, whose token has been read.
func (p *texParser) command(name string, previous role) atom {
	if a, ok := p.tabled(name, previous); ok {
		return a
	}
	command := `\` + name
	switch name {
	case " ", "\n":
		return atom{xml: space("0.25em"), role: previous}
	case "!": // MathML Core has no negative space
		return atom{xml: "<mrow></mrow>", role: previous}
	case "frac":
		return atom{xml: p.fraction(command)}
	case "tfrac":
		return atom{xml: `<mrow displaystyle="false">` + p.fraction(command) + "</mrow>"}
	case "dfrac":
		return atom{xml: `<mrow displaystyle="true">` + p.fraction(command) + "</mrow>"}
	case "sqrt":
		return atom{xml: p.root()}
	case "text", "textrm", "textsf":
		// Browsers drop ordinary spaces at the ends of an mtext.
		return atom{xml: element("mtext", html.EscapeString(strings.ReplaceAll(p.verbatim(command), " ", "\u00a0")))}
	case "mathrm":
		return atom{xml: upright(p.verbatim(command))}
	case "operatorname":
		return atom{xml: upright(p.verbatim(command)), role: function}
	case "norm": // the font's next size of bar is far too tall for a mere β
		bar := mo("‖", tight+rigid)
		return atom{xml: element("mrow", bar+p.argument(command)+bar)}
	case "left":
		open, body := p.fence(command), p.row()
		p.expect(`\right`, command)
		return atom{xml: fenced(open, body, p.fence(`\right`))}
	case "underbrace":
		return atom{xml: element("munder", p.argument(command)+mo("⏟", stretchy)), limits: true}
	case "overbrace":
		return atom{xml: element("mover", p.argument(command)+mo("⏞", stretchy)), limits: true}
	case "phantom":
		return atom{xml: element("mphantom", p.argument(command))}
	case "begin":
		return atom{xml: p.environment()}
	}
	p.fail("unknown command %s", command)
	return atom{}
}

// tabled sets a command that is an entry in one of the symbol tables.
func (p *texParser) tabled(name string, previous role) (atom, bool) {
	command := `\` + name
	if c, ok := characters[name]; ok {
		return p.character(c, previous), true
	}
	if h, ok := hued[name]; ok {
		return atom{xml: p.character(h.letter, previous).xml, hue: h.class}, true
	}
	if width, ok := spaces[name]; ok {
		return atom{xml: space(width), role: previous}, true
	}
	if placement, ok := operatorNames[name]; ok {
		if placement == "under" {
			return atom{xml: mo(name, tight+` movablelimits="true"`), role: function, limits: true}, true
		}
		return atom{xml: upright(name), role: function}, true
	}
	if mark, ok := accents[name]; ok {
		return atom{xml: `<mover accent="true">` + p.argument(command) + mo(mark, rigid) + "</mover>"}, true
	}
	if mark, ok := wideAccents[name]; ok {
		return atom{xml: `<mover accent="true">` + p.argument(command) + mo(mark, stretchy) + "</mover>"}, true
	}
	if size, ok := fenceSizes[name]; ok {
		c := p.fence(command)
		a := atom{xml: mo(c, tight+stretchy+` symmetric="true" minsize="`+size+`" maxsize="`+size+`"`)}
		if strings.Contains(openers, c) {
			a.role = opening
		}
		return a, true
	}
	if a, ok := alphabets[name]; ok {
		return atom{xml: p.lettered(command, a)}, true
	}
	return atom{}, false
}

func (p *texParser) fraction(command string) string {
	numerator := p.argument(command)
	return element("mfrac", numerator+p.argument(command))
}

func (p *texParser) root() string {
	if !p.accept("[") {
		return element("msqrt", p.argument(`\sqrt`))
	}
	index := p.rowAfter(opening, "]")
	p.expect("]", `\sqrt[`)
	return element("mroot", p.argument(`\sqrt`)+index)
}

func (p *texParser) lettered(command string, a alphabet) string {
	var b strings.Builder
	for _, r := range p.verbatim(command) {
		letter := a.letter(r)
		if letter == "" {
			p.fail("%s takes only Latin letters and digits", command)
		}
		b.WriteString(letter)
	}
	return upright(b.String())
}

var textEscapes = strings.NewReplacer(`\%`, "%", `\&`, "&", `\_`, "_", `\#`, "#", `\ `, " ", `\,`, "\u2009", "\n", " ", "\r", "", "\t", " ")

// verbatim reads an argument that is plain text: a group without commands, or one letter.
func (p *texParser) verbatim(command string) string {
	token := p.next()
	if len(token) == 1 && (isASCIILetter(token[0]) || isDigit(token[0])) {
		return token
	}
	raw, _, closed := strings.Cut(p.source[p.pos:], "}")
	text := textEscapes.Replace(raw)
	if token != "{" || !closed || strings.ContainsAny(text, `\{$`) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		p.fail("%s takes plain text in braces", command)
		return ""
	}
	p.pos += len(raw) + 1
	return text
}

// fence reads the bracket after \left, \right or \big. A full stop stands for none.
func (p *texParser) fence(command string) string {
	c := p.next()
	if c == "." {
		return ""
	}
	if name, isCommand := strings.CutPrefix(c, `\`); isCommand {
		c = characters[name]
	}
	if !strings.ContainsAny(c, openers+closers+bars) {
		p.fail("%s must be followed by a bracket or a full stop", command)
	}
	return c
}

const stretchy = ` stretchy="true"`

// fenced puts body between brackets that grow to its height.
func fenced(left, body, right string) string {
	bracket := func(c string) string {
		if c == "" {
			return ""
		}
		return mo(c, tight+stretchy+` symmetric="true"`)
	}
	return element("mrow", bracket(left)+body+bracket(right))
}

// environment reads from the name after \begin to the matching \end.
func (p *texParser) environment() string {
	name := p.verbatim(`\begin`)
	env, ok := environments[name]
	if !ok {
		p.fail("unknown environment %q", name)
	}
	var rows strings.Builder
	for more := true; more && p.peek() != `\end`; more = p.accept(`\\`) {
		cells := element("mtd", p.row())
		for p.accept("&") {
			// The right half of an aligned equation carries on from the left: its + is no prefix.
			before := opening
			if name == "aligned" {
				before = operand
			}
			cells += element("mtd", p.rowAfter(before, ""))
		}
		rows.WriteString(element("mtr", cells))
	}
	if !p.accept(`\end`) || p.verbatim(`\end`) != name {
		p.fail(`\begin{%s} needs a matching \end{%s}`, name, name)
	}
	attributes := ` class="` + env.class + `"`
	if name == "aligned" || name == "gathered" {
		attributes += ` displaystyle="true"`
	}
	return fenced(env.open, "<mtable"+attributes+">"+rows.String()+"</mtable>", env.close)
}
