package ingest

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"svdlab/internal/compute"
	"svdlab/internal/problem"
)

func pngFile(t testing.TB, img image.Image, chunks ...string) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	const afterHeader = 33
	data := file.Bytes()
	for _, chunk := range chunks {
		framed := append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-4)), chunk...)
		data = slices.Insert(data, afterHeader, binary.BigEndian.AppendUint32(framed, crc32.ChecksumIEEE([]byte(chunk)))...)
	}
	return data
}

func greyImage(width int, samples ...uint8) *image.Gray {
	return &image.Gray{Pix: samples, Stride: width, Rect: image.Rect(0, 0, width, len(samples)/width)}
}

// exifWith returns an EXIF block that holds an orientation alone.
func exifWith(orientation byte) string {
	return "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
}

func expectGrey(t *testing.T, doc *Document, width int, samples ...uint8) {
	t.Helper()
	if p := doc.Picture; p.Width != width || len(p.Planes) != 1 || !bytes.Equal(p.Planes[0], samples) {
		t.Errorf("got %+v, want %v in rows of %d", *p, samples, width)
	}
}

func decomposeFirst(t *testing.T, doc *Document) *compute.SVD {
	t.Helper()
	data, err := doc.Select(Choices{})
	if err != nil {
		t.Fatal(err)
	}
	svd, err := compute.Decompose(t.Context(), data.Channels[0].X)
	if err != nil {
		t.Fatal(err)
	}
	return svd
}

func TestGreysAreOneMatrixHoweverTheyAreSaved(t *testing.T) {
	grey := greyImage(2, 255, 255, 255, 0)
	for _, img := range []image.Image{grey, onCanvas(grey, grey.Rect.Max, image.Point{})} {
		doc := readDocument(t, pngFile(t, img))
		expectGrey(t, doc, 2, 255, 255, 255, 0)
		if got := decomposeFirst(t, doc).Sigma[1]; math.Abs(got-157.5986671) > 1e-6 {
			t.Errorf("the error at rank 1 is %v", got)
		}
	}
}

func TestEveryOrientationStandsUpright(t *testing.T) {
	upright := [][]uint8{ // the width, then the samples
		1: {3, 10, 20, 30, 40, 50, 60}, 2: {3, 30, 20, 10, 60, 50, 40}, 3: {3, 60, 50, 40, 30, 20, 10}, 4: {3, 40, 50, 60, 10, 20, 30},
		5: {2, 10, 40, 20, 50, 30, 60}, 6: {2, 40, 10, 50, 20, 60, 30}, 7: {2, 60, 30, 50, 20, 40, 10}, 8: {2, 30, 60, 20, 50, 10, 40},
	}
	stored := greyImage(3, 10, 20, 30, 40, 50, 60)
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, stored, &jpeg.Options{Quality: 100}); err != nil {
		t.Fatal(err)
	}
	for orientation := byte(1); orientation <= 8; orientation++ {
		want := upright[orientation]
		expectGrey(t, readDocument(t, pngFile(t, stored, "eXIf"+exifWith(orientation))), int(want[0]), want[1:]...)

		exif := exifLabel + exifWith(orientation)
		p := readDocument(t, slices.Insert(bytes.Clone(plain.Bytes()), 2, append([]byte{0xff, markerExif, 0, byte(len(exif) + 2)}, exif...)...)).Picture
		if p.Width != int(want[0]) || !within(p.Planes[0], want[1:], 1) {
			t.Errorf("JPEG orientation %d gave %+v", orientation, *p)
		}
	}
}

func within(got, want []uint8, tolerance uint8) bool {
	return slices.EqualFunc(got, want, func(a, b uint8) bool { return max(a, b)-min(a, b) <= tolerance })
}

