package export

import "regexp"

var (
	formulaAtStart = regexp.MustCompile(`^[=+\-@\t\r]`)
	formulaWithin  = regexp.MustCompile(`([;\t\r\n])(["=+\-@])`)
)

// Inert keeps text from running as a formula. Where lists are parted by semicolons, a spreadsheet
// may start a new cell inside ours; a space there stops a formula and leaves a matrix as it was.
func Inert(text string) string {
	return formulaWithin.ReplaceAllString(formulaAtStart.ReplaceAllString(text, "'$0"), "$1 $2")
}
