package server_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
	"testing"

	"svdlab/internal/apptest"
)

type datasetJSON struct {
	ID, URL, Kind string
	Rows, Cols    int
	Channels      []struct {
		Name  string
		Rank  int
		Sigma []float64
	}
	Notes []string
}

type truncationJSON struct {
	TailSum, MeasuredSquaredError, FrobeniusError, RelativeError, SpectralError, EnergyKept float64
	StoredValues                                                                            int
}

func datasetOf(c *apptest.Client, id string) (d datasetJSON) {
	c.Get("/api/datasets/" + id).Want(http.StatusOK).JSON(&d)
	return d
}

func truncationOf(c *apptest.Client, id string, rank int) (t truncationJSON) {
	c.Get(fmt.Sprintf("/api/datasets/%s/ranks/%d", id, rank)).Want(http.StatusOK).JSON(&t)
	return t
}

func pngOf(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// greysOf returns the levels of a PNG, row by row, and fails if any pixel is tinted.
func greysOf(t *testing.T, r *apptest.Response) (levels []uint8) {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(r.Want(http.StatusOK).Body))
	if err != nil {
		t.Fatal(err)
	}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
			if c.R != c.G || c.R != c.B {
				t.Errorf("pixel (%d, %d) is tinted: %v", x, y, c)
			}
			levels = append(levels, c.R)
		}
	}
	return levels
}

func wantClose(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9*math.Abs(want)) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestPixelsAreClampedAndErrorsAreNot(t *testing.T) {
	c := apptest.Start(t).Client()
	grey := &image.Gray{Pix: []uint8{255, 255, 255, 0}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}
	rgb := &image.RGBA{Pix: append(bytes.Repeat([]byte{255}, 12), 0, 0, 0, 255), Stride: 8, Rect: grey.Rect}
	for _, picture := range []image.Image{grey, rgb} {
		id := c.Upload(pngOf(t, picture))
		if got := greysOf(t, c.Get("/api/datasets/"+id+"/ranks/1.png")); !slices.Equal(got, []uint8{255, 185, 185, 114}) {
			t.Errorf("%T: pixels %v", picture, got)
		}
		wantClose(t, "measured error", math.Sqrt(truncationOf(c, id, 1).MeasuredSquaredError), 157.5986671)
	}
}

func TestTransparencyLiesOnWhite(t *testing.T) {
	c := apptest.Start(t).Client()
	picture := &image.NRGBA{Pix: []uint8{3: 255, 15: 255}, Stride: 8, Rect: image.Rect(0, 0, 2, 2)}
	sigma := datasetOf(c, c.Upload(pngOf(t, picture))).Channels[0].Sigma
	wantClose(t, "σ₁", sigma[0], 255)
	wantClose(t, "σ₂", sigma[1], 255)
}

func TestPhotoIsUprightAndLosesItsMetadata(t *testing.T) {
	const secret = "taken at 51.5N 0.1W"
	stored := pngOf(t, &image.Gray{Pix: []uint8{10, 20, 30, 40, 50, 60}, Stride: 3, Rect: image.Rect(0, 0, 3, 2)})
	// One directory entry: tag 0x112 (orientation), type SHORT, count 1, value 6.
	exif := "MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00" + secret
	app := apptest.Start(t)
	c := app.Client()
	id := c.Upload(withPNGChunk(stored, "eXIf", exif))
	if d := datasetOf(c, id); d.Rows != 3 || d.Cols != 2 || d.Kind != "image" {
		t.Errorf("got a %d×%d %s", d.Rows, d.Cols, d.Kind)
	}
	if got := greysOf(t, c.Get("/api/datasets/"+id+"/ranks/2.png")); !slices.Equal(got, []uint8{40, 10, 50, 20, 60, 30}) {
		t.Errorf("pixels %v", got)
	}
	if onDisk(t, app, secret) {
		t.Error("the metadata was stored")
	}
}

