package e2e_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"svdlab/internal/apptest"
)

func TestEveryFigureOfLessonsFiveToEightMoves(t *testing.T) {
	b := apptest.Start(t).Browser()
	set := func(field, value string) func() { return func() { b.Set("[data-field='"+field+"']", value) } }
	pick := func(value string) func() { return func() { b.Click("input[value='" + value + "']") } }
	for _, c := range []struct {
		path, shown, want string
		move              func()
	}{
		{"/figures/honest-bytes", "[data-readout=float64]", "41\u00a0KB", set("rank", "10")},
		{"/figures/honest-bytes?rank=3", "[data-readout=svd]", "error 0.0", pick("tartan")},
		{"/figures/snapshots", "[data-readout=heat]", "0.50", func() { b.Press("[name=rank]", kb.ArrowRight) }},
		{"/figures/snapshots?time=58", ".slider-value", "64 of 64", func() { b.Click("[data-play]") }},
		{"/figures/modes", "[data-readout=heat]", "1.00", set("mode", "1")},
		{"/figures/wave-rank", "[data-readout=needed]", "18", set("width", "0.1")},
		{"/figures/denoise", "[data-readout=error]", "5.83%", set("rank", "5")},
		{"/figures/pca-turn", "[data-readout=kept]", "32.0", set("angle", "0")},
		{"/figures/pca-turn?angle=90", "[data-readout=kept]", "32.0", func() { b.Drag(".handle", 150, 200) }},
		{"/figures/denoise?rank=4", ".says", "The best", func() { b.Press("[name=rank]", kb.ArrowRight) }},
		{"/figures/pca-axes", "[data-readout=direction]", "(0.79, 0.61)", pick("no")},
		// All the points coincide but one, which is dragged straight up.
		{"/figures/pca-axes?z=5,5,5,5,5,5,5,5;2,2,2,2,2,2,2,2", "[data-readout=direction]", "(0, 1)", func() { b.Drag(".handle", 0, -120) }},
		{"/figures/pca-regression?z=1,2,3,4,5,6,7,8;0.9,2,3,4,5,6,7,8", "[data-readout=regression-slope]", "1.00", func() { b.Press(".handle", kb.ArrowUp) }},
		{"/figures/digit-components", "[data-readout=share]", "13.6%", pick("2")},
		{"/figures/digit-rebuild", "[data-readout=carried]", "73.8%", set("n", "10")},
		{"/figures/penguin-units", ".says", "68.8%", pick("standard")},
		{"/figures/build-pseudoinverse?x=1,2;2,4", "[data-readout=pseudoinverse]", "4001", set("x.2.2", "4.001")},
		{"/figures/penrose", ".conditions li:nth-child(3)", "fails", pick("c")},
		{"/figures/shortest-solution", "[data-readout=length]", "2.236", set("along", "0")},
		// The line is upright, so only the upward part of the drag counts, and it stops at the slider's end.
		{"/figures/shortest-solution?b=0&y=1&along=1", ".slider-value", "(1, 2.5)", func() { b.Drag(".handle", 40, -160) }},
		{"/figures/fit", ".says", "Under-determined", set("degree", "7")},
		{"/figures/fit?degree=2&points=0,0,0,1,1,1;-2,-1,0,0,1,2", "[data-readout=rank]", "3", func() { b.Drag(".handle", -60, 0) }},
		{"/figures/cutoff", "[data-readout=kept]", "48", set("cutoff", "-12")},
		{"/figures/two-routes", ".says", "with rank 3", set("kappa", "9")},
		{"/lab/penguins/pca", ".says", "88.2%", func() { b.Click("[name=scale][value=true]") }},
		{"/lab/penguins/least-squares", "[data-readout=rank]", "1", set("cutoff", "-1")},
		{"/lab/penguins/least-squares", "[data-readout=shape]", "342×2", set("x", "3")},
	} {
		t.Log(c.path)
		b.Open(c.path)
		if before := b.Text(c.shown); strings.Contains(before, c.want) {
			t.Errorf("%s shows %q before it is moved", c.path, before)
		}
		c.move()
		b.WaitText(c.shown, c.want)
		if !apptest.Eval[bool](b, `Promise.allSettled([...document.images].map((image) => image.decode())).then((all) => all.every((one) => one.status === "fulfilled"))`) {
			t.Errorf("%s has a picture that does not load", c.path)
		}
	}
}
