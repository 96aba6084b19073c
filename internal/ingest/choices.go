package ingest

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"svdlab/internal/problem"
)

// Choices are the switches of the "how this was read" panel. The zero value is the likeliest reading.
type Choices struct {
	Table     string // the name of a sheet or array
	Header    Switch
	Columns   []Span // the columns to use, ascending and apart
	Transpose bool
	Grey      bool
	Side      int // a smaller longer side for a picture
}

// Switch is a choice that can be left to the reader.
type Switch int

// The positions of a Switch.
const (
	Auto Switch = iota
	On
	Off
)

// Span is a run of columns, counted from 1, with both ends included.
type Span struct{ First, Last int }

// ParseChoices reads the query values table, header, columns, transpose, grey and side.
// Columns may come as "1,3-5", as one value for each checkbox, or both.
func ParseChoices(query url.Values) (Choices, error) {
	c := Choices{Table: query.Get("table")}
	var transpose, grey Switch
	for _, s := range []struct {
		key string
		to  *Switch
	}{{"header", &c.Header}, {"transpose", &transpose}, {"grey", &grey}} {
		switch query.Get(s.key) {
		case "", "auto":
		case "1", "true", "on":
			*s.to = On
		case "0", "false", "off":
			*s.to = Off
		default:
			return Choices{}, problem.New(problem.Invalid, "The setting “%s” must be 1 or 0.", s.key)
		}
	}
	c.Transpose, c.Grey = transpose == On, grey == On
	var err error
	if side := query.Get("side"); side != "" {
		if c.Side, err = strconv.Atoi(side); err != nil || c.Side < 0 {
			return Choices{}, problem.New(problem.Invalid, "The setting “side” must be a whole number of pixels.")
		}
	}
	c.Columns, err = parseSpans(strings.Join(query["columns"], ","))
	return c, err
}

// Values is the inverse of ParseChoices. It leaves out defaults, and equal choices encode alike.
func (c Choices) Values() url.Values {
	query := url.Values{}
	set := func(key, value string, when bool) {
		if when {
			query.Set(key, value)
		}
	}
	spans := make([]string, len(c.Columns))
	for i, s := range c.Columns {
		spans[i] = strconv.Itoa(s.First)
		if s.Last > s.First {
			spans[i] += "-" + strconv.Itoa(s.Last)
		}
	}
	set("table", c.Table, c.Table != "")
	set("header", "1", c.Header == On)
	set("header", "0", c.Header == Off)
	set("columns", strings.Join(spans, ","), len(spans) > 0)
	set("transpose", "1", c.Transpose)
	set("grey", "1", c.Grey)
	set("side", strconv.Itoa(c.Side), c.Side > 0)
	return query
}

func parseSpans(list string) ([]Span, error) {
	var spans []Span
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		from, to, isRun := strings.Cut(item, "-")
		if !isRun {
			to = from
		}
		first, errFirst := strconv.Atoi(from)
		last, errLast := strconv.Atoi(to)
		if errFirst != nil || errLast != nil || first < 1 || last < first || last > MaxEntries {
			return nil, problem.New(problem.Invalid, "The setting “columns” must list column numbers, such as 1,3-5.")
		}
		spans = append(spans, Span{first, last})
	}
	slices.SortFunc(spans, func(a, b Span) int { return a.First - b.First })
	var merged []Span
	for _, s := range spans {
		if n := len(merged) - 1; n >= 0 && s.First <= merged[n].Last+1 {
			merged[n].Last = max(merged[n].Last, s.Last)
		} else {
			merged = append(merged, s)
		}
	}
	return merged, nil
}
