package exercise

import (
	"regexp"
	"slices"
	"strings"
)

var pickPattern = regexp.MustCompile(`[^\s,;]+`)

// readPicks reads letters that name places among count options.
func readPicks(text string, count int) (picks []int, _ *Unreadable) {
	for _, at := range pickPattern.FindAllStringIndex(text, -1) {
		name := strings.ToLower(text[at[0]:at[1]])
		place := strings.Index(alphabet[:count], name)
		if place < 0 || len(name) != 1 {
			return nil, unreadable(1, "Use the letters a to %s, with commas between them.", letter(count-1)).after(text[:at[0]])
		}
		picks = append(picks, place)
	}
	return picks, nil
}

func (p *choicePart) read(text string) (answer, *Unreadable) {
	picks, u := readPicks(text, len(p.options))
	if u == nil && (len(picks) == 0 || !p.many && len(picks) > 1) {
		u = unreadable(0, "Choose one of the options.")
	}
	return answer{picks: picks}, u
}

func (p *matchingPart) read(text string) (answer, *Unreadable) {
	picks, u := readPicks(text, len(p.pairs))
	if u == nil && len(picks) != len(p.pairs) {
		u = unreadable(0, "Choose a match for each of the %d.", len(p.pairs))
	}
	return answer{picks: picks}, u
}

var linePattern = regexp.MustCompile(`[^;\n]+`)

func (p *proofPart) read(text string) (a answer, _ *Unreadable) {
	for _, at := range linePattern.FindAllStringIndex(text, -1) {
		names, filling, _ := strings.Cut(text[at[0]:at[1]], "=")
		picks, u := readPicks(names, len(p.shown))
		if u != nil {
			return a, u.after(text[:at[0]])
		}
		for i, place := range picks {
			own := ""
			if i == len(picks)-1 {
				own = filling
			}
			if u := p.addStep(&a, place, own); u != nil {
				return a, u.after(text[:at[1]-len(own)])
			}
		}
	}
	if len(a.picks) == 0 {
		return a, unreadable(0, "Put at least one step into the proof.")
	}
	return a, nil
}

func (p *proofPart) addStep(a *answer, place int, filling string) *Unreadable {
	number, blank, filled := len(a.picks)+1, p.shown[place].blank, strings.TrimSpace(filling) != ""
	var read answer
	switch {
	case slices.Contains(a.picks, place):
		return unreadable(0, "Step %d repeats an earlier one.", number)
	case blank == nil && filled:
		return unreadable(0, "Step %d has no blank to fill.", number)
	case blank != nil && !filled:
		return unreadable(0, "Step %d has a blank still to fill.", number)
	case blank != nil:
		var u *Unreadable
		if read, u = blank.read(filling); u != nil {
			return unreadable(u.Position, "The blank in step %d cannot be read. %s", number, u.Message)
		}
	}
	a.picks, a.fillings, a.tex = append(a.picks, place), append(a.fillings, read), read.tex
	return nil
}
