package ingest

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"svdlab/internal/problem"
)

// A console prints a wide matrix as blocks of columns, one below another. NumPy's printouts are literals.

var (
	matlabPattern  = regexp.MustCompile(`^\s*(?:\w+(?:\(:,:[,\d]+\))? =(?: \d+×\d+.*)?\s*\n\s*[^\s\[{\\a-z][^,;\n]*(?:\n|$)|Columns? \d+\b[^,;\t\n]*\n\s*\n|1\.0+e[-+]\d+ \*|Columns \d+ through)`)
	namePattern    = regexp.MustCompile(`^\S+ =(?: (\d+)×(\d+).*)?$`)
	scalePattern   = regexp.MustCompile(`^(?:1\.0+e([-+]\d{1,3}) \*|10\^?(-?\d{1,3}) ×)$`) // a live script's 10³ is copied as 103
	columnsPattern = regexp.MustCompile(`^Columns? (\d+)(?: (?:through|and|to) (\d+))?:?$`)
	typePattern    = regexp.MustCompile(`^(?:\d+[×x]\d+ [a-z]\w+ .*|(?:Diagonal|Permutation) Matrix)$`)
	juliaPattern   = regexp.MustCompile(`^\s*(?:(\d+)×(\d+)((?:×\d+)*)|(\d+)-element) \S*[{(].*:\s*\n|^\s*(\d+)×(\d+) Bit\w+:\s*\n`)
	rPattern       = regexp.MustCompile(`^\s*(?:\$\w+\s+)?(?:\[,1\]|\[1\] |.*\n *\[1,\] )`)
	rLabelPattern  = regexp.MustCompile(`^\[(?:\d+,?|,\d+)\]$`)
)

