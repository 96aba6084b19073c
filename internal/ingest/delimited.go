package ingest

import (
	"context"
	"regexp"
)

var (
	separatorLinePattern = regexp.MustCompile(`^"?sep=([\t;|,])"?\n`)
	markdownRulePattern  = regexp.MustCompile(`(?m)^[ |:]*-[- :]*\|[-|: ]*$`)
)

// readDelimited reads a table whose cells are parted by one separator, and names its format.
func readDelimited(ctx context.Context, text string) (string, *Table, error) {
	s := &splitter{rest: text}
	if match := separatorLinePattern.FindStringSubmatch(firstBytes(text)); match != nil {
		s.rest, s.separator, s.line = text[len(match[0]):], match[1][0], 1
	} else {
		s.separator = findSeparator(text)
	}
	if at := markdownRulePattern.FindStringIndex(firstBytes(s.rest)); at != nil && s.separator == '|' {
		s.rest = s.rest[:at[0]] + s.rest[at[1]:]
	}
	table, err := buildTable(ctx, s.next, s.separator, s)
	if err == nil && table.Cols == 1 {
		return "a column of text", table, nil
	}
	return separatorNames[s.separator] + "-separated text", table, err
}
