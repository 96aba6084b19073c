package ingest

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"svdlab/internal/expr"
)

// notation is a set of facts about how numbers are written.
type notation uint8

const (
	wholeNumber  notation = 1 << iota
	decimalPoint          // 1.5, 1,234.5 or 1,234,567
	decimalComma          // 1,5, 1.234,5 or 1.234.567
	unsurePoint           // 1.234, which is read as a decimal until the table says otherwise
	unsureComma           // 1,234, likewise
	percentSign
	accountant // (12) for −12
)

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// plainNumber reads the finite numbers that programs write: a sign, digits with a point or a comma, and an exponent.
func plainNumber(s string) (float64, notation, bool) {
	i := 0
	if s != "" && (s[0] == '-' || s[0] == '+') {
		i++
	}
	first, mark, digits := i, -1, uint64(0)
	for ; i < len(s); i++ {
		if c := s[i]; c-'0' <= 9 {
			digits = 10*digits + uint64(c-'0')
		} else if mark < 0 && (c == '.' || c == ',') {
			mark = i
		} else {
			break
		}
	}
	style, length, decimals := wholeNumber, i-first, 0
	if mark >= 0 {
		style, length, decimals = decimalPoint, length-1, i-mark-1
		if s[mark] == ',' {
			style = decimalComma
		}
	}
	if length == 0 || i < len(s) && s[i]|0x20 != 'e' || style == decimalComma && decimals == 0 {
		return 0, 0, false
	}
	if i < len(s) || length >= len(powersOfTen) {
		if style == decimalComma {
			s = strings.Replace(s, ",", ".", 1)
		}
		v, err := strconv.ParseFloat(s, 64)
		return v, style, err == nil
	}
	if decimals == 3 && mark > first && mark <= first+3 && s[first] != '0' {
		style *= unsurePoint / decimalPoint
	}
	// Both operands are exact, so the quotient is correctly rounded.
	v := float64(digits) / powersOfTen[decimals]
	if s[0] == '-' {
		v = -v
	}
	return v, style, true
}

// readCell reads a number as a program, a spreadsheet in any locale or a person writes it.
// With spaced, an ordinary space may part the thousands.
func readCell(s string, spaced bool) (float64, notation, bool) {
	if v, style, ok := plainNumber(s); ok {
		return v, style, true
	}
	if len(s) > 100 || startsAsWord(s) {
		return 0, 0, false
	}
	if v, style, ok := formattedNumber(strings.Map(plainRune, s), spaced); ok {
		return v, style, true
	}
	// Only fractions, roots and the like: 2020-01-05 and 1/5/2020 are formulas too, but nobody means them so.
	if !strings.ContainsAny(s, `/^*√π\½⅓⅔¼¾²³×`) && !hasFunction(s) || strings.Count(s, "/") > 1 && !strings.Contains(s, "//") ||
		strings.Contains(s, ",") || datePattern.MatchString(s) {
		return 0, 0, false
	}
	v, err := expr.Number(s)
	return v, 0, err == nil
}

