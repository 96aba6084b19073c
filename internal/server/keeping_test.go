package server_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"log/slog"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"svdlab/internal/apptest"
	"svdlab/internal/server"
)

// withPNGChunk puts a chunk right after a PNG's header.
func withPNGChunk(file []byte, kind, data string) []byte {
	const afterHeader = 33
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind+data...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Concat(file[:afterHeader], chunk, file[afterHeader:])
}

// onDisk reports whether any file in the data folder holds the text.
func onDisk(t *testing.T, app *apptest.App, text string) bool {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(app.Config.DataDir, "*"))
	return slices.ContainsFunc(names, func(name string) bool {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return bytes.Contains(data, []byte(text))
	})
}

// decompositions counts the lines that the lab logs for them.
type decompositions struct{ atomic.Int32 }

func (d *decompositions) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("msg=decomposed")) {
		d.Add(1)
	}
	return len(line), nil
}

func (d *decompositions) count(config *server.Config) {
	config.Log = slog.New(slog.NewTextHandler(d, nil))
}

func TestLinkOpensTheSameViewAfterARestart(t *testing.T) {
	var done decompositions
	app := apptest.Start(t, done.count)
	c := app.Client()
	link := "/lab/" + c.Upload(c.Get("/api/datasets/text/original.png").Body) + "?rank=7&show=residual&scale=linear"
	before := c.Get(link).Want(http.StatusOK)
	app.Restart()
	after := app.Client().Get(link).Want(http.StatusOK)
	for _, part := range []string{"#lab", "#lab-data", "#reading"} {
		was, _ := before.Find(part).Html()
		if is, _ := after.Find(part).Html(); is != was || is == "" {
			t.Errorf("%s changed", part)
		}
	}
	if after.Find("[value=residual][checked], [value=linear][checked], [name=rank][value='7']").Length() != 3 {
		t.Error("the view is not the link's")
	}
	if n := done.Load(); n != 1 {
		t.Errorf("decomposed %d times", n)
	}
}

func TestACrowdOnOneLinkCostsOneDecomposition(t *testing.T) {
	var done decompositions
	app := apptest.Start(t, done.count)
	var crowd sync.WaitGroup
	for range 20 {
		c := app.Client()
		crowd.Go(func() {
			terms := c.Get("/api/datasets/camera/terms/0?v=1")
			if terms.Status != http.StatusOK || !bytes.Contains([]byte(terms.Header.Get("Cache-Control")), []byte("immutable")) {
				t.Errorf("status %d, Cache-Control %q", terms.Status, terms.Header.Get("Cache-Control"))
			}
		})
	}
	crowd.Wait()
	if n := done.Load(); n != 1 {
		t.Errorf("decomposed %d times", n)
	}
}

func TestAnUploadIsOpenedOrDeletedWhileItIsDecomposed(t *testing.T) {
	var done decompositions
	app := apptest.Start(t, done.count)
	c := app.Client()
	c.Get("/exercises/your-upload-rank?seed=1").Want(http.StatusOK) // gives the cookie
	photo := c.Get("/api/datasets/hubble/original.png").Body
	for _, method := range []string{http.MethodDelete, http.MethodGet} {
		before := done.Load()
		var uploading sync.WaitGroup
		uploading.Go(func() { c.Upload(photo) })
		var link string
		for link == "" {
			link = c.Get("/uploads").Find(".upload-list a").AttrOr("href", "")
		}
		address := "/api/datasets/" + path.Base(link)
		status := c.Do(method, address, nil).Status
		uploading.Wait()
		later := c.Get(address + "/thumbnail.png").Status
		want := map[string][2]int{http.MethodDelete: {http.StatusNoContent, http.StatusNotFound}, http.MethodGet: {http.StatusOK, http.StatusOK}}
		if got := [2]int{status, later}; got != want[method] || done.Load() != before+1 {
			t.Errorf("%s: statuses %v, and %d decompositions", method, got, done.Load()-before)
		}
	}
}

func TestWhatNeedsNoFactorsDecomposesNothing(t *testing.T) {
	var done decompositions
	c := apptest.Start(t, done.count).Client()
	for _, address := range []string{"/api/datasets/penguins/original.csv", "/api/datasets/penguins/pca", "/lab/penguins/least-squares"} {
		if c.Get(address).Want(http.StatusOK); done.Load() != 0 {
			t.Fatalf("%s decomposed X", address)
		}
	}
}

func TestOnlyTheUploaderListsAndDeletes(t *testing.T) {
	const label = "a name in a label column"
	app := apptest.Start(t)
	owner, other, stranger := app.Client(), app.Client(), app.Client()
	id := owner.Upload([]byte("who,a,b\n" + label + ",1,2\nanother,3,4\n"))
	other.Upload([]byte("1"))
	listed := "#recent-uploads a[href$='" + id + "'], .upload-list a[href$='" + id + "']"
	for _, path := range []string{"/", "/uploads"} {
		for c, want := range map[*apptest.Client]int{owner: 1, other: 0, stranger: 0} {
			if got := c.Get(path).Find(listed).Length(); got != want {
				t.Errorf("%s lists the upload %d times, want %d", path, got, want)
			}
		}
	}
	for _, c := range []*apptest.Client{other, stranger} {
		c.Do(http.MethodDelete, "/api/datasets/"+id, nil).Want(http.StatusForbidden)
		c.PostForm("/lab/"+id+"/delete", nil).Want(http.StatusForbidden)
		c.Do(http.MethodDelete, "/api/datasets/flag", nil).Want(http.StatusForbidden)
		c.Get("/lab/" + id).Want(http.StatusOK)
	}
	paths := []string{"", "/ranks/1", "/ranks/1.csv", "/terms/0", "/original.png", "/thumbnail.png", "/factors.npz"}
	for _, path := range paths {
		owner.Get("/api/datasets/" + id + path).Want(http.StatusOK)
	}
	if !onDisk(t, app, label) {
		t.Fatal("the upload is not where this test looks")
	}
	owner.PostForm("/lab/"+id+"/delete", nil).Want(http.StatusOK)
	for _, path := range paths {
		owner.Get("/api/datasets/" + id + path).Want(http.StatusNotFound)
	}
	app.Restart()
	if onDisk(t, app, label) {
		t.Error("the deleted upload is still on disk")
	}
}
