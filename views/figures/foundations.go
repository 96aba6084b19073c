package figures

import (
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/explore"
	"svdlab/internal/format"
	"svdlab/views"
)

// foundations are the figures of lessons 1 to 4.
var foundations = []*Figure{
	define("stretch", "The most stretched direction", `Drag the tip of the unit vector $\v$. Its partner $w$ stays at right angles to it.`, explore.Stretch, stretch),
	define("circle", "Turn, stretch, turn", "The two dots are the columns of $X$. Drag them, or type entries.", explore.Circle, circle),
	define("forms", "Three forms of the SVD", "Drawn to scale. Faint entries are zero, or are multiplied by zero.", explore.Forms, forms),
	define("factors", "The factors, in numbers", "Edit the matrix and switch forms. Grey entries never reach the product.", explore.Factors, factors),
	define("outer-product", "A column times a row", "Edit the column $a$ and the row $b^\\top$.", explore.Outer, outer),
	define("layers", "A picture, layer by layer", "Red adds light and blue takes it away. Each layer is shown at full contrast, however faint it is.", explore.Layers, layers),
	define("cost", "Where low rank stops paying", "Raise the rank until the lines cross.", explore.Cost, cost),
	define("tail-sum", "The error is the tail", `The figure builds a $6\times5$ matrix with your singular values, truncates it, and measures what was lost.`, explore.Tail, tail),
	define("beat-it", "Try to beat it", "Drag $a$ to turn the line, and slide the three dots along it.", explore.Beat, beat),
	define("rivals", "Rivals of the same rank", "Errors are relative, in the Frobenius norm. The thin grey curves are the other three rivals.", explore.Rivals, rivals),
}

// typeset prepares a computed matrix for views.Matrix.
func typeset(name, hue string, x mat.Matrix) views.Typeset {
	return views.Typeset{Name: name, Hue: hue, Entries: format.Entries(x, 3)}
}
