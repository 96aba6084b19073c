package ingest

import (
	"regexp"
	"strings"
)

var (
	latexPattern = regexp.MustCompile(`(?:\\left\s*[\[(]\s*)?\\begin\{(?:(?:[pbB]?(?:small)?matrix)\}|[pbB]?matrix\*\}(?:\[[lcr]\])?|` +
		`(?:array|tabular)\}\s*\{(?:[^{}]|\{[^{}]*\})*\})`)
	bareLaTeXPattern = regexp.MustCompile(`^[^&\n,;]+(?:&[^&\n,;]+)+\\\\`)
	latexEndPattern  = regexp.MustCompile(`^\\end\{\w+\*?\}(?:\s*\\right\s*[\])])?`)
	// What only changes the look of an entry, a row's extra space included.
	latexLookPattern = regexp.MustCompile(`^\[[\d.]+ ?(?:pt|em|ex|mm|cm)\]|\\h?phantom\{[^{}]*\}|\\(?:hline|displaystyle|mathbf|mathrm|text)\b|\s%.*`)
)

// readLaTeX reads the matrix environment at open, and returns where it ends.
func (g *grid) readLaTeX(open int) (int, error) {
	at := open + len(latexPattern.FindString(firstBytes(g.text[open:])))
	length := strings.Index(g.text[at:], `\end{`)
	if length < 0 {
		return 0, g.fail(open, `The \begin on line %d has no \end. Check that the whole matrix was copied.`, g.lineAt(open))
	}
	end := at + length
	return end + len(latexEndPattern.FindString(firstBytes(g.text[end:]))), g.readLaTeXRows(at, end)
}

func (g *grid) readLaTeXRows(at, end int) error {
	for row := range strings.SplitSeq(g.text[at:end], `\\`) {
		next := at + len(row) + len(`\\`)
		for cell := range strings.SplitSeq(row, "&") {
			entry := strings.TrimSpace(cell)
			if _, _, plain := plainNumber(entry); !plain {
				entry = strings.TrimSpace(latexLookPattern.ReplaceAllString(strings.ReplaceAll(cell, "{,}", "."), ""))
			}
			if entry != "" || cell != row {
				if err := g.add(at+max(0, strings.Index(cell, entry)), entry); err != nil {
					return err
				}
			}
			at += len(cell) + len("&")
		}
		if err := g.endRow(at - 1); err != nil {
			return err
		}
		at = next
	}
	return nil
}
