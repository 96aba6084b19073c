package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"svdlab/internal/lesson/exercise"
	"svdlab/internal/problem"
	"svdlab/internal/store"
)

type exerciseJSON struct {
	ID      string         `json:"id"`
	Title   string         `json:"title"`
	Outcome int            `json:"outcome"`
	Level   exercise.Level `json:"level"`
	Lesson  string         `json:"lesson"`
}

func describeExercise(ex *exercise.Exercise) exerciseJSON {
	return exerciseJSON{ex.ID, ex.Title, ex.Outcome, ex.Level, ex.Lesson}
}

type verdictJSON struct {
	Part          string        `json:"part,omitempty"`
	Correct       bool          `json:"correct"`
	Feedback      string        `json:"feedback"`
	Misconception string        `json:"misconception,omitempty"`
	Explanation   string        `json:"explanation,omitempty"`
	Lesson        string        `json:"lesson,omitempty"`
	Parts         []verdictJSON `json:"parts,omitempty"`
}

func describeVerdict(part string, correct bool, feedback string, mistake *exercise.Mistake) verdictJSON {
	verdict := verdictJSON{Part: part, Correct: correct, Feedback: feedback}
	if mistake != nil {
		verdict.Misconception, verdict.Explanation, verdict.Lesson = mistake.ID, mistake.Explanation, mistake.Lesson
	}
	return verdict
}

func (s *Server) apiExercises(c echo.Context) error {
	var list []exerciseJSON
	for _, ex := range s.exercises.All() {
		list = append(list, describeExercise(ex))
	}
	return c.JSON(http.StatusOK, list)
}

func apiExercise(c echo.Context, v *variant) error {
	return c.JSON(http.StatusOK, struct {
		exerciseJSON
		Seed    uint64 `json:"seed"`
		Dataset string `json:"dataset,omitempty"`
		*exercise.Question
	}{describeExercise(v.Exercise), v.Seed, v.ref.Dataset, v.question})
}

func (s *Server) apiCheck(c echo.Context) error {
	var request struct {
		Seed    *uint64           `json:"seed"`
		Dataset string            `json:"dataset"`
		Answers map[string]string `json:"answers"`
	}
	if _, err := s.exercises.Get(c.Param("id")); err != nil {
		return err
	}
	if err := readAnswers(c, &request); err != nil {
		return err
	}
	if request.Seed == nil {
		return problem.New(problem.Invalid, `Say which variant is answered, with "seed".`)
	}
	v, err := s.variant(c.Request().Context(), store.Question{Exercise: c.Param("id"), Seed: *request.Seed, Dataset: request.Dataset})
	if err != nil {
		return err
	}
	result, err := v.Check(request.Answers)
	if err != nil {
		return err
	}
	if _, err := s.recordAnswer(c, v, result); err != nil {
		return err
	}
	reply := describeVerdict("", result.Correct, result.Feedback, result.Mistake)
	for _, part := range result.Parts {
		reply.Parts = append(reply.Parts, describeVerdict(part.Part, part.Correct, part.Feedback, part.Mistake))
	}
	return c.JSON(http.StatusOK, reply)
}
