package e2e

import (
	"net/http"
	"testing"

	"svdlab/internal/apptest"
	"svdlab/views/figures"
)

// labPaths cover each layout of the lab.
var labPaths = []string{
	"/", "/lab/camera?show=wipe", "/lab/flag?show=layer", "/lab/by-hand", "/lab/hilbert?show=residual", "/lab/penguins",
	"/lab/penguins/pca", "/lab/penguins/least-squares",
}

func figurePaths() (paths []string) {
	for _, figure := range figures.All() {
		paths = append(paths, "/figures/"+figure.Name)
	}
	return paths
}

func exercisePaths(app *apptest.App) (paths []string) {
	var exercises []struct{ ID string }
	app.Client().Get("/api/exercises").Want(http.StatusOK).JSON(&exercises)
	for _, exercise := range exercises {
		paths = append(paths, "/exercises/"+exercise.ID+"?seed=1")
	}
	return paths
}

func lessonPaths(t *testing.T, app *apptest.App) (paths []string) {
	t.Helper()
	for _, link := range app.Client().Get("/lessons").Want(http.StatusOK).Find(".contents a").EachIter() {
		paths = append(paths, link.AttrOr("href", ""))
	}
	if len(paths) == 0 {
		t.Fatal("no lesson is listed")
	}
	return paths
}

// settle waits for the fonts, and for the layout that they and the page's scripts cause.
func settle(b *apptest.Browser) {
	apptest.Eval[bool](b, `document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true)))))`)
}
