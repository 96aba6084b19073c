package server

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"svdlab/internal/lesson/exercise"
	"svdlab/internal/problem"
	"svdlab/internal/progress"
	"svdlab/internal/store"
	"svdlab/views"
)

func (s *Server) exerciseRoutes(e *echo.Echo) {
	e.GET("/exercises", s.exerciseIndex)
	e.GET("/exercises/:id", s.exercisePage, showable)
	e.GET("/exercises/:id/preview", s.withVariant(func(c echo.Context, v *variant) error { return v.preview(c) }))
	e.POST("/exercises/:id/check", s.withVariant(s.checkExercise), showable, pointAtUnreadable)
	e.POST("/exercises/:id/hints/:number", s.withVariant(s.exerciseHint))
	e.POST("/exercises/:id/solution", s.withVariant(s.exerciseSolution))

	e.GET("/api/exercises", s.apiExercises)
	e.GET("/api/exercises/:id", s.withVariant(apiExercise))
	e.POST("/api/exercises/:id/check", s.apiCheck, pointAtUnreadable)
}

func (s *Server) withVariant(handle func(echo.Context, *variant) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		v, err := s.requestedVariant(c)
		if err != nil {
			return err
		}
		return handle(c, v)
	}
}

func (s *Server) exerciseIndex(c echo.Context) error {
	p, err := s.progressOf(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ExerciseIndex(p.Outcomes, p.Next))
}

// exercisePage sends an address without a seed to one with, so that the address bar replays the variant.
func (s *Server) exercisePage(c echo.Context) error {
	ctx := c.Request().Context()
	ex, err := s.exercises.Get(c.Param("id"))
	if err != nil {
		return err
	}
	visitor := s.learner(c)
	if query := c.QueryParams(); query.Get("seed") == "" {
		v, err := s.variantFor(ctx, visitor, store.Question{Exercise: ex.ID, Seed: newSeed(), Dataset: query.Get("dataset")})
		if err != nil {
			return err
		}
		maps.Copy(query, variantQuery(v.Seed, v.ref.Dataset))
		return s.redirect(c, views.ExercisePath(ex)+"?"+query.Encode())
	}
	v, err := s.requestedVariant(c)
	if err != nil {
		return err
	}
	practice, err := s.practice(ctx, visitor, v)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ExercisePage(practice))
}

// exerciseInLesson sets an exercise among a lesson's text, at the variant that the reader last worked on.
func (s *Server) exerciseInLesson(c echo.Context, id string) (templ.Component, error) {
	ctx, visitor := c.Request().Context(), s.learner(c)
	history, err := s.store.HistoryWith(ctx, visitor, id)
	if err != nil {
		return nil, err
	}
	ref := store.Question{Exercise: id, Seed: 1}
	if len(history) > 0 {
		ref.Seed = history[len(history)-1].Seed
	}
	v, err := s.variantFor(ctx, visitor, ref)
	if err != nil {
		return nil, err
	}
	practice, err := s.practice(ctx, visitor, v)
	practice.State = progress.Summarise(history).Of(id).State
	return views.ExerciseInLesson(practice), err
}

// learner is the visitor, who is given a cookie unless the page is in another site's frame.
func (s *Server) learner(c echo.Context) string {
	if views.SiteOf(c.Request().Context()).Mode == views.Embed {
		return knownVisitor(c)
	}
	return s.visitor(c)
}

// uploadsFor lists the visitor's last uploads, newest first, when the exercise is about one.
func (s *Server) uploadsFor(ctx context.Context, visitor string, ex *exercise.Exercise) ([]store.Dataset, error) {
	if !ex.AboutUpload || visitor == "" {
		return nil, nil
	}
	uploads, err := s.store.DatasetsOf(ctx, visitor)
	return uploads[:min(len(uploads), offeredUploads)], err
}

// variantFor is variant, asking about the visitor's newest upload when no dataset is named.
// An upload that does not suit the exercise gives way to the sample.
func (s *Server) variantFor(ctx context.Context, visitor string, ref store.Question) (*variant, error) {
	ex, err := s.exercises.Get(ref.Exercise)
	if err != nil {
		return nil, err
	}
	uploads, err := s.uploadsFor(ctx, visitor, ex)
	if err != nil {
		return nil, err
	}
	if ref.Dataset == "" && len(uploads) > 0 {
		own := ref
		own.Dataset = uploads[0].ID
		if v, err := s.variant(ctx, own); problem.KindOf(err) == 0 {
			return v, err
		}
	}
	return s.variant(ctx, ref)
}

