package figure

import (
	"fmt"
	"math"
	"strconv"
)

// Table holds a plot's numbers as text, for those who cannot see the plot or want the values.
type Table struct {
	Head []string
	Rows [][]string
	Note string // says which rows are left out, if any
}

// Tabulate makes a table of columns of one length. Of a long one it keeps the first rows,
// where a spectrum matters most, and an even spread of the others.
func Tabulate(head []string, columns ...[]float64) Table {
	const leading, spread = 10, 14
	table := Table{Head: head}
	n := len(columns[0])
	for shown := range min(n, leading+spread) {
		i := shown
		if n > leading+spread && shown >= leading {
			i = leading - 1 + (shown-leading+1)*(n-leading)/spread
		}
		row := make([]string, len(columns))
		for j, column := range columns {
			row[j] = tableCell(column[i])
		}
		table.Rows = append(table.Rows, row)
	}
	if len(table.Rows) < n {
		table.Note = fmt.Sprintf("%d of the %d rows are shown.", len(table.Rows), n)
	}
	return table
}

func tableCell(v float64) string {
	if v == math.Trunc(v) && math.Abs(v) < 1e9 {
		return trueMinus(strconv.Itoa(int(v)))
	}
	return trueMinus(strconv.FormatFloat(v, 'g', 5, 64))
}