func TestErrorMeasures(t *testing.T) {
	c := apptest.Start(t).Client()
	id := c.Upload([]byte("4,0,0\n0,2,0\n0,0,1"))
	got := truncationOf(c, id, 1)
	wantClose(t, "tail sum", got.TailSum, 5)
	wantClose(t, "measured", got.MeasuredSquaredError, 5)
	wantClose(t, "Frobenius error", got.FrobeniusError, math.Sqrt(5))
	wantClose(t, "relative error", got.RelativeError, math.Sqrt(5.0/21))
	wantClose(t, "2-norm error", got.SpectralError, 2)
	wantClose(t, "energy", got.EnergyKept, 16.0/21)
	wantClose(t, "stored values", float64(got.StoredValues), 7)
	if energy := c.Get("/lab/" + id + "?rank=1").Text("[data-readout=energy]"); energy != "76.2%" {
		t.Errorf("the page says %s of the energy is kept", energy)
	}
	for _, rank := range []string{"-1", "4", "1.5", "x.png", "4.csv"} {
		if message := c.Get("/api/datasets/" + id + "/ranks/" + rank).Want(http.StatusUnprocessableEntity).Message(); !strings.Contains(message, "0 to 3") {
			t.Errorf("rank %s: %s", rank, message)
		}
	}
}

func TestColourSumsOverChannels(t *testing.T) {
	c := apptest.Start(t).Client()
	d := datasetOf(c, "chelsea")
	var tail, largest float64
	for i, channel := range d.Channels {
		if want := []string{"red", "green", "blue"}[i]; channel.Name != want {
			t.Errorf("channel %d is %s", i, channel.Name)
		}
		largest = max(largest, channel.Sigma[30])
		for _, sigma := range channel.Sigma[30:] {
			tail += sigma * sigma
		}
	}
	got := truncationOf(c, "chelsea", 30)
	wantClose(t, "tail sum", got.TailSum, tail)
	wantClose(t, "measured", got.MeasuredSquaredError, tail)
	wantClose(t, "2-norm error", got.SpectralError, largest)
	wantClose(t, "stored values", float64(got.StoredValues), 3*30*(300+451+1))
	if grey := datasetOf(c, "chelsea?grey=1"); len(grey.Channels) != 1 {
		t.Errorf("the grey picture has %d channels", len(grey.Channels))
	}
}

func TestTiedValues(t *testing.T) {
	c := apptest.Start(t).Client()
	id := c.Upload([]byte("2 0 0\n0 2 0\n0 0 7"))
	if sigma := datasetOf(c, id).Channels[0].Sigma; !slices.Equal(sigma, []float64{7, 2, 2}) {
		t.Errorf("σ = %v", sigma)
	}
	if got := strings.ReplaceAll(string(c.Get("/api/datasets/"+id+"/ranks/1.csv").Body), "-0", "0"); got != "0,0,0\n0,0,0\n0,0,7\n" {
		t.Errorf("X₁ = %q", got)
	}
	for rank, tied := range []bool{false, false, true, false} {
		verdict := c.Get(fmt.Sprintf("/lab/%s?rank=%d", id, rank)).Text("[data-readout=verdict]")
		if strings.Contains(verdict, "not unique") != tied {
			t.Errorf("ℓ = %d: %s", rank, verdict)
		}
	}
}

func TestBadCellsAreNamed(t *testing.T) {
	c := apptest.Start(t).Client()
	for text, places := range map[string][]string{
		"[1 2; NaN 4]":   {" 2", "column 1"},
		"[1 Inf; 3 4]":   {" 1", "column 2"},
		"[1e999 1; 1 1]": {" 1", "column 1"},
	} {
		message := c.Do(http.MethodPost, "/api/datasets", []byte(text)).Want(http.StatusUnprocessableEntity).Message()
		for _, place := range places {
			if !strings.Contains(message, place) {
				t.Errorf("%s: %q lacks %q", text, message, place)
			}
		}
	}
	if uploads := c.Get("/uploads").Find(".upload-list li").Length(); uploads != 0 {
		t.Errorf("%d refused uploads were kept", uploads)
	}
}

