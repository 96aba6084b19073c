package markup

import (
	"bytes"
	"errors"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// math typesets a formula that starts at the given line.
func (r *reading) math(tex string, display bool, line int) string {
	xml, err := Math(tex, display)
	if mistake, ok := errors.AsType[*Error](err); ok {
		r.fail(line+mistake.Line-1, "%s", mistake.Message)
	}
	if display {
		// On a phone a long formula scrolls sideways, and a keyboard must be able to scroll it.
		return `<span class="formula" tabindex="0">` + xml + "</span>"
	}
	return xml
}

// indexDelimiter finds the first delimiter in line that no backslash escapes, or returns −1.
func indexDelimiter(line []byte, delimiter string) int {
	for i := 0; i < len(line); i++ {
		if line[i] == '\\' {
			i++
		} else if bytes.HasPrefix(line[i:], []byte(delimiter)) {
			return i
		}
	}
	return -1
}

// formulaParser reads $…$ and $$…$$ within a paragraph.
type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte{'$'} }

func (formulaParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	r := readingOf(pc)
	line, segment := block.PeekLine()
	start := r.line(segment.Start)
	delimiter := "$"
	if bytes.HasPrefix(line, []byte("$$")) {
		delimiter = "$$"
	}
	block.Advance(len(delimiter))
	var tex []byte
	for line, _ = block.PeekLine(); line != nil; line, _ = block.PeekLine() {
		end := indexDelimiter(line, delimiter)
		if end < 0 {
			tex = append(tex, line...)
			block.AdvanceLine()
			continue
		}
		xml := r.math(string(append(tex, line[:end]...)), delimiter == "$$", start)
		rest := line[end+len(delimiter):]
		punctuation := rest[:len(rest)-len(bytes.TrimLeft(rest, ".,;:?"))]
		block.Advance(end + len(delimiter) + len(punctuation))
		if len(punctuation) > 0 { // else a line could break between the formula and its full stop
			xml = `<span class="unbroken">` + xml + string(punctuation) + "</span>"
		}
		return &inlineNode{wrapper: wrapper{before: xml}}
	}
	r.fail(start, `%s opens a formula that is never closed; write \$ for a dollar sign`, delimiter)
	return &inlineNode{}
}

// displayParser reads a formula whose $$ starts a line, so that none of its lines is taken for a list.
type displayParser struct{ interrupting }

func (displayParser) Trigger() []byte { return []byte{'$'} }

func (displayParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest, ok := bytes.CutPrefix(bytes.TrimLeft(line, " "), []byte("$$"))
	if !ok {
		return nil, parser.NoChildren
	}
	if end := indexDelimiter(rest, "$$"); end >= 0 && len(bytes.TrimSpace(rest[end+2:])) > 0 {
		return nil, parser.NoChildren // text follows, so this is a paragraph
	}
	n := &blockNode{line: readingOf(pc).line(segment.Start)}
	n.addTeX(rest)
	reader.AdvanceToEOL()
	return n, parser.NoChildren
}

func (n *blockNode) addTeX(line []byte) {
	n.tex, n.closed = strings.CutSuffix(strings.TrimRight(n.tex+string(line), " \t\n"), "$$")
	if !n.closed {
		n.tex += "\n"
	}
}

func (displayParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	n := node.(*blockNode)
	line, _ := reader.PeekLine()
	if n.closed || len(bytes.TrimSpace(line)) == 0 {
		return parser.Close
	}
	n.addTeX(line)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (displayParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	n, r := node.(*blockNode), readingOf(pc)
	if !n.closed {
		r.fail(n.line, "$$ opens a formula that no line closes with $$")
		return
	}
	n.before = r.math(n.tex, true, n.line) + "\n"
}

// interrupting is shared by our block parsers: each may follow a paragraph with no blank line.
type interrupting struct{}

func (interrupting) CanInterruptParagraph() bool { return true }
func (interrupting) CanAcceptIndentedLine() bool { return false }
