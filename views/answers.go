package views

import (
	"strings"

	"github.com/a-h/templ"

	"svdlab/internal/lesson/exercise"
)

// AnswerSheet is a question with a field for each part. Lessons, exercise pages and rooms share it.
type AnswerSheet struct {
	Name        string // unique in the page; starts its ids
	Question    *exercise.Question
	LabPath     string // of the dataset that it asks about, or ""
	CheckPath   string
	PreviewPath string
	Submit      string            // the button's label; "" closes the sheet
	Typed       map[string]string // the answer already given, or nil
	Result      *exercise.Result  // its judgement, or nil
}

func (s AnswerSheet) id(part exercise.Part, more ...string) string {
	return strings.Join(append([]string{s.Name, part.ID}, more...), "-")
}

func (s AnswerSheet) verdict(part int) *exercise.Verdict {
	if s.Result == nil {
		return nil
	}
	return &s.Result.Parts[part]
}

func (s AnswerSheet) takesNumbers() bool {
	for _, part := range s.Question.Parts {
		if part.Kind == exercise.Number || part.Kind == exercise.Vector || part.Kind == exercise.Matrix {
			return true
		}
	}
	return false
}

// guidance says how to give an answer, in words that hold for every size and value.
func guidance(part exercise.Part) string {
	letters := ""
	if len(part.Variables) > 0 {
		letters = " in " + strings.Join(part.Variables, ", ")
	}
	switch part.Kind {
	case exercise.Vector:
		return "Entries with commas between them"
	case exercise.Shape:
		return "Rows x columns" + letters
	case exercise.Formula:
		return "A formula" + letters
	case exercise.Growth:
		return "An order of growth" + letters
	case exercise.Choices:
		return "Choose all that apply"
	case exercise.Matrix:
		return "Set its size, then fill it in"
	default:
		return ""
	}
}

// verbatim stops a phone's keyboard from correcting mathematics.
var verbatim = templ.Attributes{"autocomplete": "off", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}

const (
	iconTick  = "M5 12.5l4.5 4.5L19 7.5"
	iconCross = "M6.5 6.5l11 11M17.5 6.5l-11 11"
	iconMinus = "M6 12h12"
	iconPlus  = "M6 12h12M12 6v12"
)
