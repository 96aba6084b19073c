package apptest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Client is one visitor. It keeps cookies and follows redirects.
type Client struct {
	HTTP *http.Client
	app  *App
}

// Client returns a new visitor.
func (a *App) Client() *Client {
	jar, err := cookiejar.New(nil)
	must(a.t, err)
	// Without keep-alive, no connection outlives a restart.
	return &Client{app: a, HTTP: &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}}
}

// Response is an answer, read whole.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
	URL    *url.URL // where the redirects ended

	t testing.TB
}

// Do sends a request. Headers come as name, value, name, value.
func (c *Client) Do(method, path string, body []byte, headers ...string) *Response {
	t := c.app.t
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, c.app.URL+path, bytes.NewReader(body))
	must(t, err)
	request.Header.Set("Accept", "text/html")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := c.HTTP.Do(request)
	must(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(t, err)
	return &Response{Status: response.StatusCode, Header: response.Header, Body: data, URL: response.Request.URL, t: t}
}

// Get fetches a path.
func (c *Client) Get(path string) *Response {
	c.app.t.Helper()
	return c.Do(http.MethodGet, path, nil)
}

// PostJSON posts a value as JSON.
func (c *Client) PostJSON(path string, value any) *Response {
	c.app.t.Helper()
	body, err := json.Marshal(value)
	must(c.app.t, err)
	return c.Do(http.MethodPost, path, body, "Content-Type", "application/json")
}

// PostForm submits a form.
func (c *Client) PostForm(path string, form url.Values) *Response {
	c.app.t.Helper()
	return c.Do(http.MethodPost, path, []byte(form.Encode()), "Content-Type", "application/x-www-form-urlencoded")
}

// Upload stores a file's bytes as a dataset, and returns its id.
func (c *Client) Upload(data []byte) string {
	c.app.t.Helper()
	var dataset struct{ ID string }
	c.Do(http.MethodPost, "/api/datasets", data).Want(http.StatusCreated).JSON(&dataset)
	return dataset.ID
}

// Want ends the test unless the response has the status.
func (r *Response) Want(status int) *Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s: status %d, want %d: %.600s", r.URL.Path, r.Status, status, r.Body)
	}
	return r
}

// JSON decodes the body.
func (r *Response) JSON(into any) {
	r.t.Helper()
	must(r.t, json.Unmarshal(r.Body, into))
}

// Message returns the message of a JSON error.
func (r *Response) Message() string {
	r.t.Helper()
	var failure struct{ Message string }
	r.JSON(&failure)
	return failure.Message
}

// Find returns the elements of the page that match a selector.
func (r *Response) Find(selector string) *goquery.Selection {
	r.t.Helper()
	page, err := goquery.NewDocumentFromReader(bytes.NewReader(r.Body))
	must(r.t, err)
	return page.Find(selector)
}

// Text returns the text of the matching elements, with white space folded.
func (r *Response) Text(selector string) string {
	r.t.Helper()
	return strings.Join(strings.Fields(r.Find(selector).Text()), " ")
}
