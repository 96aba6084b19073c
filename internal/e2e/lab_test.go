package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"svdlab/internal/apptest"
)

func waitForRank(b *apptest.Browser, rank int) {
	b.WaitFor(fmt.Sprintf(`#reconstruction[data-rank="%d"]`, rank))
}

func setRank(b *apptest.Browser, rank int) {
	b.Set("input[name=rank]", fmt.Sprint(rank))
	waitForRank(b, rank)
}

func chooseFile(t *testing.T, b *apptest.Browser, name string, data []byte) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
}

// largestGap returns the largest difference, in levels, between the canvas and a PNG.
func largestGap(b *apptest.Browser, pngPath string) int {
	return apptest.Eval[int](b, `(async (path) => {
		const drawn = document.querySelector("#reconstruction");
		const read = (source) => {
			const context = new OffscreenCanvas(drawn.width, drawn.height).getContext("2d");
			context.drawImage(source, 0, 0);
			return context.getImageData(0, 0, drawn.width, drawn.height).data;
		};
		const want = read(await createImageBitmap(await (await fetch(path)).blob()));
		return read(drawn).reduce((gap, level, i) => Math.max(gap, Math.abs(level - want[i])), 0);
	})(%s)`, pngPath)
}

func TestDrawnPixelsMatchTheServers(t *testing.T) {
	b := apptest.Start(t).Browser()
	// A heat map's neighbouring colours lie up to 4 levels apart.
	for id, allowed := range map[string]int{"chelsea": 1, "noise": 1, "turned-cross": 1, "flag": 1, "low-rank-plus-noise": 4} {
		b.Open("/lab/" + id)
		k := apptest.Eval[int](b, `Number(document.querySelector("input[name=rank]").max)`)
		b.WaitFor("#reconstruction[data-loaded]")
		for _, rank := range []int{0, 1, k, k - 1, 21, k / 2, 5} {
			setRank(b, rank)
			if gap := largestGap(b, fmt.Sprintf("/api/datasets/%s/ranks/%d.png", id, rank)); gap > allowed {
				t.Errorf("%s at ℓ = %d is off by %d levels", id, rank, gap)
			}
		}
	}
}

// The residual comes from saved sums or, once it is faint, from its own terms, moved from the last ℓ.
func TestDrawnResidualMatchesTheServersNumbers(t *testing.T) {
	b := apptest.Start(t).Browser()
	b.Open("/lab/chelsea?show=residual&rank=0")
	b.WaitFor("#reconstruction[data-loaded]")
	for _, rank := range []int{5, 100, 101, 40, 240, 241, 239, 290, 299, 260} {
		setRank(b, rank)
		gap := apptest.Eval[float64](b, `(async (rank) => {
			const entries = async (path) => (await (await fetch("/api/datasets/chelsea/" + path)).text()).trim().split(/[,\n]/).map(Number);
			const [whole, kept] = await Promise.all([entries("original.csv"), entries("ranks/" + rank + ".csv")]);
			const limit = JSON.parse(document.querySelector("#lab-data").text).residualLimits[rank];
			const canvas = document.querySelector("#reconstruction");
			const drawn = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data, size = drawn.length / 4;
			return whole.reduce((gap, entry, i) => {
				const want = Math.max(0, Math.min(255, 127 + (127 * (entry - kept[i])) / limit));
				return Math.max(gap, Math.abs(drawn[4 * (i %% size) + Math.floor(i / size)] - want));
			}, 0);
		})(%s)`, rank)
		if !(gap <= 3) {
			t.Errorf("at ℓ = %d the residual is off by %.1f levels", rank, gap)
		}
	}
}