var (
	datePattern     = regexp.MustCompile(`^(0\d/\d+|\d+/0\d+|(19|20)\d\d/\d+|\d\d?/(19|20)\d\d)$`)
	functionPattern = regexp.MustCompile(`(?i)sqrt|^-?\d*(?-i:pi)\b|^-?(exp|log|ln|sin|cos|tan|np\.|math\.)[a-z]*[(\[]`)
	fortranPattern  = regexp.MustCompile(`^[-+]?\d*\.\d+[dD][-+]?\d+$`)
	groupedPattern  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d\d)+_\d{3})(?:[.,]\d+)?$`)
	complexPattern  = regexp.MustCompile(`^\(?[-+−]?(?:[\d.]+(?:e[-+]?\d+)? ?[-+−] ?(?:[\d.]+(?:e[-+]?\d+)?)?|[\d.]+(?:e[-+]?\d+)?)[ *]?(?:i|j|im|I)\)?$`)
)

func hasFunction(s string) bool {
	return strings.ContainsAny(s, "pqQ([") && functionPattern.MatchString(s)
}

// startsAsWord spares labels, which are many, the slower checks.
func startsAsWord(s string) bool {
	return s == "" || s[0]|0x20-'a' < 26 && !strings.HasPrefix(s, "pi") && !strings.HasPrefix(s, "sqrt") &&
		!strings.HasPrefix(s, "R$") && !strings.ContainsAny(s, "([")
}

// plainRune maps the digits and signs of other scripts and of typesetting to ASCII. A fixed space becomes "_".
func plainRune(r rune) rune {
	for _, zero := range [...]rune{'０', '٠', '۰', '०'} {
		if zero <= r && r <= zero+9 {
			return r - zero + '0'
		}
	}
	switch r {
	case '−', '–', '－', '‐', '‑':
		return '-'
	case '．', '٫':
		return '.'
	case '’', '٬':
		return '\''
	case '\u00a0', '\u202f', '\u2009':
		return '_'
	case '_':
		return '?'
	case '\u200e', '\u200f', '\u061c', '\u200b', '\ufeff':
		return -1
	}
	return r
}

// formattedNumber reads what a spreadsheet's number formats add: a currency, a percent sign, brackets and thousands.
func formattedNumber(s string, spaced bool) (float64, notation, bool) {
	const padding = "$€£¥₹₩₽₺ _"
	sign, extras := 1.0, notation(0)
	s = strings.Trim(strings.TrimPrefix(s, "R$"), padding)
	if len(s) > 2 && s[0] == '(' && s[len(s)-1] == ')' && !strings.ContainsAny(s, "+-") {
		s, sign, extras = strings.Trim(s[1:len(s)-1], padding), -1, accountant
	} else if rest, ok := strings.CutPrefix(s, "-"); ok && !strings.ContainsAny(rest, "+-") {
		s, sign = strings.TrimLeft(rest, padding), -1
	}
	if rest, ok := strings.CutSuffix(s, "%"); ok {
		s, extras = strings.TrimRight(rest, " _"), extras|percentSign
	}
	if strings.ContainsAny(s, "dD") && fortranPattern.MatchString(s) {
		s = strings.Replace(strings.ToLower(s), "d", "e", 1)
	}
	v, style, ok := plainNumber(s)
	if !ok && (spaced || !strings.Contains(s, " ")) {
		v, style, ok = groupedNumber(s)
	}
	if extras&percentSign != 0 {
		// A percentage with three digits after its mark is a decimal.
		v, style = v/100, style&^(unsurePoint|unsureComma)
	}
	return sign * v, style | extras, ok
}

// groupedNumber reads a number whose thousands are parted, all by the same sign, in threes or in the Indian way.
func groupedNumber(s string) (float64, notation, bool) {
	at := strings.IndexAny(s, ".,' _")
	if at < 0 || at > 4 {
		return 0, 0, false
	}
	parting := s[at : at+1]
	if !groupedPattern.MatchString(strings.ReplaceAll(s, parting, "_")) {
		return 0, 0, false
	}
	v, style, ok := plainNumber(strings.ReplaceAll(s, parting, ""))
	switch parting {
	case ",":
		style = decimalPoint
	case ".":
		style = decimalComma
	}
	return v, style, ok
}

// isMissing reports whether text is one of the ways in which programs and people mark a missing value.
func isMissing(text string) bool {
	if len(text) > len("missing") {
		return false
	}
	switch strings.ToLower(text) {
	case "", "na", "n/a", "n.a.", "nan", "-nan", "<na>", "null", "none", "missing", "#n/a", "#nv", "?", ".", "..", "-", "--", "–", "—":
		return true
	}
	return false
}

// isInfinite reports whether text is an infinity, or a number too large to hold.
func isInfinite(text string) bool {
	text = strings.TrimLeft(text, "+-−")
	if text == "∞" || text == `\infty` || strings.EqualFold(strings.TrimPrefix(text, "np."), "inf") || strings.EqualFold(text, "infinity") {
		return true
	}
	if !startsWithDigit(text) || !strings.ContainsAny(text, "eE") {
		return false
	}
	v, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return errors.Is(err, strconv.ErrRange) && math.IsInf(v, 0)
}

func isComplex(text string) bool {
	return !startsAsWord(text) && strings.ContainsAny(text, "ijI") && complexPattern.MatchString(text)
}

// isSheetError reports whether text is a formula's failure, such as #DIV/0! or #NAME?.
func isSheetError(text string) bool {
	return len(text) > 3 && text[0] == '#' && strings.ContainsAny(text[len(text)-1:], "!?") && !strings.Contains(text, " ")
}

func isEllipsis(text string) bool {
	switch text {
	case "...", "…", "⋯", "⋮", "⋱", `\dots`, `\cdots`, `\ldots`, `\vdots`, `\ddots`:
		return true
	}
	return false
}

func startsWithDigit(text string) bool { return text != "" && text[0]-'0' <= 9 }

// cellKind is what a cell's author meant it to be.
type cellKind uint8

const (
	emptyCell cellKind = iota
	missingCell
	numberCell // also one that cannot be used, such as Inf or 1+2i
	wordCell
)

func kindOfCell(text string) cellKind {
	if text == "" {
		return emptyCell
	}
	if isMissing(text) {
		return missingCell
	}
	if _, _, ok := readCell(text, true); ok || isInfinite(text) || isComplex(text) || isSheetError(text) {
		return numberCell
	}
	return wordCell
}

// whyNotAnEntry completes a sentence that starts with the place of a cell that cannot go into a matrix.
func whyNotAnEntry(text string) string {
	is := " is " + quote(text)
	switch {
	case text == "":
		return " is empty. Fill it in, or remove its row."
	case isEllipsis(text):
		return is + ". " + elidedAdvice
	case isMissing(strings.TrimPrefix(text, "np.")) || isInfinite(text) || isSheetError(text):
		return is + ", and an SVD needs finite numbers. Replace it, or remove its row."
	case isComplex(text):
		return is + ", and complex numbers are not supported. Give the real part or the absolute value instead."
	case strings.ContainsRune(text, '\ufffd'):
		return is + ", which has a character that could not be read. Save the file as “CSV UTF-8”."
	}
	return is + ", which is not a number. Correct it, or remove its row or column."
}

const elidedAdvice = "This printout leaves out some entries. Print the whole matrix, or save it to a file " +
	"(numpy.savetxt, to_csv, writematrix, write.csv or writedlm) and open that."
