package markup

import (
	"fmt"
	"html"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxDepth bounds the nesting of groups, far beyond any formula that a person could read.
const maxDepth = 50

// Math translates a formula in the course's subset of TeX into a MathML Core element.
// A command outside the subset is an *Error, whose line counts from the formula's first.
func Math(tex string, display bool) (string, error) {
	p := &texParser{source: strings.ToValidUTF8(tex, "\uFFFD")}
	body := p.row()
	if stray := p.peek(); stray != "" {
		p.fail("%s has nothing to close or separate here", stray)
	}
	if p.err != nil {
		return "", p.err
	}
	if display {
		return `<math display="block">` + body + "</math>", nil
	}
	return "<math>" + body + "</math>", nil
}

// role is what an atom means for the spacing of its neighbours.
type role int

const (
	operand  role = iota
	operator      // a sign after one of these is a prefix: = −1
	opening
	function // an operator name, such as rank
)

// atom is one MathML element, before any scripts are attached.
type atom struct {
	xml    string
	role   role
	hue    string // a class that covers the scripts too
	limits bool   // scripts go above and below
}

// texParser reads by recursive descent. After the first error it reports the end of the
// input, so every loop stops and no caller has to check.
type texParser struct {
	source  string
	pos     int
	depth   int
	scripts int // how many scripts enclose the position; TeX sets no operator spacing in them
	err     *Error
}

func (p *texParser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = &Error{Line: 1 + strings.Count(p.source[:p.pos], "\n"), Message: fmt.Sprintf(format, args...)}
	}
	p.pos = len(p.source)
}

