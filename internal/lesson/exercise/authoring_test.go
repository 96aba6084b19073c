package exercise_test

import (
	"cmp"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"svdlab/content"
	"svdlab/internal/lesson/exercise"
	"svdlab/internal/lesson/exercise/recipe"
	"svdlab/internal/problem"
)

func TestAnAuthorsErrorNamesItsLine(t *testing.T) {
	const part = "parts:\n  - id: x\n    label: x\n    kind: number\n" // lines 9 to 12
	const mistake = part + "    key: a\n    mistakes:\n      - why: No.\n"
	const draw = "draw: a = int(0, 30)\n"
	for body, want := range map[string]string{
		"hint: []\n":                          ":9: field hint not found",
		"hints: [a\n":                         ":10: ",
		part:                                  ":12: key is missing",
		part + "    key: [1, 2]\n":            ":13: one value is needed",
		part + "    key: 2 a\n":               `:13: "a" is not expected`,
		part + "    key: b\n":                 `:13: "b" has not been defined`,
		part + "    key: eye(2)\n":            ":13: this is a 2×2 matrix, not a number",
		part + "    key: int(1, 2)\n":         ":13: int uses chance",
		part + "    key: 1 / a\n" + draw:      ":13: the result is not a finite number (seed ",
		part + "    key: 1\n    goal: x\n":    ":12: a number part has no use for steps or goal",
		part + "    key: 1\n    check: f(1)":  `:14: there is no check "f"`,
		part + "    key: 1\nhints: [$\\foo$]": `:14: unknown command \foo`,

		part + "    key: 1\nhints:\n  - |\n    One\n    <<two>>\n":                            `:17: "two" has not been defined`,
		part + "    key: 1\ndraw: |\n  a = int(1, 2)\n  require a > 2\n":                      ":16: no draw meets",
		part + "    key: 1\ndraw: |\n  a = 1\n  b = eye(2) * eye(3)\n":                        ":16: a 2×2 matrix cannot multiply",
		part + "    key: 1\n    needs: [{that: yours == 2, else: Not two.}]\n":                ":13: the key 1 does not pass: Not two.",
		part + "    key: 1\n    needs: [{that: yours == 1, else: Not <<nought>>}]":            `:14: "nought" has not been defined`,
		mistake + "        answer: a^2\n" + draw:                                              ":16: the mistaken answer ",
		mistake + "        answer: a + 1\n        id: unheard-of\n" + draw:                    `:17: there is no mistake "unheard-of"`,
		mistake + "        answer: a + 1\n        when: a > 99\n" + draw:                      ":17: this condition holds for no seed",
		mistake + "        answer: -1\n      - {id: off-by-one, answer: -1, why: N}\n" + draw: `:17: the mistaken answer -1 is recognised as "", not as "off-by-one"`,
	} {
		e, err := loadOwn(header + body)
		if err == nil {
			err = e.Validate()
		}
		if err == nil || !strings.Contains(err.Error(), "exercises/mine.yaml"+want) {
			t.Errorf("%s\ngives %v\nwant %s", body, err, want)
		}
	}
}

func TestABrokenExerciseIsFoundAtLoad(t *testing.T) {
	file := header + "parts: [{id: x, label: <<nothing>>, kind: number, key: 1}]"
	_, err := exercise.Load(content.FS, fstest.MapFS{"exercises/mine.yaml": {Data: []byte(file)}})
	if err == nil || !strings.Contains(err.Error(), `exercises/mine.yaml:9: "nothing" has not been defined`) {
		t.Error(err)
	}
}

// FuzzFile holds that a damaged exercise file gives an error that names it, and never a crash.
func FuzzFile(f *testing.F) {
	for _, id := range []string{"rank-one-svd", "proof-fast-product", "pictures-and-spectra", "spot-the-svd", "your-upload-rank"} {
		f.Add(strings.Replace(string(got(fs.ReadFile(content.FS, "exercises/"+id+".yaml"))), id, "mine", 1))
	}
	f.Add(header + "given: [~]\nhints: [~]\nparts: [~]")
	f.Add("")
	f.Fuzz(func(t *testing.T, file string) {
		err := func() error {
			e, err := loadOwn(file)
			if err != nil {
				return err
			}
			v, err := e.Variant(0, photo)
			if err != nil {
				return err
			}
			_, questionErr := v.Question()
			_, solutionErr := v.Solution()
			wrong, wrongErr := v.WrongAnswers()
			for _, w := range wrong {
				_, err = v.Check(w.Answers)
			}
			return cmp.Or(questionErr, solutionErr, wrongErr, err)
		}()
		if err != nil && problem.KindOf(err) == 0 && !strings.HasPrefix(err.Error(), "exercises/mine.yaml:") {
			t.Fatal(err)
		}
	})
}

func TestTheGuideIsTrue(t *testing.T) {
	guide := string(got(os.ReadFile("../../../docs/authoring.md")))
	example := regexp.MustCompile("(?s)```yaml\n(id: (\\S+).*?)```").FindStringSubmatch(guide)
	folder := fstest.MapFS{"exercises/" + example[2] + ".yaml": {Data: []byte(example[1])}}
	c := got(exercise.Load(content.FS, folder))
	if err := got(c.Get(example[2])).Validate(); err != nil {
		t.Error(err)
	}
	if len(c.All()) != len(course().All())+1 {
		t.Error("the example should join the course's own exercises")
	}
	for _, name := range recipe.Functions() {
		if !strings.Contains(guide, "`"+name+"(") {
			t.Errorf("the guide does not describe %s", name)
		}
	}
}
