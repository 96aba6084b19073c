package views

import (
	"strconv"

	"svdlab/internal/lesson/exercise"
	"svdlab/internal/store"
)

// Stage is what everyone in a room has before them.
type Stage struct {
	Room     store.Room
	Title    string
	Question *exercise.Question
	Solution string // HTML; empty until the reveal
	Trouble  string // why there is no question: its exercise or its dataset has gone
}

// Presenter is the projector's view of a room. It holds nothing that a student typed.
type Presenter struct {
	Stage
	QR       QR
	Answered int
	Bars     []Bar
	Course   []*exercise.Exercise
	Next     *exercise.Exercise
}

// Bar is a group of answers that were judged alike.
type Bar struct {
	Correct bool
	Mistake *exercise.Mistake // nil for the right answers, and for the wrong ones that are too rare or have no name
	Count   int
	Percent int  // of all answers
	Explain bool // it is the commonest mistake
}

// Student is one phone's view of a room.
type Student struct {
	Stage
	Sheet AnswerSheet
}

// RoomPath is the address of the presenter's page.
func RoomPath(code string) string { return "/rooms/" + code }

// JoinPath is the address of the students' page.
func JoinPath(code string) string { return "/join/" + code }

func (s Stage) control(action string) string {
	return RoomPath(s.Room.Code) + "/" + action + "?question=" + strconv.Itoa(s.Room.Number)
}
