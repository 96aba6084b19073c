//go:build !amd64 && !arm64

package kernel

const vectorised = false

// There is no assembly for this processor, and these are never called.
var (
	tileVector  func(depth int, a *float64, aStride int, b, c *float64, cStride int, add bool)
	peelVector  func(depth int, a *float64, aStride int, b, c *float64, cStride int, squares *float64)
	sweepVector func(n int, a *float64, stride int, v, w, x, y *float64)
	polesVector func(n int, d, z *float64, origin, offset float64) (sum, slope float64)
)
