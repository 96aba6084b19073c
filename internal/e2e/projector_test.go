package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"svdlab/internal/apptest"
)

func withParameter(path, parameter string) string {
	if strings.Contains(path, "?") {
		return path + "&" + parameter
	}
	return path + "?" + parameter
}

func TestEverythingFitsTheProjectorInLargeType(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	b := app.Browser()
	check := func(name string) {
		settle(b)
		view := apptest.Eval[struct{ Over, Type float64 }](b, `(({scrollHeight, clientHeight, scrollWidth, clientWidth}) => ({
			over: Math.max(scrollHeight - clientHeight, scrollWidth - clientWidth),
			type: parseFloat(getComputedStyle(document.documentElement).fontSize),
		}))(document.documentElement)`)
		if view.Over > 0 || view.Type < 16 {
			t.Errorf("%s overflows by %v px, in type of %v px", name, view.Over, view.Type)
		}
	}
	for _, path := range slices.Concat(labPaths, figurePaths(), exercisePaths(app)) {
		b.Open(withParameter(path, "present=1"))
		check(path)
		if strings.HasPrefix(path, "/exercises") {
			b.Press("", "h")
			b.WaitFor(".exercise-answers")
			check("the solution of " + path)
		}
	}
}

func shows(b *apptest.Browser, selector string) bool {
	return apptest.Eval[bool](b, "document.querySelector(%s).checkVisibility({visibilityProperty: true})", selector)
}

func TestAClickerRunsTheLab(t *testing.T) {
	b := apptest.Start(t).Browser()
	b.Open("/lab/camera?rank=4")
	b.Press("", "p")
	b.Wait(`location.search.includes("present=1")`)
	if shows(b, ".site-header") {
		t.Error("the site's header is on the projector")
	}
	b.Press("", kb.PageDown+kb.PageDown+kb.ArrowRight+kb.PageUp)
	waitForRank(b, 6)

	for key, secret := range map[string]string{"h": ".original img", "g": "input[name=rank]"} {
		b.Press("", key)
		if shows(b, secret) || !shows(b, "#reconstruction") {
			t.Errorf("%s should hide %s and keep the reconstruction", key, secret)
		}
		b.Press("", key)
		if !shows(b, secret) {
			t.Errorf("%s should reveal %s", key, secret)
		}
	}

	b.Press("", "?")
	b.WaitText("dialog[open]", "Page Down")
	b.Press("", "?q")
	b.WaitText("dialog[open]", "-addr")
	b.Press("", "qf")
	b.Wait("!document.fullscreenElement")
	b.Press("", kb.Escape)
	b.Wait(`!location.search.includes("present") && location.search.includes("rank=6")`)

	b.Open("/lab/camera?present=1&hide=answer")
	if shows(b, ".original img") || shows(b, "h1") {
		t.Error("a link should be able to open with the answer hidden")
	}
}

func TestTheLabsSwitchesCanBeClickedOnTheProjector(t *testing.T) {
	b := apptest.Start(t).Browser()
	b.Open("/lab/chelsea?rank=4&present=1")
	waitForRank(b, 4)
	b.Click("#grey-switch")
	b.WaitFor("#grey-switch[checked]:focus")
	b.Press("", kb.ArrowRight)
	waitForRank(b, 5)
}

func TestARefusalShowsOnTheProjectorAndEscapeDismissesIt(t *testing.T) {
	b := apptest.Start(t).Browser()
	b.Open("/lab/by-hand")
	b.Press("", "p")
	chooseFile(t, b, "ragged.csv", []byte("1,2,3\n4,5\n6,7,8"))
	b.WaitText("#upload-error", "ragged.csv")
	if !shows(b, "#upload-error") {
		t.Error("the refusal is hidden")
	}
	b.Press("", "p"+kb.Escape)
	b.WaitFor("#upload-error:empty")
}

func TestLongEntriesFitTheProjectorAndXHoldsStill(t *testing.T) {
	app := apptest.Start(t)
	b := app.Browser()
	b.Open("/lab/" + app.Client().Upload([]byte("-1.234e-7 2.345e-7 -3.456e-7\n4.567e-7 -5.678e-7 6.789e-7\n-7.891e-7 -8.912e-7 -9.123e-7")) + "?present=1")
	b.Wait(`(({scrollHeight, clientHeight}) => scrollHeight <= clientHeight)(document.querySelector(".typeset"))`)

	b.Open("/lab/by-hand?rank=0&present=1")
	settle(b)
	const left = `Math.round(document.querySelector("[data-at-rank]:not([hidden]) .compared [data-reveal]").getBoundingClientRect().left)`
	before := apptest.Eval[int](b, left)
	setRank(b, 1)
	if after := apptest.Eval[int](b, left); after != before {
		t.Errorf("X moved from %d to %d px", before, after)
	}
}

func TestAClickerStepsAFigureAndAnExercise(t *testing.T) {
	b := apptest.Start(t).Browser()
	b.Open("/lessons/what-a-matrix-does")
	apptest.Eval[bool](b, `(document.querySelector("[data-figure=circle]").scrollIntoView({block: "center", behavior: "instant"}), true)`)
	b.Press("", "p")
	b.WaitFor(`.present [data-figure=circle] [data-acting="0"]`)
	b.Press("", kb.PageDown)
	b.WaitFor(`[data-acting="1"]`)
	b.Press("", kb.PageDown)
	b.WaitFor(`[data-acting="2"]`)

	b.Open("/figures/outer-product?present=1") // it has no slider, so its examples are its steps
	b.Press("", kb.PageDown)
	b.WaitFor(`.presets :nth-child(2)[aria-pressed="true"]`)

	b.Open("/exercises/tail-sums?seed=1&present=1")
	b.Press("", kb.PageDown)
	b.WaitFor("[data-hint][open].filled")
	b.Press("", "h")
	b.WaitFor("[data-solution][open] .exercise-answers")
	if apptest.Eval[bool](b, `Boolean(document.querySelector("[data-hint][open]"))`) {
		t.Error("the hint should make way for the solution")
	}
}
