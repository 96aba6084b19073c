package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"svdlab/internal/apptest"
	"svdlab/views/figures"
)

//go:embed browser.js
var browserScript string

func init() {
	register("browser", "In headless Chromium, a 1024×768 photo", benchBrowser)
	register("drag", "In headless Chromium, from a move of a figure's slider to its redrawing", benchDrag)
}

// tab runs browser.js's measurements. After a failure it does nothing, and keeps the error.
type tab struct {
	ctx context.Context
	err error
}

func (t *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	if t.err == nil {
		t.err = chromedp.Do(t.ctx, actions...)
	}
}

func (t *tab) measure(call string) []float64 {
	values := []float64{0, 0}
	if t.err == nil {
		var got []float64
		if got, t.err = chromedp.Run(t.ctx, chromedp.Evaluate[[]float64]("bench."+call, func(p *runtime.EvaluateParams) { p.AwaitPromise = new(true) })); t.err == nil {
			values = got
		}
	}
	return values
}

func (t *tab) times(call string) (times []time.Duration) {
	for _, ms := range t.measure(call) {
		times = append(times, time.Duration(ms*float64(time.Millisecond)))
	}
	return times
}

// choose opens the home page, chooses the file there, and times the way to its exact picture.
func (t *tab) choose(server, path string) time.Duration {
	t.do(chromedp.Navigate(server))
	t.measure("factorsIn()")
	time.Sleep(time.Second) // as long as the quickest file dialog
	t.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
	took := t.times("sinceChosen()")[0]
	t.measure("factorsIn()")
	time.Sleep(2 * time.Second) // the page's idle work must not slow the peer
	return took
}

// memory measures the largest renderer, which holds the page and its workers.
func (t *tab) memory(measure string) (bytes float64) {
	all, err := chromedp.CallBrowser(t.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	t.err = errors.Join(t.err, err)
	for _, process := range all.ProcessInfo {
		if process.Type == "renderer" {
			bytes = max(bytes, memoryOf(int(process.ID), measure))
		}
	}
	return bytes
}

func (b *bench) openTab() *tab {
	ctx, stop := apptest.StartChromium(apptest.FindChromium())
	b.cleanups = append(b.cleanups, stop)
	t := &tab{ctx: ctx}
	_, t.err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: "{" + browserScript + "}"})
	t.do(chromedp.EmulateViewport(1280, 720))
	return t
}

func benchBrowser(b *bench) error {
	server, err := b.startServer()
	if err != nil {
		return err
	}
	path, t := filepath.Join(b.dir, "photo.png"), b.openTab()
	var lab string
	times, err := b.inTurn(func() (time.Duration, error) {
		if err := os.WriteFile(path, lecturePhoto.file(), 0o600); err != nil {
			return 0, err
		}
		return t.choose(server, path), t.err
	}, b.numpy("svd", lecturePhoto.channels()))
	if err == nil {
		lab, err = chromedp.Run(t.ctx, chromedp.Location())
	}
	if err != nil {
		return err
	}

	t = b.openTab() // with an empty cache, and no earlier page in its memory
	t.do(chromedp.Navigate(lab + "?rank=20"))
	leading := t.measure("bytesBeforeFirstPicture()")[0]
	t.measure("factorsIn()")
	atOnce := t.times("jumps([500])")[0]
	time.Sleep(3 * time.Second)
	ranks, _ := json.Marshal(append([]int{5, 500, 5, 768, 0}, rand.New(rand.NewPCG(1, 0)).Perm(769)[:60]...))
	steps, jumps, drag := t.times("steps()"), t.times(fmt.Sprintf("jumps(%s)", ranks)), t.times("drag()")
	peak, shared := t.memory(peakResident), t.memory(residentFiles)
	if t.err != nil {
		return t.err
	}

	printHead("Measure", "Result", "Target")
	printRow("From choosing the file to the exact picture", milliseconds(times[0]), milliseconds(times[1]*8/10)+", 0.8 of NumPy")
	printRow("One step, median", milliseconds(percentile(steps, 50)), "16 ms")
	printRow("One step, 90th percentile", milliseconds(percentile(steps, 90)), "33 ms")
	printRow("A jump, median", milliseconds(percentile(jumps, 50)), "")
	printRow("A jump, longest of 65", milliseconds(percentile(jumps, 100)), "130 ms")
	printRow("20 to 500, the instant the factors are in", milliseconds(atOnce), "130 ms")
	printRow("Dragging: the page's longest block", milliseconds(drag[0]), "50 ms")
	printRow("Dragging: exact after letting go", milliseconds(drag[1]), "")
	printRow("The tab's peak memory", megabytes(peak), "300 MB")
	printRow("… less Chromium's own files, which tabs share", megabytes(peak-shared), "")
	printRow("Factors fetched to draw rank 20", fmt.Sprintf("%.0f KB", leading/1000), "400 KB")
	return nil
}

func benchDrag(b *bench) error {
	server, err := b.startServer()
	if err != nil {
		return err
	}
	t := b.openTab()
	printHead("Figure", "Median", "Longest")
	for _, figure := range figures.All() {
		t.do(chromedp.Navigate(server + "/figures/" + figure.Name))
		if times := t.times("figureMoves()"); len(times) > 0 && t.err == nil {
			printRow(figure.Name, milliseconds(percentile(times, 50)), milliseconds(percentile(times, 100)))
		}
	}
	return t.err
}
