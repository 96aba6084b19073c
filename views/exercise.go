package views

import (
	"github.com/a-h/templ"

	"svdlab/internal/lesson/exercise"
	"svdlab/internal/progress"
)

// Practice is one variant of an exercise to work on alone, with its hints and solution to hand.
type Practice struct {
	Exercise *exercise.Exercise
	Sheet    AnswerSheet
	Query    string // names the variant: seed=7
	Another  string // names another variant
	Hints    int
	State    progress.State
	Datasets []DatasetChoice // what an exercise about an upload may ask about
	Next     *exercise.Exercise
}

// DatasetChoice is an upload or a sample that an exercise can be asked about.
type DatasetChoice struct {
	Name    string
	Query   string
	Current bool
}

// ExercisePath is the address of an exercise's page.
func ExercisePath(ex *exercise.Exercise) string { return "/exercises/" + ex.ID }

func (p Practice) path(action string) string {
	return ExercisePath(p.Exercise) + action + "?" + p.Query
}

// Outcome is one aim of the course, with its exercises and the reader's standing in them.
type Outcome struct {
	Number  int
	Solved  int
	Entries []Entry
}

// Entry is an exercise in a list.
type Entry struct {
	Exercise *exercise.Exercise
	State    progress.State
}

var outcomeTexts = map[int]struct{ title, aim string }{
	1: {"The decomposition", "Define the full, reduced and truncated SVD, with the shape, properties and cost of each factor."},
	2: {"The best approximation", "Explain the Eckart–Young theorem, and put it to work in compression and PCA."},
	3: {"The pseudoinverse", "Define the pseudoinverse, and solve least-squares problems with it."},
}

var stateNames = map[progress.State]string{
	progress.Untried: "Not tried",
	progress.Missed:  "To try again",
	progress.Solved:  "Solved",
}

var (
	answerStyles   = []string{"answers", "fields"}
	exerciseAssets = templ.NewOnceHandle()
)
