package server_test

import (
	"bufio"
	"context"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"svdlab/internal/apptest"
	"svdlab/internal/server"
)

// openRoom asks seed 7 of an exercise, and returns the presenter's path and the students'.
func openRoom(presenter *apptest.Client, id string) (room, join string) {
	room = presenter.PostForm("/exercises/"+id+"/room?seed=7", nil).Want(http.StatusOK).URL.Path
	return room, strings.Replace(room, "/rooms/", "/join/", 1)
}

func joined(app *apptest.App, join string) *apptest.Client {
	student := app.Client()
	student.Get(join).Want(http.StatusOK)
	return student
}

func TestRoomGroupsAnswersByMistakeAcrossARestart(t *testing.T) {
	app := apptest.Start(t)
	presenter, crib := app.Client(), apptest.CribFor(t, byHand, 7)
	room, join := openRoom(presenter, byHand)
	check := join + "/check?question=1"

	const telltale = "987654"
	odd := maps.Clone(crib.Right)
	odd["U"] = "[" + telltale + " 1;-1 2]"
	var student *apptest.Client
	var receipts []string
	for _, answers := range []map[string]string{odd, crib.Wrong, crib.Right, crib.Wrong} {
		student = joined(app, join)
		student.PostJSON(check, crib.Right).Want(http.StatusOK) // and then thinks again
		receipts = append(receipts, string(student.PostJSON(check, answers).Want(http.StatusOK).Body))
	}
	student.PostJSON(check, map[string]string{"U": "?"}).Want(http.StatusUnprocessableEntity)
	app.Client().PostJSON(check, crib.Right).Want(http.StatusForbidden) // it has no cookie
	app.Restart()

	const results = ".verdict, .tally, .exercise-answers"
	screen, phone := presenter.Get(room), student.Get(join)
	if screen.Text("[data-answered]") != "4" || phone.Find(".received").Length() != 1 {
		t.Errorf("after the restart, %s have answered", screen.Text("[data-answered]"))
	}
	if receipts[1] != receipts[2] || screen.Find(results).Length()+phone.Find(results).Length() > 0 {
		t.Error("results showed before the reveal")
	}

	screen = presenter.PostForm(room+"/reveal?question=1", nil).Want(http.StatusOK)
	mistake := `[data-mistake="` + crib.Mistake + `"]`
	if screen.Text(".tally .right .share") != "25%" || screen.Text(mistake+" .share") != "50%" {
		t.Errorf("the tally is %q", screen.Text(".tally"))
	}
	if strings.Contains(string(screen.Body), telltale) {
		t.Error("a student's text is on the projector")
	}
	if student.Get(join).Find(".verdict "+mistake).Length() == 0 {
		t.Error("the student was not told of the mistake")
	}
	student.PostJSON(check, crib.Right).Want(http.StatusConflict)

	download := room + "/results.csv"
	if got := csvColumn(t, presenter, download, 3) + " " + csvColumn(t, presenter, download, 5); got != "1|2|3|4 false|false|true|false" {
		t.Errorf("the CSV says %s", got)
	}
	if typed := csvColumn(t, presenter, download, 8); !strings.Contains(typed, telltale+" 1; -1 2]") {
		t.Errorf("a spreadsheet could take part of this for a formula: %s", typed)
	}
}

func TestRareMistakesShareOneBar(t *testing.T) {
	app := apptest.Start(t)
	presenter := app.Client()
	room, join := openRoom(presenter, "tail-sums")
	slips := apptest.CribFor(t, "tail-sums", 7).Slips
	for _, slip := range slips {
		joined(app, join).PostJSON(join+"/check?question=1", slip.Answers).Want(http.StatusOK)
	}
	screen := presenter.PostForm(room+"/reveal?question=1", nil)
	counts := screen.Find(".tally [data-count]").Text()
	// Nobody is right; then off-by-one, sum-of-sigma, head-for-tail and norms-swapped; then three mistakes made once.
	if len(slips) != 14 || counts != "043223" || screen.Find(".tally [data-mistake]").Length() != 4 {
		t.Errorf("%d answers make the bars %s", len(slips), counts)
	}
}

