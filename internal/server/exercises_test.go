package server_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"svdlab/internal/apptest"
)

const byHand = "reduced-svd-by-hand"

func TestEveryExerciseIsListedAndKeepsItsAnswerBack(t *testing.T) {
	client := apptest.Start(t).Client()
	var list []struct {
		ID, Title string
		Outcome   int
	}
	client.Get("/api/exercises").Want(http.StatusOK).JSON(&list)
	index := client.Get("/exercises").Want(http.StatusOK)
	if len(list) < 30 {
		t.Fatalf("only %d exercises", len(list))
	}
	for _, ex := range list {
		path := "/exercises/" + ex.ID
		if title := index.Text(fmt.Sprintf(`#outcome-%d a[href="%s"] .title`, ex.Outcome, path)); title != ex.Title {
			t.Errorf("%s is listed as %q", ex.ID, title)
		}
		page := client.Get(path + "?seed=5").Want(http.StatusOK)
		data := client.Get("/api" + path + "?seed=5").Want(http.StatusOK)
		solution := client.Do(http.MethodPost, path+"/solution?seed=5", nil).Want(http.StatusOK)
		const answers = "exercise-answers"
		if solution.Text("."+answers) == "" || strings.Contains(string(page.Body)+string(data.Body), answers) || page.Text(".help details > div") != "" {
			t.Errorf("%s: the answer and hints must come when asked for, and only then", ex.ID)
		}
	}
}

func TestAnAddressWithoutASeedGetsOneThatReplays(t *testing.T) {
	app := apptest.Start(t)
	drawn := app.Client().Get("/exercises/" + byHand + "?present=1").Want(http.StatusOK)
	if query := drawn.URL.Query(); !query.Has("seed") || !query.Has("present") {
		t.Fatalf("sent to %s", drawn.URL)
	}
	app.Restart()
	if again := app.Client().Get(drawn.URL.RequestURI()); again.Text(".prompt") != drawn.Text(".prompt") {
		t.Errorf("%q became %q", drawn.Text(".prompt"), again.Text(".prompt"))
	}
	app.Client().Get("/exercises/" + byHand + "?seed=-1").Want(http.StatusUnprocessableEntity)
	app.Client().Get("/exercises/no-such").Want(http.StatusNotFound)
}

func TestCheckingThroughJSON(t *testing.T) {
	client := apptest.Start(t).Client()
	const path = "/api/exercises/" + byHand
	var question struct {
		Given struct{ X [][]float64 }
		Parts []struct{ ID string }
	}
	client.Get(path + "?seed=7").Want(http.StatusOK).JSON(&question)
	if len(question.Given.X) == 0 || fmt.Sprint(question.Parts) != "[{U} {Sigma} {V}]" {
		t.Errorf("the question is %+v", question)
	}

	type verdict struct {
		Correct                 bool
		Feedback, Misconception string
	}
	crib := apptest.CribFor(t, byHand, 7)
	var right, wrong verdict
	client.PostJSON(path+"/check", map[string]any{"seed": 7, "answers": crib.Right}).Want(http.StatusOK).JSON(&right)
	client.PostJSON(path+"/check", map[string]any{"seed": 7, "answers": crib.Wrong}).Want(http.StatusOK).JSON(&wrong)
	if !right.Correct || right.Misconception != "" || wrong.Correct || wrong.Misconception != crib.Mistake || wrong.Feedback == "" {
		t.Errorf("right: %+v; wrong: %+v", right, wrong)
	}
	client.PostJSON(path+"/check", map[string]any{"answers": crib.Right}).Want(http.StatusUnprocessableEntity)

	crib.Right["V"] = "[1 0; 0 ?]"
	var refusal struct {
		Message, Part string
		Position      int
	}
	client.PostJSON(path+"/check", map[string]any{"seed": 7, "answers": crib.Right}).Want(http.StatusUnprocessableEntity).JSON(&refusal)
	if refusal.Part != "V" || refusal.Position != 9 || refusal.Message == "" {
		t.Errorf("the refusal is %+v", refusal)
	}
}

func TestAnEmbeddedExerciseNeedsNoCookie(t *testing.T) {
	client := apptest.Start(t).Client()
	page := client.Get("/exercises/" + byHand + "?seed=7&embed=1").Want(http.StatusOK)
	reply := client.PostJSON(page.Find("answer-sheet form").AttrOr("action", ""), apptest.CribFor(t, byHand, 7).Wrong).Want(http.StatusOK)
	if page.Header.Get("Set-Cookie")+reply.Header.Get("Set-Cookie") != "" {
		t.Error("a cookie was set")
	}
	if page.Find(`base[target="_blank"]`).Length() == 0 || reply.Find(".mistake a:not([target])").Length() == 0 {
		t.Error("the link to the lesson must leave the frame")
	}
}

func TestAnExerciseAsksAboutTheStudentsOwnUpload(t *testing.T) {
	client := apptest.Start(t).Client()
	const path = "/exercises/your-upload-rank"
	lab := func() string { return client.Get(path).Want(http.StatusOK).Find(".prompt a.button").AttrOr("href", "") }
	if got := lab(); got != "/lab/camera" {
		t.Errorf("with no upload, it links to %q", got)
	}
	id := client.Upload([]byte("diag(90, 50, 31, 17, 11, 7, 3, 2, 1)"))
	if got := lab(); got != "/lab/"+id {
		t.Errorf("after an upload, it links to %q", got)
	}
	client.Upload([]byte("0 0\n0 0"))
	if got := lab(); got != "/lab/camera" {
		t.Errorf("after an upload that does not suit, it links to %q", got)
	}

	own := path + "?seed=1&dataset=" + id
	client.Get(own).Want(http.StatusOK)
	room := client.PostForm(path+"/room?seed=1&dataset="+id, nil).Want(http.StatusOK).URL.Path
	client.PostForm("/lab/"+id+"/delete", nil).Want(http.StatusOK)
	client.Get(own).Want(http.StatusNotFound)
	client.Get(room).Want(http.StatusOK)
	client.PostForm(room+"/ask?question=1", url.Values{"exercise": {byHand}}).Want(http.StatusOK)
}
