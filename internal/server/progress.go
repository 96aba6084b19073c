package server

import (
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"svdlab/internal/progress"
	"svdlab/views"
)

func (s *Server) progressRoutes(e *echo.Echo) {
	e.GET("/progress", s.progressPage)
	e.GET("/progress.csv", s.progressCSV)
	e.POST("/progress/erase", s.eraseProgress)
	e.POST("/progress/link", s.makePrivateLink)
	e.GET("/progress/link", func(c echo.Context) error { return s.redirect(c, "/progress") })
	e.GET("/progress/carry", func(c echo.Context) error { return render(c, http.StatusOK, views.CarryPage()) })
	e.POST("/progress/carry", s.followPrivateLink)
}

func (s *Server) progressOf(c echo.Context) (views.Progress, error) {
	history, err := s.store.History(c.Request().Context(), knownVisitor(c))
	if err != nil {
		return views.Progress{}, err
	}
	course, standings := s.exercises.All(), progress.Summarise(history)
	p := views.Progress{
		Outcomes: []views.Outcome{{Number: 1}, {Number: 2}, {Number: 3}},
		Next:     progress.Suggest(course, standings, time.Now()),
		Started:  len(history) > 0,
	}
	for _, ex := range course {
		outcome, state := &p.Outcomes[ex.Outcome-1], standings.Of(ex.ID).State
		outcome.Entries = append(outcome.Entries, views.Entry{Exercise: ex, State: state})
		if state == progress.Solved {
			outcome.Solved++
		}
	}
	for _, habit := range progress.Habits(history) {
		if mistake := s.exercises.Mistake(habit.Mistake); mistake != nil {
			p.Habits = append(p.Habits, views.Habit{Mistake: mistake, Count: habit.Count})
		}
	}
	return p, nil
}

func (s *Server) progressPage(c echo.Context) error {
	p, err := s.progressOf(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ProgressPage(p))
}

func (s *Server) progressCSV(c echo.Context) error {
	history, err := s.store.History(c.Request().Context(), knownVisitor(c))
	if err != nil {
		return err
	}
	rows := [][]string{{"time", "exercise", "title", "outcome", "seed", "action", "solved", "mistake"}}
	for i, solved := range progress.Credits(history) {
		e, title, outcome := history[i], "", ""
		if ex, err := s.exercises.Get(e.Exercise); err == nil {
			title, outcome = ex.Title, strconv.Itoa(ex.Outcome)
		}
		rows = append(rows, []string{
			e.At.UTC().Format(time.RFC3339), e.Exercise, title, outcome,
			strconv.FormatUint(e.Seed, 10), string(e.Action), strconv.FormatBool(solved), e.Mistake,
		})
	}
	return sendRecords(c, "svdlab-progress.csv", rows)
}

func (s *Server) eraseProgress(c echo.Context) error {
	if err := s.store.EraseProgress(c.Request().Context(), knownVisitor(c)); err != nil {
		return err
	}
	return s.redirect(c, "/progress")
}

// makePrivateLink puts the token in the link's fragment, which reaches no log, proxy or referrer.
func (s *Server) makePrivateLink(c echo.Context) error {
	token, err := s.store.NewPrivateLink(c.Request().Context(), s.visitor(c))
	if err != nil {
		return err
	}
	p, err := s.progressOf(c)
	if err != nil {
		return err
	}
	path := "/progress/carry#" + token
	if p.LinkQR, err = s.qr(c, path); err != nil {
		return err
	}
	if p.PrivateLink = p.LinkQR.URL; p.PrivateLink == "" {
		p.PrivateLink = c.Scheme() + "://" + c.Request().Host + s.basePath + path
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return render(c, http.StatusOK, views.ProgressPage(p))
}

func (s *Server) followPrivateLink(c echo.Context) error {
	token, err := formField(c, "token")
	if err != nil {
		return err
	}
	if err := s.store.FollowPrivateLink(c.Request().Context(), s.visitor(c), token); err != nil {
		return err
	}
	return s.redirect(c, "/progress")
}
