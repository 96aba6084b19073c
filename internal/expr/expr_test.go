package expr

import (
	"errors"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"svdlab/internal/problem"
)

var (
	testVariables = []string{"N", "n", "r", "l", "sigma1"}
	testValues    = map[string]float64{"N": 7, "n": 5, "r": 3, "l": 2, "sigma1": 11}
)

var formulas = map[string]float64{
	"1/3": 1.0 / 3, "1//3": 1.0 / 3, "1e-3": 0.001, "1e−3": 0.001, "1.5*^-3": 0.0015, ".5": 0.5, "2.": 2, "−2": -2, "0,707": 0.707,
	"sqrt(2)/2": math.Sqrt2 / 2, "√2/2": math.Sqrt2 / 2, "1/√2": math.Sqrt2 / 2, "1/Sqrt[2]": math.Sqrt2 / 2, "sqrt2": math.Sqrt2,
	`\frac{1}{\sqrt{2}}`: math.Sqrt2 / 2, `$-\tfrac12$`: -0.5, `\sqrt[3]{-8}`: -2, `2\cdot\left(1+2\right)`: 6, "np.sqrt(4)": 2,
	"3√5": 3 * math.Sqrt(5), "1/2 Sqrt[4]": 1, "2pi": 2 * math.Pi, "cos(π)": -1, "-½": -0.5, "76%": 0.76,
	"1,000,000": 1e6, "1,234.5": 1234.5, "max(1,234.5)": 234.5,
	"-2^2": -4, "2^3^2": 512, "2^-1": 0.5, "2**3": 8, "10⁻²": 0.01, "2×10^3": 2000, "1-2-3": -4, "8/4/2": 1, "1-(2-3)": 2, "2*-3": -6,
	"2N": 14, "r(N+n+1)": 39, "Nn^2": 175, "Nn²": 175, "n^2N": 175, "N n": 35, "(N+1)(n-1)": 32, "Nn min(N,n)": 175, "max(1,2,3)": 3,
	"Nl+ln+ℓ": 26, `\ell^{2}`: 4, "σ₁²": 121, `\sigma_{1}`: 11, "floor(Nn/(N+n+1))": 2, "(1e2)^2": 1e4, "1-(-2)(3)": 7,
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-14*math.Abs(b) }

func TestFormulasAndTheirPreviewsHaveTheRightValue(t *testing.T) {
	for text, want := range formulas {
		e, err := Parse(text, testVariables...)
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		if got := e.Eval(testValues); !near(got, want) {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
		if strings.Contains(text, "floor") {
			continue
		}
		if again, err := Parse(e.TeX(), testVariables...); err != nil || !near(again.Eval(testValues), want) {
			t.Errorf("the preview of %s, %s, means something else (%v)", text, e.TeX(), err)
		}
	}
}

func TestPreviewShowsTheStructure(t *testing.T) {
	for text, want := range map[string]string{
		"sqrt(2)/2": `\frac{\sqrt{2}}{2}`, "l(N+n+1)": `\ell \left(N + n + 1\right)`, "(-2)^2": `\left(-2\right)^{2}`, "2*3": `2 \cdot 3`,
	} {
		if e, err := Parse(text, testVariables...); err != nil || e.TeX() != want {
			t.Errorf("%s: got %v, %v; want %s", text, e, err, want)
		}
	}
}

func TestErrorsSayWhereAndWhy(t *testing.T) {
	for _, c := range []struct {
		text     string
		position int
		says     string
	}{
		{" ", 1, "nothing"}, {"1+", 3, "missing"}, {"√2 + R", 6, "capitals matter"}, {"2(1+3", 2, "never closed"}, {"1)", 2, "“)”"},
		{"1 2", 3, "operator"}, {"n2", 2, "operator"}, {"1.2.3", 4, "operator"}, {"1/2√2", 4, "above or below"}, {"1e999", 1, "too large"},
		{"1,000", 1, "1.000 or 1000"}, {"min(2)", 1, "two or more"}, {"1½", 2, "“½”"}, {`2\frac{1}{2}`, 2, "mixed number"}, {"1e", 2, "“e”"},
		{strings.Repeat("(", 99), 41, "nested"}, {strings.Repeat("1+", 300), 501, "limit"},
	} {
		_, err := Parse(c.text, testVariables...)
		e, ok := errors.AsType[*Error](err)
		if !ok || e.Position != c.position || !strings.Contains(e.Message, c.says) || problem.KindOf(err) != problem.Invalid {
			t.Errorf("%.20s: got %v, want %q at %d", c.text, err, c.says, c.position)
		}
	}
}

func TestNumberIsFinite(t *testing.T) {
	for _, text := range []string{"1/0", "sqrt(-1)", "9^9^9", "NaN", "Inf", "N"} {
		if v, err := Number(text); err == nil {
			t.Errorf("%s = %v, want an error", text, v)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range formulas {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text, testVariables...)
		if err != nil {
			if e, ok := errors.AsType[*Error](err); !ok || e.Position < 1 || e.Position > utf8.RuneCountInString(text)+1 {
				t.Fatalf("the error has no position in the text: %v", err)
			}
			return
		}
		e.Eval(testValues)
		if tex := e.TeX(); strings.Count(tex, "{") != strings.Count(tex, "}") || strings.ContainsAny(tex, "<>&$") {
			t.Fatalf("bad preview %s", tex)
		}
	})
}
