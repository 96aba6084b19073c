package exercise

import (
	"fmt"
	"slices"
	"strings"

	"svdlab/internal/lesson/exercise/recipe"
	"svdlab/internal/markup"
)

// prose is Markdown that is ready to typeset, with the line of the file that it came from.
type prose struct {
	markdown string
	exhibits []*recipe.Exhibit
	line     int
}

func say(format string, args ...any) prose {
	return prose{markdown: fmt.Sprintf(format, args...), line: 1}
}

// between returns p with more Markdown on either side.
func (p prose) between(before, after string) prose {
	p.markdown = before + strings.TrimSpace(p.markdown) + after
	return p
}

// then returns p followed by q in the same paragraph.
func (p prose) then(q prose) prose {
	return prose{p.markdown + q.markdown, slices.Concat(p.exhibits, q.exhibits), max(p.line, q.line)}
}

func (p prose) html() string {
	html, err := markup.HTML(p.markdown)
	must(p.line, err)
	for _, exhibit := range p.exhibits {
		html = strings.Replace(html, recipe.Marker, drawExhibit(exhibit), 1)
	}
	return html
}

// inline typesets p for a label or a button, where there can be no paragraphs.
func (p prose) inline() string {
	html, isParagraph := strings.CutPrefix(strings.TrimSpace(p.html()), "<p>")
	if !isParagraph || strings.Contains(html, "<p>") {
		failAt(p.line, "this text must be a single paragraph")
	}
	return strings.TrimSuffix(html, "</p>")
}

func (p prose) option(id string) Option {
	html := p.inline()
	return Option{ID: id, Text: plain(html), HTML: html}
}

func paragraphs(all []prose) string {
	var out strings.Builder
	for _, p := range all {
		out.WriteString(p.html())
	}
	return out.String()
}

// decimal writes a student's numbers, or what follows from them, as TeX. A vector is written as a
// row, to keep a sentence on its line.
func decimal(v recipe.Value) string {
	if v.Cols == 1 && !v.IsScalar() {
		return "(" + v.Join(recipe.DecimalTeX, ", ") + ")"
	}
	return v.TeX(recipe.DecimalTeX)
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
