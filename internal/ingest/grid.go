package ingest

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"svdlab/internal/expr"
	"svdlab/internal/problem"
)

// grid collects the entries of a literal, in which every entry must be a number and every row as long as the first.
type grid struct {
	ctx   context.Context
	text  string // the whole input; every position is a byte offset into it
	table Table
	col   int // how many entries the open row has
}

// entryError is a problem that also tells an exercise where in the answer it lies.
type entryError struct {
	problem error
	place   *expr.Error
}

func (e *entryError) Error() string   { return e.problem.Error() }
func (e *entryError) Unwrap() []error { return []error{e.problem, e.place} }

func (g *grid) fail(at int, format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	return &entryError{
		problem.New(problem.Invalid, "%s", message),
		&expr.Error{Position: utf8.RuneCountInString(g.text[:at]) + 1, Message: message},
	}
}

func (g *grid) lineAt(at int) int { return 1 + strings.Count(g.text[:at], "\n") }

// place names the open row, with its line if the text has several.
func (g *grid) place(at int, column string) string {
	place := fmt.Sprintf("Row %d%s", g.table.Rows+1, column)
	if strings.Contains(strings.TrimSpace(g.text), "\n") {
		place += fmt.Sprintf(" (line %d)", g.lineAt(at))
	}
	return place
}

// add reads the entry that stands at a position.
func (g *grid) add(at int, entry string) error {
	if n := len(g.table.Values); n == MaxEntries {
		return errTooManyCells
	} else if n%4096 == 0 && g.ctx.Err() != nil {
		return g.ctx.Err()
	}
	v, style, ok := plainNumber(entry)
	if !ok || style&(decimalComma|unsureComma) != 0 {
		var err error
		if v, err = formula(withoutType(entry)); err != nil {
			return g.badEntry(at, entry, err)
		}
	}
	g.table.Values = append(withRoom(g.table.Values), v)
	g.col++
	return nil
}

// typedEntryPattern matches how NumPy, Julia and Mathematica show a number's type or precision.
var typedEntryPattern = regexp.MustCompile(`^np\.(?:float|u?int)\d+\((.*)\)$|^(-?[\d.]+)(?:f(-?\d+)|` + "`" + `[\d.]*)$`)

// withoutType returns an entry as the number syntax has it.
func withoutType(entry string) string {
	switch entry {
	case "True", "true":
		return "1"
	case "False", "false":
		return "0"
	}
	if !strings.ContainsAny(entry, "nf`") {
		return entry
	}
	if match := typedEntryPattern.FindStringSubmatch(entry); match != nil {
		return match[1] + strings.TrimSuffix(match[2]+"e"+match[3], "e")
	}
	return entry
}

func (g *grid) badEntry(at int, entry string, err error) error {
	place := g.place(at, fmt.Sprintf(", column %d", g.col+1))
	e, ok := errors.AsType[*expr.Error](err)
	if !ok || entry == "" || isEllipsis(entry) || kindOfCell(strings.TrimPrefix(entry, "np.")) == missingCell || isInfinite(entry) || isComplex(entry) {
		return g.fail(at, "%s%s", place, whyNotAnEntry(entry))
	}
	position := 0
	for offset := range entry {
		if position++; position == e.Position {
			at = min(at+offset, len(g.text))
		}
	}
	return g.fail(at, "%s is %s, which cannot be read. %s", place, quote(entry), e.Message)
}

// endRow closes the open row, if it has any entries.
func (g *grid) endRow(at int) error {
	t := &g.table
	if g.col == 0 {
		return nil
	}
	if t.Rows > 0 && g.col != t.Cols {
		return g.fail(at, "%s has %s, but row 1 has %d: they part at column %d. Give every row the same number.",
			g.place(at, ""), count(g.col, "value"), t.Cols, min(g.col, t.Cols)+1)
	}
	t.Rows, t.Cols, g.col = t.Rows+1, g.col, 0
	if t.Rows == 1 && len(g.text) > MaxShortSide*MaxShortSide { // long enough to be past a limit
		return checkShape(int64(max(countEntries(g.text)/t.Cols, 1)), int64(t.Cols))
	}
	return checkShape(int64(t.Rows), int64(t.Cols))
}

// countEntries counts the words of a literal that hold a digit, which is far quicker than reading them.
func countEntries(text string) (n int) {
	counted := false
	for i := range len(text) {
		if c := text[i]; c-'0' <= 9 {
			if !counted {
				n, counted = n+1, true
			}
		} else if c <= ' ' || c == ',' || c == ';' || c == '&' {
			counted = false
		}
	}
	return n
}

// scale multiplies every entry by factor/divisor.
func (g *grid) scale(factor, divisor float64) error {
	for i, v := range g.table.Values {
		g.table.Values[i] = v * factor / divisor
	}
	return checkFinite(&g.table)
}
