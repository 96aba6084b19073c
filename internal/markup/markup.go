// Package markup turns the course's Markdown, and the TeX formulas in it, into HTML and MathML.
// The output has no style attributes, and HTML in the source stays text.
package markup

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Error is a mistake in the source, at a line counted from 1.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Directive is a line such as "::figure name key=value", which the caller gives a meaning.
type Directive struct {
	Line int
	Name string // "figure"
	Text string // the rest of the line
}

// Link is the destination of a link, as written.
type Link struct {
	Line        int
	Destination string
}

// Document is rendered Markdown, cut at its directives: Directives[i] stands between
// HTML[i] and HTML[i+1]. A piece of HTML may open a box that a later piece closes.
type Document struct {
	HTML       []string
	Directives []Directive
	Links      []Link
}

// HTML renders Markdown that has no directives. A mistake in it is an *Error.
func HTML(markdown string) (string, error) {
	doc, err := Parse(markdown)
	if err != nil {
		return "", err
	}
	if len(doc.Directives) > 0 {
		d := doc.Directives[0]
		return "", &Error{Line: d.Line, Message: "::" + d.Name + " cannot be used here"}
	}
	return doc.HTML[0], nil
}

// cut marks a directive's place in the rendered HTML. Parse removes it from the source.
const cut = "\x00"

// Parse renders Markdown with formulas, tables, boxes and directives. A mistake is an *Error.
func Parse(markdown string) (*Document, error) {
	source := []byte(strings.NewReplacer(cut, "\uFFFD", "\r\n", "\n").Replace(markdown) + "\n")
	r := &reading{source: source}
	context := parser.NewContext()
	context.Set(readingKey, r)
	root := converter.Parser().Parse(text.NewReader(source), parser.WithContext(context))
	if r.err != nil {
		return nil, r.err
	}
	var out bytes.Buffer
	if err := converter.Renderer().Render(&out, source, root); err != nil {
		return nil, err
	}
	doc := &Document{HTML: strings.Split(out.String(), cut), Directives: r.directives}
	return doc, ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, ok := n.(*ast.Link); ok && entering {
			doc.Links = append(doc.Links, Link{r.line(max(n.Pos(), 0)), string(link.Destination)})
		}
		// The site serves no files of an author's, and its pages load nothing from other hosts.
		if picture, ok := n.(*ast.Image); ok && !bytes.HasPrefix(picture.Destination, []byte("data:image/")) {
			return ast.WalkStop, &Error{r.line(max(n.Pos(), 0)), "a picture cannot be placed from a file or another site; use a data: address"}
		}
		return ast.WalkContinue, nil
	})
}

// reading is the state of one Parse that goldmark's parsers share.
type reading struct {
	source     []byte
	directives []Directive
	err        *Error
}

var readingKey = parser.NewContextKey()

func readingOf(pc parser.Context) *reading { return pc.Get(readingKey).(*reading) }

func (r *reading) line(offset int) int { return 1 + bytes.Count(r.source[:offset], []byte("\n")) }

// fail keeps the earliest mistake, since blocks are all read before the text inside them.
func (r *reading) fail(line int, format string, args ...any) {
	if r.err == nil || line < r.err.Line {
		r.err = &Error{Line: line, Message: fmt.Sprintf(format, args...)}
	}
}

// converter has CommonMark's parsers, less the two that pass HTML through, and ours.
var converter = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(displayParser{}, 50),
			util.Prioritized(boxParser{}, 60),
			util.Prioritized(directiveParser{}, 70),
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(formulaParser{}, 150),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewEmphasisParser(), 500),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithAutoHeadingID(),
	)),
	goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Typographer,
	),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(wrapperRenderer{}, 100))),
)

// wrapper is the HTML that one of our nodes writes before and after its children.
type wrapper struct{ before, after string }

func (w *wrapper) html() *wrapper { return w }

var wrapperKind = ast.NewNodeKind("Wrapper")

type inlineNode struct {
	ast.BaseInline
	wrapper
}

func (*inlineNode) Kind() ast.NodeKind              { return wrapperKind }
func (n *inlineNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type blockNode struct {
	ast.BaseBlock
	wrapper
	line   int
	box    string // the kind of box, when it is one
	tex    string // the source so far, when it is a displayed formula
	closed bool
}

func (*blockNode) Kind() ast.NodeKind              { return wrapperKind }
func (n *blockNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type wrapperRenderer struct{}

func (wrapperRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(wrapperKind, func(w util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		around := n.(interface{ html() *wrapper }).html()
		piece := around.after
		if entering {
			piece = around.before
		}
		_, err := w.WriteString(piece)
		return ast.WalkContinue, err
	})
}
