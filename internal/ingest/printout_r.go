package ingest

import (
	"slices"
	"strings"

	"svdlab/internal/problem"
)

// R and pandas print each block of columns below an indented line of names, and start each row with its name.

// isWrapped reports whether text is such a printout in several blocks: the first row's name comes again below more names.
func isWrapped(text string) bool {
	if strings.ContainsAny(firstBytes(text), ",;\t") {
		return false
	}
	var names []string
	label, afterNames := "", false
	for line := range strings.Lines(text) {
		cells := strings.Fields(line)
		switch {
		case len(cells) == 0:
		case names == nil:
			if names = cells; line[0] != ' ' || cells[len(cells)-1] == `\` {
				return line[0] == ' '
			}
		case label == "":
			if label = cells[0]; len(cells) != len(names)+1 {
				return false
			}
		case afterNames && cells[0] == label:
			return true
		default:
			afterNames = line[0] == ' ' && !slices.ContainsFunc(cells, func(cell string) bool { return kindOfCell(cell) != wordCell })
		}
	}
	return false
}

// labelledRows joins the blocks, and drops the names that are only R's [1,] and [,1].
func labelledRows(lines []record) ([]record, int, error) {
	if strings.HasPrefix(lines[0].cells[0], "$") {
		lines = lines[1:]
	}
	if i := slices.IndexFunc(lines, func(r record) bool { return strings.HasPrefix(r.cells[0], "$") || r.cells[0] == "," }); i >= 0 {
		return nil, 0, problem.New(problem.Invalid, "Line %d starts a second matrix. Paste one at a time.", lines[i].line)
	}
	if len(lines) > 0 && lines[0].cells[0] == "[1]" {
		return rVector(lines)
	}
	if len(lines) < 2 {
		return nil, 0, errNoNumbers
	}
	firstLabel := lines[1].cells[0]
	var blocks [][]record
	for i, r := range lines {
		if i == 0 || r.indented && i > 1 && i+1 < len(lines) && lines[i+1].cells[0] == firstLabel {
			blocks = append(blocks, nil)
			r.cells = slices.DeleteFunc(r.cells, func(cell string) bool { return cell == `\` })
			if i == 0 && !rLabelPattern.MatchString(firstLabel) {
				r.cells = slices.Insert(r.cells, 0, "")
			}
		} else if len(blocks) > 1 || rLabelPattern.MatchString(firstLabel) {
			r.cells = r.cells[1:]
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], r)
	}
	numbered := slices.Contains(blocks[0][0].cells, "[,1]")
	rows, err := sideBySide(blocks)
	if err != nil {
		return nil, 0, err
	}
	for i, r := range rows[1:] {
		if len(r.cells) != len(rows[0].cells) {
			return nil, 0, raggedError(&rows[i+1], rows[0].line, len(rows[0].cells), ' ')
		}
	}
	if !numbered {
		return rows, 0, nil
	}
	if names := slices.DeleteFunc(rows[0].cells, func(cell string) bool { return cell == "" }); len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(names) {
		return nil, 0, problem.New(problem.Invalid, "The columns start again at [,1], so this is more than one matrix. Paste one at a time.")
	}
	for _, r := range rows[1:] {
		if rLabelPattern.MatchString(firstLabel) {
			if err := checkEntries(r); err != nil {
				return nil, 0, err
			}
		}
	}
	return rows[1:], 0, nil
}

// rVector reads "[1] 3 4 5" and the lines that continue it as one row.
func rVector(lines []record) ([]record, int, error) {
	row := record{line: lines[0].line}
	for _, r := range lines {
		if want := "[" + formatNumber(float64(len(row.cells)+1)) + "]"; r.cells[0] != want {
			return nil, 0, problem.New(problem.Invalid, "Line %d does not go on with %s. Paste one whole vector.", r.line, want)
		}
		r.cells = r.cells[1:]
		if err := checkEntries(r); err != nil {
			return nil, 0, err
		}
		row.cells = append(row.cells, r.cells...)
	}
	return []record{row}, 0, nil
}
