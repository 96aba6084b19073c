//go:build amd64 || arm64

package kernel

import "golang.org/x/sys/cpu"

var vectorised = cpu.X86.HasAVX2 && cpu.X86.HasFMA || cpu.ARM64.HasASIMD

//go:noescape
func tileVector(depth int, a *float64, aStride int, b, c *float64, cStride int, add bool)

//go:noescape
func peelVector(depth int, a *float64, aStride int, b, c *float64, cStride int, squares *float64)

//go:noescape
func sweepVector(n int, a *float64, stride int, v, w, x, y *float64)

//go:noescape
func polesVector(n int, d, z *float64, origin, offset float64) (sum, slope float64)
