package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"svdlab/internal/apptest"
	"svdlab/internal/store"
)

const classExercise = "/exercises/stretch-factors"

// class is an open room.
type class struct {
	app     *apptest.App
	teacher *apptest.Client
	code    string
}

func openClass(t *testing.T, app *apptest.App) *class {
	t.Helper()
	teacher := app.Client()
	room := teacher.PostForm(classExercise+"/room?seed=1", nil).Want(http.StatusOK)
	return &class{app, teacher, path.Base(room.URL.Path)}
}

func (c *class) student(t *testing.T) *apptest.Client {
	t.Helper()
	student := c.app.Client()
	student.Get("/join/" + c.code).Want(http.StatusOK)
	return student
}

// noise returns a PNG that does not compress.
func noise(t *testing.T, side int) []byte {
	t.Helper()
	picture := image.NewGray(image.Rect(0, 0, side, side))
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture.Pix)
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	return file.Bytes()
}

// worker is a student who uploads, practises and answers the room without a pause, and remembers what was acknowledged.
type worker struct {
	*apptest.Client
	uploads          []string
	attempts, answer int
}

func (w *worker) work(c *class, file []byte, round func()) {
	acknowledged := func(path string, body []byte, into any) bool {
		response, err := w.HTTP.Post(c.app.URL+path, "application/json", bytes.NewReader(body))
		if err != nil {
			return false
		}
		defer response.Body.Close()
		return response.StatusCode < 300 && (into == nil || json.NewDecoder(response.Body).Decode(into) == nil)
	}
	for {
		var dataset struct{ ID string }
		if !acknowledged("/api/datasets", file, &dataset) {
			return
		}
		w.uploads = append(w.uploads, dataset.ID)
		answers := fmt.Sprintf(`{"longest": "%d", "length": "1", "area": "1"}`, w.answer+1)
		if !acknowledged("/api"+classExercise+"/check", fmt.Appendf(nil, `{"seed": %d, "answers": %s}`, w.attempts, answers), nil) {
			return
		}
		w.attempts++
		if !acknowledged("/join/"+c.code+"/check?question=1", []byte(answers), nil) {
			return
		}
		w.answer++
		round()
	}
}

// underLoad calls interrupt once every worker has been round three times, and returns when the server has gone.
func underLoad(t *testing.T, c *class, interrupt func()) []*worker {
	t.Helper()
	file, workers := noise(t, 96), make([]*worker, 8)
	var warm, done sync.WaitGroup
	for i := range workers {
		w := &worker{Client: c.student(t)}
		workers[i] = w
		warm.Add(1)
		isWarm := sync.OnceFunc(warm.Done)
		done.Go(func() {
			defer isWarm()
			w.work(c, file, func() {
				if w.answer == 3 {
					isWarm()
				}
			})
		})
	}
	warm.Wait()
	interrupt()
	done.Wait()
	return workers
}

// expectAllKept looks for the workers' acknowledged work on another server. Cookies do not depend on the port.
func expectAllKept(t *testing.T, c *class, workers []*worker, restarted *process) {
	t.Helper()
	c.app.URL = restarted.URL
	for _, w := range workers {
		if w.answer < 3 {
			t.Fatalf("a request failed before the fault, after %d rounds", w.answer)
		}
		for _, id := range w.uploads {
			w.Get("/api/datasets/" + id + "/ranks/1").Want(http.StatusOK)
		}
		if kept := bytes.Count(w.Get("/progress.csv").Want(http.StatusOK).Body, []byte("stretch-factors")); kept < w.attempts {
			t.Errorf("%d attempts are left of %d", kept, w.attempts)
		}
		// An answer may have been stored just before its acknowledgement was lost.
		var typed struct{ Longest string }
		must(t, json.Unmarshal([]byte(w.Get("/join/"+c.code).Want(http.StatusOK).Find("[data-typed]").AttrOr("data-typed", "{}")), &typed))
		if typed.Longest != fmt.Sprint(w.answer) && typed.Longest != fmt.Sprint(w.answer+1) {
			t.Errorf("the room has the answer %q, and %d was acknowledged", typed.Longest, w.answer)
		}
	}
}

