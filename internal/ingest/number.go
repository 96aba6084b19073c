package ingest

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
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
	slash      // 1/5, which a spreadsheet may mean as a date
)

// plainNumber reads the finite numbers that programs write: a sign, digits with a point or a comma, and an exponent.
func plainNumber(s string) (float64, notation, bool) {
	v, style, n := scanNumber(s, ',')
	return v, style, n > 0 && n == len(s)
}

// scanNumber reads a plain number at the start of s and returns its length, or 0. Its mark is a point or otherMark.
func scanNumber(s string, otherMark byte) (v float64, style notation, n int) {
	if s == "" {
		return 0, 0, 0
	}
	first := 0
	if (s[0]-'+')&^2 == 0 { // '+' or '-'
		first = 1
	}
	digits, mark := scanDigits(s, first, 0)
	n, style = mark, wholeNumber
	decimals := 0
	if n < len(s) && (s[n] == '.' || s[n] == otherMark) {
		digits, n = scanDigits(s, mark+1, digits)
		if style, decimals = decimalPoint, n-mark-1; s[mark] == ',' {
			style = decimalComma
		}
	}
	length, exponent := mark-first+decimals, 0
	switch {
	case length == 0 || style == decimalComma && decimals == 0:
		return 0, 0, 0
	case n < len(s) && s[n]|0x20 == 'e':
		if exponent, n = scanExponent(s, n+1); n == 0 {
			return 0, 0, 0
		}
	case decimals == 3 && mark > first && mark <= first+3 && s[first] != '0':
		style *= unsurePoint / decimalPoint
	}
	if places := decimals - exponent; length <= maxDigits && 0 <= places && places < len(powersOfFive) {
		var sign uint64 // set without a branch, which random signs would defeat
		if s[0] == '-' {
			sign = 1
		}
		return math.Float64frombits(math.Float64bits(shiftPoint(digits, places)) | sign<<63), style, n
	}
	v, err := strconv.ParseFloat(strings.Replace(s[:n], ",", ".", 1), 64)
	if err != nil {
		return 0, 0, 0
	}
	return v, style, n
}

// scanDigits appends the digits at s[i:] to those of a number, and returns where they end.
func scanDigits(s string, i int, digits uint64) (uint64, int) {
	for ; i < len(s) && s[i]-'0' <= 9; i++ {
		digits = 10*digits + uint64(s[i]-'0')
	}
	return digits, i
}

// scanExponent returns the exponent at s[i:] and where it ends, or an end of 0. A long one is only known to be large.
func scanExponent(s string, i int) (exponent, end int) {
	sign := 1
	if i < len(s) && (s[i] == '-' || s[i] == '+') {
		if i++; s[i-1] == '-' {
			sign = -1
		}
	}
	digits, end := scanDigits(s, i, 0)
	switch {
	case end == i:
		return 0, 0
	case end-i > 4:
		return math.MaxInt16, end
	}
	return sign * int(digits), end
}

// maxDigits is how many decimal digits always fit in 64 bits. numpy.savetxt writes just as many.
const maxDigits = 19

var powersOfFive = func() (powers [28]uint64) {
	powers[0] = 1
	for i := 1; i < len(powers); i++ {
		powers[i] = 5 * powers[i-1]
	}
	return powers
}()

// shiftPoint returns digits/10^places, correctly rounded. It is several times quicker than strconv.ParseFloat.
func shiftPoint(digits uint64, places int) float64 {
	five := powersOfFive[places]
	if digits == 0 || (digits|five)>>53 == 0 { // both operands are exact
		return float64(int64(digits)) / (float64(int64(five)) * float64(int64(1)<<places))
	}
	// With both scaled to 64 bits, the quotient has 62 or 63. A remainder sets its last bit, which breaks false ties.
	up, down := bits.LeadingZeros64(digits), bits.LeadingZeros64(five)
	digits <<= up
	quotient, remainder := bits.Div64(digits>>2, digits<<62, five<<down)
	return math.Ldexp(float64(int64(quotient|min(remainder, 1))), down-up-62-places)
}
