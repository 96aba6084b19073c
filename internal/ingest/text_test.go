package ingest

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/expr"
	"svdlab/internal/problem"
)

func selectText(text string, c Choices) (*Data, error) {
	doc, err := Read(context.Background(), []byte(text), 0)
	if err != nil {
		return nil, err
	}
	return doc.Select(c)
}

// spelled writes a matrix as "1 2; 3 4", to ten figures.
func spelled(x mat.Matrix) string {
	n, m := x.Dims()
	rows := make([]string, n)
	for i := range rows {
		for j := range m {
			rows[i] += fmt.Sprintf(" %.10g", x.At(i, j))
		}
	}
	return strings.TrimSpace(strings.Join(rows, ";"))
}

// textCase is an input and its matrix, with the column names and a part of a note where there are any.
type textCase struct{ text, want, names, note string }

var delimitedCases = []textCase{
	{"\ufeff1,2\n3,4", "1 2; 3 4", "", ""},
	{"\xff\xfe1\x00\t\x002\x00\r\x00\n\x003\x00\t\x004\x00", "1 2; 3 4", "", ""},
	{"1,2\r3,4\r", "1 2; 3 4", "", ""},
	{"1,5;2,5\n3,5;4,5", "1.5 2.5; 3.5 4.5", "", "decimal mark"},
	{"1,5\t2,5\n3,5\t4,5", "1.5 2.5; 3.5 4.5", "", "decimal mark"},
	{"1,5 2,5\n3,5 4,5", "1.5 2.5; 3.5 4.5", "", "decimal mark"},
	{"\"1,5\",\"2,5\"\n3,4", "1.5 2.5; 3 4", "", "decimal mark"},
	{"1 −2\n3 4", "1 -2; 3 4", "", ""},
	{"1/2 sqrt(4)/2\n√9 1e-3", "0.5 1; 3 0.001", "", ""},
	{"pi 0\n0 1", "3.141592654 0; 0 1", "", ""},
	{"7", "7", "", ""},
	{"1 2 3", "1 2 3", "", ""},
	{"1;2;3", "1 2 3", "", ""},
	{"   0  1\n0  5  6", "5 6", "0 1", "index"},
	{"1\n2\n3", "1; 2; 3", "", ""},
	{"x\n1\n2", "1; 2", "x", "header"},
	{"1, 2\n3, 4", "1 2; 3 4", "", ""},
	{"1,\t2,\t3\n4,\t5,\t6", "1 2 3; 4 5 6", "", ""},
	{"1 2;\n3 4;", "1 2; 3 4", "", ""},
	{"1,2,\n3,4,\n,,\n", "1 2; 3 4", "", ""},
	{"\t1\t\t2\n3\t4\t\n", "1 2; 3 4", "", ""},
	{"\t\t\n\t1\t2\n\t3\t4\n", "1 2; 3 4", "", ""},
	{"1 2 # first\n\n3 4\n", "1 2; 3 4", "", ""},
	{"1.0D+02 2.0d-1\n1 2", "100 0.2; 1 2", "", ""},
	{"１２,٣\n3,4", "12 3; 3 4", "", ""},
	{"0,1,2\n3,4,5\n6,7,8", "0 1 2; 3 4 5; 6 7 8", "", "Kept line 1 as data"},
	{"a,1,2,3\nb,4,5,6", "1 2 3; 4 5 6", "", "labels"},
	{"```csv\na,b\n1,2\n```\n", "1 2", "a b", "line 2"},
	{"| a | b |\n|---|--:|\n| 1 | 2 |\n| 3 | 4 |", "1 2; 3 4", "a b", "header"},

	// A comma or a space that may lie inside a number.
	{"12,5%\n13,5%", "0.125; 0.135", "", "percentages"},
	{"1,50 €\n2,25 €", "1.5; 2.25", "", "decimal mark"},
	{"1 000\n2 500", "1000; 2500", "", ""},
	{"1,234.50\n3,000.25", "1234.5; 3000.25", "", ""},
	{"a b\n1 001\n2 002", "1 1; 2 2", "a b", ""},
	{"1,5; 2,5", "1 5; 2 5", "", "If it is a decimal mark"},
	{"|1|2|\n|-|-|\n|3|4|", "1 2; 3 4", "", "no row as the header"},
	{"1,5\n2,25", "1 5; 2 25", "", "If “1,5” is one"},
	{"1 234,5\n2 345,5", "1 234.5; 2 345.5", "", "If “1 234,5” is one"},
	{"month,x\nJan 2020,5\nFeb 2020,7", "5; 7", "x", "labels"},

	// Labels of several words, indices, and numbers as names.
	{"New York 1.5 2\nParis 3 4\nRome 5 6\nRio de Janeiro 7 8\nOslo 9 1", "1.5 2; 3 4; 5 6; 7 8; 9 1", "", "labels"},
	{"Results for 2020\nAnna 5\nBen 6", "5; 6", "", "Skipped the text above"},
	{"name,Student ID,a\nx,17,1.5\ny,4,2", "1.5; 2", "a", "“Student ID” as an index"},
	{"acid,a\n1,5\n2,6", "1 5; 2 6", "acid a", ""},
	{",,a\nx,1,5\nx,2,6\ny,1,7", "5; 6; 7", "a", "column 2 as an index"},
	{"Year,a\n2001,5\n2002,6\n2003,8", "2001 5; 2002 6; 2003 8", "Year a", "Kept “Year” in the matrix"},
	{"Land,2020,2019\nx,1,2\ny,3,4", "1 2; 3 4", "2020 2019", "header"},
	{"sample,400.5,410.2\nx,1,2\ny,3,4", "1 2; 3 4", "400.5 410.2", "header"},
	{",u,u\n,1,2\n0,1,2\n1,3,4\n2,5,6", "1 2; 3 4; 5 6", "1 2", "line 2 as the header"},
	{"1 2\n3 4\n\n5 6\n7 8", "1 2; 3 4; 5 6; 7 8", "", "empty line above line 4"},

	// Spreadsheets, in several locales.
	{"sep=;\na;b\n1;2", "1 2", "a b", "line 2"},
	{"a;b\n1.234,5;2.000\n3;4", "1234.5 2000; 3 4", "a b", "“2.000” on line 2 as 2000"},
	{"a;b\n1\u00a0234,5;2 000\n3;4", "1234.5 2000; 3 4", "a b", "decimal mark"},
	{"a;b\n1'234.5;2\n3;4", "1234.5 2; 3 4", "a b", "header"},
	{"a,b\n\"1,234\",\"12,34,567\"\n3,4", "1234 1234567; 3 4", "a b", "as 1234"},
	{"a\tb\n1,234\t0.5\n3\t4", "1234 0.5; 3 4", "a b", "as 1234"},
	{"a;b\n1,234;5\n3;4", "1.234 5; 3 4", "a b", "as 1.234"},
	{"1.125;2.250\n3.375;4.500", "1.125 2.25; 3.375 4.5", "", "as 1.125"},
	{"1.125,2\n3,4", "1.125 2; 3 4", "", ""},
	{"a,b\n\"$1,200.50\",12.5%\n(3),-$4", "1200.5 0.125; -3 -4", "a b", "brackets as negative"},
	{"Gr\xf6\xdfe;b\n1,5 ;2\n", "1.5 2", "Gr\ufffde b", "CSV UTF-8"},
	{"Report 2020,,\n,,\nname,a,b\nx,1,2\n,,\ny,3,4\nTotal,4,6\n,,\nSource: us,,", "1 2; 3 4", "a b", "sums up"},
	{"Details,Values,\nname,a,b\nx,1,2\ny,3,4", "1 2; 3 4", "a b", "above the numbers: line 1"},
	{"name,a,b\n,mm,kg\nx,1,2\ny,3,4", "1 2; 3 4", "a b", "line 2"},
	{"\"a\nb\",\"c \"\"d\"\"\"\n1,2\nNA,3", "1 2", "a b c \"d\"", "line 4"},
	{"[mm],[kg]\n1,2\n3,4", "1 2; 3 4", "[mm] [kg]", "header"},
	{"country,2019,2020\nPeru,1,2\nChad,3,4", "1 2; 3 4", "2019 2020", "header"},
	{"band,400,410,420\n1,2,3,4", "1 2 3 4", "band 400 410 420", "header"},
	{"date,when,a\n2020-01-05,1/5/2020,1\n2020-01-06,1/6/2020,2", "1; 2", "a", "“date” and “when”"},
	{"Apollo 11\t4\t5\nApollo 12\t6\t7", "4 5; 6 7", "", "labels"},
	{"y,pi\n1,2\n3,4", "1 2; 3 4", "y pi", "header"},
	{"a,b,c\n1,2,\n3,4,\n5,6,\n7,8,9", "1 2; 3 4; 5 6; 7 8", "a b", "most values are missing"},

	{"n;a;b\nx;CHF 1'234.50;12,50 kr\ny;CHF -2.00;3,00 kr", "1234.5 12.5; -2 3", "a b", "decimal mark"},
	{"a,b\n\" $1.50 \",\" $-   \"\n2,3", "1.5 0; 2 3", "a b", "header"},
	{"a;b\n1;#N/D\n2;3\n4;5", "2 3; 4 5", "a b", "missing values: line 2"},
	{"Wert\n1,05\n3\n2,5\n", "1.05; 3; 2.5", "Wert", "decimal mark"},
	{"1,5\n-0,25", "1.5; -0.25", "", "decimal mark"},
	{"1,5\n2,5\n3,25\n4,5", "1 5; 2 5; 3 25; 4 5", "", "If “1,5” is one"},
	{"day,a\n1/5,1\n1/4,2", "0.2 1; 0.25 2", "day a", "If they are dates"},
	{"A =\n1,2\n3,4", "1 2; 3 4", "", "line 1"},
	{"n = 2\n1 2\n3 4", "1 2; 3 4", "", "line 1"},
	{"# Created by Octave\n# name: A\n# type: matrix\n# rows: 1\n# columns: 2\n 1 2\n", "1 2", "", "comments"},

	// R, pandas and NumPy.
	{"\"a\" \"b\"\n\"7\" 1 2\n\"3\" 3 4", "1 2; 3 4", "a b", "index"},
	{"\"\",\"1\",\"2\"\n\"1\",5,6\n\"2\",7,8", "5 6; 7 8", "1 2", "index"},
	{"3 2\n1 2\n3 4\n5 6", "3 2; 1 2; 3 4; 5 6", "", "the size of the rest"},
	{"0,1\n3,0\n4,5\n6,7", "0 1; 3 0; 4 5; 6 7", "", "Kept line 1 as data"},
	{"\"\",\"a\",\"b\"\n\"1\",1,2\n\"2\",NA,4\n\"3\",5,6", "1 2; 5 6", "a b", "1 row with missing values: line 3"},
	{"\"a\" \"b\"\n\"3\" 1 2\n\"7\" 3 4", "1 2; 3 4", "a b", "index"},
	{"\"\";\"V1\";\"V2\"\n\"1\";1,5;2\n\"2\";3;4", "1.5 2; 3 4", "V1 V2", "index"},
	{",0,1\n0,5,6\n1,7,8", "5 6; 7 8", "0 1", "index"},
	{"0,1\n5.0,6.5\n7.0,8.0", "5 6.5; 7 8", "0 1", "header"},
	{"id,a\n1,5\n2,7", "5; 7", "a", "index"},
	{"   0  1\n0  5  6\n1  7  8", "5 6; 7 8", "0 1", "index"},
	{"# a,b\n1.000000000000000000e+00,2.5e+00\n3,4", "1 2.5; 3 4", "a b", "header"},
	{"# made on Monday\n1 2\n# halfway\n3 4", "1 2; 3 4", "", "comments: lines 1 and 3"},
	{"My matrix\n1 2 3\n4 5 6\n7 8 9", "1 2 3; 4 5 6; 7 8 9", "", "line 1"},
	{"A study\n2 Observations\nB1 0.5 0.25\n\nData: y x\n  1 2\n  3 4\n", "1 2; 3 4", "y x", "lines 1 to 3"},
}