func TestOnlyItsCreatorRunsARoom(t *testing.T) {
	app := apptest.Start(t)
	presenter := app.Client()
	room, join := openRoom(presenter, byHand)
	for _, other := range []*apptest.Client{joined(app, join), app.Client()} {
		for _, path := range []string{"", "/events", "/results.csv"} {
			other.Get(room + path).Want(http.StatusForbidden)
		}
		for _, path := range []string{"/reveal", "/ask", "/end", "/delete"} {
			other.PostForm(room+path+"?question=1", url.Values{"exercise": {byHand}}).Want(http.StatusForbidden)
		}
	}
	if presenter.Get("/join").Find(`.own-rooms a[href="`+room+`"]`).Length() != 1 {
		t.Error("the creator cannot find the room again")
	}
	presenter.PostForm(room+"/delete", nil).Want(http.StatusOK)
	if page := app.Client().Get(join).Want(http.StatusNotFound); page.Text("#refusal") == "" {
		t.Error("a wrong code is not explained")
	}
}

// secondServer opens another server on the app's database, for requests that need no socket.
func secondServer(t *testing.T, config server.Config) (*server.Server, context.CancelFunc) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	s, err := server.Open(ctx, config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s, stop
}

// pipedResponse has no buffer, so a reader that stops is felt at the next write.
type pipedResponse struct {
	net.Conn
	header http.Header
}

func (p pipedResponse) Header() http.Header { return p.header }
func (pipedResponse) WriteHeader(int)       {}
func (pipedResponse) Flush()                {}

func TestStreamsEndForSlowListenersAndAtShutdown(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	_, join := openRoom(app.Client(), byHand)
	s, shutDown := secondServer(t, app.Config)
	listen := func() (io.Reader, func()) {
		ours, theirs := net.Pipe()
		done := make(chan struct{})
		go func() {
			defer close(done)
			s.ServeHTTP(pipedResponse{theirs, http.Header{}}, httptest.NewRequestWithContext(t.Context(), http.MethodGet, join+"/events", nil))
		}()
		return ours, func() {
			select {
			case <-done:
			case <-time.After(time.Minute):
				t.Fatal("the stream did not end")
			}
		}
	}

	_, dropped := listen()
	dropped()

	stream, ended := listen()
	if event, _ := bufio.NewReader(stream).ReadString('\n'); !strings.HasPrefix(event, `data: {"number":1,"phase":"open"`) {
		t.Errorf("the first event is %q", event)
	}
	go func() { _, _ = io.Copy(io.Discard, stream) }()
	shutDown()
	ended()
}

func TestQRCodeShowsOnlyWhenItCanWork(t *testing.T) {
	local := apptest.Start(t).Client()
	room, _ := openRoom(local, byHand)
	for _, path := range []string{room, "/qr?path=/lessons"} {
		if page := local.Get(path).Want(http.StatusOK); page.Find(".qr-code").Length() > 0 || !strings.Contains(page.Text(".qr-help"), "-addr") {
			t.Errorf("%s on loopback says %q", path, page.Text(".qr-panel"))
		}
	}

	const base = "https://example.org/svd"
	proxied := apptest.Start(t, func(c *server.Config) { c.BaseURL, _ = url.Parse(base) }).Client()
	for _, path := range []string{"/lab/camera?rank=5", "/svd/lab/camera?rank=5"} {
		if got := proxied.Get("/svd/qr?path="+url.QueryEscape(path)).Find(".qr-code").AttrOr("data-url", ""); got != base+"/lab/camera?rank=5" {
			t.Errorf("%s gives a code for %q", path, got)
		}
	}
	proxied.Get("/svd/qr?path=.example.com").Want(http.StatusUnprocessableEntity)
}
