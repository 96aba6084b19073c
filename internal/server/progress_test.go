package server_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"svdlab/internal/apptest"
	"svdlab/internal/server"
)

// attempt opens a variant's page and sends an answer from it.
func attempt(client *apptest.Client, id string, seed int, answers map[string]string) *apptest.Response {
	page := client.Get(fmt.Sprintf("/exercises/%s?seed=%d", id, seed)).Want(http.StatusOK)
	return client.PostJSON(page.Find("answer-sheet form").AttrOr("action", ""), answers)
}

func stateOf(client *apptest.Client, id string) string {
	return client.Get("/exercises").Find(`.exercise-list li:has([href="/exercises/`+id+`"])`).AttrOr("data-state", "")
}

// csvColumn downloads a CSV file and joins the cells of one column with "|".
func csvColumn(t *testing.T, client *apptest.Client, path string, column int) string {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(client.Get(path).Want(http.StatusOK).Body)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var cells []string
	for _, row := range rows[1:] {
		cells = append(cells, row[column])
	}
	return strings.Join(cells, "|")
}

func TestProgressCountsOnlyUnaidedAnswersAndSurvivesARestart(t *testing.T) {
	app := apptest.Start(t)
	student, crib := app.Client(), apptest.CribFor(t, byHand, 1)
	attempt(student, byHand, 1, map[string]string{"U": "?"}).Want(http.StatusUnprocessableEntity)
	if state := stateOf(student, byHand); state != "untried" {
		t.Errorf("an unreadable answer left it %s", state)
	}

	attempt(student, byHand, 1, crib.Wrong).Want(http.StatusOK)
	student.Do(http.MethodPost, "/exercises/"+byHand+"/solution?seed=1", nil).Want(http.StatusOK)
	if said := attempt(student, byHand, 1, crib.Right).Text("[data-outcome]"); !strings.Contains(said, "does not count") {
		t.Errorf("a copied answer was told %q", said)
	}
	page := student.Get("/progress")
	if page.Find(".suggestions .again a").AttrOr("href", "") != "/exercises/"+byHand || page.Find(".habit").Length() != 1 {
		t.Errorf("what was missed did not come back: %s", page.Text("main"))
	}

	attempt(student, byHand, 2, apptest.CribFor(t, byHand, 2).Right).Want(http.StatusOK)
	app.Restart()
	if solved := student.Get("/progress").Text(".score strong"); solved != "100" {
		t.Errorf("the three outcomes have %s solved, want 1, 0 and 0", solved)
	}
	if got := csvColumn(t, student, "/progress.csv", 5) + " " + csvColumn(t, student, "/progress.csv", 6); got != "wrong|solution|right|right false|false|false|true" {
		t.Errorf("the CSV says %s", got)
	}
	if state := stateOf(app.Client(), byHand); state != "untried" {
		t.Errorf("a stranger sees it %s", state)
	}
}

func TestPrivateLinkJoinsTwoDevicesAndErasingPartsThem(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	app := apptest.Start(t, func(c *server.Config) {
		c.Log = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	const other = "stretch-factors"
	laptop, phone := app.Client(), app.Client()
	attempt(laptop, byHand, 1, apptest.CribFor(t, byHand, 1).Right)
	attempt(phone, other, 1, apptest.CribFor(t, other, 1).Right)
	newToken := func() string {
		link := laptop.PostForm("/progress/link", nil).Find("#private-link").AttrOr("value", "")
		return strings.TrimPrefix(link, app.URL+"/progress/carry#")
	}
	replaced, token := newToken(), newToken()

	phone.PostForm("/progress/carry", url.Values{"token": {replaced}}).Want(http.StatusNotFound)
	phone.PostForm("/progress/carry", url.Values{"token": {token}}).Want(http.StatusOK)
	if stateOf(phone, byHand) != "solved" || stateOf(laptop, other) != "solved" {
		t.Error("the devices do not share one record")
	}
	if logged, _ := os.ReadFile(log.Name()); !bytes.Contains(logged, []byte("/progress/carry")) || bytes.Contains(logged, []byte(token)) {
		t.Errorf("the log must have the route and not the token:\n%s", logged)
	}

	phone.PostForm("/progress/erase", nil).Want(http.StatusOK)
	app.Client().PostForm("/progress/carry", url.Values{"token": {token}}).Want(http.StatusNotFound)
	attempt(phone, other, 1, apptest.CribFor(t, other, 1).Right)
	if left := csvColumn(t, laptop, "/progress.csv", 1); left != "" {
		t.Errorf("after erasing, the laptop has %s", left)
	}
}
