package format

import (
	"strings"
	"testing"
)

func TestSpelling(t *testing.T) {
	spaces := strings.NewReplacer("\u202f", " ", "\u00a0", " ")
	for _, c := range [][2]string{
		{Number(0.70710678, 3), "0.707"},
		{Number(-12, 4), "−12"},
		{Number(1.5e-9, 3), "1.5×10⁻⁹"},
		{Number(123456.7, 3), "123 457"},
		{Number(9.9996, 4), "10"},
		{Number(99999999, 3), "1×10⁸"},
		{Steady(2, 4), "2.000"},
		{Steady(0, 4), "0"},
		{Count(1024), "1024"},
		{Count(2359296), "2 359 296"},
		{Percent(16.0 / 21), "76.2%"},
		{Percent(0.99987), "99.987%"},
		{Percent(1), "100%"},
		{Percent(1 - 1e-12), ">99.999999%"},
		{Bytes(999_600), "1 MB"},
		{Plural(1, "row"), "1 row"},
		{Subscript(21), "₂₁"},
	} {
		if got := spaces.Replace(c[0]); got != c[1] {
			t.Errorf("got %q, want %q", got, c[1])
		}
	}
}
