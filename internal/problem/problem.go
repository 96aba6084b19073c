// Package problem holds the errors whose text is written for users and is safe to show them.
// Any other error is a fault of ours: it is logged, and the user sees a general message.
package problem

import (
	"errors"
	"fmt"
)

// Kind says what went wrong, so that the server can choose a status in one place.
type Kind int

// The kinds of problem.
const (
	Invalid   Kind = iota + 1 // the input cannot be read or used
	TooLarge                  // the input is past a stated limit
	NotFound                  // there is no such thing
	Forbidden                 // it belongs to someone else
	Conflict                  // it is too late, or already done
	Busy                      // trying again shortly will work
	Full                      // there is no room to store it
)

// Error is a problem with a message of whole sentences: the cause, then what to do.
type Error struct {
	Kind    Kind
	Message string
}

func (e *Error) Error() string { return e.Message }

// New returns a problem of the given kind.
func New(kind Kind, format string, args ...any) error {
	return &Error{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

// KindOf returns the kind of the problem in err's chain, or 0 when there is none.
func KindOf(err error) Kind {
	if p, ok := errors.AsType[*Error](err); ok {
		return p.Kind
	}
	return 0
}
