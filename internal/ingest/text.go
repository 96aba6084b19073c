package ingest

import (
	"bytes"
	"context"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/problem"
)

// maxTyped bounds a typed matrix, in bytes.
const maxTyped = 1 << 20

// ParseMatrix reads a matrix or a vector that was typed or pasted, in which every cell must be a number.
// An error about one entry also unwraps to an *expr.Error, which has its position in the text.
func ParseMatrix(text string) (*mat.Dense, error) {
	if len(text) > maxTyped {
		return nil, problem.New(problem.TooLarge, "A typed matrix has a limit of 1 MB.")
	}
	doc, err := readString(context.Background(), text, true)
	if err != nil {
		return nil, err
	}
	t := &doc.Tables[0]
	data, err := t.data(Choices{Header: Off, Columns: []Span{{1, t.Cols}}})
	if err != nil {
		return nil, err
	}
	return data.Channels[0].X, nil
}

func readText(ctx context.Context, data []byte) (*Document, error) {
	var decoded strings.Builder
	decoded.Grow(len(data))
	if _, err := io.Copy(&decoded, transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop))); err != nil {
		return nil, err
	}
	text := decoded.String()
	if err := refuseForeign(text); err != nil {
		return nil, err
	}
	doc, err := readString(ctx, text, false)
	if err == nil && !utf8.ValidString(text) {
		doc.Notes = append(doc.Notes, "Some letters could not be read and show as “\ufffd”. Saving the file as “CSV UTF-8” keeps them.")
	}
	return doc, err
}

// firstBytes returns as much of the start of text as it takes to tell its kind.
func firstBytes(text string) string { return text[:min(len(text), 4096)] }

// lastBytes returns as much of the end of text as a console adds below a printout.
func lastBytes(text string) string { return text[max(0, len(text)-500):] }

// readString reads text of any kind. When it is typed, rows without brackets follow the rules of a literal.
func readString(ctx context.Context, text string, typed bool) (*Document, error) {
	text = withoutWrapping(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"))
	if strings.TrimSpace(text) == "" {
		return nil, problem.New(problem.Invalid, "This is empty. Give a table of numbers, a matrix or an image.")
	}
	if cutShortPattern.MatchString(lastBytes(text)) {
		return nil, problem.New(problem.Invalid, "%s", elidedAdvice)
	}
	caption, matrix := cutCaption(text)
	format, table, err := readPrintout(ctx, matrix)
	if format == "" {
		format, table, err = readLiteral(ctx, matrix, typed)
	}
	if format != "" && err == nil && caption != "" {
		table.Notes = append(table.Notes, "Skipped the text before the matrix: "+quote(caption)+".")
	}
	if format == "" {
		format, table, err = readDelimited(ctx, text)
	}
	if err != nil {
		return nil, err
	}
	return &Document{Format: format, Tables: []Table{*table}}, nil
}

var cutShortPattern = regexp.MustCompile(`reached (getOption|'max')|(?m)^# .* more (rows?|variables?)\b|\d+ (rows?|columns?) omitted`)
