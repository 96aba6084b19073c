package server_test

import (
	"bytes"
	"encoding/csv"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"svdlab/internal/apptest"
	"svdlab/internal/server"
)

const stretchExercise = "/exercises/stretch-factors"

// belongings is what one visitor has made: an upload, an attempt and a room.
type belongings struct {
	*apptest.Client
	dataset, room string
}

func stretchAnswers(longest string) map[string]string {
	return map[string]string{"longest": longest, "length": "1", "area": "1"}
}

func makeBelongings(app *apptest.App) belongings {
	owner := belongings{Client: app.Client()}
	owner.dataset = owner.Upload([]byte("1 2\n3 4"))
	owner.PostJSON(stretchExercise+"/check?seed=1", stretchAnswers("1")).Want(http.StatusOK)
	owner.room = path.Base(owner.PostForm(stretchExercise+"/room?seed=1", nil).Want(http.StatusOK).URL.Path)
	return owner
}

// changes are the requests that alter what the owner has.
func (b belongings) changes() map[string]string {
	room := "/rooms/" + b.room
	return map[string]string{
		"/api/datasets/" + b.dataset: http.MethodDelete, "/lab/" + b.dataset + "/delete": http.MethodPost,
		room + "/reveal?question=1": http.MethodPost, room + "/ask?question=1": http.MethodPost,
		room + "/end": http.MethodPost, room + "/delete": http.MethodPost,
	}
}

func (b belongings) expectIntact(t *testing.T) {
	t.Helper()
	for page, words := range map[string]string{"/uploads": b.dataset, "/progress.csv": "stretch-factors", "/join": b.room} {
		if !bytes.Contains(b.Get(page).Want(http.StatusOK).Body, []byte(words)) {
			t.Errorf("%s has lost %s", page, words)
		}
	}
	b.PostJSON("/join/"+b.room+"/check?question=1", stretchAnswers("2")).Want(http.StatusOK) // the question is still open
}

func TestPagesKeepToAStrictPolicy(t *testing.T) {
	owner := makeBelongings(apptest.Start(t))
	pages := []string{
		"/", "/lab/" + owner.dataset, "/lab/camera?embed=1", "/lessons", "/lessons/what-a-matrix-does", "/exercises",
		stretchExercise + "?seed=1", "/progress", "/uploads", "/rooms/" + owner.room, "/join/" + owner.room, "/nowhere",
	}
	for _, page := range pages {
		response := owner.Get(page)
		policy := response.Header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe") || strings.Contains(policy, "*") ||
			strings.Contains(policy, "frame-ancestors 'none'") == strings.Contains(page, "embed=1") {
			t.Errorf("%s has the policy %q", page, policy)
		}
		if h := response.Header; h.Get("X-Content-Type-Options") != "nosniff" || h.Get("Referrer-Policy") != "strict-origin" ||
			!strings.Contains(h.Get("Cache-Control"), "no-") {
			t.Errorf("%s has the headers %v", page, h)
		}
		blocked := `style, [style], script:not([src]):not([type="application/json"]), [onclick], [src^="http"], link[href^="http"]`
		if found := response.Find(blocked); found.Length() > 0 {
			t.Errorf("%s has a <%s> that its policy blocks", page, found.Nodes[0].Data)
		}
	}
}

func TestCrossOriginWritesAreRefused(t *testing.T) {
	app := apptest.Start(t, func(c *server.Config) { c.BaseURL = &url.URL{Scheme: "http", Host: "maths.example.edu"} })
	owner := makeBelongings(app)
	writes := owner.changes()
	for _, address := range []string{"/api/datasets", "/progress/erase", "/progress/link", "/progress/carry", "/join/" + owner.room + "/check?question=1"} {
		writes[address] = http.MethodPost
	}
	for address, method := range writes {
		owner.Do(method, address, nil, "Sec-Fetch-Site", "cross-site").Want(http.StatusForbidden)
		owner.Do(method, address, nil, "Sec-Fetch-Site", "same-site").Want(http.StatusForbidden)
		owner.Do(method, address, nil, "Origin", "http://elsewhere.example").Want(http.StatusForbidden) // all that plain http sends
	}
	owner.expectIntact(t)
	for _, origin := range []string{app.URL, "http://maths.example.edu"} {
		owner.Do(http.MethodPost, "/api/datasets", []byte("1 2"), "Origin", origin).Want(http.StatusCreated)
	}
}

func TestCookieFlags(t *testing.T) {
	for _, base := range []*url.URL{{Scheme: "http", Host: "maths.example.edu"}, {Scheme: "https", Host: "maths.example.edu", Path: "/svd"}} {
		app := apptest.Start(t, func(c *server.Config) { c.BaseURL = base })
		response := app.Client().Do(http.MethodPost, "/api/datasets", []byte("1 2")).Want(http.StatusCreated)
		cookie, err := http.ParseSetCookie(response.Header.Get("Set-Cookie"))
		if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure != (base.Scheme == "https") ||
			cookie.Path != base.Path+"/" || cookie.Domain != "" || len(cookie.Value) < 26 {
			t.Errorf("under %s the cookie is %v (%v)", base, cookie, err)
		}
	}
}

func TestVisitorsNeitherListNorChangeAnothersData(t *testing.T) {
	app := apptest.Start(t)
	owner, withCookie := makeBelongings(app), app.Client()
	withCookie.Upload([]byte("5 6"))
	for _, other := range []*apptest.Client{withCookie, app.Client()} {
		for _, page := range []string{"/", "/uploads", "/join", "/progress.csv", "/api/datasets", "/exercises/your-upload-rank?seed=1"} {
			body := string(other.Get(page).Body)
			if strings.Contains(body, owner.dataset) || page == "/join" && strings.Contains(body, owner.room) ||
				page == "/progress.csv" && strings.Contains(body, "stretch-factors") {
				t.Errorf("%s shows another visitor's data", page)
			}
		}
		refused := owner.changes()
		for _, page := range []string{"", "/events", "/results.csv"} {
			refused["/rooms/"+owner.room+page] = http.MethodGet
		}
		for address, method := range refused {
			other.Do(method, address, nil).Want(http.StatusForbidden)
		}
		other.PostForm("/progress/erase", nil)
	}
	owner.expectIntact(t)
}

func TestCSVDownloadsHoldNoFormulas(t *testing.T) {
	owner := makeBelongings(apptest.Start(t))
	owner.PostJSON("/join/"+owner.room+"/check?question=1", stretchAnswers("-1+2")).Want(http.StatusOK)
	table := "/api/datasets/" + owner.Upload([]byte("name,=1+1,@SUM(A1),+b\n=2+2,1,2,-3\n-x,4,5,7\n@y,2,1,1\n"))
	formula := regexp.MustCompile(`(^|[;\t\n])([=+@]|-[^\d.]|-[\d.]+[^\d.e])`)
	for _, download := range []string{
		"/rooms/" + owner.room + "/results.csv", "/progress.csv", table + "/original.csv", table + "/ranks/1.csv",
	} {
		rows, err := csv.NewReader(bytes.NewReader(owner.Get(download).Want(http.StatusOK).Body)).ReadAll()
		if err != nil || len(rows) < 2 {
			t.Fatalf("%s has %d rows (%v)", download, len(rows), err)
		}
		for _, row := range rows {
			for _, cell := range row {
				if formula.MatchString(cell) {
					t.Errorf("%s has the cell %q", download, cell)
				}
			}
		}
	}
}