var literalCases = []textCase{
	{"⎡1  1/2⎤\n⎢      ⎥\n⎣3  -4 ⎦", "1 0.5; 3 -4", "", ""},
	{"[1  2]\n[    ]\n[3  4]", "1 2; 3 4", "", ""},
	{"(1 | -2\n3 | 4)", "1 -2; 3 4", "", ""},
	{"Array([[1., 2.],\n [3., 4.]], dtype=float32)", "1 2; 3 4", "", ""},
	{`$\displaystyle \left[\begin{matrix}1 & 2\\3 & 4\end{matrix}\right]$`, "1 2; 3 4", "", ""},
	{`A \;=\; \frac12\,\bigl(\begin{smallmatrix}\quad 2&\color{red}{4}\\[-1ex]\hspace{1mm}6&0{,}5\end{smallmatrix}\bigr)\,.`, "1 2; 3 0.25", "", ""},
	{text: "[1 -2; 3 4]", want: "1 -2; 3 4"},
	{text: "[1 - 2, 3\n 4 +5]", want: "-1 3; 4 5"},
	{text: "[1 1/2; 1/2 1 / 4]", want: "1 0.5; 0.5 0.25"},
	{text: "A = [1, 2; % top\n 3, 4];", want: "1 2; 3 4"},
	{text: "A = [1 2 ...\n 3; 4 5 6]", want: "1 2 3; 4 5 6"},
	{text: ">> A = [1 2; 3 4]'", want: "1 3; 2 4"},
	{text: "1 2; 3 4", want: "1 2; 3 4"},
	{text: "[(1+2)/3 2]", want: "1 2"},
	{text: "[[1,-2],[3,4]]", want: "1 -2; 3 4"},
	{text: "[[ 1.  -2.]\n [ 3.e+00\n   4.]]", want: "1 -2; 3 4"},
	{text: "[1 2]\n[3 4]", want: "1 2; 3 4"},
	{text: "import numpy as np\nX = np.array([[1, np.sqrt(4)],  # top\n  [3, 4],], dtype=np.float32).T", want: "1 3; 2 4"},
	{text: ">>> a\narray([1, 2,\n       3])\n>>>", want: "1 2 3"},
	{text: "Out[3]: \ntensor([[1., 2.],\n        [3., 4.]])", want: "1 2; 3 4"},
	{text: "((1, 2), (3, 4))", want: "1 2; 3 4"},
	{text: "{{1/2 Sqrt[4], 2*^1}, {3, 4}} // MatrixForm", want: "1 20; 3 4"},
	{text: `$A = \frac{1}{2}\begin{pmatrix} 2 & \phantom{-}4 \\[2pt] -\sqrt{4} & \frac{1}{2} \\ \end{pmatrix}^T$`, want: "1 -1; 2 0.25"},
	{text: "\\[ \\left[\\begin{array}{c|c}\n1 & 2{,}5\\\\ \\hline\n3 & 4\n\\end{array}\\right] \\]", want: "1 2.5; 3 4"},
	{text: "1/sqrt(4)*[1 1;1 -1]", want: "0.5 0.5; 0.5 -0.5"},
	{text: "(1/5)(3, 4)", want: "0.6 0.8"},
	{text: "-[3; 4]/sqrt(25)", want: "-0.6; -0.8"},
	{text: "diag(5, 3)", want: "5 0; 0 3"},
	{text: "np.diag([5, 3])", want: "5 0; 0 3"},
	{text: "c(1, 2)", want: "1 2"},
	{text: "A = 1 2\n    3 4", want: "1 2; 3 4"},
	{text: "1 & 2 \\\\\n3 & \\frac{1}{2}", want: "1 2; 3 0.5"},
	{text: "[np.float64(-1.5), np.int64(2), True]", want: "-1.5 2 1"},
	{text: "Float32[1.5 2.0f-1]", want: "1.5 0.2"},
	{text: "{1.`, 2.5`16}", want: "1 2.5"},
	{text: "A = sqrt(4) [1 2; 3 4]", want: "2 4; 6 8"},
	{text: "pi [[1], [0]]", want: "3.141592654; 0"},
	{text: "The matrix A:\n[[1 2 3]\n [4 5 6]]", want: "1 2 3; 4 5 6", note: "“The matrix A:”"},
	{text: "U [[1. 2. 3.]\n [4. 5. 6.]]", want: "1 2 3; 4 5 6", note: "“U”"},
	{text: "Here it is: [1 2; 3 4]", want: "1 2; 3 4", note: "“Here it is:”"},

	{text: ">> A\n\nA =\n\n     1     2\n     3     4\n\n>> ", want: "1 2; 3 4"},
	{text: "ans =\n\n   1.0e+03 *\n\n  Columns 1 through 2\n\n    0.0010   -2.5000\n    1.2340    0\n\n  Column 3\n\n    0.0030\n    0.0040\n",
		want: "1 -2500 3; 1234 0 4"},
	{text: "S =\n\nDiagonal Matrix\n\n   5   0\n   0   3\n", want: "5 0; 0 3"},
	{text: "A =\n\n  2×2 int32 matrix\n\n   1   2\n   3   4\n", want: "1 2; 3 4"},
	{text: "     [,1] [,2]\n[1,]    1    3\n[2,]    2    4", want: "1 3; 2 4"},
	{text: "> x\n     [,1] [,2]\n[1,]    1    3\n[2,]    2    4\n     [,3]\n[1,]    5\n[2,]    6\n>", want: "1 3 5; 2 4 6"},
	{text: "##      [,1] [,2]\n## [1,]    1    3\n## [2,]    2    4", want: "1 3; 2 4"},
	{text: "A = 2×2\n10³ ×\n    1.5000    2.0000\n    3.0000    4.0000", want: "1500 2000; 3000 4000"},
	{text: "A = 1×3\n    1    2    3", want: "1 2 3"},
	{text: "0    1.5\n1    2.5\nName: x, dtype: float64", want: "1.5; 2.5"},
	{text: "[1] 5.46 0.37\n[3] 1", want: "5.46 0.37 1"},
	{text: "julia> A\n2×2 Matrix{Rational{Int64}}:\n 1//2  2\n 3     4", want: "0.5 2; 3 4"},
	{text: "2×2 Diagonal{Int64, Vector{Int64}}:  \n 5  ⋅\n ⋅  3", want: "5 0; 0 3"},
	{text: "2-element Vector{Float64}:\n 1.0\n 2.0", want: "1; 2"},
}

