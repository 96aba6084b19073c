package e2e

import (
	"testing"

	"svdlab/internal/apptest"
)

func TestChosenThemeOutlastsThePage(t *testing.T) {
	b := apptest.Start(t).Browser()
	const background = "getComputedStyle(document.body).backgroundColor"
	b.Scheme("light")
	b.Open("/no-such-page")
	light := apptest.Eval[string](b, background)
	b.Click("[data-theme-switch]")
	b.Open("/no-such-page")
	if apptest.Eval[string](b, background) == light {
		t.Error("the page is light again")
	}
}
