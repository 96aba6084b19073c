package server

import (
	"context"
	"maps"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"svdlab/internal/problem"
	"svdlab/internal/store"
	"svdlab/views"
)

func (s *Server) roomRoutes(e *echo.Echo) {
	e.GET("/qr", s.qrFragment)
	e.POST("/exercises/:id/room", s.withVariant(s.askTheRoom))

	e.GET("/rooms/:code", s.withOwnRoom(s.presenterPage))
	e.GET("/rooms/:code/events", s.withOwnRoom(func(c echo.Context, room store.Room) error { return s.streamRoom(c, room, true) }))
	e.GET("/rooms/:code/results.csv", s.withOwnRoom(s.roomCSV))
	e.POST("/rooms/:code/reveal", s.withOwnRoom(s.revealRoom))
	e.POST("/rooms/:code/ask", s.withOwnRoom(s.moveRoomOn))
	e.POST("/rooms/:code/end", s.withOwnRoom(s.endRoom))
	e.POST("/rooms/:code/delete", s.withOwnRoom(s.deleteRoom))

	e.GET("/join", s.joinPage)
	e.GET("/join/:code", s.studentPage)
	e.GET("/join/:code/events", s.withRoom(func(c echo.Context, room store.Room) error { return s.streamRoom(c, room, false) }))
	e.GET("/join/:code/preview", s.withRoom(s.previewInRoom))
	e.POST("/join/:code/check", s.withRoom(s.answerInRoom), pointAtUnreadable)
}

func (s *Server) withOwnRoom(handle func(echo.Context, store.Room) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		room, err := s.hall.OwnRoom(c.Request().Context(), c.Param("code"), knownVisitor(c))
		if err != nil {
			return err
		}
		return handle(c, room)
	}
}

func (s *Server) askTheRoom(c echo.Context, v *variant) error {
	code, err := s.hall.Ask(c.Request().Context(), s.visitor(c), v.ref)
	if err != nil {
		return err
	}
	return s.redirect(c, views.RoomPath(code))
}

// stage draws a room's question. One that has lost its exercise or dataset leaves the variant nil
// and says so, since the room must still be able to move on.
func (s *Server) stage(ctx context.Context, room store.Room) (views.Stage, *variant, error) {
	stage := views.Stage{Room: room}
	v, err := s.variant(ctx, room.Question)
	if problem.KindOf(err) == problem.NotFound {
		stage.Title, stage.Trouble = "This question has gone", "Its exercise or its data was removed from the server."
		return stage, nil, nil
	}
	if err != nil {
		return stage, nil, err
	}
	stage.Title, stage.Question = v.Exercise.Title, v.question
	if room.Phase == store.PhaseRevealed {
		stage.Solution, err = v.solution()
	}
	return stage, v, err
}

func (s *Server) presenterPage(c echo.Context, room store.Room) error {
	ctx := c.Request().Context()
	stage, _, err := s.stage(ctx, room)
	if err != nil {
		return err
	}
	p := views.Presenter{Stage: stage, Course: s.exercises.All(), Next: s.exercises.after(room.Question.Exercise)}
	if p.QR, err = s.qr(c, views.JoinPath(room.Code)); err != nil {
		return err
	}
	p.QR.Site += "/join"
	groups, err := s.store.Tally(ctx, room.Code, room.Number)
	if err != nil {
		return err
	}
	for _, group := range groups {
		p.Answered += group.Count
	}
	p.Bars = s.bars(groups, p.Answered)
	setSite(c, views.Site{BasePath: s.basePath, Mode: views.Present})
	return render(c, http.StatusOK, views.PresenterPage(p))
}

// namedBars is how many mistakes get a bar of their own. More could not be read from the back row.
const namedBars = 4

