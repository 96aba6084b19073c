package lab

import (
	"bytes"
	"context"
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/ingest"
	"svdlab/internal/problem"
)

// SolveJSON solves the least-squares problem {"x": [[…]], "y": […]} that waits in a spool.
func (l *Lab) SolveJSON(ctx context.Context, body *Spool) (fit *compute.Fit, err error) {
	const peakOverText = 24 // a number can be two bytes of text, and is held several times as float64
	err = l.Work(ctx, peakOverText*body.size, func() error {
		text, err := body.bytes()
		if err != nil {
			return err
		}
		x, y, err := parseSystem(text)
		if err != nil {
			return err
		}
		fit, err = compute.LeastSquares(ctx, x, y, 0)
		return err
	})
	return fit, err
}

// jsonNumber is NaN for anything but a finite number. A plain float64 would take null for 0.
type jsonNumber float64

func (n *jsonNumber) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil {
		value = math.NaN()
	}
	*n = jsonNumber(value)
	return nil
}

func notNumber(n jsonNumber) bool { return math.IsNaN(float64(n)) }

func parseSystem(text []byte) (*mat.Dense, []float64, error) {
	invalid := func(format string, args ...any) (*mat.Dense, []float64, error) {
		return nil, nil, problem.New(problem.Invalid, format, args...)
	}
	const form = `Send {"x": [[1, 0], [1, 1]], "y": [2, 3]}: X as a list of rows, and one entry of Y for each row.`
	var fields struct{ X, Y json.RawMessage }
	if err := json.Unmarshal(text, &fields); err != nil {
		return invalid("The body is not a JSON object. " + form)
	}
	// Counting commas finds an oversized matrix before its memory is taken.
	if max(bytes.Count(fields.X, []byte(",")), bytes.Count(fields.Y, []byte(","))) >= ingest.MaxEntries {
		return nil, nil, problem.New(problem.TooLarge, "The system is past the limit of 10 million entries. Keep fewer rows or columns.")
	}
	var rows [][]jsonNumber
	var entries []jsonNumber
	if json.Unmarshal(fields.X, &rows) != nil || json.Unmarshal(fields.Y, &entries) != nil || len(rows) == 0 {
		return invalid("The field x or y is missing, empty or of the wrong form. " + form)
	}
	if err := ingest.CheckShape(len(rows), len(rows[0])); err != nil {
		return nil, nil, err
	}
	x, y := mat.NewDense(len(rows), len(rows[0]), nil), make([]float64, len(entries))
	for i, row := range rows {
		if len(row) != len(rows[0]) {
			return invalid("Row %d of x has length %d, but row 1 has length %d.", i+1, len(row), len(rows[0]))
		}
		if j := slices.IndexFunc(row, notNumber); j >= 0 {
			return invalid("Row %d, column %d of x is not a finite number.", i+1, j+1)
		}
		for j, entry := range row {
			x.Set(i, j, float64(entry))
		}
	}
	for i, entry := range entries {
		if notNumber(entry) {
			return invalid("Entry %d of y is not a finite number.", i+1)
		}
		y[i] = float64(entry)
	}
	return x, y, nil
}
