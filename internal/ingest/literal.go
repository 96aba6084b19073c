package ingest

import (
	"context"
	"regexp"
	"strings"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/expr"
	"svdlab/internal/problem"
)

// A literal is: an optional assignment, an optional factor, the body, and then any divisor or transpose.

var (
	assignmentPattern = regexp.MustCompile(`^(?:\s*(?:[#%].*|import .*|from .* import .*)\n)*\s*(?:\$+|\\\[|\\\(|\\begin\{(?:equation|align)\*?\})?` +
		latexSpace + `(?:[\pL\\][^\s=,;\[(]{0,30}` + latexSpace + `(?::?=|<-))?` + latexSpace + `(?:(?:Float|U?Int)\d+|Bool)?`)
	// A function that makes a matrix of its first argument.
	wrapperPattern = regexp.MustCompile(`^(?:\w+\.)*([aA]rray|asarray|matrix|mat|tensor|DataFrame|[A-Za-z]*Matrix|MatrixForm|diag|diagm|Diagonal|[rc]bind|c)[(\[]\s*`)
	// The arguments that may follow, which do not change the numbers.
	optionsPattern   = regexp.MustCompile(`^(?:\s*,\s*(?:(?:dtype|device|requires_grad|grad_fn)=[^,()]+|(?:np\.)?float\d*))*\s*,?\s*[)\]]`)
	transposePattern = regexp.MustCompile(`^(?:\.?'|’|ᵀ|\.T\b|\^\{?(?:T|⊤|\\top|\\intercal|\\math(?:rm|sf)\{T\})\}?)`)
	endingPattern    = regexp.MustCompile(`^(?:[\s;,.$]|\\[\]),;!]|\\end\{(?:equation|align)\*?\}|// ?MatrixForm|[#%].*)*$`)
	divisorPattern   = regexp.MustCompile(`^([*/])([^;'$\n]+)`)
	decimalsPattern  = regexp.MustCompile(`^-?\d+,\d+(?:;-?\d+,\d+)+$`)
)

// readLiteral reads a matrix as a language writes it. It returns no format if the text is not one.
func readLiteral(ctx context.Context, text string, typed bool) (string, *Table, error) {
	g := &grid{ctx: ctx, text: text}
	start := len(assignmentPattern.FindString(firstBytes(text)))
	open := findBody(text, start)
	factor, isFactor := 1.0, false
	if open >= 0 {
		factor, isFactor = readFactor(text[start:open])
	}
	if !isFactor && bareLaTeXPattern.MatchString(firstBytes(text[start:])) {
		return "the rows of a LaTeX matrix", &g.table, g.readLaTeXRows(start, len(text))
	}
	if !isFactor {
		return g.readBareRows(start, typed)
	}
	format, end, err := g.readBody(open)
	if err == nil {
		err = g.readEnding(end, factor)
	}
	// A table can start with a bracket too, as in "[mm],[kg]" or "(0, 10],5".
	if err != nil && !typed && startsTable(text, open) {
		return "", nil, nil
	}
	return format, &g.table, err
}

func startsTable(text string, open int) bool {
	line, more, _ := strings.Cut(text[open:], "\n")
	more = strings.TrimSpace(more)
	return text[open] != '\\' && more != "" && closingBracket(line, 0) >= 0 && !strings.ContainsAny(more[len(more)-1:], "]})")
}

// findBody returns where the matrix itself starts, after any factor on the same line, or −1.
func findBody(text string, start int) int {
	head := firstBytes(text[start:])
	if at := latexPattern.FindStringIndex(head); at != nil {
		return start + at[0]
	}
	head, _, _ = strings.Cut(head, "\n")
	for i := 0; i < min(len(head), 100); i++ {
		afterName := i > 0 && (head[i-1]|0x20-'a' < 26 || head[i-1] == '}' && head[i] == '{' || head[i-1] == '^')
		switch c := head[i]; {
		case !afterName && wrapperPattern.MatchString(head[i:]):
			return start + i
		case !afterName && (c == '[' || c == '{' && !strings.HasPrefix(head[max(0, i-1):], "_{") || c == '(' && isList(text[start+i:])):
			return start + i
		case c == '(' || c == '[' || c == '{':
			if i = closingBracket(head, i); i < 0 {
				return -1
			}
		}
	}
	return -1
}

// readFactor reads what stands before the body, such as "1/sqrt(2) *" or "-".
func readFactor(text string) (float64, bool) {
	text = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text), `\,`))
	for _, sign := range []string{".*", "*", "·", "×", `\cdot`, `\times`} {
		text = strings.TrimSuffix(text, sign)
	}
	switch text {
	case "":
		return 1, true
	case "-", "−":
		return -1, true
	}
	v, err := expr.Number(text)
	return v, err == nil && !strings.Contains(text, ",")
}

