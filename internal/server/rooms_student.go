package server

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"svdlab/internal/classroom"
	"svdlab/internal/problem"
	"svdlab/internal/store"
	"svdlab/views"
)

func (s *Server) withRoom(handle func(echo.Context, store.Room) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		room, err := s.hall.Room(c.Request().Context(), c.Param("code"))
		if err != nil {
			return err
		}
		return handle(c, room)
	}
}

func (s *Server) joinPage(c echo.Context) error {
	code := c.QueryParam("code")
	if code == "" {
		return s.askForCode(c, http.StatusOK, "", "")
	}
	room, err := s.hall.Room(c.Request().Context(), code)
	if err != nil {
		return s.refuseCode(c, code, err)
	}
	return s.redirect(c, views.JoinPath(room.Code))
}

func (s *Server) askForCode(c echo.Context, status int, code, refusal string) error {
	own, err := s.store.RoomsOf(c.Request().Context(), knownVisitor(c))
	if err != nil {
		return err
	}
	return render(c, status, views.JoinPage(code, refusal, own))
}

// refuseCode shows a mistyped code in its field again.
func (s *Server) refuseCode(c echo.Context, code string, err error) error {
	if problem.KindOf(err) != problem.NotFound {
		return err
	}
	status, message := explain(err)
	return s.askForCode(c, status, code, message)
}

func (s *Server) studentPage(c echo.Context) error {
	ctx := c.Request().Context()
	room, err := s.hall.Room(ctx, c.Param("code"))
	if err != nil {
		return s.refuseCode(c, c.Param("code"), err)
	}
	visitor := s.visitor(c)
	stage, v, err := s.stage(ctx, room)
	if err != nil {
		return err
	}
	page := views.Student{Stage: stage}
	if v != nil {
		page.Sheet = v.sheet(views.JoinPath(room.Code), "question="+strconv.Itoa(room.Number))
		if page.Sheet.Typed, err = s.store.TypedAnswer(ctx, room.Code, room.Number, visitor); err != nil {
			return err
		}
		if room.Phase == store.PhaseOpen {
			page.Sheet.Submit = "Send"
		} else if page.Sheet.Typed != nil {
			// It fails only if the exercise was rewritten since, and then there is no verdict to show.
			page.Sheet.Result, _ = v.Check(page.Sheet.Typed)
		}
	}
	return render(c, http.StatusOK, views.StudentPage(page))
}

// currentVariant is the room's question, provided that the sender's page is showing it.
func (s *Server) currentVariant(c echo.Context, room store.Room) (*variant, error) {
	number, err := questionNumber(c)
	if err != nil {
		return nil, err
	}
	if number != room.Number {
		return nil, classroom.ErrClosed
	}
	return s.variant(c.Request().Context(), room.Question)
}

func (s *Server) previewInRoom(c echo.Context, room store.Room) error {
	v, err := s.currentVariant(c, room)
	if err != nil {
		return err
	}
	return v.preview(c)
}

func (s *Server) answerInRoom(c echo.Context, room store.Room) error {
	student := knownVisitor(c)
	if student == "" {
		return problem.New(problem.Forbidden, "A room needs a cookie to count each student once. Allow cookies for this site, and reload the page.")
	}
	v, err := s.currentVariant(c, room)
	if err != nil {
		return err
	}
	typed, result, err := v.judge(c)
	if err != nil {
		return err
	}
	err = s.hall.Answer(c.Request().Context(), store.Answer{
		Room: room.Code, Number: room.Number, Student: student, Correct: result.Correct, Mistake: mistakeID(result), Typed: typed,
	})
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Receipt())
}
