package ingest

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/problem"
)

// cornerSize is how many rows and columns of a matrix the panel shows.
const cornerSize = 5

// Select returns what the document holds under the given choices. Switches that do not apply are ignored.
func (d *Document) Select(c Choices) (*Data, error) {
	var data *Data
	var err error
	if d.Picture != nil {
		data = d.Picture.data(c)
	} else {
		data, err = d.selectTable(c)
	}
	if err != nil {
		return nil, err
	}
	data.Notes = slices.Concat([]string{}, d.Notes, data.Notes)
	if d.Format != "" {
		data.Reading.Decisions = []string{"Read as " + d.Format + "."}
	}
	data.Reading.Decisions = append(data.Reading.Decisions, data.Notes...)
	data.Reading.Choices = c
	x := data.Channels[0].X
	rows, cols := x.Dims()
	for i := range min(rows, cornerSize) {
		data.Reading.Corner = append(data.Reading.Corner, slices.Clone(x.RawRowView(i)[:min(cols, cornerSize)]))
	}
	return data, nil
}

func (d *Document) selectTable(c Choices) (*Data, error) {
	chosen := slices.IndexFunc(d.Tables, func(t Table) bool { return c.Table == "" || t.Name == c.Table })
	if chosen < 0 {
		return nil, problem.New(problem.Invalid, "The file has no sheet or array called %s.", quote(c.Table))
	}
	table := &d.Tables[chosen]
	data, err := table.data(c)
	if err != nil {
		return nil, err
	}
	if len(d.Tables) > 1 {
		for i, t := range d.Tables {
			data.Reading.Tables = append(data.Reading.Tables, TableInfo{t.Name, t.Rows, t.Cols, i == chosen, t.Problem})
		}
		data.Notes = slices.Insert(data.Notes, 0, fmt.Sprintf("Opened %s, one of the file’s %d sheets or arrays.", quote(table.Name), len(d.Tables)))
	}
	data.Reading.CanTranspose = true
	if c.Transpose {
		data.Channels[0].X = mat.DenseCopyOf(data.Channels[0].X.T())
		data.RowNames, data.ColumnNames, data.Labels = data.ColumnNames, data.RowNames, nil
		data.Notes = append(data.Notes, "Transposed, so the file’s rows are the columns.")
	}
	return data, nil
}
