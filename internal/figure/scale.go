package figure

import (
	"math"
	"strconv"
	"strings"
)

// Scale maps an axis's values onto 0…1. gonum/plot only ever sees those fractions,
// because its own axes panic or hang on zeros, constants and huge ranges.
type Scale struct {
	Low, High float64 // the ends of the axis: values, or their base-10 logarithms when Log
	Log       bool
	hasFloor  bool
}

// floorShare is the part of a log axis set aside under its smallest value when there are zeros to show.
const floorShare = 0.14

// Fraction returns how far along the axis v lies: 0 at Low, 1 at High.
func (s Scale) Fraction(v float64) float64 {
	switch {
	case math.IsInf(v, 1):
		return 1
	case math.IsInf(v, -1), s.Log && v <= 0:
		return 0
	case s.Log:
		v = math.Log10(v)
	}
	const farOutside = 1e6
	// Halves keep the differences finite.
	return max(-farOutside, min(farOutside, (v/2-s.Low/2)/(s.High/2-s.Low/2)))
}

// newScale fits an axis to the given lists of values.
func newScale(axis Axis, lists [][]float64) Scale {
	s := Scale{Low: math.Inf(1), High: math.Inf(-1), Log: axis.Log}
	for _, values := range lists {
		for _, v := range values {
			switch {
			case math.IsNaN(v) || math.IsInf(v, 0):
			case s.Log && v <= 0:
				s.hasFloor = true
			default:
				s.Low, s.High = min(s.Low, v), max(s.High, v)
			}
		}
	}
	fixed := axis.Min < axis.Max && (!s.Log || axis.Min > 0) && !math.IsInf(axis.Min, 0) && !math.IsInf(axis.Max, 0)
	if fixed {
		s.Low, s.High = axis.Min, axis.Max
	}
	if s.Low > s.High {
		s.Low, s.High = 1, 1
	}
	if s.Log {
		return s.inDecades(fixed)
	}
	return s.widened(fixed, axis.Integer)
}

func (s Scale) inDecades(fixed bool) Scale {
	s.Low, s.High = math.Log10(s.Low), math.Log10(s.High)
	if s.High-s.Low < 1 { // so that there are powers of ten to label
		s.Low, s.High = math.Floor(s.Low-0.01), math.Ceil(s.High+0.01)
	} else if !fixed {
		margin := 0.03 * (s.High - s.Low)
		s.Low, s.High = s.Low-margin, s.High+margin
	}
	if s.hasFloor {
		s.Low -= (s.High - s.Low) * floorShare / (1 - floorShare)
	}
	return s
}

func (s Scale) widened(fixed, integer bool) Scale {
	const tiniest = 1e-305
	size := max(math.Abs(s.Low), math.Abs(s.High))
	margin := 0.08 * (s.High/2 - s.Low/2)
	switch {
	case size < tiniest:
		s.Low, s.High = 0, 1
		return s
	case margin < max(1e-11*size, tiniest/1000): // constant, to rounding
		margin = size / 2
		if integer {
			margin = max(margin, 1)
		}
	case fixed:
		return s
	}
	if s.Low != 0 {
		s.Low = max(s.Low-margin, -math.MaxFloat64)
	}
	s.High = min(s.High+margin, math.MaxFloat64)
	return s
}

// ticks returns at most about limit ticks, with At as a fraction of the axis.
func (s Scale) ticks(axis Axis, limit int) []Tick {
	if axis.Ticks == nil && s.Log {
		return s.decadeTicks(limit)
	}
	chosen := axis.Ticks
	if chosen == nil {
		chosen = s.roundTicks(limit, axis.Integer)
	}
	var ticks []Tick
	for _, t := range chosen {
		if at := s.Fraction(t.At); at > -1e-9 && at < 1+1e-9 {
			ticks = append(ticks, Tick{max(0, min(1, at)), t.Label})
		}
	}
	return ticks
}

func (s Scale) roundTicks(limit int, integer bool) []Tick {
	step := roundStep(s.High/float64(limit) - s.Low/float64(limit))
	if integer {
		step = max(step, 1)
	}
	size := max(math.Abs(s.Low), math.Abs(s.High))
	var ticks []Tick
	for i := math.Ceil(s.Low/step - 1e-9); i <= s.High/step+1e-9; i++ {
		ticks = append(ticks, Tick{i * step, tickLabel(i*step, step, size)})
	}
	return ticks
}

func (s Scale) decadeTicks(limit int) []Tick {
	var ticks []Tick
	span := s.High - s.Low
	lowest := s.Low
	if s.hasFloor {
		ticks = append(ticks, Tick{0, "0"})
		lowest += floorShare * span
	}
	step := max(1, math.Ceil(span/float64(limit)))
	if step > 4 {
		step = roundStep(step)
	}
	for i := math.Ceil(lowest/step - 1e-9); i <= s.High/step+1e-9; i++ {
		power := int(i * step)
		label := powerOfTen(power)
		if lowest > -3.5 && s.High < 4 {
			label = strconv.FormatFloat(math.Pow10(power), 'f', -1, 64)
		}
		ticks = append(ticks, Tick{max(0, min(1, (float64(power)-s.Low)/span)), label})
	}
	return ticks
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that is not under least.
func roundStep(least float64) float64 {
	unit := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*unit >= least*(1-1e-9) {
			return multiple * unit
		}
	}
	return 10 * unit
}

// tickLabel writes v with the digits that tell it from its neighbours, step away, on an axis that reaches size.
func tickLabel(v, step, size float64) string {
	if v == 0 {
		return "0"
	}
	exponent := func(x float64) int { return int(math.Floor(math.Log10(math.Abs(x)) + 1e-12)) }
	if size >= 1e-3 && size < 1e6 {
		return trueMinus(strconv.FormatFloat(v, 'f', max(0, -exponent(step)), 64))
	}
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(v, 'e', max(0, exponent(v)-exponent(step)), 64), "e")
	n, _ := strconv.Atoi(power)
	return trueMinus(mantissa) + "×" + powerOfTen(n)
}

func powerOfTen(n int) string { return "10^{" + trueMinus(strconv.Itoa(n)) + "}" }

func trueMinus(number string) string { return strings.ReplaceAll(number, "-", "−") }
