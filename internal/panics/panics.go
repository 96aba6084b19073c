// Package panics keeps a fault in one job from ending the whole program.
package panics

import (
	"fmt"
	"runtime/debug"
)

// AsError runs work, and returns a panic in it as an error that holds the stack.
// Every goroutine that works on a visitor's data needs it, since a panic is caught only in its own goroutine.
func AsError(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
