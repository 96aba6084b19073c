package server

import (
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	"github.com/labstack/echo/v4"
	"github.com/maypok86/otter/v2"

	"svdlab/internal/lab"
	"svdlab/internal/lesson/exercise"
	"svdlab/internal/problem"
	"svdlab/internal/store"
	"svdlab/views"
)

const (
	// exerciseSample is asked about when the student has uploaded nothing.
	exerciseSample = "camera"

	seedRange      = 100_000 // of the seeds that we pick, to keep links short
	cachedVariants = 256
)

// variant is a question with its numbers drawn and its text typeset.
type variant struct {
	*exercise.Variant
	ref      store.Question
	question *exercise.Question
	solution func() (string, error)
}

// exerciseBank is the catalogue and the variants in use: a whole hall asks for one at the same moment.
type exerciseBank struct {
	*exercise.Catalogue
	variants *otter.Cache[store.Question, *variant]
}

func loadExercises(folders []fs.FS) (*exerciseBank, error) {
	catalogue, err := exercise.Load(folders...)
	if err != nil {
		return nil, err
	}
	return &exerciseBank{catalogue, otter.Must(&otter.Options[store.Question, *variant]{MaximumSize: cachedVariants})}, nil
}

// after returns the exercise that follows one in teaching order, or nil.
func (b *exerciseBank) after(id string) *exercise.Exercise {
	all := b.All()
	for i := 1; i < len(all); i++ {
		if all[i-1].ID == id {
			return all[i]
		}
	}
	return nil
}

// variant draws a question. Its dataset is ignored unless the exercise is about one.
func (s *Server) variant(ctx context.Context, ref store.Question) (*variant, error) {
	ex, err := s.exercises.Get(ref.Exercise)
	if err != nil {
		return nil, err
	}
	var upload *exercise.Upload
	if !ex.AboutUpload {
		ref.Dataset = ""
	} else {
		if ref.Dataset == "" {
			ref.Dataset = exerciseSample
		}
		// Asked before the cache, so that a deleted upload's numbers go with it.
		if upload, err = s.spectrumOf(ctx, ref.Dataset); err != nil {
			return nil, err
		}
	}
	return s.exercises.variants.Get(ctx, ref, otter.LoaderFunc[store.Question, *variant](func(context.Context, store.Question) (*variant, error) {
		drawn, err := ex.Variant(ref.Seed, upload)
		if err != nil {
			return nil, err
		}
		question, err := drawn.Question()
		return &variant{drawn, ref, question, sync.OnceValues(drawn.Solution)}, err
	}))
}

func (s *Server) spectrumOf(ctx context.Context, id string) (*exercise.Upload, error) {
	analysis, err := s.lab.Analyse(ctx, lab.Ref{ID: id})
	if err != nil {
		return nil, err
	}
	upload := &exercise.Upload{Rows: analysis.Rows, Cols: analysis.Cols}
	for _, channel := range analysis.Channels {
		upload.Sigma = append(upload.Sigma, channel.Sigma)
	}
	return upload, nil
}

// requestedVariant reads /exercises/{id}?seed=N&dataset=ID. A missing seed is 0.
func (s *Server) requestedVariant(c echo.Context) (*variant, error) {
	ref := store.Question{Exercise: c.Param("id"), Dataset: c.QueryParam("dataset")}
	if text := c.QueryParam("seed"); text != "" {
		var err error
		if ref.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return nil, problem.New(problem.Invalid, "The seed must be a whole number from 0 up, of at most 19 digits.")
		}
	}
	return s.variant(c.Request().Context(), ref)
}

func newSeed() uint64 { return 1 + rand.Uint64N(seedRange-1) }

// variantQuery is the part of an address that names a variant.
func variantQuery(seed uint64, dataset string) url.Values {
	query := url.Values{"seed": {strconv.FormatUint(seed, 10)}}
	if dataset != "" {
		query.Set("dataset", dataset)
	}
	return query
}

// sheet lays out the variant for answering at path/check and path/preview.
func (v *variant) sheet(path, query string) views.AnswerSheet {
	sheet := views.AnswerSheet{
		Name:        "answer-" + v.Exercise.ID,
		Question:    v.question,
		CheckPath:   path + "/check?" + query,
		PreviewPath: path + "/preview?" + query,
	}
	if v.ref.Dataset != "" {
		sheet.LabPath = "/lab/" + v.ref.Dataset
	}
	return sheet
}

// preview typesets what ?part= and ?text= are understood to say. Half-typed text is no error here.
func (v *variant) preview(c echo.Context) error {
	html, err := v.Preview(c.QueryParam("part"), c.QueryParam("text"))
	if unreadable, ok := errors.AsType[*exercise.Unreadable](err); ok {
		return c.JSON(http.StatusOK, map[string]any{"unreadable": pointer(unreadable)})
	}
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"html": html})
}

func pointer(u *exercise.Unreadable) map[string]any {
	return map[string]any{"message": u.Message, "part": u.Part, "position": u.Position}
}

// pointAtUnreadable adds the part and the place to the refusal of an answer that cannot be read.
func pointAtUnreadable(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := next(c)
		if unreadable, ok := errors.AsType[*exercise.Unreadable](err); ok {
			return c.JSON(http.StatusUnprocessableEntity, pointer(unreadable))
		}
		return err
	}
}

// judge checks the answers that a sheet posted.
func (v *variant) judge(c echo.Context) (map[string]string, *exercise.Result, error) {
	var posted map[string]string
	if err := readAnswers(c, &posted); err != nil {
		return nil, nil, err
	}
	typed := map[string]string{}
	for _, part := range v.question.Parts {
		typed[part.ID] = posted[part.ID]
	}
	result, err := v.Check(typed)
	return typed, result, err
}

func mistakeID(result *exercise.Result) string {
	if result.Mistake == nil {
		return ""
	}
	return result.Mistake.ID
}
