package ingest

import (
	"encoding/binary"
	"math"
	"runtime"
	"sync"
)

// plane is a view of one channel of an image.
type plane struct {
	samples               []uint8
	stride, width, height int
	// spanX and spanY are the picture's size measured in this plane's samples. They are fractions
	// for subsampled chroma whose last sample overhangs the picture.
	spanX, spanY float64
}

// newPlane views height rows of width samples each.
func newPlane(samples []uint8, width, height int) plane {
	return plane{samples, width, width, height, float64(width), float64(height)}
}

// resampled returns a copy of the plane at the given size, through a three-lobed Lanczos filter.
func (p plane) resampled(width, height int) []uint8 {
	if p.spanX == float64(width) && p.spanY == float64(height) {
		samples := make([]uint8, width*height)
		for y := range height {
			copy(samples[y*width:(y+1)*width], p.samples[y*p.stride:])
		}
		return samples
	}
	// A pass filters down the columns and transposes, so two of them filter both ways.
	turned := newPlane(p.filterAndTranspose(resamplingTaps(p.height, p.spanY, height)), height, p.width)
	return turned.filterAndTranspose(resamplingTaps(p.width, p.spanX, width))
}

// weightBits is the weights' fixed point: 255 times a weight, overshoot included, fits an int32.
const weightBits = 22

// taps makes one output sample from the inputs first, first+1, …
type taps struct {
	first   int
	weights []int64
}

// resamplingTaps maps the span [0, span] of `inputs` samples onto `outputs` samples.
func resamplingTaps(inputs int, span float64, outputs int) []taps {
	step := span / float64(outputs)
	kernel, stretch, reach := lanczos, step, 3*step
	if step < 1 { // only chroma is enlarged, and browsers do that linearly
		kernel, stretch, reach = func(x float64) float64 { return 1 - math.Abs(x) }, 1, 1
	}
	all := make([]taps, outputs)
	var running []float64
	for i := range all {
		centre := (float64(i) + 0.5) * step
		first, end := max(int(centre-reach+0.5), 0), min(int(centre+reach+0.5), inputs)
		total := 0.0
		running = running[:0]
		for j := first; j < end; j++ {
			total += kernel((float64(j) + 0.5 - centre) / stretch)
			running = append(running, total)
		}
		// Rounding the running sum makes the weights add up to exactly one, so flat stays flat.
		weights, given := make([]int64, len(running)), int64(0)
		for j, sum := range running {
			weights[j] = int64(math.Round(sum/total*(1<<weightBits))) - given
			given += weights[j]
		}
		all[i] = taps{first, weights}
	}
	return all
}

// lanczos is sinc(x)·sinc(x/3), for |x| ≤ 3.
func lanczos(x float64) float64 {
	if x == 0 {
		return 1
	}
	x *= math.Pi
	return 3 * math.Sin(x) * math.Sin(x/3) / (x * x)
}

// filterAndTranspose returns p.width rows, each a filtered column of p. It takes eight columns at
// a time, two to a 64-bit word, so that one multiplication serves two samples.
func (p plane) filterAndTranspose(filter []taps) []uint8 {
	const pairMask = 0xff | 0xff<<32
	length := len(filter)
	strips := (p.width + 7) / 8
	out := make([]uint8, strips*8*length)
	inParallel(strips, func(from, to int) {
		strip := make([][4]int64, p.height)
		for x := from * 8; x < to*8; x += 8 {
			for y := range strip {
				w := eightSamples(p.samples[y*p.stride+x:])
				strip[y] = [4]int64{w & pairMask, w >> 8 & pairMask, w >> 16 & pairMask, w >> 24 & pairMask}
			}
			filterStrip(out[x*length:(x+8)*length], strip, filter)
		}
	})
	return out[:p.width*length]
}

// filterStrip filters eight columns into eight rows. Word k of the strip holds columns k and k+4.
func filterStrip(rows []uint8, strip [][4]int64, filter []taps) {
	const half = 1<<(weightBits-1) | 1<<(weightBits-1+32)
	for i, t := range filter {
		a, b, c, d := int64(half), int64(half), int64(half), int64(half)
		inputs := strip[t.first:][:len(t.weights)]
		for j, weight := range t.weights {
			in := &inputs[j]
			a, b, c, d = a+weight*in[0], b+weight*in[1], c+weight*in[2], d+weight*in[3]
		}
		for k, pair := range [4]int64{a, b, c, d} {
			low := int32(pair)
			rows[k*len(filter)+i] = clampByte(low >> weightBits)
			rows[(k+4)*len(filter)+i] = clampByte(int32((pair - int64(low)) >> (32 + weightBits)))
		}
	}
}

// eightSamples packs the first eight samples into a word, with zeros past the end.
func eightSamples(samples []uint8) int64 {
	if len(samples) >= 8 {
		return int64(binary.LittleEndian.Uint64(samples))
	}
	var padded [8]uint8
	copy(padded[:], samples)
	return int64(binary.LittleEndian.Uint64(padded[:]))
}

func clampByte(v int32) uint8 { return uint8(min(max(v, 0), 255)) }

// inParallel shares the range [0, n) among the cores and waits for them. A panic in the work
// is raised again in the caller, who can then recover from it.
func inParallel(n int, work func(from, to int)) {
	causes := make([]any, min(runtime.GOMAXPROCS(0), n))
	var group sync.WaitGroup
	for part := range causes {
		group.Go(func() {
			defer func() { causes[part] = recover() }()
			work(n*part/len(causes), n*(part+1)/len(causes))
		})
	}
	group.Wait()
	for _, cause := range causes {
		if cause != nil {
			panic(cause)
		}
	}
}
