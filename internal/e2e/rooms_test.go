package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"svdlab/internal/apptest"
)

// setScreenOff tells a page that it is hidden or shown, as a phone's lock button does.
func setScreenOff(b *apptest.Browser, off bool) {
	apptest.Eval[bool](b, `Object.defineProperty(document, "hidden", {value: %s, configurable: true}).dispatchEvent(new Event("visibilitychange"))`, off)
}

func TestARoomWithAPresenterAndTwoStudents(t *testing.T) {
	app := apptest.Start(t)
	presenter, right, mistaken := app.Browser(), app.Browser(), app.Browser()
	const id = "singular-values-by-hand"
	crib := apptest.CribFor(t, id, 3)
	fitsTheScreen := func() {
		t.Helper()
		presenter.Wait(`[document.documentElement, ...document.querySelectorAll(".slide")]
			.every((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)`)
	}

	presenter.Open("/exercises/" + id + "?seed=3")
	presenter.Click("[data-ask-room]")
	code := presenter.Text("#room-code")
	for _, student := range []*apptest.Browser{right, mistaken} {
		student.Resize(375, 740)
		student.Open("/join")
		student.Press("#code", strings.ToLower(code)+kb.Enter)
		student.WaitFor("[data-live]")
	}
	presenter.WaitText("[data-connected]", "2")
	fitsTheScreen()

	answerSheet(right, crib, crib.Right)
	presenter.WaitText("[data-answered]", "1")
	app.Restart()
	answerSheet(mistaken, crib, crib.Wrong)
	presenter.WaitText("[data-answered]", "2")
	presenter.WaitText("[data-connected]", "2")

	setScreenOff(right, true)
	presenter.WaitText("[data-connected]", "1")
	presenter.Press("", kb.PageDown)
	presenter.WaitText(".tally .right", "50%")
	presenter.WaitText(".tally [data-mistake="+crib.Mistake+"]", "50%")
	fitsTheScreen()
	mistaken.WaitFor(".verdict [data-mistake=" + crib.Mistake + "]")
	setScreenOff(right, false)
	right.WaitText(".outcome", "You were right")

	presenter.Press("", kb.PageDown+kb.PageDown)
	presenter.WaitFor("[value=solution]:checked")
	fitsTheScreen()

	presenter.Set("select[name=exercise]", "pca-pitfalls") // among the longest
	presenter.Click("[data-ask]")
	for _, b := range []*apptest.Browser{presenter, right, mistaken} {
		b.WaitFor(`[data-number="2"][data-phase=open]`)
	}
	presenter.WaitText("[data-answered]", "0")
	fitsTheScreen()

	apptest.Eval[bool](presenter, "Boolean(window.confirm = () => true)")
	presenter.Click("[data-end]")
	right.WaitText("h1", "ended")
}
