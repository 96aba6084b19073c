package exercise

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"svdlab/internal/expr"
	"svdlab/internal/lesson/exercise/recipe"
)

// letters are the sizes that a formula may use, and the values at which two formulas are compared.
type letters struct {
	all     []string
	free    []string
	tier    []int // for each free letter, how many > signs stand before it
	derived map[string]*expr.Expr
	samples []point  // moderate whole numbers, for equality
	regimes []regime // ways for the sizes to grow, for orders of growth
}

type point map[string]float64

// regime lets each free letter grow as a power of t, and holds the point for two huge values of t.
type regime struct {
	powers    []int
	near, far point
}

const (
	maxLetters  = 5
	sampleCount = 16
	maxPower    = 3
)

// parseLetters reads a list such as "N, n > r", in which each > puts the letters before it above
// those after it, and the letters that are defined from them.
func parseLetters(list word, where map[string]word) letters {
	l := letters{derived: map[string]*expr.Expr{}}
	for tier, group := range strings.Split(list.text, ">") {
		for name := range strings.FieldsSeq(strings.ReplaceAll(group, ",", " ")) {
			if !partIDPattern.MatchString(name) || slices.Contains(l.free, name) || len(l.free) == maxLetters {
				failAt(list.line, `letters lists up to %d different names, as in "N, n > r"`, maxLetters)
			}
			l.free, l.tier = append(l.free, name), append(l.tier, tier)
		}
	}
	l.all = slices.Concat(l.free, slices.Sorted(maps.Keys(where)))
	for name, definition := range where {
		var err error
		l.derived[name], err = expr.Parse(definition.text, l.free...)
		must(definition.line, err)
	}
	random := recipe.NewRandom(0, "letters")
	for range sampleCount {
		l.samples = append(l.samples, l.at(func(i int) float64 {
			low := 3 + 20*(slices.Max(l.tier)-l.tier[i])
			return float64(random.Between(low, low+19))
		}))
	}
	l.addRegimes(nil)
	return l
}

func (l *letters) at(value func(i int) float64) point {
	p := point{}
	for i, name := range l.free {
		p[name] = value(i)
	}
	for name, formula := range l.derived {
		p[name] = formula.Eval(p)
	}
	return p
}

// addRegimes extends powers, in every way that keeps the letters' order, to all the free letters.
func (l *letters) addRegimes(powers []int) {
	next := len(powers)
	if next == len(l.free) {
		at := func(t float64) point {
			return l.at(func(i int) float64 { return float64(2*maxLetters-i) * math.Pow(t, float64(powers[i])) })
		}
		l.regimes = append(l.regimes, regime{slices.Clone(powers), at(1e7), at(1e14)})
		return
	}
	highest := maxPower
	for i, power := range powers {
		if l.tier[i] < l.tier[next] {
			highest = min(highest, power)
		}
	}
	for power := 1; power <= highest; power++ {
		l.addRegimes(append(powers, power))
	}
}

// describe writes "$N = …$, $n = …$" for the free letters.
func (l *letters) describe(value func(i int) string) string {
	terms := make([]string, len(l.free))
	for i, name := range l.free {
		if name == "l" {
			name = `\ell`
		}
		terms[i] = fmt.Sprintf("$%s = %s$", name, value(i))
	}
	return strings.Join(terms, ", ")
}
