package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// Scope holds named values. Once drawn it is only read, so it is safe for concurrent use.
type Scope struct {
	values map[string]Value
	outer  *Scope
	random *Random // nil outside a script, so that no text or check can differ between two readings
}

// NewScope returns a scope with the given names.
func NewScope(values map[string]Value) *Scope { return &Scope{values: values} }

// With returns a scope that has the given names as well as those of s.
func (s *Scope) With(values map[string]Value) *Scope { return &Scope{values: values, outer: s} }

func (s *Scope) lookUp(name string) Value {
	for ; s != nil; s = s.outer {
		if v, ok := s.values[name]; ok {
			return v
		}
	}
	fail("%q has not been defined", name)
	return Value{}
}

// LineError is a fault on one line of a script or template, counted from 0.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return e.Err.Error() }

func (e *LineError) Unwrap() error { return e.Err }

// ErrNeverMet reports a requirement that no draw satisfied.
var ErrNeverMet = errors.New("no draw meets this requirement")

// Script draws a variant. Each line is "name = expression" or "require condition".
type Script struct{ statements []statement }

type statement struct {
	line int
	name string // empty for a requirement
	expr *Expr
}

// ParseScript reads a script, in which # starts a comment.
func ParseScript(text string) (*Script, error) {
	var script Script
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		st := statement{line: i}
		source, isRequirement := strings.CutPrefix(line, "require ")
		if !isRequirement {
			st.name, source, _ = strings.Cut(line, "=")
			if st.name = strings.TrimSpace(st.name); !namePattern.MatchString(st.name) {
				return nil, &LineError{i, errors.New(`a line is "name = expression" or "require condition"`)}
			}
		}
		var err error
		if st.expr, err = Parse(source); err != nil {
			return nil, &LineError{i, err}
		}
		script.statements = append(script.statements, st)
	}
	return &script, nil
}

const maxDraws = 5000

// Run draws again and again until every requirement holds. The lines above the first use of chance
// would give the same each time, so they run once.
func (sc *Script) Run(start *Scope, random *Random) (*Scope, error) {
	fixed, rest := start.With(map[string]Value{}), sc.statements
	for ; len(rest) > 0 && !rest[0].expr.usesChance; rest = rest[1:] {
		if unmet, err := attempt(rest[:1], fixed); err != nil || unmet != nil {
			return nil, cmp.Or(err, neverMet(rest[0].line))
		}
	}
	s, furthest := fixed.With(map[string]Value{}), 0
	s.random = random
	for range maxDraws {
		unmet, err := attempt(rest, s)
		if err != nil {
			return nil, err
		}
		if unmet == nil {
			s.random = nil
			return s, nil
		}
		furthest = max(furthest, unmet.line)
		clear(s.values)
	}
	return nil, neverMet(furthest)
}

func neverMet(line int) error {
	return &LineError{line, fmt.Errorf("%w; loosen it or draw from a narrower range", ErrNeverMet)}
}

func attempt(statements []statement, s *Scope) (unmet *statement, err error) {
	for i, st := range statements {
		v, err := st.expr.Eval(s)
		switch {
		case err != nil:
			return nil, &LineError{st.line, err}
		case st.name != "":
			s.values[st.name] = v
		case !v.Holds():
			return &statements[i], nil
		}
	}
	return nil, nil
}
