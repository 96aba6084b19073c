package server_test

import (
	"net/http"
	"os"
	"regexp"
	"testing"

	"svdlab/internal/apptest"
)

func TestEveryLinkOfTheLectureOpensOnTheProjector(t *testing.T) {
	lecture, err := os.ReadFile("../../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	links := regexp.MustCompile(`\(http://localhost:8080(\S+?)\)`).FindAllSubmatch(lecture, -1)
	if len(links) == 0 {
		t.Fatal("the lecture has no links")
	}
	client := apptest.Start(t).Client()
	for _, link := range links {
		if client.Get(string(link[1])).Want(http.StatusOK).Find("html.present").Length() == 0 {
			t.Errorf("%s is not a projector view", link[1])
		}
	}
}