func TestTransparencyLiesOnWhite(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 2, 2))
	img.Set(0, 0, color.Black)
	img.Set(1, 1, color.Black)
	doc := readDocument(t, pngFile(t, img))
	expectGrey(t, doc, 2, 0, 255, 255, 0)
	if sigma := decomposeFirst(t, doc).Sigma; math.Abs(sigma[0]-255)+math.Abs(sigma[1]-255) > 1e-10 {
		t.Errorf("σ = %v", sigma)
	}
	img.Set(0, 0, color.NRGBA{100, 100, 100, 51})
	expectGrey(t, readDocument(t, pngFile(t, img)), 2, 224, 255, 255, 0)
}

func TestGreyTIFFWithAlphaLiesOnWhite(t *testing.T) {
	expectGrey(t, readDocument(t, fixtureFile(t, "images", "grey-alpha.tif")), 2, 224, 255, 30, 0)
}

func TestSixteenBitsAreRounded(t *testing.T) {
	img := &image.Gray16{Pix: []uint8{0, 0, 128, 0, 255, 255, 1, 0}, Stride: 4, Rect: image.Rect(0, 0, 2, 2)}
	expectGrey(t, readDocument(t, pngFile(t, img)), 2, 0, 128, 255, 1)
}

// quarters are the colours of every colour picture in testdata/images, row by row, once it is upright, on white and in sRGB.
var quarters = [4][]uint8{{200, 40, 40}, {40, 160, 60}, {0, 0, 0}, {255, 255, 255}}

func expectQuarters(t *testing.T, p *Picture, area image.Rectangle) {
	t.Helper()
	for i, want := range quarters {
		x, y := area.Min.X+area.Dx()*(1+i%2*2)/4, area.Min.Y+area.Dy()*(1+i/2*2)/4
		var got []uint8
		for _, samples := range p.Planes {
			got = append(got, samples[y*p.Width+x])
		}
		if !within(got, want, 8) {
			t.Errorf("at (%d, %d) is %v, want %v", x, y, got, want)
		}
	}
}

func TestEveryFormatGivesTheSamePicture(t *testing.T) {
	for note, names := range map[string]string{
		"": "palette.png progressive.jpg rgb.jpg lossy.webp still.gif narrow.heic video-range.heic " +
			"jpeg-strips.tif jpeg-tiles.tif plain.bmp palette.bmp oldest.bmp runs.bmp masks-16.bmp",
		"on white":          "interlaced-16-alpha.png alpha.webp lossless.webp alpha.bmp alpha.heic alpha.avif",
		"first frame":       "animated.png animated.webp animated.gif",
		"upright":           "turned.png turned.webp turned.tif turned.heic turned.avif",
		"Display P3":        "p3.jpg p3.png p3.webp p3.tif p3.heic p3-code-points.png",
		"could not be used": "broken-profile.png",
		"CMYK":              "cmyk.jpg cmyk.tif cmyk-tiles.tif",
		"several pages":     "pages.tif",
		"more than 8 bits":  "deep.heic",
	} {
		for name := range strings.FieldsSeq(names) {
			t.Run(name, func(t *testing.T) {
				doc := readDocument(t, fixtureFile(t, "images", name))
				p := doc.Picture
				if 2*p.Width != 3*p.Height {
					t.Errorf("the size is %d × %d", p.Width, p.Height)
				}
				expectQuarters(t, p, image.Rect(0, 0, p.Width, p.Height))
				expectNote(t, doc.Notes, note)
				if first := []uint8{p.Planes[0][0], p.Planes[1][0], p.Planes[2][0]}; !within(first, quarters[0], 8) {
					t.Errorf("the first pixel is %v", first)
				}
			})
		}
	}
}

func TestHEICTilesAreLaidInPlace(t *testing.T) {
	p := readDocument(t, fixtureFile(t, "images", "tiles.heic")).Picture
	for _, corner := range []image.Point{{0, 0}, {64, 0}, {0, 64}, {64, 64}} {
		expectQuarters(t, p, image.Rect(0, 0, 48, 32).Add(corner))
	}
}

