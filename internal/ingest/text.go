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
	if !isText(firstBytes(text)) {
		return nil, problem.New(problem.Invalid, "This kind of file cannot be read. Give an image (PNG, JPEG, WebP, GIF, BMP, TIFF, HEIC or AVIF) "+
			"or a matrix (CSV or other text, .xlsx, .npy, .npz, .mtx or .mat).")
	}
	doc, err := readString(ctx, text, false)
	if err == nil && !utf8.ValidString(text) {
		doc.Notes = append(doc.Notes, "Some letters could not be read and show as “\ufffd”. Saving the file as “CSV UTF-8” keeps them.")
	}
	return doc, err
}

// isText allows a stray control character, which a label may hold, but not the many of a binary file.
func isText(start string) bool {
	controls := 0
	for _, r := range start {
		if r < '\t' {
			controls++
		}
	}
	return controls < 3 && !strings.HasPrefix(start, "%PDF")
}

// firstBytes returns as much of the start of text as it takes to tell its kind.
func firstBytes(text string) string { return text[:min(len(text), 4096)] }

// readString reads text of any kind. When it is typed, rows without brackets follow the rules of a literal.
func readString(ctx context.Context, text string, typed bool) (*Document, error) {
	text = withoutWrapping(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"))
	if strings.TrimSpace(text) == "" {
		return nil, problem.New(problem.Invalid, "This is empty. Give a table of numbers, a matrix or an image.")
	}
	if cutShortPattern.MatchString(text[max(0, len(text)-500):]) {
		return nil, problem.New(problem.Invalid, "%s", elidedAdvice)
	}
	format, table, err := readPrintout(ctx, text)
	if format == "" {
		format, table, err = readLiteral(ctx, text, typed)
	}
	if format == "" {
		format, table, err = readDelimited(ctx, text)
	}
	if err != nil {
		return nil, err
	}
	return &Document{Format: format, Tables: []Table{*table}}, nil
}

var (
	// Lines that come along with a copy: a code fence, and a command at a prompt.
	leadingPattern  = regexp.MustCompile("^(?:\\s*(?:```.*|(?:>>>?|>|julia>|octave:\\d+>|In ?\\[\\d+\\]:=?) .*)\n)+")
	promptPattern   = regexp.MustCompile(`^\s*(?:>>>?|julia>|Out ?\[\d+\](?://\w+)?[:=])`)
	trailingPattern = regexp.MustCompile("(?:\n\\s*(?:```|>>>?|>|julia>)|\n+\\[\\d+ rows x \\d+ columns\\]|\x1a)+\\s*$")
	cutShortPattern = regexp.MustCompile(`reached (getOption|'max')|(?m)^# .* more (rows?|variables?)\b|\d+ (rows?|columns?) omitted`)
)

// withoutWrapping blanks what surrounds a pasted matrix, so that lines and positions stay as they were.
func withoutWrapping(text string) string {
	tail := max(0, len(text)-200)
	if at := trailingPattern.FindStringIndex(text[tail:]); at != nil {
		text = text[:tail+at[0]]
	}
	n := len(leadingPattern.FindString(firstBytes(text)))
	if strings.TrimSpace(text[n:]) == "" { // a command alone is itself the matrix
		n = 0
	}
	if n += len(promptPattern.FindString(firstBytes(text[n:]))); n == 0 {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}, text[:n]) + text[n:]
}

var (
	separatorLinePattern = regexp.MustCompile(`^"?sep=([\t;|,])"?\n`)
	markdownRulePattern  = regexp.MustCompile(`(?m)^[ |:]*-[- :]*\|[-|: ]*$`)
)

func readDelimited(ctx context.Context, text string) (string, *Table, error) {
	s := &splitter{rest: text}
	if match := separatorLinePattern.FindStringSubmatch(firstBytes(text)); match != nil {
		s.rest, s.separator, s.line = text[len(match[0]):], match[1][0], 1
	} else {
		s.separator = findSeparator(text)
	}
	if at := markdownRulePattern.FindStringIndex(firstBytes(s.rest)); at != nil && s.separator == '|' {
		s.rest = s.rest[:at[0]] + s.rest[at[1]:]
	}
	table, err := buildTable(ctx, s.next, s.separator, s)
	if err == nil && table.Cols == 1 {
		return "a column of text", table, nil
	}
	return separatorNames[s.separator] + "-separated text", table, err
}
