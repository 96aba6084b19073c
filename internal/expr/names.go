package expr

import (
	"maps"
	"math"
	"strings"
)

// function takes one argument (apply) or several (fold). Its TeX goes on either side of them.
type function struct {
	apply       func(float64) float64
	fold        func(a, b float64) float64
	open, close string
}

var functions = map[string]function{
	"sqrt":  {math.Sqrt, nil, `\sqrt{`, `}`},
	"abs":   {math.Abs, nil, `|`, `|`},
	"floor": {math.Floor, nil, `\lfloor `, `\rfloor `},
	"ceil":  {math.Ceil, nil, `\lceil `, `\rceil `},
	"exp":   {math.Exp, nil, `\exp(`, `)`},
	"log":   {math.Log, nil, `\log(`, `)`},
	"sin":   {math.Sin, nil, `\sin(`, `)`},
	"cos":   {math.Cos, nil, `\cos(`, `)`},
	"tan":   {math.Tan, nil, `\tan(`, `)`},
	"min":   {nil, math.Min, `\min(`, `)`},
	"max":   {nil, math.Max, `\max(`, `)`},
}

// builtIn maps each spelling of a function or constant to its node.
var builtIn = func() map[string]Expr {
	names := map[string]Expr{"√": {kind: call, name: "sqrt"}, "ln": {kind: call, name: "log"}, `\ln`: {kind: call, name: "log"}}
	add := func(name string, e Expr) {
		for _, s := range []string{name, strings.ToUpper(name[:1]) + name[1:], strings.ToUpper(name),
			`\` + name, "np." + name, "numpy." + name, "math." + name} {
			names[s] = e
		}
	}
	for name := range functions {
		add(name, Expr{kind: call, name: name})
	}
	add("pi", Expr{kind: constant, value: math.Pi, name: `\pi `})
	names["π"] = names["pi"]
	for sign, f := range map[string]string{"½": "12", "⅓": "13", "⅔": "23", "¼": "14", "¾": "34"} {
		digit := func(i int) *Expr { return &Expr{value: float64(f[i] - '0'), name: f[i : i+1]} }
		names[sign] = Expr{kind: quotient, args: []*Expr{digit(0), digit(1)}}
	}
	return names
}()

// letters are the symbols that can be typed by name.
var letters = map[string]string{"ell": "ℓ", "alpha": "α", "beta": "β", "theta": "θ", "lambda": "λ", "sigma": "σ"}

// splitVariable parts a name into its stem, with any symbol spelled out, and its trailing digits.
func splitVariable(name string) (stem, index string) {
	stem = strings.TrimRight(name, "0123456789")
	stem, index = strings.TrimSuffix(stem, "_"), name[len(stem):]
	for word, symbol := range letters {
		if stem == symbol || stem == "l" && word == "ell" {
			stem = word
		}
	}
	return stem, index
}

// namesFor adds each spelling of the variables to the built-in names.
func namesFor(variables []string) map[string]Expr {
	if len(variables) == 0 {
		return builtIn
	}
	names := maps.Clone(builtIn)
	for _, name := range variables {
		stem, index := splitVariable(name)
		stems, indices := []string{stem}, []string{index}
		if symbol, ok := letters[stem]; ok {
			stems = append(stems, symbol, `\`+stem)
		}
		if stem == "ell" {
			stems = append(stems, "l")
		}
		if index != "" {
			indices = append(indices, "_"+index, "_{"+index+"}", strings.Map(func(r rune) rune { return r - '0' + '₀' }, index))
		}
		for _, s := range stems {
			for _, i := range indices {
				names[s+i] = Expr{kind: variable, name: name}
			}
		}
	}
	if names["l"].kind == variable && names["n"].kind == variable {
		delete(names, "ln") // the product ℓn
	}
	return names
}
