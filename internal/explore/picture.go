package explore

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/mat"

	"svdlab/internal/compute"
	"svdlab/internal/ingest"
	"svdlab/internal/lab"
	"svdlab/internal/problem"
	"svdlab/internal/sample"
)

// pictureSide is the longer side at which figures work on a picture, so that a frame is quick to draw and to send.
const pictureSide = 256

var samplePictures = []string{"camera", "astronaut", "coffee", "chelsea", "rocket", "brick", "text", "flag", "cross", "turned-cross", "checkerboard", "noise"}

// Picture is the grey image that a figure works on: a sample, or any upload.
type Picture struct {
	Choice
	X      *mat.Dense
	SVD    *compute.SVD
	Credit string
}

// picture reads the parameter image. Once Done has passed, open fills in the rest.
func (in *Input) picture(fallback string) *Picture {
	p := &Picture{Choice: Choice{Name: "image", Value: in.text("image", fallback)}}
	in.keep(p.Name, p.Value, fallback)
	if _, ok := sample.Find(p.Value); in.checking && !ok && !looksLikeUpload(p.Value) {
		in.Fail(p.Name, "There is no sample picture named %q.", p.Value)
	}
	for _, id := range samplePictures {
		s, _ := sample.Find(id)
		p.Options = append(p.Options, Option{id, s.Name})
	}
	return p
}

// looksLikeUpload tells an upload's random id from a misspelt sample's.
func looksLikeUpload(id string) bool { return len(id) >= 20 }

func (p *Picture) open(ctx context.Context, in *Input) error {
	info, err := in.Lab.Info(ctx, p.Value)
	if err != nil {
		return err
	}
	d, err := in.Lab.Open(ctx, lab.Ref{ID: p.Value, Choices: ingest.Choices{Grey: true, Side: pictureSide}})
	if err != nil {
		return err
	}
	if !d.Data.IsImage {
		return problem.New(problem.Invalid, "This figure needs a picture, and that file is a table.")
	}
	p.X, p.SVD, p.Credit = d.Data.Channels[0].X, d.SVDs[0], info.Sample.Credit
	if in.Uploads != nil {
		var uploads []Option
		uploads, err = in.Uploads()
		p.Options = append(p.Options, uploads...)
	}
	if !slices.ContainsFunc(p.Options, func(o Option) bool { return o.Value == p.Value }) {
		p.Options = append(p.Options, Option{p.Value, info.Name})
	}
	return err
}

// limit lowers a slider's end to what the picture allows, which is known only once it is open.
func (in *Input) limit(s *Slider, most int) {
	if s.Max = min(s.Max, float64(most)); s.Value > s.Max {
		s.Value = s.Max
		in.keep(s.Name, Plain(s.Value), "")
	}
}
