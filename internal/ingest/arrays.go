package ingest

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"svdlab/internal/problem"
)

// maxArrays bounds the time spent on a file's headers.
const maxArrays = 2000

// arrayFormat is a kind of file that holds arrays of numbers, known by its first bytes.
type arrayFormat struct {
	name    string
	matches func(data []byte) bool
	// list reads the headers alone: it is quick, and allocates nothing in proportion to the entries.
	list func(data []byte) ([]array, error)
}

var arrayFormats = []arrayFormat{
	{"NumPy .npy", isNPY, listNPY},
	{"NumPy .npz", isNPZ, listNPZ},
	{"Matrix Market", isMatrixMarket, listMatrixMarket},
	{"MATLAB", isMAT5, listMAT5},
	{"MATLAB version 4", isMAT4, listMAT4},
	{"HDF5", isHDF5, refuseHDF5},
}

// array is one variable of a file, as its header describes it.
type array struct {
	name    string
	shape   []int64
	refusal error // why it cannot be opened, when the header shows that
	notes   []string
	// fill sets the entries of a table of zeros, which has the array's shape.
	fill func(t *Table) error
}

// arrayFormatOf returns the format that data is in, or nil when it is none of them.
func arrayFormatOf(data []byte) *arrayFormat {
	for i := range arrayFormats {
		if arrayFormats[i].matches(data) {
			return &arrayFormats[i]
		}
	}
	return nil
}

func (f *arrayFormat) read(ctx context.Context, data []byte) (*Document, error) {
	arrays, err := f.plan(data)
	if err != nil {
		return nil, f.explain(err)
	}
	doc := &Document{Format: "a " + f.name + " file"}
	var refused []Table
	var likeliest *array // of those refused
	for i := range arrays {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		a := &arrays[i]
		if table, err := a.load(); err == nil {
			doc.Tables = append(doc.Tables, table)
		} else {
			a.refusal = a.named(f.explain(err))
			refused = append(refused, Table{Name: a.name, Problem: a.refusal.Error()})
			if likeliest == nil || a.entries() > likeliest.entries() {
				likeliest = a
			}
		}
	}
	// A scalar or a vector saved beside the real data is no stand-in for it.
	if likeliest != nil && (len(doc.Tables) == 0 ||
		min(doc.Tables[0].Rows, doc.Tables[0].Cols) == 1 && likeliest.entries() > float64(len(doc.Tables[0].Values))) {
		return nil, likeliest.refusal
	}
	doc.Tables, doc.Notes = append(doc.Tables, refused...), refusalNotes(refused)
	return doc, nil
}

// refusalNotes give the reasons for the first few arrays that cannot be opened, and the names of the rest.
func refusalNotes(refused []Table) (notes []string) {
	const explained = 3
	for i, table := range refused {
		if rest := refused[i:]; i == explained {
			return append(notes, "Nor can these be opened: "+list(len(rest), func(i int) string { return quote(rest[i].Name) })+".")
		}
		notes = append(notes, table.Problem)
	}
	return notes
}

// plan lists the arrays with the likeliest first, and refuses those past the limits.
func (f *arrayFormat) plan(data []byte) ([]array, error) {
	arrays, err := f.list(data)
	switch {
	case err != nil:
		return nil, err
	case len(arrays) == 0:
		return nil, problem.New(problem.Invalid, "This %s file holds no arrays. Save a matrix in it and try again.", f.name)
	case len(arrays) > maxArrays:
		return nil, problem.New(problem.TooLarge, "This file holds more than the limit of 2,000 arrays. Save the matrix in a file of its own.")
	}
	slices.SortStableFunc(arrays, func(a, b array) int {
		return cmp.Or(cmp.Compare(b.longSides(), a.longSides()), cmp.Compare(b.entries(), a.entries()))
	})
	total, taken := 0.0, map[string]int{}
	for i := range arrays {
		a := &arrays[i]
		a.name = strings.ToValidUTF8(a.name, "?")
		for taken[a.name]++; taken[a.name] > 1; taken[a.name]++ {
			a.name = fmt.Sprintf("%s (%d)", a.name, taken[a.name])
		}
		if a.refusal == nil {
			a.refusal = checkShape(a.size())
		}
		if a.refusal == nil && total+a.entries() > MaxEntries {
			a.refusal = problem.New(problem.TooLarge, "With it, the file’s arrays pass the limit of 10 million entries. Save it in a file of its own.")
		}
		if a.refusal == nil {
			total += a.entries()
		}
	}
	return arrays, nil
}

// memoryNeeded estimates the peak of read.
func (f *arrayFormat) memoryNeeded(data []byte) (total int64) {
	const perEntry = 32 // the table, and a sparse matrix's values with their two indices
	arrays, _ := f.plan(data)
	for _, a := range arrays {
		if a.refusal == nil {
			total += perEntry * int64(a.entries())
		}
	}
	return total
}

// explain gives words for users to an error of reading or unpacking.
func (f *arrayFormat) explain(err error) error {
	if problem.KindOf(err) != 0 {
		return err
	}
	return problem.New(problem.Invalid, "This %s file is damaged or cut short. Save it again.", f.name)
}

func (a *array) load() (Table, error) {
	if a.refusal != nil {
		return Table{}, a.refusal
	}
	rows, cols := a.size()
	table := Table{Name: a.name, Rows: int(rows), Cols: int(cols), Values: make([]float64, rows*cols), Notes: a.notes}
	if err := a.fill(&table); err != nil {
		return Table{}, err
	}
	return table, checkFinite(&table)
}

// named says which array a problem is about.
func (a *array) named(err error) error {
	if a.name == "" {
		return err
	}
	return problem.New(problem.KindOf(err), "%s cannot be opened. %v", quote(a.name), err)
}

// size takes a vector for a column, and a scalar for a 1 × 1 matrix.
func (a *array) size() (rows, cols int64) {
	shape := slices.Concat(a.shape, []int64{1, 1})
	return shape[0], shape[1]
}

// entries is a float, which no header can overflow.
func (a *array) entries() float64 {
	product := 1.0
	for _, n := range a.shape {
		product = min(product*float64(n), math.MaxInt64)
	}
	return product
}

// longSides is 2 for a proper matrix, 1 for a vector and 0 for a scalar.
func (a *array) longSides() int64 {
	rows, cols := a.size()
	return min(rows/2, 1) + min(cols/2, 1)
}

func refuseComplex(parts string) error {
	return problem.New(problem.Invalid, "The matrix is complex, and the lab works with real numbers. Save %s instead.", parts)
}

func refuseDimensions(shape []int64, slice string) error {
	var sides []string
	for _, n := range shape[:min(len(shape), 8)] {
		sides = append(sides, strconv.FormatInt(n, 10))
	}
	return problem.New(problem.Invalid, "The array has %d dimensions (%s), and a matrix has 2. Save one slice, such as %s, or reshape it.",
		len(shape), strings.Join(sides, " × "), slice)
}
