package ingest

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"svdlab/internal/problem"
)

func fixtureFile(t testing.TB, parts ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", filepath.Join(parts...)))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readDocument(t *testing.T, data []byte) *Document {
	t.Helper()
	doc, err := Read(t.Context(), data, 1024)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func expectNote(t *testing.T, notes []string, part string) {
	t.Helper()
	if all := strings.Join(notes, " "); !strings.Contains(all, part) || part == "" && all != "" {
		t.Errorf("the notes are %q, want %q", notes, part)
	}
}

// expectQuickRefusal checks the kind and the words of a refusal, and that it took no memory to speak of.
func expectQuickRefusal(t *testing.T, data []byte, kind problem.Kind, words string) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Read(t.Context(), data, 1024)
	runtime.ReadMemStats(&after)
	if problem.KindOf(err) != kind || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
	if taken := after.TotalAlloc - before.TotalAlloc; taken > 4<<20 {
		t.Errorf("the refusal took %d bytes", taken)
	}
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	expectQuickRefusal(t, make([]byte, MaxUpload+1), problem.TooLarge, "128 MB")
}

func TestMemoryNeededIsNearWhatReadTakes(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 2400, 1600))
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, img, nil); err != nil {
		t.Fatal(err)
	}
	sparse := []byte("%%MatrixMarket matrix coordinate real general\n2000 1000 0\n")
	printout := []byte("     a    b\n" + strings.Repeat("x  1.5  2.5\n", 20_000))
	for _, data := range [][]byte{pngFile(t, img), photo.Bytes(), sparse, printout} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		readDocument(t, data)
		runtime.ReadMemStats(&after)
		if taken, needed := int64(after.TotalAlloc-before.TotalAlloc), MemoryNeeded(data); needed < taken || needed > 4*taken {
			t.Errorf("%q took %d bytes against an estimate of %d", data[:4], taken, needed)
		}
	}
}

// fuzzReading checks that whatever looks like a kind of file gives a document that can be used, or words for the user.
func fuzzReading(f *testing.F, pattern string, seeds ...string) {
	names, _ := filepath.Glob(filepath.Join("testdata", pattern))
	for _, name := range names {
		f.Add(fixtureFile(f, strings.TrimPrefix(name, "testdata")))
	}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if imageFormatOf(data) == nil && arrayFormatOf(data) == nil || MemoryNeeded(data) > 40<<20 {
			t.Skip()
		}
		doc, err := Read(t.Context(), data, 32)
		if err != nil {
			if problem.KindOf(err) == 0 {
				t.Fatal(err)
			}
			return
		}
		stored, err := doc.MarshalBinary()
		if err == nil {
			err = doc.UnmarshalBinary(stored)
		}
		if err == nil {
			_, err = doc.Select(Choices{})
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
