package ingest

import (
	"fmt"
	"strconv"
	"strings"
)

// quote puts a user's text, cut to a length that suits a message, in quotation marks.
func quote(text string) string {
	const longest = 40
	n := 0
	for i := range text {
		if n++; n > longest {
			text = text[:i] + "…"
			break
		}
	}
	return "“" + strings.ToValidUTF8(text, "\ufffd") + "”"
}

// count gives "1 row" or "3 rows".
func count(n int, noun string) string {
	return fmt.Sprintf("%d %s", n, plural(n, noun))
}

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// list gives "a, b and c" for the n items that item returns, or the first few and how many more there are.
func list(n int, item func(i int) string) string {
	const longest = 20
	var items []string
	for i := range min(n, longest) {
		items = append(items, item(i))
	}
	if n > longest {
		items = append(items, fmt.Sprintf("%d more", n-longest))
	}
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// lineList gives "line 5" or "lines 5 and 341".
func lineList(lines []int) string {
	return plural(len(lines), "line") + " " + list(len(lines), func(i int) string { return strconv.Itoa(lines[i]) })
}