// peek returns the next token, a command or a character, or "" at the end.
func (p *texParser) peek() string {
	rest := strings.TrimLeftFunc(p.source[p.pos:], unicode.IsSpace)
	p.pos = len(p.source) - len(rest)
	_, size := utf8.DecodeRuneInString(rest)
	if !strings.HasPrefix(rest, `\`) {
		return rest[:size]
	}
	for size < len(rest) && isASCIILetter(rest[size]) {
		size++
	}
	if size == 1 {
		_, next := utf8.DecodeRuneInString(rest[1:])
		size += next
	}
	return rest[:size]
}

func (p *texParser) next() string {
	token := p.peek()
	p.pos += len(token)
	return token
}

func (p *texParser) accept(token string) bool {
	if p.peek() != token {
		return false
	}
	p.next()
	return true
}

func (p *texParser) expect(token, opener string) {
	if !p.accept(token) {
		p.fail("%s needs a matching %s", opener, token)
	}
}

func endsRow(token string) bool {
	switch token {
	case "", "}", "&", `\\`, `\right`, `\end`:
		return true
	}
	return false
}

// row reads atoms up to the end of the enclosing group or cell.
func (p *texParser) row() string { return p.rowAfter(opening, "") }

// rowAfter is row with the role of what stands before it, and one more token that ends it.
func (p *texParser) rowAfter(previous role, stop string) string {
	var b strings.Builder
	for !endsRow(p.peek()) && p.peek() != stop {
		a := p.scripted(p.atom(previous))
		if a.role == function && previous == operand || previous == function && a.role != opening && a.role != operator {
			b.WriteString(space(spaces[","]))
		}
		b.WriteString(a.xml)
		previous = a.role
	}
	return element("mrow", b.String())
}

// scripted attaches any subscript and superscript that follow base.
func (p *texParser) scripted(base atom) atom {
	var sub, sup string
	for token := p.peek(); token == "_" || token == "^"; token = p.peek() {
		p.next()
		script := &sub
		if token == "^" {
			script = &sup
		}
		if *script != "" {
			p.fail("%s is used twice on one symbol; add braces", token)
		}
		p.scripts++
		*script = p.argument(token)
		p.scripts--
	}
	tags := [3]string{"msub", "msup", "msubsup"}
	if base.limits {
		tags = [3]string{"munder", "mover", "munderover"}
	}
	switch {
	case sub != "" && sup != "":
		base.xml = element(tags[2], base.xml+sub+sup)
	case sup != "":
		base.xml = element(tags[1], base.xml+sup)
	case sub != "":
		base.xml = element(tags[0], base.xml+sub)
	}
	if base.hue != "" {
		base.xml = `<mrow class="` + base.hue + `">` + base.xml + "</mrow>"
	}
	return base
}

// argument reads a group or a single token, as TeX does: \frac12 is a half.
func (p *texParser) argument(of string) string {
	token := p.peek()
	switch {
	case endsRow(token) || token == "_" || token == "^":
		p.fail("%s needs an argument", of)
		return ""
	case isDigit(token[0]):
		return element("mn", p.next())
	}
	a := p.atom(opening)
	if a.hue != "" {
		return `<mrow class="` + a.hue + `">` + a.xml + "</mrow>"
	}
	return a.xml
}

func (p *texParser) atom(previous role) atom {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		p.fail("the formula is nested more than %d deep", maxDepth)
		return atom{}
	}
	token := p.peek()
	switch {
	case token == "_" || token == "^":
		return atom{xml: "<mrow></mrow>"}
	case isDigit(token[0]):
		return atom{xml: element("mn", p.number())}
	}
	p.next()
	switch {
	case token == "{":
		group := p.row()
		p.expect("}", "{")
		return atom{xml: group}
	case token == "~":
		return atom{xml: space("0.25em"), role: previous}
	case token[0] == '\\':
		return p.command(token[1:], previous)
	case token == "%" || token == "$" || token == "#":
		p.fail(`write \%s for %s in a formula`, token, token)
	}
	return p.character(token, previous)
}

// number reads digits with a decimal point and TeX's {,} between thousands.
func (p *texParser) number() string {
	start := p.pos
	for {
		rest := p.source[p.pos:]
		after := strings.TrimPrefix(strings.TrimPrefix(rest, "."), "{,}")
		if after == "" || !isDigit(after[0]) {
			return strings.ReplaceAll(p.source[start:p.pos], "{,}", ",")
		}
		p.pos += len(rest) - len(after) + 1
	}
}

var typographic = strings.NewReplacer("-", "−", "*", "∗", "'", "′")

// character sets one character by its role.
func (p *texParser) character(c string, previous role) atom {
	c = typographic.Replace(c)
	r, _ := utf8.DecodeRuneInString(c)
	switch {
	case !unicode.IsGraphic(r):
		p.fail("the formula holds the control character %U", r)
		return atom{}
	case unicode.Is(unicode.Greek, r) && unicode.IsUpper(r), strings.Contains(ordinaries, c):
		return atom{xml: upright(c)}
	case unicode.IsLetter(r):
		return atom{xml: element("mi", c)}
	case strings.Contains(openers, c):
		return atom{xml: mo(c, tight+rigid), role: opening}
	case strings.ContainsAny(c, closers+bars):
		return atom{xml: mo(c, tight+rigid)}
	case c == "∑" || c == "∏":
		return atom{xml: mo(c, ""), role: operator, limits: true}
	case p.scripts > 0, strings.Contains(signs, c) && previous != operand:
		return atom{xml: mo(c, tight+rigid), role: operator}
	}
	return atom{xml: mo(c, ` form="infix"`+rigid), role: operator}
}

const (
	tight = ` lspace="0" rspace="0"`
	rigid = ` stretchy="false"`
)

func element(tag, xml string) string { return "<" + tag + ">" + xml + "</" + tag + ">" }
func mo(c, attributes string) string {
	return "<mo" + attributes + ">" + html.EscapeString(c) + "</mo>"
}
func upright(s string) string   { return `<mi mathvariant="normal">` + html.EscapeString(s) + "</mi>" }
func space(width string) string { return `<mspace width="` + width + `"></mspace>` }
func isDigit(c byte) bool       { return '0' <= c && c <= '9' }
func isASCIILetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
