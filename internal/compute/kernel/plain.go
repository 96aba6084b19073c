package kernel

func tilePlain(a []float64, aStride int, b, c []float64, cStride int, add bool) {
	for i := range TileRows {
		var s0, s1, s2, s3, s4, s5, s6, s7 float64 // named, so that they stay in registers
		for l, weight := range a[i*aStride:][:len(b)/TileCols] {
			row := (*[TileCols]float64)(b[l*TileCols:])
			s0, s1, s2, s3 = s0+weight*row[0], s1+weight*row[1], s2+weight*row[2], s3+weight*row[3]
			s4, s5, s6, s7 = s4+weight*row[4], s5+weight*row[5], s6+weight*row[6], s7+weight*row[7]
		}
		for j, sum := range [TileCols]float64{s0, s1, s2, s3, s4, s5, s6, s7} {
			if add {
				sum += c[i*cStride+j]
			}
			c[i*cStride+j] = sum
		}
	}
}

func peelPlain(a []float64, aStride int, b, c []float64, cStride int, squares []float64) {
	for i := range TileRows {
		rest := (*[TileCols]float64)(c[i*cStride:])
		for l, weight := range a[i*aStride:][:len(b)/TileCols] {
			sum := 0.0
			for j, entry := range (*[TileCols]float64)(b[l*TileCols:]) {
				rest[j] -= weight * entry
				sum += rest[j] * rest[j]
			}
			squares[l*Lanes] += sum
		}
	}
}

func sweepPlain(a []float64, stride int, v, w, x, y []float64) {
	first := len(y) - Lanes
	var dots [Lanes]float64
	for r := range Lanes {
		row, dot := a[r*stride:][:len(y)], 0.0
		vr, wr, xr := v[first+r], w[first+r], x[first+r]
		for j := range row {
			entry := row[j] - vr*w[j] - wr*v[j]
			row[j] = entry
			dot += entry * x[j]
			y[j] += entry * xr
		}
		dots[r] = dot
	}
	copy(y[first:], dots[:])
}

func polesPlain(d, z []float64, origin, offset float64) (sum, slope float64) {
	for i, pole := range d {
		ratio := z[i] / ((pole - origin) - offset)
		sum += ratio * z[i]
		slope += ratio * ratio
	}
	return sum, slope
}
