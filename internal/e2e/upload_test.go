package e2e

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"svdlab/internal/apptest"
)

func TestChoosingDroppingAndPasting(t *testing.T) {
	app := apptest.Start(t)
	b := app.Browser()
	b.Open("/")
	chooseFile(t, b, "flag.png", app.Client().Get("/api/datasets/flag/original.png").Body)
	b.WaitText("h1", "flag.png")
	waitForRank(b, 1)
	b.Click("#grey-switch")
	b.WaitText(".lab-tools", "one 240×360 matrix")

	b.WaitFor("#reconstruction[data-rank]")
	apptest.Eval[bool](b, `{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["1;2\n3;4"], "dropped.csv"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
	}`)
	b.WaitText("h1", "dropped.csv")

	b.WaitFor("#reconstruction[data-rank]")
	apptest.Eval[bool](b, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "1\t2\t3\n4\t5\t6");
		clipboardData.items.add(new File(["a picture of the cells"], "image.png"));
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
	}`)
	b.WaitText(".lab-tools", "a 2×3 matrix")
	b.Wait(`document.querySelectorAll("#recent-uploads li").length === 3`)
}

func TestAnUploadOpensInPlaceAndBackReturns(t *testing.T) {
	app := apptest.Start(t)
	b := app.Browser()
	b.Open("/lab/coffee?rank=300")
	b.Click("#rank-play") // so that the workers are busy when the upload arrives
	chooseFile(t, b, "cat.png", app.Client().Get("/api/datasets/chelsea/original.png").Body)
	b.WaitText("h1", "cat.png")
	waitForRank(b, 20)
	b.Wait(`document.querySelector(".original img").naturalWidth === 451 && document.title.includes("cat.png")`)
	path := apptest.Eval[string](b, "location.pathname")
	if gap := largestGap(b, strings.Replace(path, "/lab/", "/api/datasets/", 1)+"/ranks/20.png"); gap > 1 {
		t.Errorf("%s is off by %d levels", path, gap)
	}

	apptest.Eval[bool](b, "history.back(), true")
	b.WaitText("h1", "coffee")
	b.WaitFor("#reconstruction[data-rank]")
	apptest.Eval[bool](b, "history.forward(), true")
	b.WaitText("h1", "cat.png")

	b.Open("/lab/penguins/pca")
	chooseFile(t, b, "small.csv", []byte("1,2\n3,4"))
	b.WaitText(".lab-tools", "2×2")
}

func TestBackUndoesAReadingChosenAfterALinkWithinThePage(t *testing.T) {
	app := apptest.Start(t)
	b := app.Browser()
	b.Open("/lab/" + app.Client().Upload([]byte("name,a,b\nx,1,2\ny,3,4\nz,5,7")))
	b.WaitFor("#reconstruction[data-rank]")
	b.Click(".reading-link")
	b.Click("[name=transpose]")
	b.WaitText(".lab-tools", "2×3")
	apptest.Eval[bool](b, "history.back(), true")
	b.WaitText(".lab-tools", "3×2")
}

// holding delays the requests that match until release is called.
func holding(t *testing.T, match func(*http.Request) bool) (b *apptest.Browser, release func()) {
	released, release := context.WithCancel(t.Context())
	return apptest.Start(t).Behind(func(w http.ResponseWriter, r *http.Request, pass http.Handler) {
		if match(r) {
			<-released.Done()
		}
		pass.ServeHTTP(w, r)
	}).Browser(), release
}

func TestASlowSwitchDoesNotUndoALaterUpload(t *testing.T) {
	b, release := holding(t, func(r *http.Request) bool { return r.URL.Query().Has("grey") })
	b.Open("/lab/chelsea")
	b.WaitFor("#reconstruction[data-rank]")
	b.Click("#grey-switch")
	chooseFile(t, b, "later.csv", []byte("1,2\n3,4"))
	b.WaitText("h1", "later.csv")
	release()
	b.Wait(`performance.getEntriesByType("resource").some(({name}) => /\/lab\/chelsea.*grey/.test(name))`)
	settle(b)
	if title := b.Text("h1"); title != "later.csv" {
		t.Errorf("the page went back to %q", title)
	}
}

func TestTypingGoesOnWhileAnUploadOpens(t *testing.T) {
	b, release := holding(t, func(r *http.Request) bool { return r.Method == http.MethodPost })
	b.Open("/lab/by-hand")
	chooseFile(t, b, "slow.csv", []byte("1,2\n3,4"))
	b.Click("#type-matrix")
	release()
	b.WaitText("h1", "slow.csv")
	b.WaitFor("#matrix-dialog:modal textarea:focus")
}

func TestBadInputIsExplainedAndKept(t *testing.T) {
	b := apptest.Start(t).Browser()
	b.Open("/")
	chooseFile(t, b, "ragged.csv", []byte("1,2,3\n4,5\n6,7,8"))
	b.WaitText("#upload-error", "ine 2")

	const typed = "[3 0; 4 5x]"
	b.Click("#type-matrix")
	b.Set("#matrix-text", typed)
	b.Click("[value=decompose]")
	b.WaitText("#matrix-error", "column 2")
	if kept := apptest.Eval[string](b, `document.querySelector("dialog[open] textarea").value`); kept != typed {
		t.Errorf("the field holds %q", kept)
	}
	b.Set("#matrix-text", "[3 0; 4 5]")
	b.Click("[value=decompose]")
	b.WaitText("[data-at-rank]:not([hidden]) .hue-sigma", "6.708")
	setRank(b, 1)
	if stale := b.Text("#upload-error"); stale != "" {
		t.Errorf("the refusal of an earlier file is still shown: %s", stale)
	}
	if greyed := b.Text("[data-at-rank]:not([hidden]) .hue-sigma tr:last-child .discarded:last-child"); greyed != "2.236" {
		t.Errorf("the greyed σ is %s", greyed)
	}
}

func TestReadingSwitches(t *testing.T) {
	app := apptest.Start(t)
	b := app.Browser()
	b.Open("/lab/" + app.Client().Upload([]byte("2019,2020,2021\n1.5,2,3\n4,5,7\n8,1,2")) + "?header=0")
	shapeBecomes := func(shape string) {
		b.WaitText(".lab-tools", shape)
		b.WaitFor("#reconstruction[data-rank]")
	}
	shapeBecomes("4×3")
	b.Click("[name=header]")
	shapeBecomes("3×3")
	b.Click("[name=columns][value='2']")
	b.Click("#reading-form button")
	shapeBecomes("3×2")
	b.Click("[name=transpose]")
	shapeBecomes("2×3")
	b.WaitFor("[name=transpose]:focus")
	b.WaitText(".lab-header a[href='#reading']", "3 notes")

	b.Open("/lab/" + app.Client().Upload([]byte("1 2 3 4 5 6 7 8 9\n9 8 7 6 5 4 3 2 1")))
	shapeBecomes("2×9")
	b.Click("#all-columns")
	b.Click("[name=columns][value='4']")
	b.Click("[name=use]")
	shapeBecomes("2×1")

	b.Open("/lab/text")
	b.Set("[name=side]", "256")
	b.WaitText(".lab-tools", "×256 matrix")
}

func TestThePageRetriesWhenTheQueueIsFull(t *testing.T) {
	app := apptest.Start(t)
	refused := false
	b := app.Behind(func(w http.ResponseWriter, r *http.Request, pass http.Handler) {
		if r.Method == http.MethodPost && !refused {
			refused = true
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		pass.ServeHTTP(w, r)
	}).Browser()
	b.Open("/lab/by-hand")
	chooseFile(t, b, "later.csv", []byte("1,2\n3,4"))
	b.WaitText("#work", "queue is full")
	b.WaitText("h1", "later.csv")
}
