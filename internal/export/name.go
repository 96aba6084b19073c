package export

import (
	"path"
	"strings"
	"unicode"
)

// FileName names a download after its dataset, such as "holiday-rank-20.png".
// Only letters and digits of the dataset's name are kept.
func FileName(dataset, part, ending string) string {
	words := strings.FieldsFunc(strings.TrimSuffix(dataset, path.Ext(dataset)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return strings.ToLower(strings.Join(append(words, part), "-")) + "." + ending
}
