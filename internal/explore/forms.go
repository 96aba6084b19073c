package explore

import (
	"context"
	"fmt"
	"strconv"

	"svdlab/internal/format"
)

// The drawing of the three forms, in pixels.
const (
	mostSquares = 12
	squareSide  = 10
	blockGap    = 30
	// BlocksHeight holds the tallest block and two lines of labels, so the drawing keeps its height.
	BlocksHeight = mostSquares*squareSide + 32
)

// Rect is a rectangle of whole squares, in pixels.
type Rect struct{ X, Y, Width, Height int }

// Block is one matrix, drawn to scale.
type Block struct {
	Rect
	Hue      string // "u", "sigma", "v" or ""
	Name     string
	Sub, Sup string // scripts on the name
	Shape    string
	Sign     string // what stands before it in the equation
	Used     []Rect // the entries that take part in the product; the others are zero, or meet a zero
}

// Form is one of the three forms of the SVD, with its costs.
type Form struct {
	Name        string
	Blocks      []Block
	Stored      int
	Share       float64 // of the Nn numbers in X
	Work        int     // the leading term of the time, without its constant
	StoredTeX   string
	WorkTeX     string
	Description string
}

// FormsView sets the three forms above one another.
type FormsView struct {
	Rows, Cols, Rank, Kept Slider
	Scale                  Choice
	Unit                   int // the rows or columns that one square stands for
	Forms                  []Form
	Width                  int // of each form's drawing
}

// Forms shows how N, n, r and ℓ shape the full, reduced and truncated SVD.
func Forms(_ context.Context, in *Input) (*FormsView, error) {
	v := &FormsView{Rows: in.Int("N", 1, mostSquares, 10), Cols: in.Int("n", 1, mostSquares, 5)}
	rows, cols := v.Rows.Int(), v.Cols.Int()
	k := min(rows, cols)
	v.Rank, v.Kept = in.Int("r", 0, k, 4), in.Int("rank", 1, k, 2)
	v.Scale = in.Choice("scale", Option{"1", "1"}, Option{"1000", "1000"})
	if err := in.Done(); err != nil {
		return nil, err
	}
	v.Unit, _ = strconv.Atoi(v.Scale.Value)
	bigN, n, bigK, l := v.Unit*rows, v.Unit*cols, v.Unit*k, v.Unit*v.Kept.Int()
	v.Forms = []Form{
		{Name: "Full", Blocks: v.blocks(rows, cols, ""), Stored: bigN*bigN + bigK + n*n, StoredTeX: "N^2+k+n^2", Work: bigN * n * max(bigN, n), WorkTeX: `Nn\max(N,n)`},
		{Name: "Reduced", Blocks: v.blocks(k, k, ""), Stored: bigK * (bigN + n + 1), StoredTeX: "k(N+n+1)", Work: bigN * n * bigK, WorkTeX: "Nnk"},
		{Name: "Truncated", Blocks: v.blocks(v.Kept.Int(), v.Kept.Int(), "ℓ"), Stored: l * (bigN + n + 1), StoredTeX: `\ell(N+n+1)`, Work: bigN * n * bigK, WorkTeX: "Nnk"},
	}
	for i := range v.Forms {
		f := &v.Forms[i]
		f.Share = float64(f.Stored) / float64(bigN*n)
		f.Description = f.Name + " SVD: U is " + f.Blocks[1].Shape + ", Σ is " + f.Blocks[2].Shape + " and V transposed is " + f.Blocks[3].Shape + "."
	}
	return v, nil
}

// blocks lays out X = UΣVᵀ for a Σ of the given shape. Each factor has the place that it has in the full form.
func (v *FormsView) blocks(sigmaRows, sigmaCols int, subscript string) []Block {
	rows, cols := v.Rows.Int(), v.Cols.Int()
	used := min(v.Rank.Int(), sigmaRows, sigmaCols)
	const narrowest = 5 // squares, so that the labels of thin blocks stay apart
	left := 1
	place := func(hue, name string, height, width, room int) Block {
		b := Block{Rect: Rect{left, 1, width * squareSide, height * squareSide}, Hue: hue, Name: name, Shape: format.Shape(height*v.Unit, width*v.Unit)}
		left += max(room, narrowest)*squareSide + blockGap
		return b
	}
	x := place("", "X", rows, cols, cols)
	u := place("u", "U", rows, sigmaRows, rows)
	sigma := place("sigma", "Σ", sigmaRows, sigmaCols, cols)
	vt := place("v", "V", sigmaCols, cols, cols)
	v.Width = left - blockGap/2
	u.Sub, sigma.Sub, vt.Sub, vt.Sup = subscript, subscript, subscript, "⊤"
	u.Sign = "="
	if used < v.Rank.Int() {
		u.Sign = "≈"
	}
	x.Used = []Rect{x.Rect}
	u.Used = []Rect{{u.X, u.Y, used * squareSide, u.Height}}
	vt.Used = []Rect{{vt.X, vt.Y, vt.Width, used * squareSide}}
	for i := range used {
		sigma.Used = append(sigma.Used, Rect{sigma.X + i*squareSide, sigma.Y + i*squareSide, squareSide, squareSide})
	}
	return []Block{x, u, sigma, vt}
}

// Grid returns the lines between a rectangle's squares, as an SVG path.
func (r Rect) Grid() string {
	var path []byte
	for x := squareSide; x < r.Width; x += squareSide {
		path = fmt.Appendf(path, "M%d %dv%d", r.X+x, r.Y, r.Height)
	}
	for y := squareSide; y < r.Height; y += squareSide {
		path = fmt.Appendf(path, "M%d %dh%d", r.X, r.Y+y, r.Width)
	}
	return string(path)
}