var namedPrintoutCases = []textCase{
	{text: "   leaf size (cm)  b\n7             5.1  3\n2             4.9  4", want: "5.1 3; 4.9 4", names: "leaf size (cm) b", note: "index"},
	{text: "         mpg cyl\nVan 128 21.0   6\nBus      8.5   4", want: "21 6; 8.5 4", names: "mpg cyl"},
	{text: "     a  \\\nwho      \nx    1   \ny    2   \n\n     b c\nwho     \nx      3\ny      4", want: "1 3; 2 4", names: "a b c"},
	{text: "# A tibble: 2 × 2\n      x     y\n  <dbl> <dbl>\n1     5   2.5\n2     3   4.5", want: "5 2.5; 3 4.5", names: "x y"},
	{text: "2×2 DataFrame\n Row │ a      b\n     │ Int64  Int64\n─────┼──────────────\n   1 │     5      3\n   2 │     6      4", want: "5 3; 6 4", names: "a b"},
	{text: "T =\n\n  2×2 table\n\n    a    b\n    _    _\n\n    1    2\n    3    4", want: "1 2; 3 4", names: "a b"},
	{text: "     a b\n[1,] 1 3\n[2,] 2 4", want: "1 3; 2 4", names: "a b"},
	{text: "  [,1] [,2]\nx    1    3\ny    2    4", want: "1 3; 2 4"},
	{text: "  a b\nx 1 3\ny 2 4\n  c\nx 5\ny 6", want: "1 3 5; 2 4 6", names: "a b c"},
	{text: "   a  b  \\\n0  1  3\n1  2  4\n\n   c\n0  5\n1  6\n\n[2 rows x 3 columns]", want: "1 3 5; 2 4 6", names: "a b c"},
}

