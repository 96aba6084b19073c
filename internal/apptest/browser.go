package apptest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience bounds each step. It only matters when a test fails, so it is generous.
const patience = 60 * time.Second

// collectFaults keeps what a page does wrong, so that every browser test also checks for it.
const collectFaults = `window.faults = [];
addEventListener("error", (e) => faults.push(e.message));
addEventListener("unhandledrejection", (e) => faults.push(String(e.reason)));
addEventListener("securitypolicyviolation", (e) => faults.push("policy: " + e.violatedDirective));`

// Browser is one Chromium with its own cookies, at 1280×720.
type Browser struct {
	Ctx context.Context // for chromedp calls that have no method here

	t    testing.TB
	base string
}

// FindChromium returns the browser named by $CHROMIUM or found on the machine, or "".
func FindChromium() string {
	for _, name := range []string{
		os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// StartChromium starts a headless browser that keeps off the network, and returns its first tab.
func StartChromium(path string) (context.Context, context.CancelFunc) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root with it
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	tab, closeTab := chromedp.NewContext(allocator)
	return tab, func() { closeTab(); stop() }
}

// Browser starts Chromium. Without one the test is skipped, except in CI, where it fails.
func (a *App) Browser() *Browser {
	a.t.Helper()
	path := FindChromium()
	if path == "" {
		Missing(a.t, "Chromium is not installed (or set CHROMIUM to its path)")
	}
	tab, stop := StartChromium(path)
	a.t.Cleanup(stop)
	b := &Browser{Ctx: tab, t: a.t, base: a.URL}
	_, err := chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: collectFaults})
	must(a.t, err)
	b.Resize(1280, 720)
	a.t.Cleanup(b.checkFaults)
	return b
}

// Missing skips a test that lacks a tool, saying why. In CI nothing is skipped.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Do runs chromedp actions.
func (b *Browser) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Ctx, patience)
	defer cancel()
	must(b.t, chromedp.Do(ctx, actions...))
}

// Open loads a path of the app.
func (b *Browser) Open(path string) {
	b.t.Helper()
	b.checkFaults()
	b.Do(chromedp.Navigate(b.base + path))
}

func (b *Browser) checkFaults() {
	b.t.Helper()
	if faults, _ := evaluate[[]string](b, "window.faults ?? []"); len(faults) > 0 {
		b.t.Errorf("the page had faults: %q", faults)
	}
}

// Resize sets the viewport.
func (b *Browser) Resize(width, height int64) {
	b.t.Helper()
	b.Do(chromedp.EmulateViewport(width, height))
}

// Scheme sets the system's theme to "light" or "dark".
func (b *Browser) Scheme(scheme string) {
	b.t.Helper()
	_, err := chromedp.Call(b.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	must(b.t, err)
}

func evaluate[T any](b *Browser, script string) (T, error) {
	ctx, cancel := context.WithTimeout(b.Ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, func(p *runtime.EvaluateParams) { p.AwaitPromise = new(true) }))
}

// Eval returns the value of a script, awaited. Each %s in it stands for the next argument, as JSON.
func Eval[T any](b *Browser, script string, args ...any) T {
	b.t.Helper()
	value, err := evaluate[T](b, fill(script, args))
	must(b.t, err)
	return value
}

func fill(script string, args []any) string {
	if len(args) == 0 {
		return script
	}
	literals := make([]any, len(args))
	for i, arg := range args {
		literals[i], _ = json.Marshal(arg)
	}
	return fmt.Sprintf(script, literals...)
}

// Wait returns when a condition holds on a page whose scripts have run, also across page loads. Arguments are as for Eval.
func (b *Browser) Wait(condition string, args ...any) {
	b.t.Helper()
	condition = fill(condition, args)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if holds, _ := evaluate[bool](b, `document.readyState === "complete" && Boolean(`+condition+")"); holds {
			return
		}
	}
	text, _ := evaluate[string](b, "document.body.innerText")
	b.t.Fatalf("never true: %s\nthe page says: %.1500s", condition, text)
}

// WaitFor returns when an element matches the selector.
func (b *Browser) WaitFor(selector string) {
	b.t.Helper()
	b.Wait("document.querySelector(%s)", selector)
}

// WaitText returns when the first match of the selector contains the text.
func (b *Browser) WaitText(selector, text string) {
	b.t.Helper()
	b.Wait("document.querySelector(%s)?.textContent.includes(%s)", selector, text)
}

// Text returns the text of the first match of the selector.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	b.WaitFor(selector)
	return Eval[string](b, "document.querySelector(%s).textContent.trim()", selector)
}

// Click clicks the first match of the selector with the mouse.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	b.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Set gives a field a value, as typing it and leaving the field would.
func (b *Browser) Set(selector, value string) {
	b.t.Helper()
	b.WaitFor(selector)
	Eval[bool](b, `((field, value) => {
		field.value = value;
		return ["input", "change"].every((type) => field.dispatchEvent(new Event(type, {bubbles: true})));
	})(document.querySelector(%s), %s)`, selector, value)
}

// Press focuses the first match of the selector, unless that is "", and presses keys (see chromedp/kb).
func (b *Browser) Press(selector, keys string) {
	b.t.Helper()
	if selector != "" {
		b.Do(chromedp.Focus(chromedp.CSS(selector)))
	}
	b.Do(chromedp.KeyEvent(keys))
}

// Drag moves the mouse, button down, from the middle of an element by (dx, dy) pixels.
func (b *Browser) Drag(selector string, dx, dy float64) {
	b.t.Helper()
	b.WaitFor(selector)
	at := Eval[[2]float64](b, `((element) => {
		element.scrollIntoView({block: "center", behavior: "instant"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(document.querySelector(%s))`, selector)
	b.Do(
		chromedp.MouseEvent(chromedp.MousePressed, at[0], at[1], chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(chromedp.MouseMoved, at[0]+dx/2, at[1]+dy/2, chromedp.ButtonLeft),
		chromedp.MouseEvent(chromedp.MouseMoved, at[0]+dx, at[1]+dy, chromedp.ButtonLeft),
		chromedp.MouseEvent(chromedp.MouseReleased, at[0]+dx, at[1]+dy, chromedp.ButtonLeft, chromedp.ClickCount(1)),
	)
}
