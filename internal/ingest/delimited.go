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
	rule := markdownRulePattern.FindStringIndex(firstBytes(s.rest))
	isMarkdown := rule != nil && s.separator == '|'
	if isMarkdown {
		s.rest = s.rest[:rule[0]] + s.rest[rule[1]:]
	}
	table, err := buildTable(ctx, s.next, s.separator, s)
	if errors.Is(err, errNoNumbers) && truthPattern.MatchString(firstBytes(text)) {
		err = problem.New(problem.Invalid, "There are no numbers in this. %s", truthAdvice)
	}
	if err == nil && isMarkdown && !table.HasHeader {
		table.Notes = append(table.Notes, "Took no row as the header, since the Markdown table has no names above its rule.")
	}
	if err == nil && table.Cols == 1 {
		return "a column of text", table, nil
	}
	return separatorNames[s.separator] + "-separated text", table, err
}
