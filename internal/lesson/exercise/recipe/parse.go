package recipe

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Expr is a parsed expression.
type Expr struct {
	eval       node
	usesChance bool
}

type node func(*Scope) Value

// Parse reads one expression.
func Parse(text string) (e *Expr, err error) {
	defer catch(&err)
	p := parser{rest: text}
	p.advance()
	root := p.binary(0)
	p.finish()
	return &Expr{root, p.usesChance}, nil
}

// ParseCall reads "name(a, b, …)" for a caller that gives the name its own meaning.
func ParseCall(text string) (name string, args []*Expr, err error) {
	defer catch(&err)
	p := parser{rest: text}
	p.advance()
	name = p.token
	p.advance()
	p.expect("(")
	for _, arg := range p.list() {
		args = append(args, &Expr{arg, p.usesChance})
	}
	p.expect(")")
	p.finish()
	return name, args, nil
}

// Eval returns the expression's value, all of whose entries are finite.
func (e *Expr) Eval(s *Scope) (v Value, err error) {
	defer catch(&err)
	v = e.eval(s)
	mustBeFinite(v)
	return v, nil
}

func mustBeFinite(v Value) {
	for _, c := range v.Cells {
		if math.IsNaN(c.X) || math.IsInf(c.X, 0) {
			fail("the result is not a finite number")
		}
	}
}

// Try runs arithmetic on values, and returns an error when their shapes do not allow it.
func Try(arithmetic func()) (err error) {
	defer catch(&err)
	arithmetic()
	return nil
}

func catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case fault:
		*err = fmt.Errorf("%s", r)
	default:
		panic(r)
	}
}

const maxDepth = 200

type parser struct {
	token      string // empty at the end
	rest       string
	depth      int
	usesChance bool
}

var tokenPattern = regexp.MustCompile(`^(?s:\d+(?:\.\d+)?(?:e-?\d+)?|\pL[\pL\d_]*|"[^"]*"|\.[.*]|[<>=!]=|.|)`)

func (p *parser) advance() {
	p.rest = strings.TrimSpace(p.rest)
	p.token = tokenPattern.FindString(p.rest)
	p.rest = p.rest[len(p.token):]
}

func (p *parser) accept(token string) bool {
	found := p.token == token
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		fail("%q is missing before %q", token, p.token+p.rest)
	}
}

func (p *parser) finish() {
	if p.token != "" {
		fail("%q is not expected here; is an operator or a comma missing?", p.token)
	}
}

// levels lists the binary operators, loosest first.
var levels = [][]string{{"or"}, {"and"}, {"==", "!=", "<", "<=", ">", ">="}, {".."}, {"+", "-"}, {"*", ".*", "/"}}

const comparisonLevel = 2

func (p *parser) binary(level int) node {
	if level == len(levels) {
		return p.unary()
	}
	left := p.binary(level + 1)
	for count := 0; slices.Contains(levels[level], p.token); count++ {
		if level == comparisonLevel && count > 0 {
			fail("comparisons do not chain: join them with and")
		}
		op := p.token
		p.advance()
		left = operate(op, left, p.binary(level+1))
	}
	return left
}

func operate(op string, a, b node) node {
	switch op {
	case "and":
		return func(s *Scope) Value { return boolean(numeric(a(s)).Holds() && numeric(b(s)).Holds()) }
	case "or":
		return func(s *Scope) Value { return boolean(numeric(a(s)).Holds() || numeric(b(s)).Holds()) }
	}
	apply := operators[op]
	return func(s *Scope) Value { return apply(numeric(a(s)), numeric(b(s))) }
}

func numeric(v Value) Value {
	if v.Text != "" || v.Exhibit != nil {
		fail("a number or matrix is needed, not text or a figure")
	}
	return v
}

func (p *parser) unary() node {
	if p.depth++; p.depth > maxDepth {
		fail("the expression is nested too deeply")
	}
	defer func() { p.depth-- }()
	if p.accept("-") {
		operand := p.unary()
		return func(s *Scope) Value { return numeric(operand(s)).Map(negate) }
	}
	base := p.primary()
	for {
		operand := base
		switch {
		case p.accept("'"):
			base = func(s *Scope) Value { return numeric(operand(s)).T() }
		case p.accept("["):
			base = p.index(operand)
		case p.accept("^"):
			return operate("^", base, p.unary())
		default:
			return base
		}
	}
}

// index reads the rest of v[i] or A[i, j], where a colon stands for every row or column.
func (p *parser) index(of node) node {
	subscript := func() func(*Scope, int) Value {
		if p.accept(":") {
			return func(_ *Scope, size int) Value { return span(1, size) }
		}
		places := p.binary(0)
		return func(s *Scope, _ int) Value { return numeric(places(s)) }
	}
	rows := subscript()
	if p.accept("]") {
		return func(s *Scope) Value {
			v := numeric(of(s)).Flat()
			return submatrix(v, rows(s, v.Rows), Scalar(1))
		}
	}
	p.expect(",")
	cols := subscript()
	p.expect("]")
	return func(s *Scope) Value {
		v := numeric(of(s))
		return submatrix(v, rows(s, v.Rows), cols(s, v.Cols))
	}
}

var namePattern = regexp.MustCompile(`^\pL[\pL\d_]*$`)

func (p *parser) primary() node {
	token := p.token
	p.advance()
	switch {
	case token == "":
		fail("the expression ends too soon")
	case token == "(":
		inner := p.binary(0)
		p.expect(")")
		return inner
	case token == "[":
		return p.matrix()
	case len(token) > 1 && token[0] == '"':
		return constant(Value{Text: token[1 : len(token)-1]})
	case token == "true" || token == "false":
		return constant(boolean(token == "true"))
	case namePattern.MatchString(token):
		if p.accept("(") {
			args := p.list()
			p.expect(")")
			_, draws := drawings[token]
			p.usesChance = p.usesChance || draws
			return call(token, args)
		}
		return func(s *Scope) Value { return s.lookUp(token) }
	}
	x, err := strconv.ParseFloat(token, 64)
	if err != nil {
		fail("%q is not expected here", token)
	}
	return constant(Scalar(x))
}

func constant(v Value) node { return func(*Scope) Value { return v } }

func (p *parser) list() []node {
	items := []node{p.binary(0)}
	for p.accept(",") {
		items = append(items, p.binary(0))
	}
	return items
}

func (p *parser) matrix() node {
	rows := [][]node{p.list()}
	for p.accept(";") {
		rows = append(rows, p.list())
	}
	p.expect("]")
	return func(s *Scope) Value {
		bands := make([]Value, len(rows))
		for i, row := range rows {
			blocks := make([]Value, len(row))
			for j, block := range row {
				blocks[j] = numeric(block(s)).T()
			}
			bands[i] = stack(blocks).T()
		}
		return stack(bands)
	}
}
