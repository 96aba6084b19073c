// Package purego takes the place of github.com/ebitengine/purego, through the replace line in SVD Lab's go.mod.
//
// The AVIF and HEIC modules use that package to prefer the system's libavif and libheif to the WebAssembly
// that they carry. A picture would then read differently from one machine to the next, outside the sandbox,
// and the program would need glibc. Their build tag nodynamic prevents it too, but a plain go build has no tags.
package purego

import "errors"

// The flags that the modules pass to Dlopen, under the names that they expect.
const (
	RTLD_NOW    = 0
	RTLD_GLOBAL = 0
)

var errRefused = errors.New("SVD Lab uses no system library")

// Dlopen always fails.
func Dlopen(string, int) (uintptr, error) { return 0, errRefused }

// RegisterLibFunc is reached only on Windows, where the modules open a library by themselves.
// It panics as the original does for a missing function, which they recover from by using their WebAssembly.
func RegisterLibFunc(any, uintptr, string) { panic(errRefused) }
