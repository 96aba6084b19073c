package ingest

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"svdlab/internal/expr"
)

// readCell reads a number as a program, a spreadsheet in any locale or a person writes it.
// With spaced, an ordinary space may part the thousands.
func readCell(s string, spaced bool) (float64, notation, bool) {
	if v, style, ok := plainNumber(s); ok {
		return v, style, true
	}
	if len(s) > 100 || startsAsWord(s) {
		return 0, 0, false
	}
	if len(s) >= 10 && s[4] == '-' && s[7] == '-' { // a date, of which there may be a million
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
	v, err := formula(s)
	if dayPattern.MatchString(s) {
		return v, slash, err == nil
	}
	return v, 0, err == nil
}

// formula reads anything in the syntax of expr, with a short cut for plain fractions.
func formula(s string) (float64, error) {
	above, below, _ := strings.Cut(s, "/")
	p, pStyle, pOK := plainNumber(above)
	q, qStyle, qOK := plainNumber(below)
	if pOK && qOK && pStyle|qStyle == wholeNumber && math.Abs(q) >= 1 {
		return p / q, nil
	}
	return expr.Number(s)
}

var (
	datePattern     = regexp.MustCompile(`^(0\d/\d+|\d+/0\d+|(19|20)\d\d/\d+|\d\d?/(19|20)\d\d)$`)
	dayPattern      = regexp.MustCompile(`^\d\d?/\d\d?$`)
	currencyPattern = regexp.MustCompile(`^(?:R\$|CHF|kr\.?)|[ _](?:CHF|EUR|USD|kr\.?|zł|Kč|Ft|lei|руб\.)$`)
	// A space between thousands or a currency sign, in an encoding that is not read.
	garbledPattern  = regexp.MustCompile(`^-?\d+\x{FFFD}\d{3}|^-?\d[\d., ]* \x{FFFD}$|^-?\x{FFFD}[\d,]+\.\d+$`)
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
		!startsWithCurrency(s) && !strings.ContainsAny(s, "([")
}

// startsWithCurrency wants a space after letters, since "EUR3" is more likely a label.
func startsWithCurrency(s string) bool {
	return strings.HasPrefix(s, "R$") || strings.HasPrefix(s, "CHF ") || strings.HasPrefix(s, "kr ") || strings.HasPrefix(s, "kr. ")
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
	written := s
	if strings.ContainsAny(s, "RFDrzKlу") { // each currency has one of these, and most cells none
		s = currencyPattern.ReplaceAllString(s, "")
	}
	if s = strings.Trim(s, padding); s == "-" && strings.Trim(written, " _") != s { // an accountant's zero, as in "$ -"
		return 0, wholeNumber, true
	}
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
	var lower [len("missing")]byte
	if len(text) > len(lower) {
		return false
	}
	for i := range len(text) {
		if lower[i] = text[i]; text[i]-'A' < 26 {
			lower[i] |= 0x20
		}
	}
	switch string(lower[:len(text)]) {
	case "", "na", "n/a", "n.a.", "nan", "-nan", "<na>", "null", "none", "missing", "#n/a", "#nv", "#n/d", "#n/b", "#Н/Д", "?", ".", "..", "-", "--", "–", "—":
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

func isGarbled(text string) bool {
	return strings.ContainsRune(text, utf8.RuneError) && garbledPattern.MatchString(text)
}

func isEllipsis(text string) bool {
	switch text {
	case "...", "…", "⋯", "⋮", "⋱", `\dots`, `\cdots`, `\ldots`, `\vdots`, `\ddots`:
		return true
	}
	return false
}

func startsWithDigit(text string) bool { return text != "" && text[0]-'0' <= 9 }

func startsAsNumber(text string) bool { return startsWithDigit(strings.TrimLeft(text, "+-−.")) }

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
	if startsAsWord(text) && text[0]|0x20 != 'i' && text[0] != 'n' { // not Inf or np.inf
		return wordCell
	}
	if _, _, ok := readCell(text, true); ok || isInfinite(text) || isComplex(text) || isSheetError(text) || isGarbled(text) {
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
