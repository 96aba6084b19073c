package ingest

import (
	"fmt"

	"gonum.org/v1/gonum/mat"
)

// workingSides are the longer sides on offer, below a picture's own.
var workingSides = []int{2048, 1536, 1024, 768, 512, 256, 128, 64}

// data applies the choices that concern a picture.
func (p *Picture) data(c Choices) *Data {
	data := &Data{IsImage: true}
	data.Reading.CanGrey = len(p.Planes) == 3
	longer := max(p.Width, p.Height)
	data.Reading.Sides = []int{longer}
	for _, side := range workingSides {
		if side < longer {
			data.Reading.Sides = append(data.Reading.Sides, side)
		}
	}
	if c.Grey && data.Reading.CanGrey {
		p = p.Grey()
		data.Notes = append(data.Notes, "Turned to grey, as 0.299 red + 0.587 green + 0.114 blue.")
	}
	if small := p.Resized(c.Side); small != p {
		p = small
		data.Notes = append(data.Notes, fmt.Sprintf("Scaled down to %d × %d pixels, as chosen.", p.Width, p.Height))
	}
	names := []string{"red", "green", "blue"}
	if len(p.Planes) == 1 {
		names = []string{"grey"}
	}
	for i, plane := range p.Planes {
		values := make([]float64, len(plane))
		for j, sample := range plane {
			values[j] = float64(sample)
		}
		data.Channels = append(data.Channels, Channel{names[i], mat.NewDense(p.Height, p.Width, values)})
	}
	return data
}
