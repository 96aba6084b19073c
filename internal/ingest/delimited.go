package ingest

import (
	"context"
	"errors"
	"regexp"

	"svdlab/internal/problem"
)

var (
	separatorLinePattern = regexp.MustCompile(`^"?sep=([\t;|,])"?[\t;,]*\n`)
	markdownRulePattern  = regexp.MustCompile(`(?m)^[ |:]*-[- :]*\|[-|: ]*$`)
)

// readDelimited reads a table whose cells are parted by one separator, and names its format.
func readDelimited(ctx context.Context, text string) (string, *Table, error) {
	s := &splitter{rest: text}
	if match := separatorLinePattern.FindStringSubmatch(firstBytes(text)); match != nil {
		s.rest, s.separator, s.line = text[len(match[0]):], match[1][0], 1
	} else {
		sample := sampleLines(text)
		if s.separator = findSeparator(sample); s.separator == ',' {
			if err := checkCommas(sample); err != nil {
				return "", nil, err
			}
		}
	}
	if at := markdownRulePattern.FindStringIndex(firstBytes(s.rest)); at != nil && s.separator == '|' {
		s.rest = s.rest[:at[0]] + s.rest[at[1]:]
	}
	table, err := buildTable(ctx, s.next, s.separator, s)
	if errors.Is(err, errNoNumbers) && truthPattern.MatchString(firstBytes(text)) {
		err = problem.New(problem.Invalid, "There are no numbers in this. %s", truthAdvice)
	}
	if err == nil && table.Cols == 1 {
		return "a column of text", table, nil
	}
	return separatorNames[s.separator] + "-separated text", table, err
}