func TestResidualAndLayerShowTheirOwnTerms(t *testing.T) {
	app := apptest.Start(t)
	// The diagonal is 9, −3, 1e-6, 0, …: each term lights one cell, and the third is far below float32's reach.
	entries := strings.Repeat("0 ", 6)
	id := app.Client().Upload([]byte("9 0 0 " + entries + "\n0 -3 0 " + entries + "\n0 0 1e-6 " + entries))
	b := app.Browser()
	for view, want := range map[string]string{
		"rank=2": "+-0", "rank=1&show=residual": "0-0", "rank=2&show=residual": "00+", "rank=3&show=residual": "000",
		"rank=0&show=layer": "000", "rank=1&show=layer": "+00", "rank=2&show=layer": "0-0",
	} {
		b.Open("/lab/" + id + "?" + view)
		b.WaitFor("#reconstruction[data-rank]")
		got := apptest.Eval[string](b, `[0, 1, 2].map((i) => {
			const [red, , blue] = document.querySelector("#reconstruction").getContext("2d").getImageData(i, i, 1, 1).data;
			return red > blue + 30 ? "+" : blue > red + 30 ? "-" : "0";
		}).join("")`)
		if got != want {
			t.Errorf("%s: the diagonal's signs are %s, want %s", view, got, want)
		}
	}
}

func TestEveryControlMovesTheOneRank(t *testing.T) {
	app := apptest.Start(t)
	b := app.Browser()
	b.Open("/lab/camera?rank=20")
	b.WaitFor("#reconstruction[data-loaded]")
	const requests = `performance.getEntriesByType("resource").filter((r) => r.initiatorType === "fetch").length`
	before := apptest.Eval[int](b, requests)

	b.Press("#rank-slider", kb.ArrowRight+kb.ArrowRight+kb.ArrowLeft)
	waitForRank(b, 21)
	if want := app.Client().Get("/lab/camera?rank=21").Find(".lab-numbers").Text(); b.Text(".lab-numbers") != strings.TrimSpace(want) {
		t.Errorf("the numbers at ℓ = 21 are %s", b.Text(".lab-numbers"))
	}
	b.Wait(`location.search === "?rank=21"`)
	b.WaitFor(`.downloads a[href$="/ranks/21.png"]`)
	b.Press("#rank-slider", kb.End)
	waitForRank(b, 512)
	b.Set("input[name=rank]", "-3")
	waitForRank(b, 0)

	rank := func() int { return apptest.Eval[int](b, `document.querySelector("input[name=rank]").valueAsNumber`) }
	b.Click("#rank-slider")
	if middle := rank(); middle < 20 || middle > 60 {
		t.Errorf("the middle of the slider is ℓ = %d", middle)
	}
	b.Drag("[data-plot=spectrum] svg", -60, 0)
	if dragged := rank(); dragged < 2 || dragged > 12 {
		t.Errorf("a drag on the spectrum chose ℓ = %d", dragged)
	}

	b.Set("#rank-target", "5")
	relative := func(rank int) float64 {
		var at struct{ RelativeError float64 }
		app.Client().Get(fmt.Sprint("/api/datasets/camera/ranks/", rank)).JSON(&at)
		return at.RelativeError
	}
	found := rank()
	if relative(found) >= 0.05 || relative(found-1) < 0.05 {
		t.Errorf("ℓ = %d is not the smallest under 5%%", found)
	}
	b.Click("#rank-play")
	b.Wait(`document.querySelector("input[name=rank]").valueAsNumber > %s`, found)
	b.Click("#rank-play")
	waitForRank(b, rank())

	if after := apptest.Eval[int](b, requests); after != before {
		t.Errorf("moving ℓ made %d requests", after-before)
	}
}

func TestTheLabFitsOneLaptopScreen(t *testing.T) {
	b := apptest.Start(t).Browser()
	for _, id := range []string{"coffee", "astronaut", "by-hand", "digits"} {
		b.Open("/lab/" + id)
		b.WaitFor("#reconstruction[data-rank]")
		below := apptest.Eval[[]string](b, `[...document.querySelectorAll("#lab :is(canvas, img, svg, dd, input, table)")]
			.filter((e) => e.getBoundingClientRect().bottom > innerHeight).map((e) => e.outerHTML.slice(0, 80))`)
		if len(below) > 0 {
			t.Errorf("%s: below the screen: %q", id, below)
		}
	}
}
