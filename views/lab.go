package views

import (
	"context"
	"net/url"
	"strconv"

	"svdlab/internal/format"
	"svdlab/internal/ingest"
	"svdlab/internal/lab"
	"svdlab/internal/store"
)

// LabPage is one dataset in one view.
type LabPage struct {
	Info     lab.Info
	Analysis *lab.Analysis
	View     lab.View
	Uploads  []store.Dataset // the visitor's own
}

// withQuery adds a query, if there is one, to a path of the app.
func withQuery(ctx context.Context, path string, query url.Values) string {
	if len(query) > 0 {
		path += "?" + query.Encode()
	}
	return URL(ctx, path)
}

// api links to a path under the dataset's API address, read as this page reads it.
func (p LabPage) api(ctx context.Context, path string) string {
	return withQuery(ctx, "/api/datasets/"+p.Info.ID+path, p.Analysis.Reading.Choices.Values())
}

// lasting is api for what a browser may cache for good.
func (p LabPage) lasting(ctx context.Context, path string) string {
	query := p.Analysis.Reading.Choices.Values()
	query.Set("v", p.Analysis.Version())
	return withQuery(ctx, "/api/datasets/"+p.Info.ID+path, query)
}

func (p LabPage) script(ctx context.Context) lab.Script {
	return p.Analysis.Script(func(path string) string { return p.lasting(ctx, path) })
}

// wholePlots is the view in which a plot keeps every value, for the browser to clip.
func (p LabPage) wholePlots(linear bool) lab.View {
	return lab.View{Rank: p.Analysis.K(), Linear: linear}
}

func (p LabPage) typeset() bool { return p.Analysis.Numbers != nil && p.Analysis.Numbers.Small }

func (p LabPage) colour() bool { return len(p.Analysis.Channels) > 1 }

// times is the factor for the channels in a count of stored values.
func (p LabPage) times() string {
	if p.colour() {
		return strconv.Itoa(len(p.Analysis.Channels))
	}
	return ""
}

func (p LabPage) description() string {
	a := p.Analysis
	shape := format.Shape(a.Rows, a.Cols)
	switch {
	case p.colour():
		return "three " + shape + " matrices: red, green and blue"
	case a.IsImage:
		return "one " + shape + " matrix of grey levels"
	case a.Terms.Rows < a.Rows || a.Terms.Cols < a.Cols:
		return "a " + shape + " matrix, drawn as block means"
	}
	return "a " + shape + " matrix"
}

// labTab is one way to look at a dataset.
type labTab struct{ path, name string }

var labTabs = []labTab{{"", "SVD"}, {"/pca", "PCA"}, {"/least-squares", "Least squares"}}

func labTabLink(ctx context.Context, id string, tab labTab, choices ingest.Choices) string {
	return withQuery(ctx, "/lab/"+id+tab.path, choices.Values())
}

var showNames = map[string]string{"compare": "Side by side", "wipe": "Wipe", "residual": "Residual", "layer": "Layer ℓ"}
