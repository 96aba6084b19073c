package recipe

import (
	"math"
	"slices"
	"testing"
)

func evaluate(t *testing.T, text string) Value {
	t.Helper()
	e, err := Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	v, err := e.Eval(NewScope(map[string]Value{"typed": single(Cell{0.707, 0.001})}))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return v
}

func TestIdentities(t *testing.T) {
	for _, text := range []string{
		"-2^2 == -4 and 2^-1 == 0.5 and 2^3^2 == 512 and 1 - 2 - 3 == -4",
		"[1, 2; 3, 4] * [1; 1] == [3; 7] and [1, 2]' == [1; 2] and [1, 2] != [1; 2]",
		"[eye(2), [5; 6]; 7, 8, 9][2..3, [1, 3]] == [0, 6; 7, 9]",
		"[1; 2] + [10, 20] == [11, 21; 12, 22] and [1, 2] .* [3, 4] == [3, 8]",
		"sum([1, 2, 3][4..3]) == 0 and tails([1, 2, 4]) == [6; 4; 0]",
		"mean([1, 2; 3, 6]) == [2, 4] and sort([1, 3, 2]) == [3; 2; 1]",
		"sigma([3, 2, 2; 2, 3, -2]) == [5; 3] and rank([1, 2, 3; 4, 5, 6; 7, 8, 9]) == 2",
		"pinv([0, 1, 2; 0, 2, 4]) == [0, 0; 1, 2; 2, 4] / 25",
		"truncate(diag([2, 2, 7]), 1) == diag([0, 0, 7]) and eigenvalues([3, 0; 4, 5]) == [5; 3]",
		"floor(0.1 * 3 * 10) == 3 and ceil(0.1 * 3 * 10) == 3 and not(0.1 + 0.2 > 0.3)",
		"apart(1, 1.03) and not(apart(1, [5, 1.01])) and not(apart(0, 0)) and if(true, 1, undefined)",
		"2 * typed^2 == 1 and 2 * typed^2 != 1.01 and 2 * 0.707^2 != 1",
		"rank([typed, 1; 0.5, sqrt(0.5)]) == 1 and rank([0.707, 1; 0.5, sqrt(0.5)]) == 2",
	} {
		if !evaluate(t, text).Holds() {
			t.Errorf("%s does not hold", text)
		}
	}
}

func TestExactForms(t *testing.T) {
	for text, want := range map[string]string{
		"0":                       `0`,
		"1e10":                    `10000000000`,
		"-14 / 4":                 `-\frac{7}{2}`,
		"sqrt(45)":                `3\sqrt{5}`,
		"3 / sqrt(10)":            `\frac{3}{\sqrt{10}}`,
		"sqrt(2 / 3)":             `\frac{2}{\sqrt{6}}`,
		"exp(1)":                  `2.718`,
		"3e-16":                   `3 \times 10^{-16}`,
		"unit([1; 2])":            `\frac{1}{\sqrt{5}}\begin{bmatrix}1 \\ 2\end{bmatrix}`,
		"[1 / 2, 1 / 3]":          `\frac{1}{6}\begin{bmatrix}3 & 2\end{bmatrix}`,
		"diag([1 / 2, 1 / 3])":    `\begin{bmatrix}\frac{1}{2} & 0 \\ 0 & \frac{1}{3}\end{bmatrix}`,
		"[1 / sqrt(2), -1 / 3]":   `\begin{bmatrix}\frac{1}{\sqrt{2}} & -\frac{1}{3}\end{bmatrix}`,
		"[1, -1] * [0, 0; 0, 0]":  `\begin{bmatrix}0 & 0\end{bmatrix}`,
		"[1, 0] .* [-1, -1] / -1": `\begin{bmatrix}1 & 0\end{bmatrix}`,
	} {
		if got := evaluate(t, text).Exact(); got != want {
			t.Errorf("%s is written %s, want %s", text, got, want)
		}
	}
}

func TestTheGeneratorIsSplitMix64(t *testing.T) {
	// From state 0, its first output is 0xe220a8397b1dcdaf.
	if got := new(Random).Between(0, math.MaxUint32); got != 0x7b1dcdaf {
		t.Errorf("the low half is %x", got)
	}
}

func TestFramesAreOrthogonal(t *testing.T) {
	random := NewRandom(1, "test")
	for i := range 150 {
		n := 2 + i%3
		q := unitColumns(random.frame(n, false))
		if !q.T().Times(q).Equals(Identity(n)) {
			t.Fatalf("%v is not orthogonal", q.Floats())
		}
		if order := random.Permutation(n); !slices.Equal(slices.Sorted(slices.Values(order)), []int{0, 1, 2, 3}[:n]) {
			t.Fatalf("%v is no permutation", order)
		}
	}
}

// FuzzExpression holds that no slip in an exercise file can crash the server.
func FuzzExpression(f *testing.F) {
	for _, name := range Functions() {
		for _, args := range []string{"(2)", "(1..0)", "([1, 2; 3, 4], 1)", "(2, 1, 3)", `([1; -2], "a")`} {
			f.Add(name + args)
		}
	}
	f.Add("[1, 2][:, 2..1]' .* -3^2 >= 1 or false")
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text)
		if err != nil {
			return
		}
		v, err := e.Eval(&Scope{random: NewRandom(0, "")})
		if err == nil && (len(v.Cells) != v.Rows*v.Cols || v.Exact() == "") {
			t.Fatalf("%q gives %v", text, v)
		}
	})
}
