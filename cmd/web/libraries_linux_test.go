package main

import (
	"strings"
	"testing"

	"github.com/gen2brain/avif"
	"github.com/gen2brain/heic"
)

func TestNoSystemImageLibraryIsTried(t *testing.T) {
	for _, refusal := range []error{avif.Dynamic(), heic.Dynamic()} {
		if refusal == nil || strings.Contains(refusal.Error(), ".so") {
			t.Errorf("the system's library was looked for: %v", refusal)
		}
	}
}
