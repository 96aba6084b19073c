package exercise

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// plain turns our own HTML and MathML into one line of text, for JSON and for menus.
func plain(source string) string {
	root, _ := html.Parse(strings.NewReader(source)) // Reading a string cannot fail.
	return strings.Join(strings.Fields(spell(root)), " ")
}

func spell(n *html.Node) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	for _, a := range n.Attr {
		if a.Key == "alt" || a.Key == "aria-label" {
			return a.Val
		}
	}
	var parts []string
	for child := range n.ChildNodes() {
		parts = append(parts, spell(child))
	}
	all := strings.Join(parts, "")
	switch n.Data {
	case "msup":
		return parts[0] + raised(parts[1])
	case "msub", "munder":
		return parts[0] + lowered(parts[1])
	case "msubsup", "munderover":
		return parts[0] + lowered(parts[1]) + raised(parts[2])
	case "mfrac":
		return grouped(parts[0]) + "/" + grouped(parts[1]) + spaceAfter(n)
	case "msqrt":
		return "√" + grouped(all) + spaceAfter(n)
	case "mtable":
		return strings.Join(parts, "; ")
	case "mtr", "tr":
		return strings.Join(parts, " ")
	case "mo":
		return spaced(n, all)
	case "mspace", "p", "li":
		return all + " "
	}
	return all
}

// spaceAfter keeps a fraction or root apart from a factor that follows it.
func spaceAfter(n *html.Node) string {
	if next := n.NextSibling; next != nil && next.Data != "mo" && n.Parent.Data != "mfrac" {
		return " "
	}
	return ""
}

func spaced(n *html.Node, operator string) string {
	before := n.PrevSibling
	isPrefix := before == nil || before.Data == "mo" && !strings.ContainsAny(spell(before), ")]‖|")
	switch {
	case operator == ",":
		return ", "
	case strings.ContainsAny(operator, "=≠<>≤≥≈∈⇒"), strings.ContainsAny(operator, "+−×") && !isPrefix:
		return " " + operator + " "
	}
	return operator
}

func grouped(text string) string {
	if strings.ContainsFunc(strings.TrimPrefix(text, "√"), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }) {
		return "(" + text + ")"
	}
	return text
}

func raised(text string) string {
	return shifted(text, "^", "0123456789+−⊤†′nkr", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵀ†′ⁿᵏʳ")
}

func lowered(text string) string {
	return shifted(text, "_", "0123456789+−=ijknrpℓ", "₀₁₂₃₄₅₆₇₈₉₊₋₌ᵢⱼₖₙᵣₚℓ")
}

// shifted writes a script in Unicode's small characters where they exist, and otherwise after a mark.
func shifted(text, mark, from, to string) string {
	text = strings.ReplaceAll(text, " ", "")
	small := []rune(text)
	for i, r := range small {
		at := slices.Index([]rune(from), r)
		if at < 0 {
			return mark + grouped(text)
		}
		small[i] = []rune(to)[at]
	}
	return string(small)
}
