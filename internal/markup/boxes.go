package markup

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// boxes are the blocks written between ":::kind Title" and ":::".
var boxes = map[string]struct {
	label string
	folds bool
}{
	"proof":      {"Proof", true},
	"example":    {"Worked example", true},
	"answer":     {"Answer", true},
	"aside":      {"Aside", true},
	"predict":    {"Predict", false},
	"try":        {"Try it", false},
	"definition": {"Definition", false},
	"theorem":    {"Theorem", false},
	"warning":    {"Take care", false},
	"summary":    {"Summary", false},
}

type boxParser struct{ interrupting }

func (boxParser) Trigger() []byte { return []byte{':'} }

func (boxParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte(":::"))
	if !ok {
		return nil, parser.NoChildren
	}
	r := readingOf(pc)
	kind, title, _ := strings.Cut(strings.TrimSpace(string(rest)), " ")
	n := &blockNode{line: r.line(segment.Start), box: kind}
	box, known := boxes[kind]
	switch {
	case kind == "":
		r.fail(n.line, "::: closes a box, but none is open")
		return nil, parser.NoChildren
	case !known:
		r.fail(n.line, "unknown box %q; the boxes are %s", kind, strings.Join(slices.Sorted(maps.Keys(boxes)), ", "))
		return nil, parser.NoChildren
	}

	head := &blockNode{wrapper: wrapper{`<p class="box-title">`, "</p>\n"}}
	n.wrapper = wrapper{`<div class="box ` + kind + `">`, "</div>\n"}
	if box.folds {
		head.wrapper = wrapper{`<summary class="box-title">`, "</summary>\n"}
		n.wrapper = wrapper{`<details class="box ` + kind + `">`, "</details>\n"}
	}
	head.before += `<span class="box-label">` + box.label + "</span> "
	if title != "" { // goldmark reads the lines of a block as inline Markdown
		end := segment.TrimRightSpace(reader.Source())
		head.Lines().Append(text.NewSegment(max(segment.Start, end.Stop-len(title)), end.Stop))
	}
	n.AppendChild(n, head)
	reader.AdvanceToEOL()
	return n, parser.HasChildren
}

func (boxParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	line, _ := reader.PeekLine()
	if string(bytes.TrimSpace(line)) != ":::" || !innermost(node, pc) {
		return parser.Continue | parser.HasChildren
	}
	node.(*blockNode).closed = true
	reader.AdvanceToEOL()
	return parser.Close
}

// innermost reports whether a closing ":::" belongs to box, and not to a box or code within it.
func innermost(box ast.Node, pc parser.Context) bool {
	for _, open := range slices.Backward(pc.OpenedBlocks()) {
		if n, ok := open.Node.(*blockNode); ok && n.box != "" || open.Node.Kind() == ast.KindFencedCodeBlock {
			return open.Node == box
		}
	}
	return true
}

func (boxParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	if n := node.(*blockNode); !n.closed {
		readingOf(pc).fail(n.line, ":::%s needs a closing line of :::", n.box)
	}
}

// directiveParser reads a line that starts with two colons.
type directiveParser struct{ interrupting }

func (directiveParser) Trigger() []byte { return []byte{':'} }

func (directiveParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte("::"))
	if !ok {
		return nil, parser.NoChildren
	}
	r := readingOf(pc)
	name, arguments, _ := strings.Cut(string(rest), " ")
	r.directives = append(r.directives, Directive{r.line(segment.Start), name, strings.TrimSpace(arguments)})
	reader.AdvanceToEOL()
	return &blockNode{wrapper: wrapper{before: cut}}, parser.NoChildren
}

func (directiveParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

func (directiveParser) Close(ast.Node, text.Reader, parser.Context) {}
