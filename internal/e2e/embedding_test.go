package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"svdlab/internal/apptest"
	"svdlab/internal/server"
)

func TestCopiedEmbedCodeWorksInACoursePageWithoutCookies(t *testing.T) {
	var coursePage atomic.Value
	b := apptest.Start(t).Behind(func(w http.ResponseWriter, r *http.Request, pass http.Handler) {
		if r.URL.Path == "/course" {
			fmt.Fprint(w, "<!DOCTYPE html><title>Course</title>", coursePage.Load())
			return
		}
		r.Header.Del("Cookie")
		pass.ServeHTTP(w, r)
	}).Browser()
	embedCode := func() string {
		b.Click("[data-hall=embed]")
		b.WaitFor("#embed-dialog[open]")
		return apptest.Eval[string](b, `document.querySelector("#embed-code").value`)
	}

	b.Open("/lab/camera?rank=1")
	setRank(b, 7)
	b.Wait(`location.search.includes("rank=7")`)
	lab := embedCode()
	b.Open("/figures/tail-sum")
	coursePage.Store(lab + embedCode() + `<iframe src="/lessons"></iframe><iframe src="/lab/camera"></iframe>`)

	b.Open("/course")
	const inFrame = `document.querySelectorAll("iframe")[%s].contentDocument`
	b.Wait(inFrame+`.querySelector('#reconstruction[data-rank="7"]')`, 0)
	b.Wait(inFrame+`.querySelector("figure.live")`, 1)
	for frame := range 2 {
		if apptest.Eval[bool](b, `Boolean(`+inFrame+`.querySelector(".site-header, .site-footer"))`, frame) {
			t.Errorf("frame %d has the site around it", frame)
		}
		if over := apptest.Eval[int](b, `((root) => root.scrollHeight - root.clientHeight)(`+inFrame+`.documentElement)`, frame); over > 0 {
			t.Errorf("frame %d is %d px too short", frame, over)
		}
		if !apptest.Eval[bool](b, inFrame+` === null`, frame+2) {
			t.Errorf("frame %d shows a page that did not ask to be embedded", frame+2)
		}
	}
}

// underSubPath puts the app at /maths/svd behind a proxy, which fails the test on any request outside it.
func underSubPath(t *testing.T, removesPrefix bool) *apptest.App {
	const prefix = "/maths/svd"
	app := apptest.Start(t, func(c *server.Config) { c.BaseURL = &url.URL{Scheme: "http", Host: "example.test", Path: prefix} })
	front := app.Behind(func(w http.ResponseWriter, r *http.Request, pass http.Handler) {
		if !strings.HasPrefix(r.URL.Path, prefix+"/") {
			t.Errorf("%s left the sub-path", r.URL)
		}
		if removesPrefix {
			pass = http.StripPrefix(prefix, pass)
		}
		pass.ServeHTTP(w, r)
	})
	front.URL += prefix
	return front
}

func TestEveryAddressKeepsToTheSubPath(t *testing.T) {
	app := underSubPath(t, true)
	paths := slices.Concat(labPaths, figurePaths(), exercisePaths(app), []string{"/lessons", "/reference", "/exercises", "/progress", "/join"})
	for _, path := range lessonPaths(t, app) {
		paths = append(paths, strings.TrimPrefix(path, "/maths/svd"))
	}
	for _, path := range paths {
		for _, element := range app.Client().Get(path).Want(http.StatusOK).Find("*").Nodes {
			for _, attribute := range element.Attr {
				if len(attribute.Val) > 0 && attribute.Val[0] == '/' && !strings.HasPrefix(attribute.Val, "/maths/svd/") {
					t.Errorf("%s has <%s %s=%q>", path, element.Data, attribute.Key, attribute.Val)
				}
			}
		}
	}
}

func TestTheAppWorksUnderASubPath(t *testing.T) {
	for _, removesPrefix := range []bool{true, false} {
		app := underSubPath(t, removesPrefix)
		b := app.Browser()
		b.Open("/")
		chooseFile(t, b, "mine.csv", []byte(strings.Repeat("1 2 3 4 5 6 7 8 9 10\n3 1 4 1 5 9 2 6 5 3\n", 6)))
		b.WaitText("h1", "mine")
		waitForRank(b, 1)
		setRank(b, 2)
		b.Press("", "pq")
		b.WaitFor(`dialog[open] [data-url^="http://example.test/maths/svd/lab/"]`)

		b.Open("/figures/circle")
		b.Set("[data-step]", "2")
		b.WaitFor(`[data-acting="2"]`)

		crib := apptest.CribFor(t, "tail-sums", 1)
		b.Open("/exercises/tail-sums?seed=1")
		answerSheet(b, crib, crib.Right)
		b.WaitFor(".outcome.right")
		b.Click("[data-ask-room]")
		student := app.Browser()
		student.Open("/join/" + b.Text("#room-code"))
		student.WaitFor("[data-live]")
		answerSheet(student, crib, crib.Right)
		b.WaitText("[data-answered]", "1")
	}
}
