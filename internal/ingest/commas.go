package ingest

import (
	"regexp"
	"slices"
	"strings"

	"svdlab/internal/problem"
)

// A comma or a space may part two numbers, or lie inside one.

var (
	// Nobody writes 1,05 or -0,5 or 3 050 for two numbers, nor gives just one of two a unit as in 12,5% or $1,200.
	oneNumberPattern = regexp.MustCompile(`(?m)\d,0\d|-0,|\d 0\d\d\b|^-?\d+(?:,\d\d?)? ?[%€]$|^[$£]\d+,\d{3}\b`)
	// As in "Anna 1,5" and "1,5 Anna".
	labelledDecimalPattern = regexp.MustCompile(`^(?:[^,"]+\s-?\d+,\d+|-?\d+,\d+\s[^,"]+)$`)
	// As in "1,5, 2,25".
	decimalListPattern = regexp.MustCompile(`^-?\d+,\d+(?:, +-?\d+,\d+)+$`)
)

// isOneColumn reports whether each line is surely one number, but for a name on the first.
func isOneColumn(sample string) bool {
	lines := sampledLines(sample)
	// Words with a space between them name two columns, if the numbers below have one too.
	if len(lines) > 1 && !isNumber(lines[0]) && !strings.Contains(lines[0], ",") &&
		(!strings.ContainsAny(lines[0], " \t") || !strings.Contains(lines[1], " ")) {
		lines = lines[1:]
	}
	return !slices.ContainsFunc(lines, func(line string) bool { return !isNumber(line) }) && oneNumberPattern.MatchString(strings.Join(lines, "\n"))
}

func sampledLines(sample string) []string {
	lines := strings.Split(strings.TrimSpace(sample), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines
}

func isNumber(text string) bool {
	_, _, ok := readCell(text, true)
	return ok
}

// checkCommas refuses text that commas would part, if they could all be decimal marks instead.
func checkCommas(sample string) error {
	lines := slices.DeleteFunc(sampledLines(sample), func(line string) bool { return !strings.Contains(line, ",") })
	if len(lines) == 0 || slices.ContainsFunc(lines, func(line string) bool {
		return !labelledDecimalPattern.MatchString(line) && !decimalListPattern.MatchString(line)
	}) {
		return nil
	}
	return problem.New(problem.Invalid, "In lines such as %s, a comma could be a decimal mark or part two columns. "+
		"Put semicolons between the columns, or write decimals with points.", quote(lines[0]))
}

// mayBeOneColumn reports whether the rows, all like "1,5" or "1 234", could as well be one number each.
func (l *layout) mayBeOneColumn() bool {
	return (l.separator == ',' || l.separator == ' ') && l.width == 2 &&
		!slices.ContainsFunc(l.rows[l.start:], func(r headRow) bool { return !isNumber(strings.Join(r.cells, string(l.separator))) })
}
