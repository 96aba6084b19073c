package e2e

import (
	"bytes"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"svdlab/internal/apptest"
)

// liveFigure is one figure on the open page.
type liveFigure struct {
	*apptest.Browser
	name string
}

func (f liveFigure) at(selector string) string { return `[data-figure="` + f.name + `"] ` + selector }
func (f liveFigure) field(name string) string  { return f.at(`[data-field="` + name + `"]`) }

func (f liveFigure) reads(readout, value string) {
	f.Wait("document.querySelector(%s).textContent === %s", f.at(`[data-readout="`+readout+`"]`), value)
}

func TestFiguresOfLessonsOneToFourMove(t *testing.T) {
	b := apptest.Start(t).Browser()
	lesson := ""
	for _, c := range []struct {
		lesson, name string
		move         func(f liveFigure)
	}{
		{"what-a-matrix-does", "stretch", func(f liveFigure) {
			f.Set(f.field("angle"), "27")
			f.reads("length", "2.000")
			f.reads("between", "90°")
			f.Drag(f.at(".handle"), 0, 150) // v stops at the end of its half turn, where Xv is the first column
			f.reads("length", "1.803")
		}},
		{"what-a-matrix-does", "circle", func(f liveFigure) {
			f.Click(f.at(`[data-set="x=1.5,0.5;0.5,1.5"]`))
			f.Click(f.at(`[data-to="2"]`))
			f.WaitText(f.at(".says"), "first axis by 2 and the second by 1.")
		}},
		{"full-reduced-truncated", "forms", func(f liveFigure) {
			f.Set(f.field("n"), "3")
			f.reads("reduced-stored", "42")
			f.Wait("document.querySelector(%s).value === '3'", f.field("r")) // the rank has followed k down
		}},
		{"full-reduced-truncated", "factors", func(f liveFigure) {
			f.Click(f.at(`[value="truncated"]`))
			f.WaitText(f.at(".says"), "by 3 in the Frobenius norm")
			f.Click(f.at(`[aria-label="Add a row"]`))
			f.WaitText(f.at(".says"), "1 of the 4 dimensions")
		}},
		{"rank-one-layers", "outer-product", func(f liveFigure) {
			f.Set(f.field("a.1.1"), "sqrt(8)")
			f.reads("sigma", "24")
		}},
		{"rank-one-layers", "layers", func(f liveFigure) {
			f.Set(f.field("image"), "cross")
			f.Press(f.field("rank"), kb.ArrowRight)
			f.WaitText(f.at(".says"), "rank 2, so the sum is now exact")
		}},
		{"rank-one-layers", "cost", func(f liveFigure) {
			f.Set(f.field("n"), "1000")
			f.reads("last", "499")
		}},
		{"eckart-young", "tail-sum", func(f liveFigure) {
			f.Press(f.field("rank"), kb.ArrowLeft)
			f.reads("frobenius", "30")
			f.reads("spectral", "4")
		}},
		{"eckart-young", "beat-it", func(f liveFigure) {
			f.Press(f.at(`[data-x-field="b.1.1"]`), strings.Repeat(kb.ArrowRight, 25)) // to (3, 0), under x₁
			f.reads("error", "15.80")
			f.Click(f.at(`[data-set^="a="]`))
			f.reads("error", "3.000")
		}},
		{"eckart-young", "rivals", func(f liveFigure) {
			f.Set(f.field("image"), "checkerboard")
			f.reads("bound", "0%")
			f.Click(f.at(`[value="columns"]`))
			f.WaitText(f.at(".says"), "with rank 12, the SVD does with rank 2")
		}},
	} {
		if c.lesson != lesson {
			lesson = c.lesson
			b.Open("/lessons/" + lesson)
		}
		f := liveFigure{b, c.name}
		const height = "document.fonts.ready.then(() => document.querySelector(%s).offsetHeight)"
		before := apptest.Eval[int](b, height, f.at("form"))
		c.move(f)
		if after := apptest.Eval[int](b, height, f.at("form")); after != before {
			t.Errorf("%s changed its height from %d to %d", c.name, before, after)
		}
	}
}