func TestScalingIsSaidAndDoesNotAlias(t *testing.T) {
	stripes := greyImage(3000, bytes.Repeat([]uint8{0, 254}, 1500*30)...)
	doc := readDocument(t, pngFile(t, stripes, "eXIf"+exifWith(6)))
	expectNote(t, doc.Notes, "Scaled down from 30 × 3000 to 10 × 1024 pixels.")
	if inner := doc.Picture.Planes[0][40:10200]; slices.Min(inner) < 125 || slices.Max(inner) > 129 {
		t.Errorf("stripes too fine to keep became %d to %d, not an even grey", slices.Min(inner), slices.Max(inner))
	}
}

func TestResamplingKeepsARampInPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 120).Draw(t, "width"), rapid.IntRange(1, 120).Draw(t, "height")
		samples := make([]uint8, width*height)
		for i := range samples {
			samples[i] = uint8(i%width + i/width)
		}
		p := (&Picture{width, height, [][]uint8{samples}}).Resized(rapid.IntRange(1, 120).Draw(t, "side"))
		for y := 3; y < p.Height-3; y++ {
			for x := 3; x < p.Width-3; x++ {
				want := (float64(x)+0.5)*float64(width)/float64(p.Width) + (float64(y)+0.5)*float64(height)/float64(p.Height) - 1
				if got := p.Planes[0][y*p.Width+x]; math.Abs(float64(got)-want) > 1.2 {
					t.Fatalf("at (%d, %d) is %d, want %.1f", x, y, got, want)
				}
			}
		}
	})
}

func TestHugeImagesAreRefusedFromTheirHeaders(t *testing.T) {
	for name, size := range map[string][2]string{ // the size as the file has it, and 12,288 pixels square or more
		"palette.png":     {"\x00\x00\x000\x00\x00\x00 ", "\x00\x000\x00\x00\x000\x00"},
		"progressive.jpg": {"\x08\x00 \x000", "\x080\x000\x00"},
		"still.gif":       {"0\x00 \x00", "\x000\x000"},
		"alpha.webp":      {"/\x00\x00\x1f\x00\x00", "\x000\x00\x000\x00"},
		"runs.bmp":        {"\x0c\x00\x00\x00\x08\x00\x00\x00", "\x000\x00\x00\x000\x00\x00"},
		"pages.tif":       {"0\x00\x00\x00\x01\x01\x03\x00\x01\x00\x00\x00 \x00", "\x000\x00\x00\x01\x01\x03\x00\x01\x00\x00\x00\x000"},
		"narrow.heic":     {"\x00\x00\x000\x00\x00\x00 ", "\x00\x000\x00\x00\x000\x00"},
		"alpha.avif":      {"\x00\x00\x000\x00\x00\x00 ", "\x00\x000\x00\x00\x000\x00"},
	} {
		t.Run(name, func(t *testing.T) {
			data := bytes.Replace(fixtureFile(t, "images", name), []byte(size[0]), []byte(size[1]), 1)
			expectQuickRefusal(t, data, problem.TooLarge, "120 megapixels")
		})
	}
}

func TestUnreadableImagesSayWhatToDo(t *testing.T) {
	expectQuickRefusal(t, fixtureFile(t, "images", "float.tif"), problem.Invalid, ".npy")
	expectQuickRefusal(t, fixtureFile(t, "images", "planar.tif"), problem.Invalid, "separate colour planes")
	for _, name := range []string{"palette.png", "progressive.jpg", "still.gif", "lossy.webp", "plain.bmp", "turned.tif", "narrow.heic", "alpha.avif"} {
		data := fixtureFile(t, "images", name)
		if _, err := Read(t.Context(), data[:len(data)*3/4], 1024); problem.KindOf(err) != problem.Invalid {
			t.Errorf("%s cut short gave %v", name, err)
		}
	}
}

func TestReadingAnImageCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, fixtureFile(t, "images", "tiles.heic"), 1024); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzImage(f *testing.F) { fuzzReading(f, "images/*") }
func FuzzHEIF(f *testing.F)  { fuzzReading(f, "images/*.[ah][ve]i[fc]") }
func FuzzTIFF(f *testing.F)  { fuzzReading(f, "images/*.tif") }
func FuzzBMP(f *testing.F)   { fuzzReading(f, "images/*.bmp") }
