package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"svdlab/content"
	"svdlab/internal/store"
)

func TestFlagsComeBeforeVariables(t *testing.T) {
	variables := map[string]string{
		"SVDLAB_ADDR": ":1", "SVDLAB_DATA": "here", "SVDLAB_MAX_SIDE": "500", "SVDLAB_MAX_STORAGE": "1.5 GB",
		"SVDLAB_BASE_URL": "https://maths.example.edu/svd/", "SVDLAB_OPEN": "true", "SVDLAB_VERSION": "v1.2.0",
	}
	o, err := parseOptions([]string{"backup", "copy.db", "-max-side", "2500"}, func(name string) string { return variables[name] })
	must(t, err)
	if c := o.config; c.Addr != ":1" || c.DataDir != "here" || c.MaxSide != 2500 || c.MaxStorage != 1.5e9 ||
		c.BaseURL.Path != "/svd" || !o.open || o.version || o.command != "backup" || o.argument != "copy.db" {
		t.Errorf("got %+v", o)
	}
}

func TestDefaultsKeepOtherMachinesOut(t *testing.T) {
	o, err := parseOptions([]string{"-data", "here"}, func(string) string { return "" })
	must(t, err)
	if c := o.config; c.Addr != "127.0.0.1:8080" || c.MaxSide != 1024 || c.MaxStorage != 10e9 {
		t.Errorf("got %+v", c)
	}
}

func TestHelpAndVersion(t *testing.T) {
	for flag, words := range map[string]string{"-help": "backup FILE", "-h": "-max-storage size", "-version": "svdlab "} {
		if text := output(t, flag); !strings.Contains(text, words) {
			t.Errorf("%s printed %q", flag, text)
		}
	}
}

func TestMistakesGiveOnePlainLine(t *testing.T) {
	data := t.TempDir()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	file := filepath.Join(data, "file")
	must(t, os.WriteFile(file, nil, 0o600))
	for words, args := range map[string][]string{
		"choose another host:port with -addr": {"-addr", taken.Addr().String()},
		"cannot use the data folder":          {"-data", filepath.Join(file, "below")},
		"cannot use the content folder":       {"-content", "missing"},
		"from 1 to 2500":                      {"-max-side", "2501"},
		"like 500MB":                          {"-max-storage", "plenty"},
		"like https://":                       {"-base-url", "maths.example.edu"},
		"no command":                          {"restore", "copy.db"},
		"svdlab backup FILE":                  {"backup"},
		"no database to copy":                 {"backup", "copy.db"},
		"has no lessons":                      {"check", data},
	} {
		expectOneLine(t, words, append([]string{"-addr", "127.0.0.1:0", "-data", data}, args...)...)
	}
}

func TestNewerDatabaseIsRefusedUntouched(t *testing.T) {
	data := t.TempDir()
	path := filepath.Join(data, store.FileName)
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.Exec(`CREATE TABLE future (x); INSERT INTO future VALUES (1); PRAGMA user_version = 1000`)
	must(t, err)
	must(t, db.Close())
	before, err := os.ReadFile(path)
	must(t, err)

	expectOneLine(t, "newer SVD Lab", "-addr", "127.0.0.1:0", "-data", data)
	after, err := os.ReadFile(path)
	must(t, err)
	if files, _ := os.ReadDir(data); !bytes.Equal(before, after) || len(files) != 1 {
		t.Errorf("the folder was changed, and holds %v", files)
	}
}

func TestCheckTriesAnInstructorsExercises(t *testing.T) {
	exercise, err := content.FS.ReadFile("exercises/stretch-factors.yaml")
	must(t, err)
	dir := t.TempDir()
	file := filepath.Join(dir, "exercises", "stretch-factors.yaml")
	must(t, os.Mkdir(filepath.Dir(file), 0o700))
	must(t, os.WriteFile(file, exercise, 0o600))
	if text := output(t, "check", dir); !strings.Contains(text, "0 lessons and 1 exercise") {
		t.Errorf("check printed %q", text)
	}
	// This loads, but its key is one of its own mistakes: only trying it shows that.
	must(t, os.WriteFile(file, bytes.Replace(exercise, []byte("answer: s[1]^2"), []byte("answer: s[1]"), 1), 0o600))
	start(t, serving(t, t.TempDir(), "-content", dir))
	expectOneLine(t, "stretch-factors.yaml", "check", dir)
}

func TestLogIsStructuredAndHoldsNoSecrets(t *testing.T) {
	p := start(t, serving(t, t.TempDir(), "-log-json", "-log-level", "debug"))
	class := openClass(t, p.App)
	student := class.student(t)
	id := student.Upload([]byte("1 2\n3 4"))
	student.Get("/lab/" + id + "?rank=1").Want(http.StatusOK)
	student.Get("/lab/" + id + "/no-such-page").Want(http.StatusNotFound)
	page := student.PostForm("/progress/link", nil).Want(http.StatusOK)
	_, link, found := strings.Cut(string(page.Body), "/progress/carry#")
	if !found {
		t.Fatal("no private link was made")
	}
	token := link[:16]
	cookie := student.HTTP.Jar.Cookies(page.URL)[0].Value
	p.kill()

	routes := map[string]bool{}
	for line := range strings.Lines(p.log.String()) {
		var record struct{ Route string }
		must(t, json.Unmarshal([]byte(line), &record))
		routes[record.Route] = true
		for _, secret := range []string{id, token, cookie, class.code} {
			if strings.Contains(line, secret) {
				t.Errorf("the log gives away %s: %s", secret, line)
			}
		}
	}
	if !routes["/lab/:id"] || !routes["/join/:code"] {
		t.Errorf("the log has the routes %v", routes)
	}
}
