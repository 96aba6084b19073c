package figure

import (
	"image/color"
	"io"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"

	"svdlab/internal/problem"
)

// Export writes the plot on white, as a file that needs no stylesheet or font. The format is "svg", "png" or "pdf".
func (p Plot) Export(w io.Writer, format string) error {
	width, height := p.size()
	size := vg.Point{X: vg.Length(width), Y: vg.Length(height)}
	var canvas vg.CanvasWriterTo
	switch format {
	case "svg":
		canvas = vgsvg.New(size.X, size.Y)
	case "png":
		canvas = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(size.X, size.Y), vgimg.UseDPI(216))}
	case "pdf":
		canvas = vgpdf.New(size.X, size.Y)
	default:
		return problem.New(problem.NotFound, "A plot can be saved as svg, png or pdf, but not as %q.", format)
	}
	canvas.SetColor(color.White)
	canvas.Fill(vg.Rectangle{Max: size}.Path())
	p.paintOn(canvas)
	_, err := canvas.WriteTo(w)
	return err
}
