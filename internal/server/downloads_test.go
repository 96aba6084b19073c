package server_test

import (
	"bytes"
	"cmp"
	"mime"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"svdlab/internal/apptest"
)

// checkDownloads follows the page's own snippet, and compares the other files with what it found.
const checkDownloads = `
f = np.load(glob("*factors.npz")[0])
assert f["U"].ndim == (3 if len(X) == 3 else 2) and f["U"].dtype == np.float64
assert np.allclose(f["U"] * f["s"][..., None, :] @ f["Vt"], X, rtol=0, atol=1e-9 * s.max())
saved = np.loadtxt(glob(f"*rank-{l}.csv")[0], delimiter=",").reshape(X.shape)
assert np.allclose(saved, Xl, rtol=0, atol=1e-9 * s.max())
`

func TestNumPyReproducesThePage(t *testing.T) {
	python := cmp.Or(os.Getenv("PYTHON"), "python3")
	if exec.Command(python, "-c", "import numpy").Run() != nil {
		apptest.Missing(t, "there is no Python with NumPy (set PYTHON to one)")
	}
	c := apptest.Start(t).Client()
	for id, view := range map[string]string{"chelsea": "side=128", "penguins": "transpose=1"} {
		page := c.Get("/lab/" + id + "?rank=2&" + view)
		dir := t.TempDir()
		for _, link := range page.Find(".downloads a[download='']").EachIter() {
			file := c.Get(link.AttrOr("href", "")).Want(http.StatusOK)
			_, params, _ := mime.ParseMediaType(file.Header.Get("Content-Disposition"))
			if err := os.WriteFile(filepath.Join(dir, params["filename"]), file.Body, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		run := exec.Command(python, "-c", "from glob import glob\n"+page.Find("#numpy").Text()+checkDownloads)
		run.Dir = dir
		output, err := run.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", id, err, output)
		}
		var shown truncationJSON
		c.Get("/api/datasets/" + id + "/ranks/2?" + view).JSON(&shown)
		lines := strings.Split(strings.TrimSpace(string(output)), "\n")
		for i, want := range []float64{shown.MeasuredSquaredError, shown.TailSum, shown.FrobeniusError, shown.RelativeError, shown.SpectralError, shown.EnergyKept} {
			got, _ := strconv.ParseFloat(lines[i][strings.LastIndex(lines[i], " ")+1:], 64)
			wantClose(t, id+": "+lines[i], got, want)
		}
	}
}

func TestPlotsDownloadInThreeFormats(t *testing.T) {
	c := apptest.Start(t).Client()
	for _, plot := range []string{"spectrum", "error"} {
		for ending, mark := range map[string]string{".svg": "<svg", ".png": "\x89PNG", ".pdf": "%PDF"} {
			path := "/api/datasets/hilbert/plots/" + plot + ending
			file := c.Get(path + "?rank=3").Want(http.StatusOK).Body
			if !bytes.Contains(file[:300], []byte(mark)) {
				t.Errorf("%s starts %q", path, file[:20])
			}
			if ending == ".png" && bytes.Equal(file, c.Get(path+"?rank=6").Body) {
				t.Errorf("%s does not follow ℓ", path)
			}
		}
	}
	c.Get("/api/datasets/hilbert/plots/spectrum.npz").Want(http.StatusNotFound)
}
