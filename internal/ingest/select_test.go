package ingest

import (
	"context"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/problem"
)

const birds = "Birds\n,kind,wing,mass\n1,tern,10,0.5\n2,gull,NA,2\n3,tern,30,4\n"

func TestNamesAndLabelsFollowTheRowsThatStay(t *testing.T) {
	data, err := selectText(birds, Choices{})
	if err != nil {
		t.Fatal(err)
	}
	want := []Column{{1, "column 1", true, false}, {2, "kind", false, false}, {3, "wing", true, true}, {4, "mass", true, true}}
	if !slices.Equal(data.RowNames, []string{"1", "3"}) || !reflect.DeepEqual(data.Labels, []Label{{"kind", []string{"tern", "tern"}}}) ||
		!slices.Equal(data.Reading.Columns, want) || !reflect.DeepEqual(data.Reading.Corner, [][]float64{{10, 0.5}, {30, 4}}) ||
		data.Reading.Decisions[0] != "Read as comma-separated text." || !data.Reading.Header || data.Reading.CanHeader {
		t.Errorf("got %+v", data)
	}
}

func TestSwitches(t *testing.T) {
	for _, c := range []struct{ text, query, want, names string }{
		{birds, "columns=4", "0.5; 2; 4", "mass"},
		{birds, "columns=4&columns=1", "1 0.5; 2 2; 3 4", "column 1|mass"},
		{birds, "transpose=1", "10 30; 0.5 4", "1|3"},
		{"10,20.50\n1,2", "header=1", "1 2", "10|20.50"},
		{"2019,2020\n1,2", "header=0", "2019 2020; 1 2", ""},
		{"[1 2 3; 4 5 6]", "columns=2-3&transpose=1&grey=1&side=2", "2 5; 3 6", ""},
	} {
		query, _ := url.ParseQuery(c.query)
		choices, err := ParseChoices(query)
		if err != nil {
			t.Fatal(err)
		}
		data, err := selectText(c.text, choices)
		if err != nil || spelled(data.Channels[0].X) != c.want || strings.Join(data.ColumnNames, "|") != c.names {
			t.Errorf("%q with %s: got %+v, %v", c.text, c.query, data, err)
		}
	}
}

func TestImpossibleChoicesAreRefused(t *testing.T) {
	for _, text := range []string{"columns=9", "columns=2", "columns=0", "columns=3-1", "table=other", "header=maybe", "side=-1"} {
		query, _ := url.ParseQuery(text)
		choices, err := ParseChoices(query)
		if err == nil {
			_, err = selectText(birds, choices)
		}
		if problem.KindOf(err) != problem.Invalid {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestEqualChoicesEncodeAlike(t *testing.T) {
	query, _ := url.ParseQuery("columns=5&columns=2,1&columns=2-3&header=off&transpose=0&grey=on&side=64&table=A+b")
	choices, err := ParseChoices(query)
	if got := choices.Values().Encode(); err != nil || got != "columns=1-3%2C5&grey=1&header=0&side=64&table=A+b" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestFromMatrix(t *testing.T) {
	doc, err := FromMatrix(mat.NewDense(2, 3, []float64{1, 2, 3, 4, 5, 6}).Slice(0, 2, 1, 3))
	if err != nil {
		t.Fatal(err)
	}
	if data, err := doc.Select(Choices{}); err != nil || spelled(data.Channels[0].X) != "2 3; 5 6" {
		t.Errorf("got %+v, %v", data, err)
	}
}

// Users' databases hold documents like these files. They must never be written again.
func TestTheFirstStoredFormOpens(t *testing.T) {
	open := func(name string) *Data {
		stored, err := os.ReadFile("testdata/stored/" + name)
		if err != nil {
			t.Fatal(err)
		}
		var doc Document
		for cut := range stored {
			if doc.UnmarshalBinary(stored[:cut]) == nil {
				t.Fatalf("%s opens when cut to %d bytes", name, cut)
			}
		}
		if err := doc.UnmarshalBinary(stored); err != nil {
			t.Fatal(err)
		}
		data, err := doc.Select(Choices{})
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	table := open("v1-tables.bin")
	if spelled(table.Channels[0].X) != "10 0.5; 30 4" || table.Labels[0].Values[1] != "tern" || table.ColumnNames[1] != "mass" ||
		table.Reading.Tables[1].Problem != "It is complex." || !strings.Contains(strings.Join(table.Notes, " "), "values: line 4") {
		t.Errorf("got %+v", table)
	}
	picture := open("v1-picture.bin")
	if !picture.IsImage || spelled(picture.Channels[2].X) != "5 255" || picture.Notes[0] != "Turned upright." {
		t.Errorf("got %+v", picture)
	}
}

func FuzzStored(f *testing.F) {
	doc, err := Read(context.Background(), []byte(birds), 0)
	if err != nil {
		f.Fatal(err)
	}
	for _, doc := range []*Document{doc, {Picture: &Picture{Width: 2, Height: 1, Planes: [][]uint8{{1, 2}}}}} {
		stored, _ := doc.MarshalBinary()
		f.Add(stored)
	}
	f.Fuzz(func(t *testing.T, stored []byte) {
		var doc Document
		if doc.UnmarshalBinary(stored) != nil {
			return
		}
		if _, err := doc.Select(Choices{}); err != nil && problem.KindOf(err) == 0 {
			t.Fatal(err)
		}
	})
}