// bars lists the right answers, the commonest mistakes, and then all the rest together.
func (s *Server) bars(groups []store.Group, total int) []views.Bar {
	var bars []views.Bar
	if total > 0 && !groups[0].Correct {
		bars = append(bars, views.Bar{Correct: true}) // that nobody was right is worth a line
	}
	others := 0
	for _, group := range groups {
		mistake := s.exercises.Mistake(group.Mistake)
		if !group.Correct && (mistake == nil || len(bars) > namedBars) {
			others += group.Count
			continue
		}
		bars = append(bars, views.Bar{Correct: group.Correct, Mistake: mistake, Count: group.Count, Explain: len(bars) == 1})
	}
	if others > 0 {
		bars = append(bars, views.Bar{Count: others})
	}
	for i := range bars {
		bars[i].Percent = int(math.Round(100 * float64(bars[i].Count) / float64(total)))
	}
	return bars
}

// questionNumber reads the number of the question that the sender's page was showing.
func questionNumber(c echo.Context) (int, error) {
	number, err := strconv.Atoi(c.QueryParam("question"))
	if err != nil {
		return 0, problem.New(problem.Invalid, "The request does not say which question it is for. Reload the page.")
	}
	return number, nil
}

func (s *Server) revealRoom(c echo.Context, room store.Room) error {
	number, err := questionNumber(c)
	if err != nil {
		return err
	}
	if err := s.hall.Reveal(c.Request().Context(), room, number); err != nil {
		return err
	}
	return s.redirect(c, views.RoomPath(room.Code))
}

// moveRoomOn asks a new variant. One about an upload is asked about the sample, which everyone may see.
func (s *Server) moveRoomOn(c echo.Context, room store.Room) error {
	ctx := c.Request().Context()
	number, err := questionNumber(c)
	if err != nil {
		return err
	}
	id, err := formField(c, "exercise")
	if err != nil {
		return err
	}
	v, err := s.variant(ctx, store.Question{Exercise: id, Seed: newSeed()})
	if err != nil {
		return err
	}
	if number == room.Number && room.Phase != store.PhaseEnded { // otherwise a double click, or a stale page
		if err := s.hall.MoveOn(ctx, room, v.ref); err != nil {
			return err
		}
	}
	return s.redirect(c, views.RoomPath(room.Code))
}

func (s *Server) endRoom(c echo.Context, room store.Room) error {
	if err := s.hall.End(c.Request().Context(), room); err != nil {
		return err
	}
	return s.redirect(c, views.RoomPath(room.Code))
}

func (s *Server) deleteRoom(c echo.Context, room store.Room) error {
	if err := s.hall.Delete(c.Request().Context(), room); err != nil {
		return err
	}
	return s.redirect(c, "/join")
}

// roomCSV numbers students in the order of their first answers, the same number throughout the room.
func (s *Server) roomCSV(c echo.Context, room store.Room) error {
	answers, err := s.store.Answers(c.Request().Context(), room.Code)
	if err != nil {
		return err
	}
	rows := [][]string{{"question", "exercise", "seed", "student", "time", "correct", "mistake", "mistake_title", "answer"}}
	students := map[string]int{}
	for _, a := range answers {
		if students[a.Student] == 0 {
			students[a.Student] = len(students) + 1
		}
		title := ""
		if mistake := s.exercises.Mistake(a.Mistake); mistake != nil {
			title = mistake.Title
		}
		rows = append(rows, []string{
			strconv.Itoa(a.Number), a.Question.Exercise, strconv.FormatUint(a.Question.Seed, 10), strconv.Itoa(students[a.Student]),
			a.At.UTC().Format(time.RFC3339), strconv.FormatBool(a.Correct), a.Mistake, title, spellAnswer(a.Typed),
		})
	}
	return sendRecords(c, "svdlab-room-"+room.Code+".csv", rows)
}

// spellAnswer puts a whole answer in one cell: "Sigma: 5 3 | U: [1 0; 0 1]".
func spellAnswer(typed map[string]string) string {
	var parts []string
	for _, part := range slices.Sorted(maps.Keys(typed)) {
		parts = append(parts, part+": "+typed[part])
	}
	return strings.Join(parts, " | ")
}
