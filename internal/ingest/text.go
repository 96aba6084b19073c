package ingest

import (
	"bytes"
	"context"
	"encoding/csv"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/problem"
)

// ParseMatrix reads a typed or pasted matrix.
func ParseMatrix(text string) (*mat.Dense, error) {
	rows := strings.NewReplacer("],", "\n", ";", "\n", "[", "", "]", "", ",", " ").Replace(text)
	var lines []string
	for line := range strings.Lines(rows) {
		lines = append(lines, strings.Join(strings.Fields(line), ","))
	}
	doc, err := readText(context.Background(), []byte(strings.Join(lines, "\n")))
	if err != nil {
		return nil, err
	}
	data, err := doc.Select(Choices{Header: Off})
	if err != nil {
		return nil, err
	}
	return data.Channels[0].X, nil
}

func readText(_ context.Context, data []byte) (*Document, error) {
	records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || len(records) == 0 {
		return nil, problem.New(problem.Invalid, "This is not a table of comma-separated numbers.")
	}
	t := Table{Rows: len(records), Cols: len(records[0]), FirstRow: records[0]}
	for i, record := range records {
		for _, cell := range record {
			v, err := strconv.ParseFloat(cell, 64)
			if err != nil || math.IsNaN(v-v) {
				v = math.NaN()
				t.HasHeader = t.HasHeader || i == 0
				if cell != "" {
					t.Texts = append(t.Texts, Text{len(t.Values), cell})
				}
			}
			t.Values = append(t.Values, v)
		}
	}
	return &Document{Format: "comma-separated text", Tables: []Table{t}}, nil
}
