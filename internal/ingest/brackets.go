package ingest

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// rowRules say what ends a row, and what parts its entries.
type rowRules struct {
	newlines, semicolons bool
	commasOnly           bool // as in Mathematica, where a space multiplies
}

// closingBracket returns the index of the bracket that closes the one at open, or −1.
func closingBracket(text string, open int) int {
	depth := 0
	for i := open; i < len(text); i++ {
		switch text[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// skipSpace returns the first position from at on that is neither white space nor a comment after white space.
func skipSpace(text string, at int) int {
	for start := at; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case unicode.IsSpace(r):
			at += size
		case (r == '%' || r == '#') && (at > start || at > 0 && strings.IndexByte(",;[\n", text[at-1]) >= 0):
			line, _, _ := strings.Cut(text[at:], "\n")
			at += len(line)
		default:
			return at
		}
	}
	return at
}

// isList reports whether the round bracket at the start of text holds several entries, rather than part of a formula.
func isList(text string) bool {
	end := entryEnd(text, skipSpace(text, 1), false)
	next := skipSpace(text, end)
	return next < len(text) && text[next] != ')'
}

// readBrackets reads a bracket of entries or of rows, or rows in brackets one below another, and returns where they end.
// With wraps, a line end does not end a row.
func (g *grid) readBrackets(open int, wraps bool) (int, error) {
	end := closingBracket(g.text, open)
	if end < 0 {
		return 0, g.fail(open, "The bracket on line %d is never closed. Check that the whole matrix was copied.", g.lineAt(open))
	}
	if first := skipSpace(g.text, open+1); g.startsRow(first) {
		_, err := g.readRowList(first, end)
		return end + 1, err
	}
	if next := skipSpace(g.text, end+1); g.startsRow(next) && strings.Contains(g.text[end:next], "\n") && !strings.ContainsAny(g.text[open:end], ";\n") {
		return g.readRowList(open, len(g.text))
	}
	return end + 1, g.readRows(open+1, end, rowRules{newlines: !wraps, semicolons: true, commasOnly: g.text[open] == '{'})
}

func (g *grid) startsRow(at int) bool {
	return at < len(g.text) && (g.text[at] == '[' || g.text[at] == '{' || g.text[at] == '(' && isList(g.text[at:]))
}

// readRowList reads rows that each have their own brackets.
func (g *grid) readRowList(at, end int) (int, error) {
	for at < end {
		if !g.startsRow(at) {
			entry := g.text[at:max(entryEnd(g.text[:end], at, false), at+1)]
			if isEllipsis(entry) {
				return 0, g.fail(at, "%s is %s. %s", g.place(at, ""), quote(entry), elidedAdvice)
			}
			return 0, g.fail(at, "%s starts with %s. Put each row in its own brackets.", g.place(at, ""), quote(entry))
		}
		if g.startsRow(skipSpace(g.text, at+1)) {
			return 0, errThreeDimensions
		}
		closing := closingBracket(g.text[:end], at)
		if closing < 0 || skipSpace(g.text, at+1) == closing {
			return 0, g.fail(at, "%s is empty, or its bracket is never closed.", g.place(at, ""))
		}
		if err := g.readRows(at+1, closing, rowRules{commasOnly: g.text[at] == '{'}); err != nil {
			return 0, err
		}
		if at = skipSpace(g.text[:end], closing+1); at < end && (g.text[at] == ',' || g.text[at] == ';') {
			at = skipSpace(g.text[:end], at+1)
		}
	}
	return end, nil
}

// readRows reads the entries between two positions.
func (g *grid) readRows(at, end int, rules rowRules) error {
	text := g.text[:end]
	continues := rules.newlines && strings.Contains(text[at:], "...\n") && strings.Contains(text[at:], ";")
	afterComma, spaced, tightComma := false, false, -1
	rowStart := at
	endRow := func(at int) error {
		if tightComma >= 0 && (spaced || decimalListPattern.MatchString(strings.Trim(text[rowStart:at], "; \n"))) {
			return g.fail(tightComma, "%s has both spaces and commas between its numbers. If the commas are decimal marks, write points instead.",
				g.place(tightComma, ""))
		}
		afterComma, spaced, tightComma, rowStart = false, false, -1, at
		return g.endRow(at)
	}
	for {
		next := skipSpace(text, at)
		if next == end || rules.newlines && strings.Contains(text[at:next], "\n") {
			if err := endRow(at); err != nil || next == end {
				return err
			}
		}
		var err error
		switch at = next; {
		case continues && strings.HasPrefix(text[at:], "...\n"): // MATLAB's way to go on with a row
			at += len("...\n")
		case text[at] == ';' && rules.semicolons:
			err = endRow(at)
			at++
		case strings.HasPrefix(text[at:], "| ") && g.col > 0: // WolframAlpha's columns, or an augmented matrix
			afterComma = true
			at++
		case text[at] == ',' && (afterComma || g.col == 0):
			err = g.add(at, "")
		case text[at] == ',':
			if startsWithDigit(text[at-1:]) && startsWithDigit(text[at+1:]) {
				tightComma = at
			}
			afterComma = true
			at++
		default:
			stop := max(entryEnd(text, at, rules.commasOnly), at+1)
			spaced = spaced || g.col > 0 && !afterComma
			err = g.add(at, strings.TrimSpace(text[at:stop]))
			at, afterComma = stop, false
		}
		if err != nil {
			return err
		}
	}
}

// entryEnd returns where the entry that starts at a position ends. As in MATLAB, "1 -2" is two entries and "1 - 2" is one.
func entryEnd(text string, at int, commasOnly bool) int {
	for i := at; i < len(text); {
		r, size := rune(text[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[i:])
		}
		switch {
		case '-' <= r && r <= '9':
		case r == ',' || r == ';' || r == ')' || r == ']' || r == '}' || r == '\n' && !commasOnly:
			return i
		case r == '(' || r == '[' || r == '{':
			if i = closingBracket(text, i); i < 0 {
				return len(text)
			}
		case unicode.IsSpace(r) && !commasOnly:
			after := strings.TrimLeftFunc(text[i:], func(r rune) bool { return r != '\n' && unicode.IsSpace(r) })
			if !joins(text[at:i], after) {
				return i
			}
			size = len(text) - len(after) - i
		}
		i += size
	}
	return len(text)
}

// joins reports whether an operator ties together the text before and after some spaces.
func joins(before, after string) bool {
	if startsWithDigit(after) && before != "" && startsWithDigit(before[len(before)-1:]) {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(before)
	first, size := utf8.DecodeRuneInString(after)
	second, _ := utf8.DecodeRuneInString(after[size:])
	return strings.ContainsRune("+-−*/^×·√", last) || strings.ContainsRune("*/^×·", first) ||
		strings.ContainsRune("+-−", first) && unicode.IsSpace(second)
}