func TestWhatWasAcknowledgedSurvivesKill(t *testing.T) {
	data := t.TempDir()
	p := start(t, serving(t, data))
	c := openClass(t, p.App)
	workers := underLoad(t, c, p.kill)
	expectAllKept(t, c, workers, start(t, serving(t, data)))
}

func TestBackupOfALiveDatabase(t *testing.T) {
	data, restored := t.TempDir(), t.TempDir()
	file := filepath.Join(restored, store.FileName)
	p := start(t, serving(t, data))
	c := openClass(t, p.App)
	workers := underLoad(t, c, func() {
		defer p.kill()
		output(t, "-data", data, "backup", file)
	})
	expectOneLine(t, "cannot write the backup", "-data", data, "backup", file)

	c.app.URL = start(t, serving(t, restored)).URL
	for _, w := range workers {
		for _, id := range w.uploads[:3] { // those from before the copy began
			w.Get("/api/datasets/" + id + "/ranks/1").Want(http.StatusOK)
		}
	}
	if lines := bytes.Count(c.teacher.Get("/rooms/"+c.code+"/results.csv").Want(http.StatusOK).Body, []byte("\n")); lines != 1+len(workers) {
		t.Errorf("the room's results have %d lines", lines)
	}
}

// expectFull uploads until it is refused, and then checks that all else goes on.
func expectFull(t *testing.T, p *process, words string) {
	t.Helper()
	client, file := p.Client(), noise(t, 400)
	first := client.Upload(file)
	for range 100 {
		if response := client.Do(http.MethodPost, "/api/datasets", file); response.Status != http.StatusCreated {
			if message := response.Want(http.StatusRequestEntityTooLarge).Message(); !strings.Contains(message, words) {
				t.Errorf("the refusal is %q", message)
			}
			for _, page := range []string{"/", "/lessons/what-a-matrix-does", "/lab/camera", classExercise + "?seed=1", "/lab/" + first} {
				client.Get(page).Want(http.StatusOK)
			}
			client.PostJSON("/api"+classExercise+"/check",
				map[string]any{"seed": 1, "answers": map[string]string{"longest": "1", "length": "1", "area": "1"}}).Want(http.StatusOK)
			return
		}
	}
	t.Error("no upload was refused")
}

func TestReachedMaxStorageRefusesUploadsAlone(t *testing.T) {
	expectFull(t, start(t, serving(t, t.TempDir(), "-max-storage", "2MB")), "-max-storage")
}

// beginUpload sends the first half of a file, and waits until the server is reading it.
func beginUpload(t *testing.T, p *process, file []byte) (net.Conn, *bufio.Reader) {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(p.URL, "http://"))
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, err = fmt.Fprintf(conn, "POST /api/datasets HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(file))
	must(t, err)
	answers := bufio.NewReader(conn)
	if status := statusFrom(t, answers); status != http.StatusContinue {
		t.Fatalf("status %d", status)
	}
	_, err = conn.Write(file[:len(file)/2])
	must(t, err)
	return conn, answers
}

func statusFrom(t *testing.T, answers *bufio.Reader) int {
	t.Helper()
	response, err := http.ReadResponse(answers, nil)
	must(t, err)
	must(t, response.Body.Close())
	return response.StatusCode
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("still waiting until", what)
		}
	}
}

func TestTerminationDrains(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no signal to send")
	}
	data := t.TempDir()
	p := start(t, serving(t, data))
	c := openClass(t, p.App)
	events, err := c.student(t).HTTP.Get(p.URL + "/join/" + c.code + "/events")
	must(t, err)
	defer events.Body.Close()
	file := noise(t, 200)
	upload, answers := beginUpload(t, p, file)

	must(t, p.command.Process.Signal(syscall.SIGTERM))
	if stream, err := io.ReadAll(events.Body); err != nil || !bytes.HasPrefix(stream, []byte("data: ")) {
		t.Errorf("the event stream ended with %v after %q", err, stream)
	}
	_, err = upload.Write(file[len(file)/2:])
	must(t, err)
	if status := statusFrom(t, answers); status != http.StatusCreated {
		t.Errorf("the upload under way got status %d", status)
	}
	must(t, p.command.Wait())
	if files, _ := os.ReadDir(data); len(files) != 1 {
		t.Errorf("the database was not closed: the folder holds %v", files)
	}
}
