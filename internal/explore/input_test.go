package explore

import (
	"context"
	"errors"
	"strings"
	"testing"
)

func inputFor(t testing.TB, query string) *Input {
	t.Helper()
	values, err := ParseState(query)
	if err != nil {
		t.Fatal(err)
	}
	return NewInput(values)
}

// viewOf draws a figure that needs no lab.
func viewOf[T any](t testing.TB, figure func(context.Context, *Input) (T, error), query string) T {
	t.Helper()
	view, err := figure(t.Context(), inputFor(t, query))
	if err != nil {
		t.Fatalf("%s: %v", query, err)
	}
	return view
}

func TestStateIsShortestAndGivesTheSameFigure(t *testing.T) {
	for query, want := range map[string]string{
		"":                        "",
		"stage=0&x=1,0;1.5,1&a=b": "",
		"stage=0.3001":            "stage=0.3",
		"stage=99":                "stage=3",
		"x=1/3,1%2B1;sqrt(2),-4":  "x=1/3,1%2B1%3Bsqrt%282%29,-4",
		"x.cols=2&x.cell=1&x.cell=2&x.cell=3&x.cell=4": "x=1,2%3B3,4",
	} {
		for _, query := range []string{query, want} {
			in := inputFor(t, query)
			if _, err := Circle(t.Context(), in); err != nil || in.State() != want {
				t.Errorf("%q gives the state %q, %v; want %q", query, in.State(), err, want)
			}
		}
	}
}

func TestBadValuesNameTheirField(t *testing.T) {
	for query, want := range map[string]string{
		"stage=soon":    "stage",
		"stage=NaN":     "stage",
		"x=1,2;3":       "x",
		"x=1,2,3;4,5,6": "x",
		"x.cols=2":      "x",
		"x=1,2;three,4": "x.2.1",
		"x=1,;3,4":      "x.1.2",
		"x=1,2;3,1/0":   "x.2.2",
		"x=1e300,2;3,4": "x.1.1",
		"x.cols=2&x.cell=1,5&x.cell=2&x.cell=3&x.cell=4": "x.1.1",
	} {
		_, err := Circle(t.Context(), inputFor(t, query))
		if mistake, ok := errors.AsType[*FieldError](err); !ok || mistake.Field != want {
			t.Errorf("%q: got %#v, want a mistake in %s", query, err, want)
		}
	}
}

func TestCheckIsStrictAndComputesNothing(t *testing.T) {
	for query, want := range map[string]string{
		"rank=3&image=coffee": "",
		"rnak=3":              `unknown parameter "rnak"; the figure takes image, rank`,
		"rank=900":            "from 1 to 60",
		"image=cofee":         `no sample picture named "cofee"`,
	} {
		err := Check(inputFor(t, query).values, func(in *Input) error {
			_, err := Layers(t.Context(), in) // with no lab, any real work would panic
			return err
		})
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", query, err, want)
		}
	}
}
