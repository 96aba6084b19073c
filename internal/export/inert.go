package export

import (
	"regexp"
	"strings"
)

var (
	formulaAtStart = regexp.MustCompile(`^[=+\-@\t\r]`)
	formulaWithin  = regexp.MustCompile(`([;\t\r\n])(["=+\-@])`)
)

// inert keeps text from running as a formula. Where lists are parted by semicolons, a spreadsheet
// may start a new cell inside ours; a space there stops a formula and leaves a matrix as it was.
func inert(text string) string {
	if !strings.ContainsAny(text, "=+-@;\t\r\n") {
		return text // most text, which need not pay for the patterns
	}
	return formulaWithin.ReplaceAllString(formulaAtStart.ReplaceAllString(text, "'$0"), "$1 $2")
}
