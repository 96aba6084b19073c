package server

import (
	"net/http"
	"sync"

	"github.com/labstack/echo/v4"

	"svdlab/content"
	"svdlab/internal/markup"
	"svdlab/views/figures"
)

var referenceSheet = sync.OnceValues(func() (string, error) {
	text, err := content.FS.ReadFile("reference/sheet.md")
	if err != nil {
		return "", err
	}
	return markup.HTML(string(text))
})

func referencePage(c echo.Context) error {
	html, err := referenceSheet()
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, figures.Reference(html))
}
