package exercise

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"svdlab/internal/expr"
)

var (
	bigO           = regexp.MustCompile(`(?:\\mathcal\{O\}|\\?Theta|[OΘ𝒪])\s*(?:\(|\\left)`)
	twoSizes       = regexp.MustCompile(`^\s*(\d+)\s+(\d+)\s*$`)
	shapeSeparator = regexp.MustCompile(`^(?:\\times|-?by-?|[xX×*,])`)
	shapeBrackets  = regexp.MustCompile(`^\s*[(\[]([^()]*,[^()]*)[)\]]\s*$`)
)

func (p *symbolicPart) read(text string) (answer, *Unreadable) {
	pieces := [][2]int{{0, len(text)}}
	switch p.kind() {
	case Growth:
		text = bigO.ReplaceAllStringFunc(text, onlyBracket)
		pieces[0][1] = len(text)
	case Shape:
		if pieces = splitShape(text); pieces == nil {
			return answer{}, unreadable(0, "Give a shape as rows × columns, such as 7 x 9.")
		}
	}
	if !slices.Contains(p.letters.all, "x") {
		text = strings.ReplaceAll(text, " x ", " * ")
	}
	a := answer{rounded: strings.Contains(text, ".")}
	var tex []string
	for _, piece := range pieces {
		formula, err := expr.Parse(text[piece[0]:piece[1]], p.letters.all...)
		if err != nil {
			return answer{}, unparsed(err).after(text[:piece[0]])
		}
		a.formulas, tex = append(a.formulas, formula), append(tex, formula.TeX())
	}
	a.tex = strings.Join(tex, ` \times `)
	if p.kind() == Growth {
		a.tex = `\mathcal{O}\left(` + a.tex + `\right)`
	}
	return a, nil
}

// onlyBracket blanks the O of "O(", so that a complaint still points at the right character.
func onlyBracket(opening string) string {
	name := strings.TrimSuffix(strings.TrimSuffix(opening, "("), `\left`)
	return strings.Repeat(" ", utf8.RuneCountInString(name)) + opening[len(name):]
}

// splitShape finds the rows and the columns in "N x k", "(N, k)" or "5 3", as ranges of bytes.
func splitShape(text string) [][2]int {
	if at := twoSizes.FindStringSubmatchIndex(text); at != nil {
		return [][2]int{{at[2], at[3]}, {at[4], at[5]}}
	}
	start, end := 0, len(text)
	if inside := shapeBrackets.FindStringSubmatchIndex(text); inside != nil {
		start, end = inside[2], inside[3]
	}
	depth := 0
	for i := start; i < end; i++ {
		depth += strings.Count(text[i:i+1], "(") - strings.Count(text[i:i+1], ")")
		if depth != 0 || strings.HasSuffix(text[:i+1], "max") {
			continue
		}
		if separator := shapeSeparator.FindString(text[i:end]); separator != "" {
			return [][2]int{{start, i}, {i + len(separator), end}}
		}
	}
	return nil
}
