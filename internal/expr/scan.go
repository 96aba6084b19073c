package expr

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The spellings of each operator.
var (
	minusSigns  = []string{"-", "−", "–", "‐", "‑"}
	powerSigns  = []string{"^", "**"}
	timesSigns  = []string{"*", "×", "·", "⋅", "∗", `\cdot`, `\times`}
	divideSigns = []string{"//", "/", "÷", "⁄", `\div`}
	fractions   = []string{`\frac`, `\dfrac`, `\tfrac`}
	spacing     = []string{`\left`, `\right`, `\,`, `\;`, `\!`, `\ `, "~", "$"}
)

var (
	numberPattern = regexp.MustCompile(`^([0-9]+\.?[0-9]*|\.[0-9]+)(?:(?:[eE]|\*\^)([-+−]?[0-9]+))?`)
	commaPattern  = regexp.MustCompile(`^([0-9]+,[0-9]+)(?:[eE]([-+−]?[0-9]+))?`)
	// With a second comma or a point, the commas can only part thousands.
	groupedPattern = regexp.MustCompile(`^[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:,[0-9]{3}(?:\.[0-9]+)?|\.[0-9]+)`)
	thousands      = regexp.MustCompile(`^[1-9][0-9]{0,2},[0-9]{3}$`)
)

// parser reads text from left to right. After the first error it is at the end, so that every rule returns at once.
type parser struct {
	text      string
	at        int // in bytes
	variables []string
	names     map[string]Expr
	depth     int
	calls     int // how many argument lists are open; within one a comma is no decimal mark
	err       *Error
}

func (p *parser) fail(at int, format string, args ...any) *Expr {
	if p.err == nil {
		p.err = &Error{utf8.RuneCountInString(p.text[:at]) + 1, fmt.Sprintf(format, args...)}
	}
	p.at = len(p.text)
	return &Expr{}
}

// rest skips spaces and returns what is left.
func (p *parser) rest() string {
	for {
		rest := strings.TrimLeftFunc(p.text[p.at:], unicode.IsSpace)
		skip := prefixLength(rest, spacing)
		p.at = len(p.text) - len(rest) + skip
		if skip == 0 {
			return rest
		}
	}
}

func prefixLength(text string, prefixes []string) int {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return len(prefix)
		}
	}
	return 0
}

// accept steps over one of the signs, if one is next.
func (p *parser) accept(signs ...string) bool {
	n := prefixLength(p.rest(), signs)
	p.at += n
	return n > 0
}

// name returns the longest known name that comes next, so that "Nn" is N times n and "min" is a function.
func (p *parser) name() string {
	rest, longest := p.rest(), ""
	for name := range p.names {
		if len(name) > len(longest) && strings.HasPrefix(rest, name) {
			longest = name
		}
	}
	return longest
}

func startsNumber(text string) bool {
	text = strings.TrimPrefix(text, ".")
	return text != "" && '0' <= text[0] && text[0] <= '9'
}

func (p *parser) number() *Expr {
	rest := p.rest()
	match := numberPattern.FindStringSubmatch(rest)
	if grouped := groupedPattern.FindString(rest); grouped != "" && p.calls == 0 {
		match = []string{grouped, strings.ReplaceAll(grouped, ",", ""), ""}
	} else if comma := commaPattern.FindStringSubmatch(rest); comma != nil && p.calls == 0 {
		if match = comma; thousands.MatchString(match[1]) {
			return p.fail(p.at, "“%s” can be read in two ways. Write %s or %s.",
				match[1], strings.Replace(match[1], ",", ".", 1), strings.Replace(match[1], ",", "", 1))
		}
	}
	digits := strings.Replace(match[1], ",", ".", 1)
	tex := strings.TrimSuffix(digits, ".")
	if exponent := strings.Replace(match[2], "−", "-", 1); exponent != "" {
		digits += "e" + exponent
		tex += `\times 10^{` + strings.TrimPrefix(exponent, "+") + `}`
	}
	v, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return p.fail(p.at, "“%s” is too large to compute with.", match[0])
	}
	p.at += len(match[0])
	return &Expr{value: v, name: tex}
}

// superscript reads an exponent such as ² or ⁻¹, or returns nil.
func (p *parser) superscript() *Expr {
	negative := p.accept("⁻")
	e := &Expr{}
	for _, r := range p.text[p.at:] {
		before, _, isDigit := strings.Cut("⁰¹²³⁴⁵⁶⁷⁸⁹", string(r))
		if !isDigit {
			break
		}
		digit := utf8.RuneCountInString(before)
		e.value, e.name = 10*e.value+float64(digit), e.name+strconv.Itoa(digit)
		p.at += utf8.RuneLen(r)
	}
	switch {
	case e.name == "" && negative:
		return p.unexpected()
	case e.name == "":
		return nil
	case negative:
		return node(negation, e)
	}
	return e
}

// unexpected explains why what comes next cannot stand there.
func (p *parser) unexpected() *Expr {
	rest := p.rest()
	r, _ := utf8.DecodeRuneInString(rest)
	switch {
	case rest == "":
		return p.fail(p.at, "Something is missing at the end.")
	case startsNumber(rest):
		return p.fail(p.at, "An operator is missing before this number. Write * to multiply, or ^ for a power.")
	case r != '\\' && !unicode.IsLetter(r):
		return p.fail(p.at, "“%c” is not expected here.", r)
	}
	tail := strings.TrimLeftFunc(strings.TrimPrefix(rest, `\`), unicode.IsLetter)
	word := rest[:len(rest)-len(tail)]
	if len(p.variables) == 0 {
		return p.fail(p.at, "“%s” is not a number. Write numbers like 2, -0.5, 1e-3, 1/3 or sqrt(2)/2.", word)
	}
	return p.fail(p.at, "“%s” is not known here. Use %s; capitals matter.", word, strings.Join(p.variables, ", "))
}
