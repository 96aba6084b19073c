package recipe

import (
	"errors"
	"strings"
)

// Template is Markdown in which <<expression>> stands for its value.
type Template struct {
	holes []hole
	tail  string
}

type hole struct {
	before string
	line   int
	inMath bool
	expr   *Expr
}

// ParseTemplate reads a template.
func ParseTemplate(text string) (*Template, error) {
	var t Template
	line, inMath := 0, false
	for {
		before, rest, found := strings.Cut(text, "<<")
		if !found {
			t.tail = text
			return &t, nil
		}
		line += strings.Count(before, "\n")
		delimiters := strings.Count(before, "$") - strings.Count(before, "$$") - strings.Count(before, `\$`)
		inMath = inMath != (delimiters%2 == 1)
		source, after, closed := strings.Cut(rest, ">>")
		if !closed {
			return nil, &LineError{line, errors.New("<< has no closing >>")}
		}
		expr, err := Parse(source)
		if err != nil {
			return nil, &LineError{line, err}
		}
		t.holes = append(t.holes, hole{before, line, inMath, expr})
		line += strings.Count(source, "\n")
		text = after
	}
}

// Marker is what stands in a filled template for each exhibit. Markdown leaves it alone.
const Marker = "\uE000"

// Fill returns the Markdown with the values in place, and the exhibits that it marks.
func (t *Template) Fill(s *Scope) (string, []*Exhibit, error) {
	var out strings.Builder
	var exhibits []*Exhibit
	for _, h := range t.holes {
		out.WriteString(h.before)
		v, err := h.expr.Eval(s)
		switch {
		case err != nil:
			return "", nil, &LineError{h.line, err}
		case v.Exhibit != nil:
			out.WriteString(Marker)
			exhibits = append(exhibits, v.Exhibit)
		case len(v.Cells) == 0:
			out.WriteString(v.Text)
		case h.inMath:
			out.WriteString(" " + v.Exact())
		case v.IsScalar() && allWhole(v) && v.Cells[0].X >= 0:
			out.WriteString(v.Exact())
		default:
			out.WriteString("$" + v.Exact() + "$")
		}
	}
	return out.String() + t.tail, exhibits, nil
}