func TestTextIsReadRightly(t *testing.T) {
	for _, c := range slices.Concat(delimitedCases, literalCases, namedPrintoutCases) {
		data, err := selectText(c.text, Choices{})
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
			continue
		}
		got, names, notes := spelled(data.Channels[0].X), strings.Join(data.ColumnNames, " "), strings.Join(data.Notes, " ")
		if got != c.want || names != c.names || !strings.Contains(notes, c.note) {
			t.Errorf("%q:\n got %s | %s | %s\nwant %s | %s | %s", c.text, got, names, notes, c.want, c.names, c.note)
		}
	}
}

// refusals map an input to a part of its message.
var refusals = map[string]string{
	"[1 2; NaN 4]":        "Row 2, column 1 is “NaN”, and an SVD needs finite",
	"[1 Inf; 3 4]":        "Row 1, column 2 is “Inf”, and an SVD needs finite",
	"[1e999 1; 1 1]":      "Row 1, column 1 is “1e999”, and an SVD needs finite",
	"1,2\nNaN,4":          "Line 2, column 1 is “NaN”",
	"NaN,NaN\n1,2\n3,4":   "Line 1, column 1 is “NaN”",
	"1,nan\n2,nan":        "Line 1, column 2 is “nan”",
	"1 Inf\n3 4":          "Line 1, column 2 is “Inf”",
	"1e999,1\n1,1":        "Line 1, column 1 is “1e999”",
	"a,b\n1,2\n3,-inf":    "Line 3, column 2 (“b”) is “-inf”",
	"a,b\n1,2\n#DIV/0!,4": "Line 3, column 1 (“a”) is “#DIV/0!”",
	"1,,3\n4,5,6":         "Line 1, column 2 is empty",
	",2,3\n4,5,6":         "Line 1, column 1 is empty",
	"1\t\t3\n4\t5\t":      "Line 1, column 2 is empty",

	"1,2x\n3,4\n5,6":            "Line 1, column 2 is “2x”, which is not a number",
	"abc,2,3\n4,5,6":            "Line 1, column 1 is “abc”",
	"1 2\n3 4\nx y":             "Line 3, column 1 is “x”",
	"1O\n2\n3":                  "Line 1, column 1 is “1O”",
	"1,x\n2,y\n3,4":             "Line 1, column 2 is “x”",
	"a,b\n1,2..5\n3,4":          "Line 2, column 2 (“b”) is “2..5”",
	"n,a\nx,about 1\ny,2":       "Line 2, column 2 (“a”) is “about 1”",
	"a,b\n1,2\n3,4\na,b\n5,6":   "Line 4, column 1 (“a”) is “a”",
	"1,2\n3,0x10":               "“0x10”",
	"1,2\n3,1_000":              "“1_000”",
	"1 2\nthe second part\n3 4": "amid the rows",
	"1,2,3\n4,5\n6,7,8":         "Line 2 has 2 values, but line 1 has 3",
	"1,2\n3,4,5\n6,7,8":         "Line 1 has 2 values, but line 2 has 3",
	"1\n3 4\n6 7":               "Line 1 has 1 value",
	"1\t2\t3\n4\t5":             "Line 2 has 2 values",
	"n,a,b\nx,1\ny,2,3\nz,4,5":  "Line 2 has 2 values, but line 1 has 3",
	"a,b\n1,5,2,5\n3,5,4,5":     "needs quotation marks",
	"a,b\n1,\"2\n3,4":           "Line 2, column 2 opens a quotation mark",
	"a,b\n1,NA\nNA,2":           "Every row has a missing value",

	"Anna 1,5\nBen 2,25":                           "such as “Anna 1,5”, a comma could be a decimal mark",
	"Marks\n1,5 Anna\n2,25 Ben\nFrom the register": "such as “1,5 Anna”, a comma could be a decimal mark",
	"1,5, 2,5\n3,5, 4,5":                           "a comma could be a decimal mark",
	"[1,5, 2,5; 3,5, 4,5]":                         "If the commas are decimal marks",
	"$1,200\n$3,400":                               "a decimal or a number of thousands",
	`\begin{bmatrix}1{,}000\end{bmatrix}`:          "1.000 or 1000",
	"a,b\nTRUE,FALSE":                              "1 for true",
	"1\x00,\x002\x00\n\x003\x00,\x004\x00":         "UTF-16",
	"⎡√2   ⎤\n⎢──  1⎥\n⎣2    ⎦":                    "print(A)",
	"{\\rtf1\\ansi\n1 2}":                          "rich text",

	"1,234\t5\n6\t7":    "Line 1, column 1 is “1,234”, which could be a decimal or a number of thousands. Write 1.2340 for the first or 1234",
	"a;b\n1.234;5\n6;7": "Line 2, column 1 is “1.234”",
	"1.5;2\n2,5;3":      "Line 2, column 1 is “2,5”, but numbers above",
	"x\n1,5\n2,5":       "two numbers or one with a decimal comma",
	"1,5;2,5":           "two numbers or one with a decimal comma",
	"[1,5 2,5]":         "both spaces and commas",

	"[[1 2 ... 9]\n [1 2 ... 9]]":                                                   "leaves out some entries",
	"array([[1, 2],\n ...,\n [3, 4]], shape=(9, 2))":                                "leaves out some entries",
	"[1 2 3 ...\n 7 8 9]":                                                           "leaves out some entries",
	"   a  ...  z\n0  1  ...  2\n1  3  ...  4":                                      "leaves out some entries",
	"    a  b\n0   1  2\n..  ..  ..\n9   3  4":                                      "leaves out some entries",
	"9×2 Matrix{Int64}:\n 1 2\n ⋮\n 3 4":                                            "leaves out some entries",
	`\begin{bmatrix}1&\cdots&2\end{bmatrix}`:                                        "leaves out some entries",
	"     [,1]\n[1,]    1\n [ reached getOption(\"max.print\") -- omitted 9 rows ]": "leaves out some entries",
	"3×2 Matrix{Int64}:\n 1 2\n 3 4":                                                "Copy the whole",
	"  Columns 1 through 2\n\n 1 2\n 3 4\n":                                         "Copy the whole",
	"  Columns 3 through 4\n\n 1 2\n 3 4\n":                                         "Copy the whole",
	"U =\n\n 1 0\n 0 1\n\nS =\n\n 2 0\n 0 1":                                        "second matrix",
	"A =\n\n   (1,1)   5\n   (2,2)   3":                                             "full(A)",
	"A =\n\n 1.0 + 2.0i  3.0 + 0.0i":                                                "complex",
	"1+2j,3\n4+1j,5":                                                                "complex",
	"[[1+2j, 3]]":                                                                   "complex",
	"[[[1, 2]], [[3, 4]]]":                                                          "three or more dimensions",
	"A(:,:,1) =\n\n 1 2":                                                            "three or more dimensions",
	"matrix(c(1,2,3,4), nrow=2)":                                                    "Paste what R prints",

	"A = 3×2\n  1  2\n  3  4": "leaves out some entries",
	"-1.5x\n2\n3":             "Line 1, column 1 is “-1.5x”",
	"a;b\n1\xa0234,5;1\n3\xa0000;2\n4\xa0000;3\n5;4":                              "CSV UTF-8",
	"# name: A\n# type: matrix\n 1 2\n\n# name: B\n# type: matrix\n 3 4":          "save -v7",
	"# name: A\n# type: sparse matrix\n# nnz: 1\n1 1 5":                           "save -v7",
	"% from the web\n%%MatrixMarket matrix coordinate real general\n2 2 1\n1 1 5": "must start with",
	"\x1f\x8b\x08\x00":   "Unpack it",
	"<svg>\n1 2\n</svg>": "SVG",
	`{"a": [1, 2]}`:      "named fields",

	"[1 2\n3 4x]":      "Row 2, column 2 (line 2) is “4x”",
	"[1 2; 3]":         "Row 2 has 1 value, but row 1 has 2",
	"[1,,2]":           "column 2 is empty",
	"[1 2; 3 4":        "never closed",
	"[1 2] + 1":        "after the matrix",
	"[1 2]/2+1":        "after the matrix",
	"[[1;2] [3;4]]":    "“;”",
	"[1e308 1]*10":     "finite",
	"[]":               "empty",
	" \n":              "empty",
	"a,b\n":            "no numbers",
	"\x00\x01\x02junk": "cannot be read",
}

