package ingest

import (
	"context"
	"errors"

	"svdlab/internal/problem"
)

// Read decodes a file, telling its format by its content. A picture is scaled down to a longer side of maxSide.
// Faults that depend on the Choices, such as a typo in a column, come from Select.
func Read(ctx context.Context, data []byte, maxSide int) (*Document, error) {
	switch {
	case len(data) > MaxUpload:
		return nil, problem.New(problem.TooLarge, "The file is past the limit of 128 MB. Send a smaller one.")
	case imageFormatOf(data) != nil:
		return imageFormatOf(data).read(ctx, data, maxSide)
	case arrayFormatOf(data) != nil:
		return arrayFormatOf(data).read(ctx, data)
	case isWorkbook(data):
		return readWorkbook(ctx, data)
	default:
		return readText(ctx, data)
	}
}

// Faults of a binary file. Users are told only that it is damaged.
var (
	errTruncated = errors.New("the file ends too soon")
	errMalformed = errors.New("the file contradicts its format")
)

// hasAt reports whether data holds text at the given offset.
func hasAt(data []byte, offset int, text string) bool {
	return len(data) >= offset+len(text) && string(data[offset:offset+len(text)]) == text
}