// readBody reads the matrix that starts at open, and returns its format and where it ends.
func (g *grid) readBody(open int) (format string, end int, err error) {
	if g.text[open] == '\\' {
		end, err = g.readLaTeX(open)
		return "a LaTeX matrix", end, err
	}
	wrapper := wrapperPattern.FindStringSubmatch(firstBytes(g.text[open:]))
	if wrapper == nil {
		end, err = g.readBrackets(open, g.text[open] == '{')
		return "a matrix literal", end, err
	}
	inner := open + len(wrapper[0])
	diagonal := strings.HasPrefix(strings.ToLower(wrapper[1]), "diag")
	switch {
	case strings.HasPrefix(g.text[inner:], "c("):
		err = g.fail(inner, "R’s %s(c(…)) is not read. Paste what R prints for it instead.", wrapper[1])
	case inner < len(g.text) && (g.text[inner] == '[' || g.text[inner] == '{' || g.text[inner] == '(' && isList(g.text[inner:])):
		if end, err = g.readBrackets(inner, true); err == nil {
			options := optionsPattern.FindString(firstBytes(g.text[end:]))
			if options == "" {
				err = g.unexpected(end)
			}
			end += len(options)
		}
	default:
		end, err = g.readBrackets(open+len(strings.TrimSpace(wrapper[0]))-1, true)
	}
	if diagonal && err == nil {
		err = g.makeDiagonal(open)
	}
	return "a matrix literal", end, err
}

func (g *grid) makeDiagonal(at int) error {
	entries := g.table.Values
	n := len(entries)
	if min(g.table.Rows, g.table.Cols) > 1 {
		return g.fail(at, "diag takes a list of numbers, as in diag(5, 3).")
	}
	if err := checkShape(int64(n), int64(n)); err != nil {
		return err
	}
	g.table = Table{Rows: n, Cols: n, Values: make([]float64, n*n)}
	for i, v := range entries {
		g.table.Values[i*n+i] = v
	}
	return nil
}

// readEnding applies the factor and whatever follows the body.
func (g *grid) readEnding(at int, factor float64) error {
	t := &g.table
	if err := checkShape(int64(t.Rows), int64(t.Cols)); err != nil {
		return err
	}
	divisor, transposed := 1.0, false
	for range 3 {
		at = skipSpace(g.text, at)
		rest := firstBytes(g.text[at:])
		if sign := transposePattern.FindString(rest); sign != "" {
			at, transposed = at+len(sign), !transposed
		} else if match := divisorPattern.FindStringSubmatch(rest); match != nil && !strings.HasPrefix(rest, "//") {
			// The operator is read with what follows, so that /2*3 and /2√3 mean what they do in a number.
			v, err := expr.Number("1" + match[0])
			if err != nil || hasSum(match[2]) {
				return g.unexpected(at)
			}
			if by, err := expr.Number(match[2]); err == nil && match[1] == "/" && v == 1/by {
				divisor *= by
			} else {
				factor *= v
			}
			at += len(match[0])
		}
	}
	if len(g.text)-at > 4096 && strings.TrimSpace(g.text[at:]) != "" || !endingPattern.MatchString(firstBytes(g.text[at:])) {
		return g.unexpected(at)
	}
	if transposed {
		t.Values = mat.DenseCopyOf(mat.NewDense(t.Rows, t.Cols, t.Values).T()).RawMatrix().Data
		t.Rows, t.Cols = t.Cols, t.Rows
	}
	return g.scale(factor, divisor)
}

var sumPattern = regexp.MustCompile(`^[^(]*[\d)] *[-+−]|[\d)] *[-+−][^)]*$`)

// hasSum reports whether a formula adds or subtracts outside its brackets.
func hasSum(formula string) bool { return sumPattern.MatchString(formula) }

func (g *grid) unexpected(at int) error {
	at = skipSpace(g.text, at)
	if at == len(g.text) {
		return g.fail(at, "A closing bracket is missing at the end.")
	}
	rest, _, _ := strings.Cut(g.text[at:], "\n")
	return g.fail(at, "Line %d has %s after the matrix. Give one matrix, with nothing after it.", g.lineAt(at), quote(rest))
}

// readBareRows reads rows without brackets, such as "1 2; 3 4". It returns no format for what is better read as a table.
func (g *grid) readBareRows(start int, typed bool) (string, *Table, error) {
	body := strings.TrimSpace(g.text[start:])
	oneLine := !strings.Contains(body, "\n")
	first, _, _ := strings.Cut(body, "\n")
	semicolons := strings.Contains(strings.TrimRight(first, "; "), ";")
	hasRows := oneLine && semicolons && strings.ContainsAny(strings.ReplaceAll(body, "; ", ";"), " ,")
	named := strings.HasSuffix(strings.TrimSpace(g.text[:start]), "=")
	switch {
	case typed && !strings.Contains(body, "\t") && (oneLine || !semicolons):
	case strings.HasSuffix(strings.TrimRight(g.text[:start], " "), "=") && len(strings.Fields(firstBytes(first))) > 1 && isLump(firstBytes(first)):
		// "A = 1 2" is a first row, where "n = 3" is a title.
	case !oneLine || strings.Contains(body, `"`) || !named && !hasRows:
		return "", nil, nil
	case decimalsPattern.MatchString(firstBytes(body)):
		value, _, _ := strings.Cut(body, ";")
		return "rows", nil, problem.New(problem.Invalid,
			"Line %d starts with %s, which could be two numbers or one with a decimal comma. For two, put the matrix in [ ]; for one, write a point.",
			g.lineAt(start), quote(value))
	case decimalsPattern.MatchString(strings.ReplaceAll(firstBytes(body), "; ", ";")):
		g.table.Notes = []string{"Read each comma as parting two numbers. If it is a decimal mark, write a point."}
	}
	err := g.readRows(start, len(g.text), rowRules{newlines: true, semicolons: true})
	if err == nil {
		err = checkShape(int64(g.table.Rows), int64(g.table.Cols))
	}
	return "rows with semicolons between them", &g.table, err
}
