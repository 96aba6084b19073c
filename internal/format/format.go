// Package format writes numbers for readers: true minus signs, grouped digits, powers of ten.
package format

import (
	"math"
	"strconv"
	"strings"
)

// thinSpace groups digits. Unlike a comma or a point, it is a decimal mark in no locale.
const thinSpace = "\u202f"

var (
	superscripts = digitReplacer("⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
	subscripts   = digitReplacer("₀₁₂₃₄₅₆₇₈₉₋")
)

func digitReplacer(glyphs string) *strings.Replacer {
	var pairs []string
	for i, glyph := range []rune(glyphs) {
		pairs = append(pairs, "0123456789-"[i:i+1], string(glyph))
	}
	return strings.NewReplacer(pairs...)
}

// Superscript writes n in raised digits.
func Superscript(n int) string { return superscripts.Replace(strconv.Itoa(n)) }

// Subscript writes n in lowered digits.
func Subscript(n int) string { return subscripts.Replace(strconv.Itoa(n)) }

// Number writes x to the given significant figures without trailing zeros: 0.707, −12, 1.5×10⁻⁹.
// A whole part of up to seven digits is kept whole.
func Number(x float64, figures int) string { return write(x, figures, true) }

// Steady is Number with its trailing zeros, so that a changing value keeps its width.
func Steady(x float64, figures int) string { return write(x, figures, false) }

func write(x float64, figures int, trim bool) string {
	switch {
	case x == 0:
		return "0"
	case math.IsNaN(x):
		return "undefined"
	case x < 0:
		return "−" + write(-x, figures, trim)
	case math.IsInf(x, 1):
		return "∞"
	}
	digits, power, _ := strings.Cut(strconv.FormatFloat(x, 'e', figures-1, 64), "e")
	exponent, _ := strconv.Atoi(power)
	suffix := "×10" + Superscript(exponent)
	if -4 <= exponent && exponent < 7 {
		digits, suffix = strconv.FormatFloat(x, 'f', max(0, figures-1-exponent), 64), ""
	}
	whole, fraction, _ := strings.Cut(digits, ".")
	if trim {
		fraction = strings.TrimRight(fraction, "0")
	}
	if fraction != "" {
		fraction = "." + fraction
	}
	return group(whole) + fraction + suffix
}

// Count writes a whole number, grouped from five digits up: 1024, 786 432.
func Count(n int) string {
	if n < 0 {
		return "−" + Count(-n)
	}
	return group(strconv.Itoa(n))
}

func group(digits string) string {
	if len(digits) < 5 {
		return digits
	}
	for cut := len(digits) - 3; cut > 0; cut -= 3 {
		digits = digits[:cut] + thinSpace + digits[cut:]
	}
	return digits
}

// Percent writes a fraction as a percentage. Close to 100% it adds figures,
// so that only the whole reads as "100%".
func Percent(fraction float64) string {
	figures := 3
	if gap := 1 - fraction; gap > 0 {
		if gap < 1e-8 {
			return ">99.999999%"
		}
		figures = max(figures, 1-int(math.Floor(math.Log10(gap))))
	}
	return Steady(100*fraction, figures) + "%"
}

// Bytes writes a size in decimal units: 812 B, 1.24 MB.
func Bytes(n int64) string {
	size, units := float64(n), []string{"B", "KB", "MB", "GB", "TB"}
	for size >= 999.5 && len(units) > 1 {
		size, units = size/1000, units[1:]
	}
	return Number(size, 3) + "\u00a0" + units[0]
}

// Shape writes a matrix's size: 3×2.
func Shape(rows, cols int) string { return Count(rows) + "×" + Count(cols) }

// Plural writes a count with its regular noun: 1 row, 2 rows.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}