var superscripts = strings.NewReplacer("⁻", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")

var errThreeDimensions = problem.New(problem.Invalid,
	"This array has three or more dimensions, and an SVD needs two. Give one slice of it, or reshape it.")

// maxPrintout bounds what is read as a printout, in bytes. No console shows as much.
const maxPrintout = 8 << 20

// readPrintout reads what the console of MATLAB, Octave, Julia, R or pandas shows. It returns no format for other text.
func readPrintout(ctx context.Context, text string) (string, *Table, error) {
	head := firstBytes(text)
	var format string
	var read func([]record) ([]record, int, error)
	var frame [][]record
	if len(text) <= maxPrintout {
		frame = frameRows(text)
	}
	switch {
	case ruledPattern.MatchString(head):
		format, read = "a printed table", ruledRows
	case seriesPattern.MatchString(lastBytes(text)):
		format, read = "a pandas Series, without its index", seriesRows
	case frame != nil && !rPattern.MatchString(head):
		format, read = "an R or pandas printout", func([]record) ([]record, int, error) {
			rows, err := sideBySide(frame)
			return rows, 0, err
		}
	case matlabPattern.MatchString(head):
		format, read = "a MATLAB printout", matlabRows
	case juliaPattern.MatchString(head):
		format, read = "a Julia printout", func(lines []record) ([]record, int, error) {
			return juliaRows(lines[1:], juliaPattern.FindStringSubmatch(head))
		}
	case rPattern.MatchString(head) || len(text) <= maxPrintout && isWrapped(text):
		format, read = "an R or pandas printout", labelledRows
	default:
		return "", nil, nil
	}
	if len(text) > maxPrintout {
		return format, nil, problem.New(problem.TooLarge, "A printout has a limit of 8 MB. Save the matrix to a file and open that.")
	}
	lines, err := printedLines(text)
	if err != nil {
		return format, nil, err
	}
	rows, exponent, err := read(lines)
	if err != nil {
		return format, nil, err
	}
	table, err := buildTable(ctx, replay(rows, nil), ' ', nil)
	if err != nil || exponent == 0 {
		return format, table, err
	}
	for i, v := range table.Values {
		if !math.IsNaN(v) { // shifting the printed digits is exact, where multiplying is not
			table.Values[i], _ = strconv.ParseFloat(strconv.FormatFloat(v, 'f', -1, 64)+"e"+strconv.Itoa(exponent), 64)
		}
	}
	table.FirstRow = nil
	table.Notes = append(table.Notes, "Multiplied every entry by the common factor 1e"+strconv.Itoa(exponent)+".")
	if slices.ContainsFunc(table.Values, func(v float64) bool { return math.IsInf(v, 0) }) {
		err = checkFinite(table)
	}
	return format, table, err
}

// printedLines splits the lines that are not empty, and refuses a printout with an ellipsis.
func printedLines(text string) ([]record, error) {
	var lines []record
	s := splitter{rest: text, separator: ' '}
	for {
		r, err := s.next()
		if r == nil || err != nil {
			return lines, err
		}
		if i := slices.IndexFunc(r.cells, isEllipsis); i >= 0 {
			return nil, elidedError(r.line, i)
		}
		if len(r.cells) > 0 && !r.comment {
			lines = append(lines, record{line: r.line, cells: slices.Clone(r.cells), indented: r.indented})
		}
	}
}

// checkEntries refuses a row that holds anything but finite numbers.
func checkEntries(r record) error {
	if i := slices.IndexFunc(r.cells, isComplex); i >= 0 {
		return problem.New(problem.Invalid, "An entry on line %d%s", r.line, whyNotAnEntry(r.cells[i]))
	}
	for i, cell := range r.cells {
		if _, style, ok := readCell(cell, false); !ok || style&accountant != 0 {
			return problem.New(problem.Invalid, "Line %d, column %d%s", r.line, i+1, whyNotAnEntry(cell))
		}
	}
	return nil
}

// sideBySide joins blocks of columns.
func sideBySide(blocks [][]record) ([]record, error) {
	blocks = slices.DeleteFunc(blocks, func(block []record) bool { return len(block) == 0 })
	if len(blocks) == 0 {
		return nil, errNoNumbers
	}
	rows := blocks[0]
	for n, block := range blocks {
		if len(block) != len(rows) {
			return nil, problem.New(problem.Invalid, "The columns from line %d on have %s, but the first have %d. Copy the whole printout.",
				block[0].line, count(len(block), "line"), len(rows))
		}
		last := block[len(block)-1]
		for i := 0; n > 0 && i < len(block); i++ {
			if len(block[i].cells) != len(last.cells) {
				return nil, raggedError(&last, block[i].line, len(block[i].cells), ' ')
			}
			rows[i].cells = append(rows[i].cells, block[i].cells...)
		}
	}
	return rows, nil
}

// matlabRows returns the rows of a MATLAB or Octave printout, and the power of ten that they share.
func matlabRows(lines []record) (rows []record, exponent int, err error) {
	blocks, first, last, size := [][]record{nil}, 0, 0, ""
	for i, r := range lines {
		text := strings.Join(r.cells, " ")
		if match := namePattern.FindStringSubmatch(text); match != nil {
			size = strings.TrimSuffix(match[1]+" × "+match[2], " × ")
			if strings.Contains(text, "(:,:") {
				return nil, 0, errThreeDimensions
			}
			if i > 0 {
				return nil, 0, problem.New(problem.Invalid, "Line %d starts a second matrix. Paste one at a time.", r.line)
			}
		} else if match := scalePattern.FindStringSubmatch(superscripts.Replace(text)); match != nil {
			exponent, _ = strconv.Atoi(match[1] + match[2])
		} else if match := columnsPattern.FindStringSubmatch(text); match != nil {
			if first, _ = strconv.Atoi(match[1]); first != last+1 {
				return nil, 0, problem.New(problem.Invalid, "Line %d goes on at column %d, not %d. Copy the whole printout.", r.line, first, last+1)
			}
			last, _ = strconv.Atoi(match[2])
			blocks, last = append(blocks, nil), max(first, last)
		} else if !typePattern.MatchString(text) {
			if err := checkEntries(r); err != nil {
				return nil, 0, err
			}
			if first > 0 && len(r.cells) != last-first+1 {
				return nil, 0, problem.New(problem.Invalid, "Line %d has %s for columns %d to %d. Copy the whole printout.",
					r.line, count(len(r.cells), "value"), first, last)
			}
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], r)
		}
	}
	if n := len(blocks); n == 2 || n > 2 && blocks[n-1] == nil {
		return nil, 0, problem.New(problem.Invalid, "The printout stops before its last columns. Copy the whole of it.")
	}
	rows, err = sideBySide(blocks)
	if err == nil && size != "" && size != fmt.Sprintf("%d × %d", len(rows), len(rows[0].cells)) {
		err = problem.New(problem.Invalid, "The matrix is %s. %s", size, elidedAdvice)
	}
	return rows, exponent, err
}

// juliaRows checks the rows below a line such as "2×3 Matrix{Float64}:" against the size in it.
func juliaRows(lines []record, size []string) ([]record, int, error) {
	if size[3] != "" {
		return nil, 0, errThreeDimensions
	}
	rows, _ := strconv.Atoi(size[1] + size[4] + size[5])
	cols, _ := strconv.Atoi(size[2] + size[6])
	cols = max(cols, 1)
	for _, r := range lines {
		for i, cell := range r.cells {
			if cell == "⋅" { // a zero that is not stored
				r.cells[i] = "0"
			}
		}
		if err := checkEntries(r); err != nil {
			return nil, 0, err
		}
		if len(r.cells) != cols {
			return nil, 0, problem.New(problem.Invalid, "Line %d has %s, but the matrix is %d × %d. Copy the whole printout.",
				r.line, count(len(r.cells), "value"), rows, cols)
		}
	}
	if len(lines) != rows {
		return nil, 0, problem.New(problem.Invalid, "The printout has %s, but the matrix is %d × %d. Copy the whole of it.",
			count(len(lines), "row"), rows, cols)
	}
	return lines, 0, nil
}
