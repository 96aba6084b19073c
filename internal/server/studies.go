package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"gonum.org/v1/gonum/mat"

	"svdlab/internal/explore"
	"svdlab/internal/export"
	"svdlab/internal/ingest"
	"svdlab/internal/lab"
	"svdlab/views/figures"
)

// studyRoutes serves PCA and least squares on a student's own table.
func (s *Server) studyRoutes(e *echo.Echo) {
	e.GET("/lab/:id/pca", withStudy(s, explore.TablePCA, showStudy("PCA", "/pca", figures.TablePCA)), showable)
	e.GET("/api/datasets/:id/pca", withStudy(s, explore.TablePCA, sendPCA))
	e.GET("/api/datasets/:id/features.csv", withStudy(s, explore.TablePCA, downloadFeatures))
	e.GET("/lab/:id/least-squares", withStudy(s, explore.TableFit, showStudy("Least squares", "/least-squares", figures.TableFit)), showable)
	e.GET("/api/datasets/:id/beta.csv", withStudy(s, explore.TableFit, downloadBeta))
	e.POST("/api/lstsq", s.solveLeastSquares)
}

// withStudy works out the view that a request's query describes, and hands it to respond.
// So a page, its downloads and its JSON all take the same parameters, and agree.
func withStudy[V any](s *Server, study func(context.Context, *explore.Input, *lab.Table) (V, error), respond func(echo.Context, figures.Study, V) error) echo.HandlerFunc {
	return s.holding(func(c echo.Context, info lab.Info, ref lab.Ref) error {
		table, err := s.lab.Table(c.Request().Context(), ref)
		if err != nil {
			return err
		}
		in := explore.NewInput(c.QueryParams())
		view, err := study(c.Request().Context(), in, table)
		if mistake, ok := errors.AsType[*explore.FieldError](err); ok && c.QueryParams().Has("live") {
			return c.JSON(http.StatusUnprocessableEntity, mistake)
		}
		if err != nil {
			return err
		}
		return respond(c, figures.Study{Info: info, Table: table, State: in.State()}, view)
	})
}

func showStudy[V any](title, path string, layout func(figures.Study, V) templ.Component) func(echo.Context, figures.Study, V) error {
	return func(c echo.Context, study figures.Study, view V) error {
		study.Title, study.Path = title, path
		if c.QueryParams().Has("live") {
			return render(c, http.StatusOK, figures.StudyForm(study, layout(study, view)))
		}
		return render(c, http.StatusOK, figures.StudyPage(study, layout(study, view)))
	}
}

// sendPCA writes the components a row at a time, since together they can be as large as the table.
func sendPCA(c echo.Context, study figures.Study, view *explore.TablePCAView) error {
	p, notes := view.Principal, append([]string{}, study.Table.Notes...)
	if note := study.Table.SetAside(p); note != "" {
		notes = append(notes, note)
	}
	head, err := json.Marshal(map[string]any{
		"variance": p.Variance, "share": p.Share, "mean": p.Mean, "deviation": p.Deviation, "rank": p.Rank, "notes": notes,
	})
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
	before := string(head[:len(head)-1]) + `,"components":[`
	for i := range p.Variance {
		row, err := json.Marshal(p.Components.RawRowView(i))
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(c.Response(), "%s%s", before, row); err != nil {
			return err
		}
		before = ","
	}
	_, err = fmt.Fprintln(c.Response(), "]}")
	return err
}

func downloadFeatures(c echo.Context, study figures.Study, view *explore.TablePCAView) error {
	labels := study.Table.Labels
	if names := study.Table.RowNames; names != nil && !slices.ContainsFunc(labels, func(l ingest.Label) bool { return slices.Equal(l.Values, names) }) {
		labels = append([]ingest.Label{{Name: "row", Values: names}}, labels...)
	}
	features := make([]string, view.Count.Int())
	for i := range features {
		features[i] = fmt.Sprint("x", i+1)
	}
	attachPart(c, study.Info, "features", "csv")
	return export.Labelled(c.Response(), labels, features, view.Principal.Scores)
}

func downloadBeta(c echo.Context, study figures.Study, view *explore.TableFitView) error {
	beta := view.Fit.Beta
	terms := ingest.Label{Name: "term", Values: study.Table.Terms(view.Model, len(beta))}
	attachPart(c, study.Info, "beta", "csv")
	return export.Labelled(c.Response(), []ingest.Label{terms}, []string{"beta"}, mat.NewDense(len(beta), 1, beta))
}

func (s *Server) solveLeastSquares(c echo.Context) error {
	if c.Request().ContentLength > ingest.MaxUpload {
		return lab.ErrUploadTooLarge
	}
	body, err := s.lab.Receive(c.Request().Body)
	if err != nil {
		return err
	}
	defer body.Close()
	fit, err := s.lab.SolveJSON(c.Request().Context(), body)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"beta": fit.Beta, "rank": fit.Rank, "residualNorm": fit.ResidualNorm})
}
