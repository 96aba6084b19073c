package markup

import "strings"

// Inline renders one line of Markdown without the paragraph round it, for a label or a sentence.
func Inline(markdown string) (string, error) {
	html, err := HTML(markdown)
	return strings.TrimSuffix(strings.TrimPrefix(html, "<p>"), "</p>\n"), err
}
