package e2e

import (
	"os"
	"slices"
	"testing"

	"svdlab/internal/apptest"
)

const findViolations = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"]})
	.then(({violations}) => violations.map(({id, nodes}) => id + " ×" + nodes.length + " at " + nodes[0].target + ": " + nodes[0].failureSummary))`

// auditor checks the page that its browser shows against WCAG 2.2 AA, and that it needs no sideways scrolling.
type auditor struct {
	*apptest.Browser
	t   *testing.T
	axe string
}

func (a auditor) audit(name string) {
	a.t.Helper()
	settle(a.Browser)
	if !apptest.Eval[bool](a.Browser, `"axe" in window`) {
		apptest.Eval[bool](a.Browser, a.axe+";true")
	}
	for _, violation := range apptest.Eval[[]string](a.Browser, findViolations) {
		a.t.Errorf("%s: %s", name, violation)
	}
	if over := apptest.Eval[int](a.Browser, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); over > 0 {
		a.t.Errorf("%s is %d px too wide", name, over)
	}
}

// onLaptopAndPhone runs an audit in the light at 1280 px, and in the dark at 375 px.
func onLaptopAndPhone(t *testing.T, run func(*testing.T, *apptest.App, func() auditor)) {
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		apptest.Missing(t, "axe-core is not installed: run npm ci --prefix .ci")
	}
	for scheme, width := range map[string]int64{"light": 1280, "dark": 375} {
		t.Run(scheme, func(t *testing.T) {
			t.Parallel()
			app := apptest.Start(t)
			run(t, app, func() auditor {
				b := app.Browser()
				b.Scheme(scheme)
				b.Resize(width, 720)
				return auditor{b, t, string(axe)}
			})
		})
	}
}

func TestEveryPageIsAccessible(t *testing.T) {
	onLaptopAndPhone(t, func(t *testing.T, app *apptest.App, start func() auditor) {
		others := []string{
			"/lessons", "/reference", "/exercises", "/progress", "/progress/carry", "/join", "/no-such-page",
			"/?present=1", "/?embed=1", "/figures/circle?present=1", "/exercises/proof-fast-product?seed=1&present=1",
		}
		a := start()
		for _, path := range slices.Concat(labPaths, others, lessonPaths(t, app), figurePaths(), exercisePaths(app)) {
			a.Open(path)
			a.audit(path)
		}
	})
}

func TestWhatPagesShowLaterIsAccessible(t *testing.T) {
	onLaptopAndPhone(t, func(t *testing.T, _ *apptest.App, start func() auditor) {
		a := start()
		a.Open("/")
		chooseFile(t, a.Browser, "typo.csv", []byte("1,2\n3,x4\n5,6"))
		a.WaitText("body", "x4")
		a.audit("a refused upload")
		chooseFile(t, a.Browser, "table.csv", []byte("name,a,b\nx,1,2\ny,3,4\nz,5,7"))
		a.WaitText("h1", "table")
		apptest.Eval[bool](a.Browser, `[...document.querySelectorAll("details")].every((fold) => fold.open = true)`)
		a.audit("an upload with every fold open")
		for _, name := range []string{"keys", "qr", "embed"} {
			apptest.Eval[bool](a.Browser, `(document.querySelector("dialog[open]")?.close(), document.querySelector(%s).click(), true)`, "[data-hall="+name+"]")
			a.WaitFor("#" + name + "-dialog[open]")
			a.audit("the dialog " + name)
		}

		const id = "singular-values-by-hand"
		crib := apptest.CribFor(t, id, 3)
		a.Open("/exercises/" + id + "?seed=3")
		answerSheet(a.Browser, crib, crib.Wrong)
		a.WaitFor(".mistake")
		a.Click("[data-solution] summary")
		a.WaitFor(".exercise-answers")
		a.audit("a mistake and the solution")

		a.Click("[data-ask-room]")
		code := a.Text("#room-code")
		a.audit("a room's projector")
		student := start()
		student.Open("/join/" + code)
		student.WaitFor("[data-live]")
		student.audit("a room's question")
		answerSheet(student.Browser, crib, crib.Wrong)
		a.WaitText("[data-answered]", "1")
		a.Click("[data-reveal]")
		a.WaitFor(".tally")
		a.audit("a room's tally")
		student.WaitFor(".mistake")
		student.audit("a room's verdict")

		a.Open("/progress")
		a.audit("progress after an attempt")
	})
}
