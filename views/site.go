// Package views holds the templ components. They lay out typed values, and do no I/O and no arithmetic.
package views

import (
	"context"

	"svdlab/static"
)

// Mode is how much of the site surrounds a page.
type Mode string

// The modes. Each is also a class on the html element.
const (
	Normal  Mode = ""
	Present Mode = "present"
	Embed   Mode = "embed"
)

// Site is what every component may know about the request.
type Site struct {
	BasePath string // the sub-path that the app sits under, or ""
	Mode     Mode
	Showable bool   // the page is a lab, figure or exercise, which can be presented and embedded
	Hidden   string // what a presenter is hiding: "answer", "rank", or ""
	Origin   string // the scheme and host of the public address, when one is set
}

func (s Site) presentable() bool { return s.Showable && s.Mode != Embed }

type siteKey struct{}

// WithSite returns a context for rendering components.
func WithSite(ctx context.Context, site Site) context.Context {
	return context.WithValue(ctx, siteKey{}, site)
}

// SiteOf returns the Site that ctx carries.
func SiteOf(ctx context.Context) Site {
	site, _ := ctx.Value(siteKey{}).(Site)
	return site
}

// URL turns a path of the app, such as "/lessons", into a link.
func URL(ctx context.Context, path string) string {
	return SiteOf(ctx).BasePath + path
}

// Asset links to a file under static/, such as "css/base.css".
func Asset(ctx context.Context, name string) string {
	return URL(ctx, "/static/"+static.Version()+"/"+name)
}

// Meta describes a page to the layout.
type Meta struct {
	Title   string
	Section string   // the path of the navigation link to mark, such as "/lessons"
	Styles  []string // names under static/css, without the ending
	Scripts []string // modules under static/js, without the ending
}

var sections = []struct{ path, name string }{
	{"/", "Lab"},
	{"/lessons", "Lessons"},
	{"/exercises", "Exercises"},
}
