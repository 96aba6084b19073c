package markup

import (
	"encoding/xml"
	"errors"
	"io"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

var layout = regexp.MustCompile(` (lspace|rspace|stretchy|symmetric|form|mathvariant|movablelimits)="[^"]*"|</?mrow>|</?math>`)

var formulas = map[string]string{
	`x_i^2`:                `<msubsup><mi>x</mi><mi>i</mi><mn>2</mn></msubsup>`,
	`x^23`:                 `<msup><mi>x</mi><mn>2</mn></msup><mn>3</mn>`,
	`1{,}024.5-a<b`:        `<mn>1,024.5</mn><mo>−</mo><mi>a</mi><mo>&lt;</mo><mi>b</mi>`,
	`\frac12`:              `<mfrac><mn>1</mn><mn>2</mn></mfrac>`,
	`\sqrt[3]{x}`:          `<mroot><mi>x</mi><mn>3</mn></mroot>`,
	`\sum_a^b`:             `<munderover><mo>∑</mo><mi>a</mi><mi>b</mi></munderover>`,
	`\mathbb{R}\mathcal O`: `<mi>ℝ</mi><mi>𝒪</mi>`,
	`\s_\ell`:              `<mrow class="hue-sigma"><msub><mi>σ</mi><mi>ℓ</mi></msub>`,
	`\norm{x}_F`:           `<msub><mo>‖</mo><mi>x</mi><mo>‖</mo><mi>F</mi></msub>`,
	`\left.x\right\}`:      `<mi>x</mi><mo>}</mo>`,
	`\text{<b> }`:          "<mtext>&lt;b&gt;\u00a0</mtext>",
	`\rank X`:              `<mi>rank</mi><mspace width="0.167em"></mspace><mi>X</mi>`,
	`\underbrace{x}_n`:     `<munder><munder><mi>x</mi><mo>⏟</mo></munder><mi>n</mi></munder>`,
	`\hat z`:               `<mover accent="true"><mi>z</mi><mo>ˆ</mo></mover>`,

	`\begin{bmatrix}1&2\\3&4\\\end{bmatrix}`: `<mo>[</mo><mtable class="entries"><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr>` +
		`<mtr><mtd><mn>3</mn></mtd><mtd><mn>4</mn></mtd></mtr></mtable><mo>]</mo>`,
}

func TestMathStructure(t *testing.T) {
	for tex, want := range formulas {
		got, err := Math(tex, false)
		if got = layout.ReplaceAllString(got, ""); err != nil || got != want {
			t.Errorf("%s:\n got %s, %v\nwant %s", tex, got, err, want)
		}
	}
}

func TestOnlyABinaryMinusIsSpaced(t *testing.T) {
	got, _ := Math(`a-b=-c`, false)
	if !regexp.MustCompile(`form="infix"[^>]*>−.*rspace="0"[^>]*>−`).MatchString(got) {
		t.Error(got)
	}
}

var mistakes = []struct {
	source string
	line   int
	says   string
}{
	{"one\n\ntwo $\\sigmaa$", 3, `unknown command \sigmaa`},
	{"a $x +\ny + \\no$", 2, `unknown command \no`},
	{"text\n$$\nx\n+ \\no\n$$", 4, `unknown command \no`},
	{"\n$$\nx\n\ntext", 2, "no line closes"},
	{"costs $5", 1, "never closed"},
	{"$x_1_2$", 1, "twice"},
	{"${x$", 1, "matching }"},
	{"$x}$", 1, "nothing to close"},
	{`$\frac{1}$`, 1, "needs an argument"},
	{`$\left( x$`, 1, `matching \right`},
	{`$\begin{bmatrix}1\end{cases}$`, 1, `\end{bmatrix}`},
	{`$5%$`, 1, `write \%`},
	{"$" + strings.Repeat("{", 99) + "$", 1, "nested"},
	{"a\n\n:::prof\n:::", 3, "unknown box"},
	{"a\n\n:::proof\ntext", 3, "closing line"},
	{"a\n:::", 2, "none is open"},
	{"a\n:::proof Of $\\no$\n:::", 2, "unknown command"},
	{"a\n::figure x", 2, "cannot be used here"},
}

func TestMistakesNameTheirLine(t *testing.T) {
	for _, m := range mistakes {
		_, err := HTML(m.source)
		got, ok := errors.AsType[*Error](err)
		if !ok || got.Line != m.line || !strings.Contains(got.Message, m.says) {
			t.Errorf("%q: got %v, want line %d and %q", m.source, err, m.line, m.says)
		}
	}
}

const page = `Let $a_1 * b_2$ and $c_1 * d$. Pay \$5 for <script>x</script>.
$$
a
- b
$$
:::predict Is $x$ big?
Think.
:::answer
No: see
[the next](pca-features).
::figure circle step=2
:::
Still predicting.
:::

| norm | value |
|---|--:|
| $\|x\|$ | 1 |
`

func TestDocument(t *testing.T) {
	doc, err := Parse(page)
	if err != nil {
		t.Fatal(err)
	}
	if want := []Directive{{11, "figure", "circle step=2"}}; !reflect.DeepEqual(doc.Directives, want) {
		t.Errorf("directives: %v", doc.Directives)
	}
	if want := []Link{{10, "pca-features"}}; !reflect.DeepEqual(doc.Links, want) {
		t.Errorf("links: %v", doc.Links)
	}
	html := strings.Join(doc.HTML, "<figure></figure>")
	dom, err := goquery.NewDocumentFromReader(strings.NewReader(html))
	if err != nil {
		t.Fatal(err)
	}
	for selector, want := range map[string]int{
		"em, script, li, [style]":             0,
		".formula math[display=block]":        1,
		"div.predict > .box-title math":       1,
		".predict > details.answer > summary": 1,
		"details > figure":                    1,
		"details + p":                         1,
		"td math":                             1,
		".box table":                          0,
		`p:contains("$5 for <script>")`:       1,
	} {
		if got := dom.Find(selector).Length(); got != want {
			t.Errorf("%d of %s, want %d, in\n%s", got, selector, want, html)
		}
	}
}

// FuzzMath checks that any formula gives an error or well-formed XML whose elements have
// the number of children that MathML requires.
func FuzzMath(f *testing.F) {
	for tex := range formulas {
		f.Add(tex)
	}
	arity := map[string]int{"msub": 2, "msup": 2, "munder": 2, "mover": 2, "mfrac": 2, "mroot": 2, "msubsup": 3, "munderover": 3}
	f.Fuzz(func(t *testing.T, tex string) {
		out, err := Math(tex, true)
		if err != nil {
			return
		}
		children := []int{0}
		for decoder := xml.NewDecoder(strings.NewReader(out)); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				t.Fatalf("%v in %s", err, out)
			}
			last := len(children) - 1
			switch token := token.(type) {
			case xml.StartElement:
				children[last]++
				children = append(children, 0)
			case xml.EndElement:
				if want, ok := arity[token.Name.Local]; ok && children[last] != want {
					t.Fatalf("%s has %d children in %s", token.Name.Local, children[last], out)
				}
				children = children[:last]
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(page)
	for _, m := range mistakes {
		f.Add(m.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		doc, err := Parse(source)
		if err != nil {
			if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Line < 1 || mistake.Line > strings.Count(source, "\n")+2 {
				t.Fatalf("no line of the source in %v", err)
			}
			return
		}
		if len(doc.HTML) != len(doc.Directives)+1 || strings.Contains(strings.Join(doc.HTML, ""), "<script") {
			t.Fatalf("%d directives in %q", len(doc.Directives), doc.HTML)
		}
	})
}
