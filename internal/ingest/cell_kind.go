package ingest

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	// A space between thousands or a currency sign, in an encoding that is not read.
	garbledPattern = regexp.MustCompile(`^-?\d+\x{FFFD}\d{3}|^-?\d[\d., ]* \x{FFFD}$|^-?\x{FFFD}[\d,]+\.\d+$`)
	truthPattern   = regexp.MustCompile(`(?i)\b(?:true|false)\b`)
	complexPattern = regexp.MustCompile(`^\(?[-+−]?(?:[\d.]+(?:e[-+]?\d+)? ?[-+−] ?(?:[\d.]+(?:e[-+]?\d+)?)?|[\d.]+(?:e[-+]?\d+)?)[ *]?(?:i|j|im|I)\)?$`)
)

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
	if isNumber(text) || isInfinite(text) || isComplex(text) || isSheetError(text) || isGarbled(text) {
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
	case truthPattern.FindString(text) == text:
		return is + ". " + truthAdvice
	case strings.ContainsRune(text, '\ufffd'):
		return is + ", which has a character that could not be read. Save the file as “CSV UTF-8”."
	}
	return is + ", which is not a number. Correct it, or remove its row or column."
}

const truthAdvice = "Write 1 for true and 0 for false."

const elidedAdvice = "This printout leaves out some entries. Print the whole matrix, or save it to a file " +
	"(numpy.savetxt, to_csv, writematrix, write.csv or writedlm) and open that."
