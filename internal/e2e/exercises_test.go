package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"svdlab/internal/apptest"
	"svdlab/internal/lesson/exercise"
)

// answerSheet fills in every part as a student would, and sends it.
func answerSheet(b *apptest.Browser, crib apptest.Crib, answers map[string]string) {
	b.Wait(`customElements.get("answer-sheet")`)
	for _, part := range crib.Parts {
		at, text := fmt.Sprintf(`[data-part="%s"] `, part.ID), answers[part.ID]
		switch part.Kind {
		case exercise.Matrix:
			fillGrid(b, at, text)
		case exercise.Choice, exercise.Choices:
			for _, option := range part.Options {
				box := at + "[value=" + option.ID + "]"
				wanted := strings.Contains(text, option.ID)
				if wanted != apptest.Eval[bool](b, "document.querySelector(%s).checked", box) && (wanted || part.Kind == exercise.Choices) {
					b.Press(box, " ")
				}
			}
		case exercise.Matching:
			for i, pick := range strings.Split(text, ", ") {
				b.Set(fmt.Sprintf("%s.items li:nth-child(%d) select", at, i+1), pick)
			}
		case exercise.Proof:
			buildProof(b, at, text)
		default:
			b.Set(at+"input", text)
		}
	}
	b.Press(".submit button", kb.Enter)
}

func countOf(b *apptest.Browser, selector string) int {
	return apptest.Eval[int](b, "document.querySelectorAll(%s).length", selector)
}

// fillGrid grows the grid to hold a matrix spelled as [1 2; 3 4], and leaves any other cells empty.
func fillGrid(b *apptest.Browser, at, text string) {
	apptest.Eval[bool](b, `document.querySelectorAll(%s).forEach((cell) => { cell.value = ""; }) ?? true`, at+"[data-cells] input")
	for i, row := range strings.Split(strings.Trim(text, "[]"), ";") {
		for j, entry := range strings.Fields(row) {
			cell := fmt.Sprintf(`%s[aria-label="Row %d, column %d"]`, at, i+1, j+1)
			if countOf(b, cell) == 0 {
				b.Press(at+fmt.Sprintf(`[data-axis=%s] [data-by="1"]`, map[bool]string{true: "rows", false: "cols"}[j == 0]), kb.Enter)
			}
			b.Set(cell, entry)
		}
	}
}

// buildProof uses the keyboard alone. It adds the first two steps the wrong way round, and moves one up.
func buildProof(b *apptest.Browser, at, text string) {
	for countOf(b, at+"[data-proof] li") > 0 {
		b.Press(at+"[data-proof] [data-move=remove]", kb.Enter)
	}
	lines := strings.Split(text, "; ")
	lines[0], lines[1] = lines[1], lines[0]
	for _, line := range lines {
		id, filling, hasBlank := strings.Cut(line, "=")
		step := at + "[data-proof-step=" + id + "] "
		b.Press(step+"[data-move=add]", kb.Enter)
		if hasBlank {
			b.Set(step+".blank :is(input, select)", filling)
		}
	}
	b.Press(at+"[data-proof] li:nth-child(2) [data-move=up]", kb.Enter)
}

func TestEachKindOfExerciseIsSolvedWronglyThenRightly(t *testing.T) {
	b := apptest.Start(t).Browser()
	kinds := map[exercise.Kind]string{
		exercise.Number:   "stretch-factors",
		exercise.Vector:   "singular-values-by-hand",
		exercise.Matrix:   "reduced-svd-by-hand",
		exercise.Shape:    "shapes-of-the-forms",
		exercise.Formula:  "storage-of-the-forms",
		exercise.Growth:   "time-of-the-forms",
		exercise.Choice:   "spot-the-svd",
		exercise.Choices:  "true-of-the-forms",
		exercise.Matching: "pictures-and-spectra",
		exercise.Proof:    "proof-sum-of-layers",
	}
	for kind, id := range kinds {
		crib := apptest.CribFor(t, id, 3)
		b.Open("/exercises/" + id + "?seed=3")
		b.WaitFor("[data-kind=" + string(kind) + "]")
		answerSheet(b, crib, crib.Wrong)
		b.WaitText(".outcome", "Not yet")
		if crib.Mistake != "" {
			b.WaitFor(".verdict.wrong [data-mistake=" + crib.Mistake + "]")
		}
		if kind == exercise.Proof {
			b.WaitFor("[data-proof] .at-fault")
		}
		answerSheet(b, crib, crib.Right)
		b.WaitText(".outcome", "Solved")
	}
	b.Open("/progress")
	if solved := countOf(b, ".marks .solved"); solved != len(kinds) {
		t.Errorf("progress shows %d solved, want %d", solved, len(kinds))
	}
}

