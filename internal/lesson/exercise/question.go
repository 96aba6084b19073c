package exercise

// Kind says what sort of answer a part takes. Every answer is passed as text, spelled as noted.
type Kind string

// The kinds of answer. Options and steps are named by their IDs, which are letters given in the
// order shown and so reveal nothing.
const (
	Number   Kind = "number"   // 0.707, 1/sqrt(2)
	Vector   Kind = "vector"   // 1 2 3, (1, 2, 3), or one entry a line
	Matrix   Kind = "matrix"   // [1 2; 3 4], [[1,2],[3,4]], or one row a line
	Shape    Kind = "shape"    // rows × columns, each a number or formula: 5x3, N × k
	Formula  Kind = "formula"  // r(N+n+1)
	Growth   Kind = "growth"   // O(N n^2), with or without the O
	Choice   Kind = "choice"   // one option: b
	Choices  Kind = "choices"  // every option that applies: a, c
	Matching Kind = "matching" // one option for each item, in the items' order: c, a, b
	Proof    Kind = "proof"    // steps in order, parted by ; or line ends, a blank's filling after =: d; a=2n; f=b
)

// Question is all that a student may see before answering. Its HTML is safe to write into a page.
type Question struct {
	PromptHTML string         `json:"promptHtml"` // paragraphs, with the exercise's plots and pictures among them
	Prompt     string         `json:"prompt"`     // the same as plain text
	Given      map[string]any `json:"given"`      // float64, []float64 or [][]float64 by name
	Parts      []Part         `json:"parts"`
}

// Part is one thing asked.
type Part struct {
	ID        string   `json:"id"`
	Kind      Kind     `json:"kind"`
	Label     string   `json:"label"`
	LabelHTML string   `json:"labelHtml"`           // inline HTML
	Variables []string `json:"variables,omitempty"` // the letters that a shape, formula or growth may use
	Options   []Option `json:"options,omitempty"`   // choice, choices and matching
	Items     []Option `json:"items,omitempty"`     // matching: the things to be matched, with IDs 1, 2, …
	Steps     []Step   `json:"steps,omitempty"`     // proof: shuffled, some of them false
}

// Option is something to pick or to match. Its HTML is inline, and may be a plot or a picture.
type Option struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	HTML string `json:"html"`
}

// Step is a line that a proof may use. Its HTML is inline, and shows a box where it has a blank.
type Step struct {
	ID    string `json:"id"`
	Text  string `json:"text"`
	HTML  string `json:"html"`
	Blank *Blank `json:"blank,omitempty"`
}

// Blank is the gap in a step. It is filled with the ID of one of its options or, when it has none,
// with a typed formula in its variables.
type Blank struct {
	Options   []Option `json:"options,omitempty"`
	Variables []string `json:"variables,omitempty"`
}

// Result is the judgement of a whole answer.
type Result struct {
	Correct  bool
	Feedback string    // plain text, covering every part
	Mistake  *Mistake  // the first one recognised, or nil
	Parts    []Verdict // in the order of the question's parts
}

// Verdict is the judgement of one part. Its feedback may hold the student's numbers, but never
// their text.
type Verdict struct {
	Part         string
	Correct      bool
	Feedback     string   // plain text
	FeedbackHTML string   // the same as paragraphs
	Mistake      *Mistake // nil unless one is recognised
	Step         int      // proof: the place, from 1, of the first step that does not follow, or 0
}

// Mistake is a misconception that feedback can name.
type Mistake struct {
	ID              string
	Title           string // plain text
	Explanation     string // plain text; holds for every exercise and gives no answer away
	ExplanationHTML string
	Lesson          string // the slug of the lesson that puts it right
}

// Unreadable reports an answer that is missing or cannot be read, which should cost no attempt.
// It wraps a problem of kind Invalid.
type Unreadable struct {
	Part     string
	Position int    // the character at fault, counted from 1, or 0 when no single place is
	Message  string // whole sentences, without the part or the position
}

// Upload describes a student's own dataset to the exercises that ask about it.
type Upload struct {
	Rows, Cols int
	Sigma      [][]float64 // for each channel, all min(Rows, Cols) singular values, descending
}
