package exercise_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"svdlab/content"
	"svdlab/internal/lesson/exercise"
)

func TestEveryExerciseValidates(t *testing.T) {
	for _, e := range course().All() {
		t.Run(e.ID, func(t *testing.T) {
			t.Parallel()
			if err := e.Validate(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestEachOutcomeIsCoveredAtEveryLevel(t *testing.T) {
	for outcome := 1; outcome <= 3; outcome++ {
		count, levels := 0, map[exercise.Level]bool{}
		for _, e := range course().All() {
			if e.Outcome == outcome {
				count, levels[e.Level] = count+1, true
			}
		}
		if count < 10 || len(levels) < 3 {
			t.Errorf("outcome %d has %d exercises, at the levels %v", outcome, count, levels)
		}
	}
}

func TestExercisesAndMistakesLinkToLessons(t *testing.T) {
	exists := func(slug string) bool { return len(got(fs.Glob(content.FS, "lessons/*-"+slug+".md"))) == 1 }
	if err := course().CheckLessons(exists); err != nil {
		t.Error(err)
	}
	faults := fmt.Sprint(course().CheckLessons(func(slug string) bool { return slug != "eckart-young" }))
	if !strings.Contains(faults, "exercises/tail-sums.yaml:6:") || !strings.Contains(faults, "sum-of-sigma") {
		t.Errorf("without one lesson, the faults are: %s", faults)
	}
}

func TestEveryMistakeIsRecognisedSomewhere(t *testing.T) {
	recognised := map[string]bool{}
	for _, e := range course().All() {
		for seed := range uint64(3) {
			v := variant(e.ID, seed)
			for _, wrong := range got(v.WrongAnswers()) {
				if m := got(v.Check(wrong.Answers)).Mistake; m != nil {
					recognised[m.ID] = true
				}
			}
		}
	}
	syllabus := strings.Fields(`
		eigenvalues-for-sigma squared-sigma negative-sigma unsorted-sigma transposed-v not-unit-length unpaired-flip
		reduced-for-truncated reduced-is-lossy thin-u-identity rank-is-min
		sum-of-sigma missing-root extra-root head-for-tail off-by-one norms-swapped energy-for-error
		low-rank-always-saves forming-the-product
		no-centring wrong-axis u-for-v pca-for-regression units-ignored
		inverting-zeros dagger-not-transposed pseudoinverse-is-inverse not-shortest residual-always-zero`)
	for _, m := range course().Mistakes() {
		syllabus = append(syllabus, m.ID)
	}
	for _, id := range syllabus {
		if !recognised[id] {
			t.Errorf("no exercise recognises %s", id)
		}
	}
}

func TestComputingExercisesHaveDozensOfVariants(t *testing.T) {
	for _, e := range course().All() {
		seen := map[string]bool{}
		for seed := uint64(0); seed < 200 && len(seen) < 36; seed++ {
			seen[fmt.Sprint(got(variant(e.ID, seed).Question()).Given)] = true
			if seen["map[]"] {
				break
			}
		}
		if !seen["map[]"] && !e.AboutUpload && len(seen) < 36 {
			t.Errorf("%s has only %d variants", e.ID, len(seen))
		}
	}
}

func TestQuestionsAreCompleteAndTypeset(t *testing.T) {
	leftover := regexp.MustCompile(`\\[a-zA-Z]|<<|>>|\$|\*\*|\x{E000}`)
	for _, e := range course().All() {
		v := variant(e.ID, 1)
		hints := got(v.Hints())
		if len(hints) < 2 {
			t.Errorf("%s has %d hints", e.ID, len(hints))
		}
		page := fmt.Sprint(*got(v.Question()), hints, got(v.Solution()))
		if at := leftover.FindStringIndex(page); at != nil {
			t.Errorf("%s shows raw markup: %s", e.ID, page[at[0]:min(len(page), at[1]+40)])
		}
	}
}

func TestPlaceOnThePageRevealsNothing(t *testing.T) {
	for id, part := range map[string]string{"spot-the-svd": "product", "pictures-and-spectra": "match", "proof-fast-product": "proof"} {
		firsts := map[byte]int{}
		for seed := range uint64(200) {
			firsts[got(variant(id, seed).Key())[part][0]]++
		}
		for letter, count := range firsts {
			if count > 70 {
				t.Errorf("%s: the key starts with %c for %d seeds of 200", id, letter, count)
			}
		}
	}
}

var update = flag.Bool("update", false, "pin the variants of new exercises")

// fingerprint covers a variant's numbers and the places of its right options, but not its wording.
func fingerprint(id string) string {
	hash := sha256.New()
	for _, seed := range []uint64{0, 1, 2, 3, 1000, 1<<64 - 1} {
		v := variant(id, seed)
		q, key := got(v.Question()), got(v.Key())
		_, _ = fmt.Fprintf(hash, "%.8v", q.Given)
		for _, part := range q.Parts {
			if len(part.Options)+len(part.Steps) > 0 {
				_, _ = fmt.Fprint(hash, key[part.ID])
			}
		}
	}
	return fmt.Sprintf("%s %.6x", id, hash.Sum(nil))
}

// Links to variants live in other people's notes. Only new exercises are ever added to the file.
func TestASeedFixesAVariantForGood(t *testing.T) {
	const path = "testdata/variants.txt"
	pinned := strings.FieldsFunc(string(got(os.ReadFile(path))), func(r rune) bool { return r == '\n' })
	for _, line := range pinned {
		if now := fingerprint(strings.Fields(line)[0]); now != line {
			t.Errorf("the variants have changed: %s, was %s", now, line)
		}
	}
	for _, e := range course().All() {
		if slices.ContainsFunc(pinned, func(line string) bool { return strings.HasPrefix(line, e.ID+" ") }) {
			continue
		}
		if pinned = append(pinned, fingerprint(e.ID)); !*update {
			t.Errorf("%s is not pinned: run this test with -update", e.ID)
		} else if err := os.WriteFile(path, []byte(strings.Join(pinned, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
