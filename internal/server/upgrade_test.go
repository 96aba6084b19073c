package server_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"svdlab/internal/apptest"
	"svdlab/internal/server"
	"svdlab/internal/store"
)

// testdata/first-release.db is a backup made by the first release. It never changes: if this test fails, add a migration.
// The cookie "teacher" made its three uploads and its room, and "student" made the attempts and the private link.
func TestTheFirstReleasesDatabaseOpensWhole(t *testing.T) {
	fixture, err := os.ReadFile("testdata/first-release.db")
	if err != nil {
		t.Fatal(err)
	}
	app := apptest.Start(t, func(c *server.Config) {
		if err := os.WriteFile(filepath.Join(c.DataDir, store.FileName), fixture, 0o600); err != nil {
			t.Fatal(err)
		}
	})
	const image, arrays, table = "vt5us7qjqvfczye4qkvsakwsne", "uoofwupwpbksmnt5wzry6ordr2", "kt5kxng2b3quslaj3k3qwex4ms"
	const attempts = "tail-sums,The error of a truncation,2,1,"

	for _, c := range []struct{ cookie, path, want string }{
		{"teacher", "/uploads", "colours.png"},
		{"teacher", "/uploads", "two.npz"},
		{"teacher", "/uploads", "birds.csv"},
		{"", "/api/datasets/" + image, `"kind":"image","rows":2,"cols":3`},
		{"", "/api/datasets/" + image + "/original.csv", "255,0,0\n10,40,70\n0,255,0\n20,50,80\n0,0,255\n30,60,90\n"},
		{"", "/lab/" + image + "?rank=1", "colours.png"},
		{"", "/api/datasets/" + arrays + "/original.csv", "3,2,2\n2,3,-2\n"},
		{"", "/api/datasets/" + arrays + "/original.csv?table=small", "3,0\n4,5\n"},
		{"", "/api/datasets/" + table + "/original.csv", "4.5,9\n7.25,18\n31,510\n"},
		{"", "/api/datasets/" + table + "/features.csv", "robin"},
		{"", "/lab/" + table, "wing"},
		{"student", "/progress.csv", attempts + "wrong,false,sum-of-sigma"},
		{"student", "/progress.csv", attempts + "right,true"},
		{"teacher", "/rooms/TQDDV/results.csv", "frobenius: 8 | spectral: 5 | squared: 8"},
	} {
		got := app.Client().Do(http.MethodGet, c.path, nil, "Cookie", "svdlab="+c.cookie).Want(http.StatusOK).Body
		if !strings.Contains(string(got), c.want) {
			t.Errorf("%s lacks %q: %.300s", c.path, c.want, got)
		}
	}

	phone := app.Client()
	phone.PostForm("/progress/carry", url.Values{"token": {"3PA2NUPTY2XMY2MEBB3APTI3OG"}}).Want(http.StatusOK)
	if !strings.Contains(string(phone.Get("/progress.csv").Body), attempts) {
		t.Error("the private link no longer carries the progress")
	}
}
