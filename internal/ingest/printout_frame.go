package ingest

import (
	"regexp"
	"slices"
	"strings"
)

// R and pandas set a data frame's columns flush right, below an indented line of names. Names and labels may hold
// spaces, so only that alignment tells where a cell ends.

// frameLine is a line of such a printout, with one rune to a position.
type frameLine struct {
	number int
	text   []rune
}

// frameRows cuts an aligned printout into blocks of columns. It returns nil for other text.
func frameRows(text string) (blocks [][]record) {
	var block []frameLine
	endBlock := func() bool {
		rows := cutBlock(block)
		if len(blocks) > 0 { // the row names come again
			for i := range rows {
				rows[i].cells = rows[i].cells[1:]
			}
		}
		blocks, block = append(blocks, rows), nil
		return rows != nil
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimRight(line, " \\\n"); line == "" {
			continue
		}
		isNames := line[0] == ' '
		if block == nil && !isNames || isNames && (strings.ContainsAny(line, ",;|\t\"") || block != nil && !endBlock()) {
			return nil
		}
		block = append(block, frameLine{number, []rune(line)})
	}
	if block == nil || !endBlock() {
		return nil
	}
	return blocks
}

// cutBlock cuts the line of names and the rows below it, or returns nil if they are not aligned.
func cutBlock(lines []frameLine) []record {
	names := lines[0].text
	indent := slices.IndexFunc(names, func(r rune) bool { return r != ' ' })
	if len(lines) > 2 && len(lines[1].text) < indent { // pandas gives the index's own name a line
		lines = slices.Delete(lines, 1, 2)
	}
	if len(lines) < 2 || slices.ContainsFunc(lines, func(l frameLine) bool { return len(l.text) != len(names) }) {
		return nil
	}
	cuts := []int{0, 0}
	for at := 1; at < len(names); at++ {
		switch {
		case slices.ContainsFunc(lines, func(l frameLine) bool { return l.text[at] != ' ' }):
		case at < indent:
			cuts[1] = at
		case !slices.ContainsFunc(lines, func(l frameLine) bool { return l.text[at-1] == ' ' }):
			cuts = append(cuts, at)
		}
	}
	if cuts[1] == 0 {
		return nil
	}
	cuts = append(cuts, len(names))
	rows := make([]record, len(lines))
	for i, l := range lines {
		rows[i].line = l.number
		for c, end := range cuts[1:] {
			cell := strings.TrimSpace(string(l.text[cuts[c]:end]))
			if strings.Contains(cell, " ") && isLump(cell) || c > 0 && strings.Contains(cell, "  ") {
				return nil
			}
			rows[i].cells = append(rows[i].cells, cell)
		}
	}
	return rows
}

var (
	seriesPattern = regexp.MustCompile(`\n(?:(?:Freq|Name|Length): .*, )?dtype: \w+\s*$`)
	ruledPattern  = regexp.MustCompile(`^\s*(?:\d+×\d+ DataFrame|\w+ =\s+\d+×\d+ table) *\n`)
	rulePattern   = regexp.MustCompile(`^(?:─.*|_[_ ]*|│ .*)$`) // Julia's line of types has nothing before its bar
)

// seriesRows returns the values of a pandas Series, without their index and the line that gives their type.
func seriesRows(lines []record) ([]record, int, error) {
	lines = lines[:max(len(lines)-1, 0)]
	if len(lines) > 1 && kindOfCell(lines[0].cells[len(lines[0].cells)-1]) == wordCell {
		lines = lines[1:] // the index's own name
	}
	for i, r := range lines {
		lines[i].cells = r.cells[len(r.cells)-1:]
	}
	return lines, 0, nil
}

// ruledRows returns the names and rows of a Julia DataFrame or a MATLAB table, without the size, the types and the rules.
func ruledRows(lines []record) (rows []record, _ int, _ error) {
	if len(lines) > 0 && slices.Contains(lines[0].cells, "=") {
		lines = lines[1:]
	}
	for i, r := range lines {
		if i > 0 && !rulePattern.MatchString(strings.Join(r.cells, " ")) {
			r.cells = slices.DeleteFunc(r.cells, func(cell string) bool { return cell == "│" })
			rows = append(rows, r)
		}
	}
	return rows, 0, nil
}