func (s *Server) practice(ctx context.Context, visitor string, v *variant) (views.Practice, error) {
	hints, err := v.Hints()
	if err != nil {
		return views.Practice{}, err
	}
	p := views.Practice{
		Exercise: v.Exercise,
		Query:    variantQuery(v.Seed, v.ref.Dataset).Encode(),
		Another:  variantQuery(newSeed(), v.ref.Dataset).Encode(),
		Hints:    len(hints),
		Next:     s.exercises.after(v.Exercise.ID),
	}
	p.Sheet = v.sheet(views.ExercisePath(v.Exercise), p.Query)
	p.Sheet.Submit = "Check"
	if mode := views.SiteOf(ctx).Mode; mode != views.Normal {
		p.Sheet.CheckPath += "&" + string(mode) + "=1"
		p.Another += "&" + string(mode) + "=1"
	}
	p.Datasets, err = s.datasetChoices(ctx, visitor, v)
	return p, err
}

func (s *Server) datasetChoices(ctx context.Context, visitor string, v *variant) ([]views.DatasetChoice, error) {
	if !v.Exercise.AboutUpload || views.SiteOf(ctx).Mode != views.Normal {
		return nil, nil
	}
	datasets, err := s.uploadsFor(ctx, visitor, v.Exercise)
	datasets = append(datasets, store.Dataset{ID: exerciseSample, Name: "a sample photograph"})
	if !slices.ContainsFunc(datasets, func(d store.Dataset) bool { return d.ID == v.ref.Dataset }) {
		datasets = append(datasets, store.Dataset{ID: v.ref.Dataset, Name: "the data in this link"})
	}
	choices := make([]views.DatasetChoice, len(datasets))
	for i, d := range datasets {
		choices[i] = views.DatasetChoice{Name: d.Name, Query: variantQuery(v.Seed, d.ID).Encode(), Current: d.ID == v.ref.Dataset}
	}
	return choices, err
}

func (s *Server) checkExercise(c echo.Context, v *variant) error {
	_, result, err := v.judge(c)
	if err != nil {
		return err
	}
	spoiled, err := s.recordAnswer(c, v, result)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Judgement(result, spoiled))
}

func (s *Server) exerciseHint(c echo.Context, v *variant) error {
	hints, err := v.Hints()
	if err != nil {
		return err
	}
	number, err := strconv.Atoi(c.Param("number"))
	if err != nil || number < 1 || number > len(hints) {
		return problem.New(problem.NotFound, "This exercise has no such hint.")
	}
	if err := s.record(c, v.event(store.OpenedHint)); err != nil {
		return err
	}
	return c.HTML(http.StatusOK, hints[number-1])
}

func (s *Server) exerciseSolution(c echo.Context, v *variant) error {
	solution, err := v.solution()
	if err != nil {
		return err
	}
	if err := s.record(c, v.event(store.OpenedSolution)); err != nil {
		return err
	}
	return c.HTML(http.StatusOK, solution)
}

func (v *variant) event(action store.Action) store.Event {
	return store.Event{Exercise: v.Exercise.ID, Seed: v.Seed, Question: progress.Digest(v.question), Action: action, At: time.Now()}
}

// record adds to the visitor's history. Without a cookie, as in a frame or from curl, nothing is kept.
func (s *Server) record(c echo.Context, event store.Event) error {
	visitor := knownVisitor(c)
	if visitor == "" {
		return nil
	}
	return s.store.AddEvent(c.Request().Context(), visitor, event)
}

// recordAnswer keeps a judged answer, and reports whether a look at the solution came before it.
func (s *Server) recordAnswer(c echo.Context, v *variant, result *exercise.Result) (spoiled bool, err error) {
	event := v.event(store.AnsweredRight)
	if !result.Correct {
		event.Action, event.Mistake = store.AnsweredWrong, mistakeID(result)
	}
	before, err := s.store.HistoryWith(c.Request().Context(), knownVisitor(c), event.Exercise)
	if err != nil {
		return false, err
	}
	return progress.Spoiled(before, event), s.record(c, event)
}
