package figure_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"io"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"svdlab/internal/figure"
	"svdlab/internal/problem"
)

func spectrum(sigma ...float64) figure.Plot {
	return figure.Plot{
		Width: 400, Height: 190,
		X:      figure.Axis{Label: "index i", Integer: true},
		Y:      figure.Axis{Label: "singular value σ_{i}", Log: true},
		Series: []figure.Series{{Kind: figure.Stems, X: figure.Count(1, len(sigma)), Y: sigma, Role: figure.Sigma, Class: "kept"}},
	}
}

// texts parses a drawing as XML and returns what its text elements say.
func texts(t interface{ Fatal(...any) }, d figure.Drawing) []string {
	var root struct {
		Text []struct {
			Inner string `xml:",innerxml"`
		} `xml:"text"`
	}
	if err := xml.Unmarshal([]byte("<svg>"+d.Body+"</svg>"), &root); err != nil {
		t.Fatal(err)
	}
	var said []string
	for _, text := range root.Text {
		said = append(said, text.Inner)
	}
	return said
}

func TestAnyDataLieInsideALabelledFrame(t *testing.T) {
	awkward := rapid.SampledFrom([]float64{0, 1, 1 + 1e-15, -1, 1e17, 1e300, -1e300, 1e-300, 5e-324, math.MaxFloat64, -math.MaxFloat64, math.Inf(1), math.NaN()})
	values := rapid.SliceOfN(rapid.OneOf(awkward, rapid.Float64()), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		s := figure.Series{Kind: figure.Kind(rapid.IntRange(0, int(figure.Arrows)).Draw(t, "kind")), X: values.Draw(t, "x"), Y: values.Draw(t, "y")}
		d := figure.Plot{Y: figure.Axis{Log: rapid.Bool().Draw(t, "log")}, Series: []figure.Series{s}}.Draw()
		if said := texts(t, d); len(said) < 2 || len(d.Body) > 8000 || strings.Contains(d.Body, "NaN") || strings.Contains(d.Body, "Inf") {
			t.Fatalf("drawing: %s", d.Body)
		}
		for i := range min(len(s.X), len(s.Y)) {
			x, y := d.Frame.Pixel(s.X[i], s.Y[i])
			if f := d.Frame; x < f.Left-0.01 || x > f.Right+0.01 || y < f.Top-0.01 || y > f.Bottom+0.01 {
				t.Fatalf("point %d is at (%g, %g), outside %+v", i, x, y, f)
			}
		}
	})
}

func TestZerosSitOnAMarkedFloor(t *testing.T) {
	d := spectrum(100, 1, 0).Draw()
	_, zero := d.Frame.Pixel(3, 0)
	_, one := d.Frame.Pixel(2, 1)
	if zero != d.Frame.Bottom || zero-one < 12 || !strings.Contains(d.Body, "p-floor") {
		t.Errorf("0 is at %g and 1 at %g in %+v", zero, one, d.Frame)
	}
	if strings.Contains(spectrum(100, 1).Draw().Body, "p-floor") {
		t.Error("a floor is marked with nothing on it")
	}
}

func TestPagesGetClassesAndEscapedText(t *testing.T) {
	p := spectrum(4, 2, 1)
	p.X.Label = `<script>&"`
	d := p.Draw()
	if said := strings.Join(texts(t, d), "|"); !strings.Contains(said, "&lt;script&gt;&amp;") || !strings.Contains(said, ">i</tspan>") {
		t.Errorf("texts: %s", said)
	}
	if !strings.Contains(d.Body, `class="p-dots p-sigma kept"`) || strings.Contains(d.Body, "style") || strings.Contains(d.Body, "fill=") {
		t.Errorf("body: %s", d.Body)
	}
}

func TestThousandsOfDotsAreOneShortPath(t *testing.T) {
	x := figure.Count(1, 2000)
	body := figure.Plot{Series: []figure.Series{{Kind: figure.Dots, X: x, Y: x}}}.Draw().Body
	if strings.Count(body, "p-dots") != 1 || strings.Count(body, "h0") != 2000 || len(body) > 25_000 {
		t.Errorf("%d bytes, %d dots", len(body), strings.Count(body, "h0"))
	}
}

func TestEqualAxesHaveOneUnit(t *testing.T) {
	f := figure.Plot{X: figure.Axis{Min: -1, Max: 5}, Y: figure.Axis{Min: 0, Max: 4}, Equal: true}.Draw().Frame
	if across, up := (f.Right-f.Left)/6, (f.Bottom-f.Top)/4; math.Abs(across/up-1) > 0.01 {
		t.Errorf("a unit is %g across and %g up", across, up)
	}
}

func TestExport(t *testing.T) {
	for format, start := range map[string]string{"svg": "<?xml", "png": "\x89PNG", "pdf": "%PDF"} {
		var file bytes.Buffer
		if err := spectrum(1e8, 1, 0).Export(&file, format); err != nil || !strings.HasPrefix(file.String(), start) {
			t.Errorf("%s: %v, %.10q", format, err, file.String())
		}
	}
	if err := spectrum(1).Export(io.Discard, "gif"); problem.KindOf(err) != problem.NotFound {
		t.Errorf("gif: %v", err)
	}
}

func TestPictures(t *testing.T) {
	x := mat.NewDense(1, 4, []float64{-300, 0, 114.4, 298.56})
	if got := figure.Grey(x, 0, 255).Pix; !bytes.Equal(got, []byte{0, 0, 114, 255}) {
		t.Errorf("grey levels %v", got)
	}
	heat := figure.HeatMap(x, figure.Reach(x))
	if !bytes.Equal(heat.Pix, []byte{0, 127, 175, 253}) || len(figure.SignedPalette()) != 6*255 {
		t.Errorf("palette indices %v", heat.Pix)
	}
	if decoded, err := png.Decode(bytes.NewReader(figure.PNG(heat))); err != nil || decoded.Bounds().Dx() != 4 {
		t.Errorf("decoding: %v", err)
	}
}

func TestLongTablesKeepBothEnds(t *testing.T) {
	table := figure.Tabulate([]string{"i"}, figure.Count(1, 500))
	if len(table.Rows) != 24 || table.Rows[9][0] != "10" || table.Rows[23][0] != "500" || table.Note == "" {
		t.Errorf("%+v", table)
	}
}

func BenchmarkDraw(b *testing.B) {
	p := spectrum(figure.Count(1, 100)...)
	for b.Loop() {
		p.Draw()
	}
}
