package server_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"svdlab/internal/apptest"
	"svdlab/internal/explore"
	"svdlab/internal/server"
	"svdlab/views/figures"
)

func TestEveryLessonIsWholeAndEveryFigureIsUsed(t *testing.T) {
	c := apptest.Start(t).Client()
	placed := map[string]bool{}
	c.Get("/lessons").Want(http.StatusOK).Find(".contents a").Each(func(_ int, link *goquery.Selection) {
		path := link.AttrOr("href", "")
		page := c.Get(path).Want(http.StatusOK)
		for _, part := range []string{"header .lede", ".box.predict", "figure.live", ".box.summary", "math"} {
			if page.Find(".lesson "+part).Length() == 0 {
				t.Errorf("%s has no %s", path, part)
			}
		}
		if page.Find("[style], style").Length() > 0 || bytes.Contains(page.Body, []byte("TemplFailedSanitization")) {
			t.Errorf("%s holds something that the browser will block", path)
		}
		for _, name := range page.Find("[data-figure]").Map(func(_ int, f *goquery.Selection) string { return f.AttrOr("data-figure", "") }) {
			placed[name] = true
		}
	})
	for _, f := range figures.All() {
		if !placed[f.Name] {
			t.Errorf("no lesson places the figure %s", f.Name)
		}
		c.Get("/figures/" + f.Name + "?embed=1").Want(http.StatusOK)
	}
	c.Get("/lessons/no-such").Want(http.StatusNotFound)
	c.Get("/figures/no-such").Want(http.StatusNotFound)
}

func TestEveryExerciseIsInALesson(t *testing.T) {
	c := apptest.Start(t).Client()
	var course []byte
	c.Get("/lessons").Find(".contents a").Each(func(_ int, link *goquery.Selection) {
		course = append(course, c.Get(link.AttrOr("href", "")).Body...)
	})
	var exercises []struct{ ID string }
	c.Get("/api/exercises").Want(http.StatusOK).JSON(&exercises)
	for _, e := range exercises {
		if !regexp.MustCompile(`href="/exercises/` + e.ID + `["?]`).Match(course) {
			t.Errorf("no lesson places or links to the exercise %s", e.ID)
		}
	}
}

func TestFiguresSurviveDegenerateStates(t *testing.T) {
	c := apptest.Start(t).Client()
	for _, state := range []string{
		"stretch?x=0,0;0,0", "stretch?x=1,0;0,0&angle=90", "stretch?x=1e9,1e-30;0,1e9", "circle?x=0,0;0,0&stage=2", "circle?x=1e-30,0;0,0&stage=3",
		"forms?N=1&n=1&r=0", "factors?x=0&form=truncated", "factors?x=1,2,3&form=reduced", "outer-product?a=0;0;0", "cost?N=10&n=10&r=999",
		"tail-sum?sigma=0,0,0,0,0&rank=0", "tail-sum?rank=5", "beat-it?a=0;0", "beat-it?x=0,0,0;0,0,0", "beat-it?a=1e9;1e9&b=1e9,0,0",
		"layers?image=flag&rank=60", "rivals?image=flag",
	} {
		body := string(c.Get("/figures/" + state + "&live=1").Want(http.StatusOK).Body)
		if strings.Contains(body, "NaN ") || strings.Contains(body, "Inf ") || strings.Contains(body, "undefined") || strings.Contains(body, "%!") {
			t.Errorf("%s shows a number that is none", state)
		}
	}
}

func TestALiveMistakeNamesItsField(t *testing.T) {
	var mistake explore.FieldError
	apptest.Start(t).Client().Get("/figures/circle?x=1,2;oops,4&live=1").Want(http.StatusUnprocessableEntity).JSON(&mistake)
	if mistake.Field != "x.2.1" || !strings.HasPrefix(mistake.Message, "Row 2, column 1: ") {
		t.Errorf("%+v", mistake)
	}
}

func TestPictureFiguresTakeUploadsAndListThemToTheirOwnerAlone(t *testing.T) {
	app := apptest.Start(t)
	owner, other := app.Client(), app.Client()
	var file bytes.Buffer
	if err := png.Encode(&file, &image.Gray{Pix: []byte{255, 255, 255, 0}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}); err != nil {
		t.Fatal(err)
	}
	picture, table := owner.Upload(file.Bytes()), owner.Upload([]byte("1,2\n3,4"))

	// The error at ℓ = 1 is 157.6, and ‖X‖ is 255√3.
	if got := other.Get("/figures/rivals?rank=1&image=" + picture).Want(http.StatusOK).Text("[data-readout=bound]"); got != "35.7%" {
		t.Errorf("the bound is %s", got)
	}
	if got := owner.Get("/figures/layers?rank=50&image="+picture).Find("[name=rank]").AttrOr("value", ""); got != "2" {
		t.Errorf("ℓ is %s for a 2×2 picture", got)
	}
	owner.Get("/figures/rivals?image=" + table).Want(http.StatusUnprocessableEntity)
	if menu := string(owner.Get("/figures/layers").Body); !strings.Contains(menu, picture) || strings.Contains(menu, table) {
		t.Error("the owner's menu should list the picture, and not the table")
	}
	owner.Get("/lessons/rank-one-layers").Want(http.StatusOK) // the first reader, whose figures are kept for all
	for _, path := range []string{"/lessons/rank-one-layers", "/figures/layers"} {
		if bytes.Contains(other.Get(path).Body, []byte(picture)) {
			t.Errorf("%s shows one reader's upload to another", path)
		}
	}
}

func TestAnInstructorsLessonUnderASubPath(t *testing.T) {
	dir := t.TempDir()
	write := func(text string) {
		if err := os.MkdirAll(filepath.Join(dir, "lessons"), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, "lessons", "1.5-mine.md"), []byte("# Mine\n\n> Why?\n\n"+text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("[On](/lessons/eckart-young)\n::figure tail-sum sigma=4,2,1,0,0 rank=1")
	app := apptest.Start(t, func(c *server.Config) {
		c.ContentDir, c.BaseURL = dir, &url.URL{Scheme: "http", Host: "127.0.0.1", Path: "/svd"}
	})
	page := app.Client().Get("/svd/lessons/mine").Want(http.StatusOK)
	if got := page.Text("[data-readout=tail]"); got != "5" || !strings.HasPrefix(page.Text(".lesson > header .eyebrow"), "Lesson 2 of") {
		t.Errorf("the tail sum is %s, in %s", got, page.Text(".lesson > header"))
	}
	if page.Find(`.lesson [href="/svd/lessons/eckart-young"], .lesson [action="/svd/figures/tail-sum"]`).Length() != 2 {
		t.Error("a link or a figure ignores the sub-path")
	}

	write("\n::figure tail-sum rnak=1")
	if _, err := server.Open(t.Context(), app.Config); err == nil || !strings.Contains(err.Error(), `1.5-mine.md:6: unknown parameter "rnak"`) {
		t.Errorf("starting with a broken lesson: %v", err)
	}
}