func TestBadTextIsRefusedWithItsPlace(t *testing.T) {
	for text, want := range refusals {
		data, err := selectText(text, Choices{})
		if err == nil {
			t.Errorf("%q was read as %s %q", text, spelled(data.Channels[0].X), data.Notes)
		} else if problem.KindOf(err) != problem.Invalid || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestReportedCasesHaveTheirSingularValues(t *testing.T) {
	for text, want := range map[string][2]float64{
		"\ufeff1,2\n3,4":     {5.464985704, 0.3659661906},
		"1,5;2,5\n3,5;4,5":   {6.395483231, 0.3127207011},
		"1,5\t2,5\n3,5\t4,5": {6.395483231, 0.3127207011},
		"[1 -2; 3 4]":        {5.116672736, 1.954395076},
		"[[1,-2],[3,4]]":     {5.116672736, 1.954395076},
		"1 −2\n3 4":          {5.116672736, 1.954395076},
		"[1 1/2; 1/2 1/3]":   {1.267591879, 0.0657414541},
	} {
		data, err := selectText(text, Choices{})
		if err != nil {
			t.Fatal(err)
		}
		var svd mat.SVD
		svd.Factorize(data.Channels[0].X, mat.SVDNone)
		if got := svd.Values(nil); math.Abs(got[0]-want[0]) > 1e-9 || math.Abs(got[1]-want[1]) > 1e-9 || len(data.ColumnNames) > 0 {
			t.Errorf("%q: σ = %v, want %v", text, got, want)
		}
	}
}

func TestTypedMatrices(t *testing.T) {
	for _, c := range append(slices.Clone(literalCases), []textCase{
		{text: "1, 2, 3", want: "1 2 3"}, {text: "1,2;3,4", want: "1 2; 3 4"}, {text: "1 / 2  3\n4  -5", want: "0.5 3; 4 -5"},
		{text: "1,5\t2\n3\t4", want: "1.5 2; 3 4"}, {text: "(1+3)/2", want: "2"}, {text: "sqrt(9), sqrt(4)", want: "3 2"},
		{text: "(1/2) (3/2)", want: "0.5 1.5"}, {text: "(3 4)^T", want: "3; 4"}, {text: `\frac{1}{2} \sqrt{4}`, want: "0.5 2"},
	}...) {
		if x, err := ParseMatrix(c.text); err != nil || spelled(x) != c.want {
			t.Errorf("%q: got %v, %v; want %s", c.text, x, err, c.want)
		}
	}
	for _, text := range []string{"a b\n1 2", "x\t1\ny\t2", "a\tb\n1\t2"} {
		if x, err := ParseMatrix(text); err == nil {
			t.Errorf("%q was read as %s", text, spelled(x))
		}
	}
	_, err := ParseMatrix("[√2 1; 3 1/x]")
	if e, ok := errors.AsType[*expr.Error](err); !ok || e.Position != 12 {
		t.Errorf("got %#v, want the position of x", e)
	}
}

func TestTextPastTheLimitsIsRefused(t *testing.T) {
	for name, text := range map[string]string{
		"10 million":  strings.Repeat(strings.Repeat("1,", 999)+"1\n", 10_001),
		"2,500":       strings.Repeat(strings.Repeat("1 ", 2501)+"\n", 2501),
		"3000 × 2600": "[" + strings.Repeat("1 ", 2600) + strings.Repeat(";"+strings.Repeat("1x ", 2600), 2999) + "]", // before any typo is met
		"limit":       "diag(" + strings.Repeat("1,", 5000) + "1)",
	} {
		if _, err := selectText(text, Choices{}); problem.KindOf(err) != problem.TooLarge || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func checkPlainNumber(t *testing.T, text string) {
	want, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if got, _, ok := plainNumber(text); ok && (err != nil || math.Float64bits(got) != math.Float64bits(want)) {
		t.Fatalf("%s = %v, want %v (%v)", text, got, want, err)
	}
}

func TestNumbersAreRoundedAsStrconvRoundsThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100_000 {
		digits := random.Uint64() >> random.IntN(20)
		if random.IntN(2) == 0 { // halfway between two floats, or just beside it
			digits = (1<<53+2*random.Uint64N(1<<20)+1)*powersOfFive[random.IntN(5)] + random.Uint64N(3) - 1
		}
		text := fmt.Sprintf("-%de-%d", digits, random.IntN(30))
		if _, _, ok := plainNumber(text); !ok {
			t.Fatalf("%s is refused", text)
		}
		checkPlainNumber(t, text)
	}
}

func FuzzPlainNumber(f *testing.F) {
	for _, text := range []string{"-1.234567890123456789e-05", "0,5", "9007199254740993", "1e00000000000000000001", ".5E+3", "-0"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkPlainNumber(t, text) })
}

// Long files take a quicker path than their first lines do, and must be read alike.
func TestLongFilesAreReadLikeShortOnes(t *testing.T) {
	const rows = 400
	for _, c := range []struct{ row, last, want string }{
		{"1.125,2\n", "1.5,NA\n3,\"4,000\"\n", "1.125 2; 3 4000"},
		{"1.125;2\n", "1.250;NA\n3,5;4\n", "1125 2; 3.5 4"},
		{"  1   2\n", "# end\n 3 1/2 \n", "1 2; 3 0.5"},
		{"1,2\n", "3,4,5\n", "Line 402 has 3 values"},
		{"1,2\n", "3,4x\n", "Line 402, column 2"},
	} {
		header := strings.NewReplacer("1.125", "a", "1", "a", "2", "b").Replace(c.row)
		data, err := selectText(header+strings.Repeat(c.row, rows)+c.last, Choices{})
		got := fmt.Sprint(err)
		if err == nil {
			got = spelled(data.Channels[0].X.Slice(rows-1, rows+1, 0, 2))
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.last, got, c.want)
		}
	}
}

// checkOpened holds for whatever opens: it is finite, its names fit, and the stored form gives the same.
func checkOpened(t *testing.T, doc *Document, err error) {
	t.Helper()
	if err != nil {
		if problem.KindOf(err) == 0 || !utf8.ValidString(err.Error()) {
			t.Fatalf("the error is not for users: %v", err)
		}
		return
	}
	stored, _ := doc.MarshalBinary()
	var again Document
	if err := again.UnmarshalBinary(stored); err != nil {
		t.Fatal(err)
	}
	for _, c := range []Choices{{}, {Header: On}, {Header: Off, Transpose: true}, {Columns: []Span{{1, 1}}}} {
		data, err := doc.Select(c)
		dataAgain, errAgain := again.Select(c)
		if fmt.Sprint(err) != fmt.Sprint(errAgain) || err != nil && problem.KindOf(err) == 0 {
			t.Fatalf("%+v: %v, and once stored %v", c, err, errAgain)
		}
		if err != nil {
			continue
		}
		x := data.Channels[0].X
		rows, cols := x.Dims()
		if checkFinite(&Table{Cols: cols, Values: x.RawMatrix().Data}) != nil || !mat.Equal(x, dataAgain.Channels[0].X) ||
			data.RowNames != nil && len(data.RowNames) != rows || data.ColumnNames != nil && len(data.ColumnNames) != cols {
			t.Fatalf("%+v: bad data %+v", c, data)
		}
	}
}

func fuzzText(f *testing.F, seeds []textCase, typed bool) {
	for _, c := range seeds {
		f.Add(c.text)
	}
	for text := range refusals {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := readString(context.Background(), text, typed)
		checkOpened(t, doc, err)
	})
}

func FuzzDelimited(f *testing.F) {
	fuzzText(f, slices.Concat(delimitedCases, namedPrintoutCases), false)
}
func FuzzTyped(f *testing.F) { fuzzText(f, literalCases, true) }
