package ingest

import (
	"regexp"
	"strings"
)

// latexSpace matches any white space, and the commands that only add some.
const latexSpace = `(?:\s|\\[,;:!]|\\displaystyle)*`

var (
	latexPattern = regexp.MustCompile(`(?:\\(?:left|[bB]igg?l?)\s*[\[(]` + latexSpace + `)?\\begin\{(?:(?:[pbB]?(?:small)?matrix)\}|[pbB]?matrix\*\}(?:\[[lcr]\])?|` +
		`(?:array|tabular)\}\s*\{(?:[^{}]|\{[^{}]*\})*\})`)
	bareLaTeXPattern = regexp.MustCompile(`^[^&\n,;]+(?:&[^&\n,;]+)+\\\\`)
	latexEndPattern  = regexp.MustCompile(`^\\end\{\w+\*?\}(?:` + latexSpace + `\\(?:right|[bB]igg?r?)\s*[\])])?`)
	// What only changes the look of an entry, a row's extra space included.
	latexLookPattern = regexp.MustCompile(`^\*|^\[-?[\d.]+ ?(?:pt|em|ex|mm|cm)\]|\\(?:[hv]?phantom|hspace|(?:text)?color)\{[^{}]*\}|` +
		`\\(?:hline|(?:top|mid|bottom)rule|displaystyle|mathbf|mathrm|text|textbf|boxed|q?quad)\b|\s%.*`)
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
				entry = strings.TrimSpace(latexLookPattern.ReplaceAllString(strings.ReplaceAll(cell, "{,}", ","), ""))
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
