package server_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"svdlab/internal/apptest"
)

type solution struct {
	Beta         []float64
	Rank         int
	ResidualNorm float64
}

func TestLeastSquaresRoute(t *testing.T) {
	client := apptest.Start(t).Client()
	for name, c := range map[string]struct {
		x    [][]float64
		y    []float64
		want solution
	}{
		"singular":       {[][]float64{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, []float64{1, 0, 0}, solution{[]float64{-23. / 36, -2. / 36, 19. / 36}, 2, 1 / math.Sqrt(6)}},
		"rank one, e₁":   {[][]float64{{0, 1, 2}, {0, 2, 4}}, []float64{1, 0}, solution{[]float64{0, 1. / 25, 2. / 25}, 1, 2 / math.Sqrt(5)}},
		"rank one, e₂":   {[][]float64{{0, 1, 2}, {0, 2, 4}}, []float64{0, 1}, solution{[]float64{0, 2. / 25, 4. / 25}, 1, 1 / math.Sqrt(5)}},
		"wide":           {[][]float64{{3, 2, 2}, {2, 3, -2}}, []float64{1, 0}, solution{[]float64{7. / 45, 2. / 45, 10. / 45}, 2, 0}},
		"a line":         {[][]float64{{1, 0}, {1, 1}, {1, 2}}, []float64{1, 3, 2}, solution{[]float64{1.5, 0.5}, 2, math.Sqrt(1.5)}},
		"the zero model": {[][]float64{{0}, {0}}, []float64{3, 4}, solution{[]float64{0}, 0, 5}},
	} {
		for _, scale := range []float64{1, 1e-20} {
			for _, row := range c.x {
				floats.Scale(scale, row)
			}
			var got solution
			client.PostJSON("/api/lstsq", map[string]any{"x": c.x, "y": c.y}).Want(http.StatusOK).JSON(&got)
			floats.Scale(scale, got.Beta)
			if !floats.EqualApprox(got.Beta, c.want.Beta, 1e-12) || got.Rank != c.want.Rank || math.Abs(got.ResidualNorm-c.want.ResidualNorm) > 1e-12 {
				t.Errorf("%s at scale %g: got %+v, want %+v", name, scale, got, c.want)
			}
		}
	}
}

func TestLeastSquaresRouteNamesTheFault(t *testing.T) {
	client := apptest.Start(t).Client()
	for body, want := range map[string]string{
		``:                                    "not a JSON object",
		`{"x": [[1]]}`:                        "missing",
		`{"x": [], "y": []}`:                  "empty",
		`{"x": [[]], "y": [1]}`:               "empty",
		`{"x": [1, 2], "y": [1, 2]}`:          "list of rows",
		`{"x": [[1, 2], [3]], "y": [1, 2]}`:   "Row 2 of x has length 1",
		`{"x": [[1, null]], "y": [1]}`:        "Row 1, column 2",
		`{"x": [[1], ["2"]], "y": [1, 2]}`:    "Row 2, column 1",
		`{"x": [[1], [2]], "y": [1, 1e999]}`:  "Entry 2 of y",
		`{"x": [[1], [2]], "y": [1, 2, 3]}`:   "Y has 3 entries",
		`{"x": [[1e-140]], "y": [1e200]}`:     "too large",
		`{"x": [[1]], "y": [1]} and the rest`: "not a JSON object",
	} {
		if got := client.Do(http.MethodPost, "/api/lstsq", []byte(body)).Want(http.StatusUnprocessableEntity).Message(); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestPCARoute(t *testing.T) {
	client := apptest.Start(t).Client()
	const root = math.Sqrt2 / 2
	for _, c := range []struct {
		table, query string
		component    []float64
		variance     float64
		note         string
	}{
		{"9,11\n10,10\n11,9", "", []float64{root, -root}, 2, ""},
		{"9,11\n10,10\n11,9", "?center=false&scale=false", []float64{root, root}, 300, ""},
		{"1 0.1 2\n2 0.1 4\n3 0.1 6", "?center=true&scale=true", []float64{root, 0, root}, 2, "column 2"},
	} {
		id := client.Upload([]byte(c.table))
		var got struct {
			Variance   []float64
			Components [][]float64
			Notes      []string
		}
		client.Get("/api/datasets/" + id + "/pca" + c.query).Want(http.StatusOK).JSON(&got)
		if len(got.Components) != 2 || !floats.EqualApprox(got.Components[0], c.component, 1e-12) || math.Abs(got.Variance[0]-c.variance) > 1e-10 {
			t.Errorf("%q%s: %+v", c.table, c.query, got)
		}
		page := client.Get("/lab/" + id + "/pca" + c.query).Want(http.StatusOK).Text(".study-remarks")
		if !strings.Contains(strings.Join(got.Notes, " "), c.note) || !strings.Contains(page, c.note) {
			t.Errorf("%q is not named in %q and %q", c.note, got.Notes, page)
		}
	}
	client.Get("/api/datasets/penguins/pca?center=perhaps").Want(http.StatusUnprocessableEntity)
	client.Get("/api/datasets/flag/pca").Want(http.StatusUnprocessableEntity)
	client.Get("/api/datasets/unknown/pca").Want(http.StatusNotFound)
}

func studyCSV(t *testing.T, r *apptest.Response) [][]string {
	t.Helper()
	records, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(r.Want(http.StatusOK).Body, []byte("\ufeff")))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return records
}

func TestFeaturesDownloadKeepsTextInert(t *testing.T) {
	client := apptest.Start(t).Client()
	id := client.Upload([]byte("=name,<b>a</b>,@b\n=1+1,9,11\n<i>x</i>,10,10\n=1+1,11,9\n"))
	page := client.Get("/lab/" + id + "/pca?n=1").Want(http.StatusOK)
	if page.Find(".study b, .study i").Length() > 0 || !strings.Contains(page.Text(".study svg"), "<i>x</i>") {
		t.Errorf("names became markup: %s", page.Text(".study"))
	}
	records := studyCSV(t, client.Get(page.Find("a[download]").AttrOr("href", "")))
	feature, _ := strconv.ParseFloat(records[1][1], 64)
	if !slices.Equal(records[0], []string{"'=name", "x1"}) || records[1][0] != "'=1+1" || math.Abs(feature+math.Sqrt2) > 1e-12 {
		t.Errorf("features: %q", records)
	}
	if terms := studyCSV(t, client.Get("/api/datasets/"+id+"/beta.csv?y=1")); terms[2][0] != "'@b" {
		t.Errorf("terms: %q", terms)
	}
}

// The data are y = 1 + x + … + x⁵ at x = 0…20, so the columns differ in length a millionfold.
func TestPolynomialFitAndItsCutoff(t *testing.T) {
	client := apptest.Start(t).Client()
	table := "y,x\n"
	for x := range 21 {
		table += fmt.Sprintln(1+x*(1+x*(1+x*(1+x*(1+x)))), ",", x)
	}
	id := client.Upload([]byte(table))
	page := client.Get("/lab/" + id + "/least-squares?degree=5").Want(http.StatusOK)
	records := studyCSV(t, client.Get(page.Find("a[download]").AttrOr("href", "")))
	for _, record := range records[1:] {
		if beta, _ := strconv.ParseFloat(record[1], 64); math.Abs(beta-1) > 1e-9 || len(records) != 7 {
			t.Errorf("β: %q", records)
		}
	}
	for query, rank := range map[string]string{"degree=5": "6", "degree=5&intercept=false": "5", "degree=5&cutoff=-1": "1", "degree=5&cutoff=-12": "6"} {
		if got := client.Get("/lab/" + id + "/least-squares?" + query).Text("[data-readout=rank]"); got != rank {
			t.Errorf("%s: rank %s, want %s", query, got, rank)
		}
	}
}

func TestStudiesKeepTheReadingOfTheTable(t *testing.T) {
	page := apptest.Start(t).Client().Get("/lab/penguins/least-squares?columns=5-6").Want(http.StatusOK)
	if page.Text("[data-readout=shape]") != "342×2" || page.Find("input[name=columns]").AttrOr("value", "") != "5-6" ||
		!strings.Contains(page.Find("a[download]").AttrOr("href", ""), "columns=5-6") {
		t.Errorf("page: %s", page.Text(".study"))
	}
}

func TestAnExactFitShowsNoRoundingAsResidual(t *testing.T) {
	client := apptest.Start(t).Client()
	for table, want := range map[string]string{"0.1,0.3\n0.2,0.5\n0.7,1.5": "0", "0,0\n1,1\n2,2.0000000006": "2.4495×10⁻¹⁰"} {
		got := client.Get("/lab/" + client.Upload([]byte(table)) + "/least-squares").Text("[data-readout=residual]")
		if got != want {
			t.Errorf("%q: the residual is %s, want %s", table, got, want)
		}
	}
}

func TestLoadingsOfAWideTableNameTheLeadingColumn(t *testing.T) {
	client := apptest.Start(t).Client()
	names := make([]string, 5000)
	for j := range names {
		names[j] = fmt.Sprint("gene", j)
	}
	row := func(spike string) string {
		return "\n" + strings.Repeat("1,", 3333) + spike + strings.Repeat(",1", len(names)-3334)
	}
	page := client.Get("/lab/" + client.Upload([]byte(strings.Join(names, ",")+row("0")+row("5"))) + "/pca").Want(http.StatusOK)
	loadings := page.Find(".study section").Eq(1)
	if first := loadings.Find("tbody tr").First().Text(); first != "gene33331" || !strings.Contains(loadings.Find("svg").Text(), "gene3333") {
		t.Errorf("the largest weight is %q", first)
	}
}

func TestStudiesOfAwkwardTables(t *testing.T) {
	client := apptest.Start(t).Client()
	wide := strings.Repeat("1,", 300) + "2\n" + strings.Repeat("3,", 300) + "1\n"
	for _, table := range []string{"0,0\n0,0", "5,5\n5,5", "1\n2\n4", "1,0\n0,1", "1e140,1\n-1e140,2\n0,5", "1e-140,0\n0,1e-140", wide} {
		id := client.Upload([]byte(table))
		for _, view := range []string{"/pca", "/pca?center=false&across=99&n=99", "/least-squares", "/least-squares?cutoff=-1&x=1"} {
			if page := client.Get("/lab/" + id + view).Want(http.StatusOK); page.Find("svg.plot").Length() < 3 || bytes.Contains(page.Body, []byte("NaN")) {
				t.Errorf("%.20q%s: %s", table, view, page.Text(".study"))
			}
		}
	}
	row := client.Upload([]byte("1,2,3"))
	if got := client.Get("/lab/" + row + "/pca").Want(http.StatusUnprocessableEntity).Text("#error-message"); !strings.Contains(got, "two rows") {
		t.Errorf("one row: %q", got)
	}
}
