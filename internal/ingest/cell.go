package ingest

import (
	"math"
	"regexp"
	"strings"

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
	functionPattern = regexp.MustCompile(`(?i)sqrt|^-?\d*(?-i:pi)\b|^-?(exp|log|ln|sin|cos|tan|np\.|math\.)[a-z]*[(\[]`)
	fortranPattern  = regexp.MustCompile(`^[-+]?\d*\.\d+[dD][-+]?\d+$`)
	groupedPattern  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d\d)+_\d{3})(?:[.,]\d+)?$`)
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
