package ingest

// orientation is an EXIF orientation: what must be done to the stored pixels to stand them upright.
// Values outside 2…8 leave them alone.
type orientation uint32

const (
	mirrorLeftRight orientation = iota + 2
	halfTurn
	mirrorTopBottom
	mirrorDiagonal
	turnClockwise
	mirrorAntidiagonal
	turnAnticlockwise
)

func (o orientation) changesPicture() bool { return o >= mirrorLeftRight && o <= turnAnticlockwise }
func (o orientation) swapsSides() bool     { return o >= mirrorDiagonal && o <= turnAnticlockwise }

func (o orientation) apply(p *Picture) *Picture {
	if !o.changesPicture() {
		return p
	}
	// The upright pixel (x, y) is the stored sample corner + x·across + y·down.
	corner, across, down := 0, 1, p.Width
	if o == mirrorLeftRight || o == halfTurn || o == mirrorAntidiagonal || o == turnAnticlockwise {
		corner, across = p.Width-1, -1
	}
	if o == mirrorTopBottom || o == halfTurn || o == mirrorAntidiagonal || o == turnClockwise {
		corner, down = corner+(p.Height-1)*p.Width, -p.Width
	}
	upright := &Picture{Width: p.Width, Height: p.Height}
	if o.swapsSides() {
		upright.Width, upright.Height, across, down = p.Height, p.Width, down, across
	}
	for _, stored := range p.Planes {
		samples := make([]uint8, len(stored))
		for y := range upright.Height {
			row, start := samples[y*upright.Width:][:upright.Width], corner+y*down
			for x := range row {
				row[x] = stored[start+x*across]
			}
		}
		upright.Planes = append(upright.Planes, samples)
	}
	return upright
}
