package ingest

import (
	"regexp"
	"strings"
)

// What surrounds a pasted matrix is blanked, not cut, so that lines and positions stay as they were.

var (
	// Lines that come along with a copy: a code fence, and a command at a prompt.
	leadingPattern  = regexp.MustCompile("^(?:\\s*(?:```.*|(?:>>>?|>|julia>|octave:\\d+>|In ?\\[\\d+\\]:=?) .*)\n)+")
	promptPattern   = regexp.MustCompile(`^\s*(?:>>>?|julia>|Out ?\[\d+\](?://\w+)?[:=])`)
	trailingPattern = regexp.MustCompile("(?:\n\\s*(?:```|>>>?|>|julia>)|\n+\\[\\d+ rows x \\d+ columns\\]|\x1a)+\\s*$")
	// SymPy draws tall brackets, with an empty line between the rows.
	spacerPattern = regexp.MustCompile(`(?m)^(?:⎢ +⎥|\[ +\])$`)
	tallBrackets  = strings.NewReplacer("⎡", "[", "⎢", "[", "⎣", "[", "⎤", "]", "⎥", "]", "⎦", "]")
	// R Markdown sets each line of output as a comment.
	knittedPattern = regexp.MustCompile(`^\s*(?:#[#>](?: .*)?\n)+\s*$`)
	knitPattern    = regexp.MustCompile(`(?m)^#[#>] ?`)
	// Words that a program printed above or before a literal or a printout, as print("A:", A) does.
	captionPattern = regexp.MustCompile(`^(\s*(?:(?:\pL|//).*\n\s*)*?(?:\pL[^\n\[{=,;\t]*[:=] *|\pL\w* +)??)` +
		`(?:\[\s*\[|\{\{|(?:np\.)?(?:array|tensor)\(\[|\[ *[-−]?[\d.][^\]\n]*;|\[,1\]|\d+×\d+ \S*\{|1\.0+e[-+]\d+ \*)`)
)

// withoutWrapping removes code fences, prompts and the commands at them, and makes tall brackets plain.
func withoutWrapping(text string) string {
	text = strings.TrimSuffix(text, trailingPattern.FindString(lastBytes(text)))
	n := len(leadingPattern.FindString(firstBytes(text)))
	if strings.TrimSpace(text[n:]) == "" { // a command alone is itself the matrix
		n = 0
	}
	text = blanked(text, n+len(promptPattern.FindString(firstBytes(text[n:]))))
	if len(text) <= maxTyped && knittedPattern.MatchString(text+"\n") {
		return knitPattern.ReplaceAllString(text, "")
	}
	if len(text) <= maxTyped && (strings.Contains(text, "⎡") || strings.Contains(text, " ]\n[")) {
		return tallBrackets.Replace(spacerPattern.ReplaceAllString(text, ""))
	}
	return text
}

// cutCaption takes the words from before a literal or a printout. A table's titles are a matter for its layout.
func cutCaption(text string) (caption, rest string) {
	match := captionPattern.FindStringSubmatch(firstBytes(text))
	if match == nil {
		return "", text
	}
	// A name with its equals sign, and a factor, are part of the matrix.
	if _, isFactor := readFactor(match[1][len(assignmentPattern.FindString(match[1])):]); isFactor {
		return "", text
	}
	return strings.Join(strings.Fields(match[1]), " "), blanked(text, len(match[1]))
}

// blanked returns text with spaces for its first n bytes, line ends aside.
func blanked(text string, n int) string {
	if n == 0 {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}, text[:n]) + text[n:]
}