func TestALiveFigureKeepsFocusTypingAndItsAddress(t *testing.T) {
	b := apptest.Start(t).Browser()
	b.Open("/figures/circle?present=1&x=1,0;0,1&stage=2")
	f := liveFigure{b, "circle"}

	// A drag past the corner stops at the edge of the plane, and the handle keeps the focus.
	handle := f.at(`[data-x-field="x.1.1"]`)
	b.Drag(handle, 400, 0)
	b.WaitText(f.at(".says"), "first axis by 2.5")
	b.Press("", kb.ArrowLeft)
	b.Wait("location.search === %s", "?stage=2&x=2.45,0%3B0,1&present=1")

	// A mistake shows beside its field, and what was typed stays.
	b.Set(f.field("x.2.2"), "")
	b.Press(f.field("x.2.2"), "1/")
	b.WaitText(f.at(".live-error"), "Row 2, column 2")
	b.WaitFor(f.field("x.2.2") + "[aria-invalid=true]:focus")
	b.Press("", "4")
	b.WaitText(f.at(".says"), "second by 0.25")
	b.Wait("document.activeElement.value === '1/4' && !document.querySelector('[aria-invalid], .live-error:not(:empty)')")

	// Of a burst of changes only the first and the last are sent.
	sent := apptest.Eval[int](b, `(async (slider) => {
		performance.clearResourceTimings();
		for (let stage = 0; stage <= 2.5; stage += 0.125) {
			slider.value = stage;
			slider.dispatchEvent(new Event("input", {bubbles: true}));
			await null;
		}
		while (document.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
		return performance.getEntriesByType("resource").filter((entry) => entry.name.includes("live=1")).length;
	})(document.querySelector(%s))`, f.field("stage"))
	if got := b.Text(f.at(".slider-value")); got != "2.5 of 3" || sent > 2 {
		t.Errorf("after %d requests the figure shows %s", sent, got)
	}

	b.Click(f.at("[data-play]"))
	b.WaitText(f.at(".slider-value"), "3.0 of 3")
	b.WaitFor(f.at("[data-play][aria-pressed=false]"))
}

func TestAFigureTakesTheReadersOwnPicture(t *testing.T) {
	b := apptest.Start(t).Browser()
	b.Open("/figures/layers")
	f := liveFigure{b, "layers"}
	apptest.Eval[bool](b, `(async (field) => {
		const canvas = new OffscreenCanvas(30, 20);
		canvas.getContext("2d").fillRect(0, 0, 30, 10);
		const files = new DataTransfer();
		files.items.add(new File([await canvas.convertToBlob()], "<b>half.png"));
		field.files = files.files;
		return field.dispatchEvent(new Event("change", {bubbles: true}));
	})(document.querySelector(%s))`, f.at("[type=file]"))
	b.WaitText(f.at(".picture-note"), "20×30")
	f.reads("sigma", "4417") // 255·√300
	b.WaitText(f.at("option:checked"), "<b>half.png")

	b.Open("/lessons/rank-one-layers")
	apptest.Eval[bool](b, "(document.querySelector(%s).scrollIntoView(), true)", f.at("form"))
	b.WaitText(f.field("image"), "half.png")
}

func TestTheReferencePrintsOnOnePage(t *testing.T) {
	b := apptest.Start(t).Browser()
	b.Open("/reference")
	apptest.Eval[bool](b, "document.fonts.ready.then(() => true)")
	for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		pdf, err := chromedp.Call(b.Ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]})
		if err != nil {
			t.Fatal(err)
		}
		if pages := bytes.Count(pdf.Data, []byte("/Type /Page\n")); pages != 1 {
			t.Errorf("%d pages of %s", pages, paper)
		}
	}
}
