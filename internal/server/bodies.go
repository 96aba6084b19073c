package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"svdlab/internal/problem"
)

const (
	maxAnswerBytes = 64 << 10
	maxFormBytes   = 4 << 10
)

// readAnswers decodes a JSON body, whatever its declared type: curl -d calls everything a form.
func readAnswers(c echo.Context, into any) error {
	err := json.NewDecoder(http.MaxBytesReader(c.Response(), c.Request().Body, maxAnswerBytes)).Decode(into)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge {
		return err
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return problem.New(problem.Invalid, "The body must be a JSON object, with each answer as text in quotes.")
		}
		return problem.New(problem.Invalid, "The JSON field %q cannot hold this %s. A seed is a whole number, and an answer is text in quotes.", wrong.Field, wrong.Value)
	}
	if errors.Is(err, io.EOF) {
		return problem.New(problem.Invalid, "The body is empty. Send the answers as JSON.")
	}
	return problem.New(problem.Invalid, "The body is not valid JSON: %v.", err)
}

// formField reads one field of a small form.
func formField(c echo.Context, name string) (string, error) {
	request := c.Request()
	request.Body = http.MaxBytesReader(c.Response(), request.Body, maxFormBytes)
	if err := request.ParseForm(); err != nil {
		return "", problem.New(problem.Invalid, "The form could not be read. Reload the page and try again.")
	}
	return request.PostForm.Get(name), nil
}
