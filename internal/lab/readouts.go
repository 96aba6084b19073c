package lab

import (
	"fmt"
	"strconv"
	"strings"

	"svdlab/internal/format"
)

// Readouts returns, by name, every text on the lab page that changes with ℓ.
// The browser gets them for all ℓ at once, and only swaps them in.
func (a *Analysis) Readouts(l int) map[string]string {
	t := a.Truncations[l]
	drawn := min(l, a.Terms.Count)
	r := map[string]string{
		"rank":          strconv.Itoa(l),
		"next":          strconv.Itoa(l + 1),
		"measured":      format.Steady(t.MeasuredSquaredError, 7),
		"tail":          format.Steady(t.TailSum, 7),
		"error":         format.Steady(t.FrobeniusError, 4),
		"relative":      format.Percent(t.RelativeError),
		"spectral":      format.Steady(t.SpectralError, 4),
		"energy":        format.Percent(t.EnergyKept),
		"keptRank":      a.RankText(l),
		"stored":        format.Count(t.StoredValues),
		"share":         format.Percent(float64(t.StoredValues) / float64(a.Entries())),
		"verdict":       a.verdict(t),
		"residualLimit": format.Number(a.Terms.ResidualLimits[drawn], 2),
		"layerLimit":    format.Number(a.Terms.LayerLimits[drawn], 2),
	}
	if l >= a.Rank() {
		for name, value := range map[string]float64{
			"measured": t.MeasuredSquaredError, "tail": t.TailSum,
			"error": t.FrobeniusError, "relative": t.RelativeError, "spectral": t.SpectralError,
		} {
			if r[name] = "0"; value > 0 {
				r[name] = "≈ 0"
			}
		}
	} else if t.EnergyKept == 1 {
		r["energy"] = "≈ 100%"
	}
	return r
}

func (a *Analysis) verdict(t Truncation) string {
	l, digits := format.Subscript(t.Rank), t.AgreeingDigits()
	switch {
	case t.Rank >= a.Rank():
		return "Nothing is lost: X" + l + " = X, up to rounding."
	case !t.Unique:
		return fmt.Sprintf("X%s is not unique: σ%[1]s = σ%s, so others do as well.", l, format.Subscript(t.Rank+1))
	case digits < 7:
		return "So small an error is blurred by rounding."
	}
	return fmt.Sprintf("Computed separately, they agree to %d digits.", digits)
}

// RankText is the rank of Xℓ, min(ℓ, r): one number, or one for each channel where they differ.
func (o Overview) RankText(l int) string {
	ranks := make([]string, len(o.Channels))
	alike := true
	for c, channel := range o.Channels {
		ranks[c] = strconv.Itoa(min(l, channel.Rank))
		alike = alike && ranks[c] == ranks[0]
	}
	if alike {
		return ranks[0]
	}
	return strings.Join(ranks, ", ")
}