func TestAMatrixIsPreviewedPointedAtAndKept(t *testing.T) {
	b := apptest.Start(t).Browser()
	const (
		page    = "/exercises/reduced-svd-by-hand?seed=3"
		first   = `[data-part=U] [aria-label="Row 1, column 1"]`
		preview = "[data-part=U] .preview"
	)
	b.Open(page)
	b.Press(first, "1 -3"+kb.ArrowDown+"0,5")
	b.Wait("document.querySelector(%s).textContent === %s", preview, "[−20.5]") // two entries, as there are two cells

	b.Press(first, kb.End+kb.ArrowRight+"7"+kb.Enter)
	b.WaitText(".unreadable", "Row 2, column 2 is empty")
	b.Press("", "2+?1"+kb.Enter)
	b.WaitText(".unreadable mark", "?")
	b.WaitText("[data-outcome]", "did not count")
	b.Press("", kb.Delete) // the caret is at the fault
	b.Open(page)
	b.Wait("document.querySelector(%s).textContent === %s", preview, "[−270.53]")

	apptest.Eval[bool](b, `((cell, clipboardData) => {
		clipboardData.setData("text", "1/sqrt(2)\t0\n0\t1");
		return cell.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	})(document.querySelector("[data-part=V] [data-cells] input"), new DataTransfer())`)
	b.WaitFor("[data-part=V] .preview msqrt")
}

func TestHintsComeInStepsAndAnotherVariantStaysInTheLesson(t *testing.T) {
	b := apptest.Start(t).Browser()
	const card = "#exercise-singular-values-by-hand "
	shown := func() int {
		return apptest.Eval[int](b, "[...document.querySelectorAll(%s)].filter((hint) => hint.checkVisibility()).length", card+"[data-hint]")
	}
	b.Open("/lessons/what-a-matrix-does")
	before := shown()
	b.Press(card+"[data-hint] summary", kb.Enter)
	b.WaitFor(card + "[data-hint] div p")
	if after := shown(); before != 1 || after != 2 {
		t.Errorf("%d hints were offered, then %d", before, after)
	}
	b.Press(card+"[data-solution] summary", kb.Enter)
	b.WaitFor(card + ".exercise-answers")
	b.Press(card+"[data-variant]", kb.Enter)
	b.Wait("!document.querySelector(%s) && document.querySelector(%s)", card+".exercise-answers", card+"[data-cells] input")
}

func TestAnEmbeddedExerciseIsWorkedWithoutLeavingItsPage(t *testing.T) {
	b := apptest.Start(t).Browser()
	const id = "tail-sums"
	crib := apptest.CribFor(t, id, 3)
	b.Open("/exercises/" + id + "?seed=3&embed=1")
	answerSheet(b, crib, crib.Wrong)
	b.WaitFor(".mistake a")
	b.Press("[data-hint] summary", kb.Enter)
	b.WaitFor("[data-hint] div p")
	b.Press("[data-solution] summary", kb.Enter)
	b.WaitFor(".exercise-answers")
	answerSheet(b, crib, crib.Right)
	b.WaitText(".outcome", "Correct. Well done.") // a cookie would have remembered the look at the solution
	b.Press("[data-variant]", kb.Enter)
	b.Wait(`!document.querySelector(".exercise-answers") && location.search.includes("embed=1") && !location.search.includes("seed=3&")`)
}

func TestPrivateLinkCarriesProgressToAnotherBrowser(t *testing.T) {
	app := apptest.Start(t)
	laptop, phone := app.Client(), app.Browser()
	laptop.Get("/exercises/stretch-factors")
	laptop.PostJSON("/exercises/stretch-factors/check?seed=1", apptest.CribFor(t, "stretch-factors", 1).Right)
	link := laptop.PostForm("/progress/link", nil).Find("#private-link").AttrOr("value", "")

	phone.Open(strings.TrimPrefix(link, app.URL))
	phone.Wait(`location.hash === ""`)
	phone.Click("main button")
	phone.WaitFor(".marks .solved")
}
