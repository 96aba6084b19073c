package lesson

import (
	"errors"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"
)

const opening = "# A title\n\n> A question?\n\n"

var known = Known{
	Figure: func(name string, state url.Values) error {
		if name != "circle" || state.Has("bad") {
			return errors.New("no such figure")
		}
		return nil
	},
	Exercise: func(id string) error {
		if id != "sums" {
			return errors.New("no such exercise")
		}
		return nil
	},
}

func folder(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files["lessons/"+namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return files
}

func TestLaterFoldersAddAndReplaceLessons(t *testing.T) {
	course, err := Load(known,
		folder("01-one.md", opening, "02-two.md", opening, "10-ten.md", opening),
		folder("1.5-extra.md", opening+"See [ten](/lessons/ten#end).", "02-two.md", "\uFEFF# Mine\r\n\r\n> Why?\r\n::figure circle x=1,2;3,4\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	var slugs []string
	for _, l := range course.Lessons {
		slugs = append(slugs, l.Slug)
	}
	if got := strings.Join(slugs, " "); got != "one extra two ten" {
		t.Fatalf("the order is %s", got)
	}
	two := course.Lessons[2]
	if two.Title != "Mine" || two.Question != "Why?" || two.Number != 3 || two.Blocks[1].State.Get("x") != "1,2;3,4" {
		t.Errorf("%+v", two)
	}
	if previous, next := course.Around(two); previous.Slug != "extra" || next.Slug != "ten" {
		t.Errorf("its neighbours are %s and %s", previous.Slug, next.Slug)
	}
}

func TestMistakesNameFileAndLine(t *testing.T) {
	for text, want := range map[string]string{
		"No title":                                   `:1: start with "# Title"`,
		opening + `$\sigmaa$`:                        `:5: unknown command \sigmaa`,
		opening + "\n::figure square":                ":6: no such figure",
		opening + "::figure circle bad=1":            ":5: no such figure",
		opening + "::figure circle stage":            `:5: at "stage"`,
		opening + "::exercise products":              ":5: no such exercise",
		opening + "::exercise sums\n::exercise sums": ":6: the exercise sums is in this lesson already",
		opening + "::video cats":                     ":5: a directive is",
		opening + "one\n[two](/lessons/gone)":        `:6: There is no lesson named "gone"`,
		opening + "[a](/exercises/gone)":             ":5: no such exercise",
		opening + "[a](/figures/circle?bad=1)":       ":5: no such figure",
		opening + "[a](other-lesson)":                `:5: the link "other-lesson" must start with /`,
		opening + "[a](/lesson/one)":                 `:5: the link "/lesson/one" leads to no page`,
		opening + "![a cat](cat.png)":                ":5: a picture cannot be placed",
	} {
		if _, err := Load(known, folder("01-one.md", text)); err == nil || !strings.Contains(err.Error(), "lessons/01-one.md"+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	_, err := Load(known, folder("notes.md", opening, "01-a.md", opening, "02-a.md", opening))
	if err == nil || !strings.Contains(err.Error(), "notes.md: name the file") || !strings.Contains(err.Error(), "has the same slug") {
		t.Errorf("bad names: %v", err)
	}
}
