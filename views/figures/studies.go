package figures

import (
	"context"
	"strconv"
	"strings"

	"svdlab/internal/explore"
	"svdlab/internal/lab"
	"svdlab/views"
)

// Study is where one of the lab's live views of a table stands: PCA, or least squares.
type Study struct {
	Info  lab.Info
	Table *lab.Table
	Title string
	Path  string // under /lab/{id}
	State string // the view's own parameters, as a query string
}

// query returns the whole view: how the table is read, and then the state.
func (s Study) query() string {
	return strings.Trim(s.Table.Reading.Choices.Values().Encode()+"&"+s.State, "&")
}

// download links to a file that holds this view's results.
func (s Study) download(ctx context.Context, name string) string {
	return strings.TrimSuffix(views.URL(ctx, "/api/datasets/"+s.Info.ID+"/"+name+"?"+s.query()), "?")
}

func (s Study) meta() views.Meta {
	meta := Meta(s.Title + " · " + s.Info.Name)
	meta.Section, meta.Styles = "/", append(meta.Styles, "lab-header", "studies")
	return meta
}

// columnMenu offers the table's columns by name. A slider that starts at 0 also offers all of them.
func columnMenu(s explore.Slider, names []string) explore.Choice {
	c := explore.Choice{Name: s.Name, Value: explore.Plain(s.Value)}
	if s.Min == 0 {
		c.Options = append(c.Options, explore.Option{Value: "0", Label: "All the other columns"})
	}
	for j, name := range names {
		c.Options = append(c.Options, explore.Option{Value: strconv.Itoa(j + 1), Label: name})
	}
	return c
}