func TestDegenerateInputsGetAWholeLab(t *testing.T) {
	c := apptest.Start(t).Client()
	flat := image.NewGray(image.Rect(0, 0, 90, 70))
	black := pngOf(t, flat)
	copy(flat.Pix, bytes.Repeat([]byte{128}, len(flat.Pix)))
	for name, file := range map[string][]byte{
		"zero": []byte("0 0\n0 0"), "identity": []byte("1 0 0\n0 1 0\n0 0 1"), "1×1": []byte("5"), "one row": []byte("1 2 3"),
		"huge": []byte("1e150 2e150\n3e150 4e150"), "tiny": []byte("1e-150 2e-150\n3e-150 4e-150"),
		"long row": []byte(strings.Repeat("1 2 ", 3000)), "flat grey": pngOf(t, flat), "black": black,
	} {
		id := c.Upload(file)
		for _, rank := range []string{"0", "1", "99"} {
			page := c.Get("/lab/" + id + "?rank=" + rank).Want(http.StatusOK)
			if plots := page.Find(".rank-plot svg").Length(); plots != 4 {
				t.Errorf("%s: %d plots", name, plots)
			}
			for _, word := range []string{"NaN", "Inf", "undefined", "∞"} {
				if bytes.Contains(page.Body, []byte(word)) {
					t.Errorf("%s at ℓ = %s: the page holds %s", name, rank, word)
				}
			}
		}
		for _, path := range []string{"ranks/0", "ranks/0.png", "ranks/1.csv", "original.png", "thumbnail.png", "plots/spectrum.png?rank=0", "plots/error.pdf"} {
			c.Get("/api/datasets/" + id + "/" + path).Want(http.StatusOK)
		}
	}
}

func TestMadeSamplesHaveTheRanksTheyTeach(t *testing.T) {
	c := apptest.Start(t).Client()
	for id, want := range map[string]int{"flag": 1, "cross": 2, "checkerboard": 2, "noise": 200, "hilbert": 10, "by-hand": 2, "digits": 61} {
		for _, channel := range datasetOf(c, id).Channels {
			if channel.Rank != want {
				t.Errorf("%s has rank %d, want %d", id, channel.Rank, want)
			}
		}
	}
	if rank := datasetOf(c, "turned-cross").Channels[0].Rank; rank < 100 {
		t.Errorf("the turned cross has rank %d", rank)
	}
	for _, link := range c.Get("/").Find(".gallery a").EachIter() {
		c.Get(link.AttrOr("href", "")).Want(http.StatusOK)
		c.Get(link.Find("img").AttrOr("src", "")).Want(http.StatusOK)
	}
}

func TestLinesThatCurlMayHaveJoinedGetANote(t *testing.T) {
	c := apptest.Start(t).Client()
	for body, want := range map[string]bool{"1,23,4": true, "1,2\n3,4": false, "1,2,3\n": false, "1 2; 3 4": false} {
		answer := c.Do(http.MethodPost, "/api/datasets", []byte(body), "User-Agent", "curl/8", "Content-Type", "application/x-www-form-urlencoded")
		if got := strings.Contains(string(answer.Want(http.StatusCreated).Body), "--data-binary"); got != want {
			t.Errorf("%q: %s", body, answer.Body)
		}
	}
}

func TestFormUploadKeepsItsNameAsText(t *testing.T) {
	const name = `<img src=x> "über" & co.csv`
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file", name)
	_, _ = file.Write([]byte("1,2\n3,4"))
	_ = form.Close()
	c := apptest.Start(t).Client()
	var d datasetJSON
	c.Do(http.MethodPost, "/api/datasets", body.Bytes(), "Content-Type", form.FormDataContentType()).Want(http.StatusCreated).JSON(&d)
	if title := c.Get(d.URL).Text("h1"); title != name {
		t.Errorf("the title is %q", title)
	}
	disposition := c.Get("/api/datasets/" + d.ID + "/factors.npz").Header.Get("Content-Disposition")
	if want := "attachment; filename*=utf-8''img-src-x-%C3%BCber-co-factors.npz"; disposition != want {
		t.Errorf("got %s, want %s", disposition, want)
	}
}
