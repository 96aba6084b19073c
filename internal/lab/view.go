package lab

import (
	"net/url"
	"slices"
	"strconv"
)

// View is the state of the lab page that the URL holds, besides the Choices.
type View struct {
	Rank   int
	Show   string // one of Shows
	Linear bool   // the plots' scale
}

// Shows are the things that can stand beside the original. The first is the default.
var Shows = []string{"compare", "wipe", "residual", "layer"}

// ParseView reads the query values rank, show and scale. A link outlives changes to how its dataset
// is read, so a value that does not fit is moved to the nearest that does.
func ParseView(query url.Values, info Info, o Overview) View {
	// A few values of like size are clearest as plain heights.
	plain := o.K() <= maxPlainSide && o.Channels[0].Sigma[0] <= 100*o.Channels[0].Sigma[max(0, o.Channels[0].Rank-1)]
	scale := query.Get("scale")
	view := View{Show: query.Get("show"), Linear: scale == "linear" || scale != "log" && plain}
	if !slices.Contains(Shows, view.Show) {
		view.Show = Shows[0]
	}
	rank, err := strconv.Atoi(query.Get("rank"))
	if err != nil {
		// Start where something is kept and something is lost.
		if rank = info.Sample.Rank; rank == 0 {
			rank = min(firstChunk, max(1, o.Rank()/2))
		}
	}
	view.Rank = min(max(rank, 0), o.K())
	return view
}
