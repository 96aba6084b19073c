// Package sample holds the gallery: photographs, tables, and matrices made to teach something.
package sample

import (
	"context"
	"slices"

	"svdlab/content"
	"svdlab/internal/ingest"
)

// Sample is a dataset that ships with the program. Its id is a permanent part of links.
type Sample struct {
	ID       string
	Name     string
	Group    string
	Question string // what to look for
	Credit   string // empty for those made here
	Rank     int    // the ℓ to open at; 0 leaves it to the lab

	file  string
	build func() (*ingest.Document, error)
}

// Home is the sample on the home page.
const Home = "coffee"

// Groups are the gallery's headings, in order.
var Groups = []string{photographs, patterns, matrices}

const (
	photographs = "Photographs"
	patterns    = "Patterns"
	matrices    = "Matrices and tables"
)

// All lists the gallery in order.
var All = []Sample{
	{ID: Home, Name: "Coffee", Group: photographs, file: "coffee.png", Rank: 12,
		Question: "How few layers does a cup of coffee need?", Credit: "Rachel Michetti, courtesy of Pikolo Espresso Bar; CC0"},
	{ID: "astronaut", Name: "Astronaut", Group: photographs, file: "astronaut.png",
		Question: "At what rank does a face become a person?", Credit: "NASA, portrait of Eileen Collins; public domain"},
	{ID: "chelsea", Name: "Cat", Group: photographs, file: "chelsea.png",
		Question: "Which comes back first, eyes or whiskers?", Credit: "Stefan van der Walt; CC0"},
	{ID: "rocket", Name: "Rocket", Group: photographs, file: "rocket.jpg",
		Question: "Why do the towers appear so early?", Credit: "SpaceX; public domain"},
	{ID: "hubble", Name: "Deep field", Group: photographs, file: "hubble_deep_field.jpg",
		Question: "Why is a mostly black sky so costly?", Credit: "NASA, Hubble Space Telescope; public domain"},
	{ID: "camera", Name: "Photographer", Group: photographs, file: "camera.png",
		Question: "Where does the error hide?", Credit: "Lav Varshney; CC0"},
	{ID: "brick", Name: "Bricks", Group: photographs, file: "brick.png",
		Question: "Does a repeating texture have low rank?", Credit: "CC0Textures, transformed by scikit-image; CC0"},
	{ID: "text", Name: "Handwriting", Group: photographs, file: "text.png",
		Question: "At what rank can you read it?", Credit: "Wikipedia, “Corner.png”; public domain"},

	{ID: "flag", Name: "Striped flag", Group: patterns, build: flag, Question: "Three stripes: why is the rank only 1?"},
	{ID: "cross", Name: "Cross", Group: patterns, build: cross(0), Question: "Why does a cross need exactly two layers?"},
	{ID: "turned-cross", Name: "Cross turned by 30°", Group: patterns, build: cross(30), Rank: 2,
		Question: "The same cross, turned. Is the rank still 2?"},
	{ID: "checkerboard", Name: "Checkerboard", Group: patterns, build: checkerboard, Question: "Sixty-four squares, but how many layers?"},
	{ID: "noise", Name: "Noise", Group: patterns, build: noise, Question: "Can pure noise be compressed at all?"},

	{ID: "by-hand", Name: "3×2, by hand", Group: matrices, build: byHand, Question: "Can you check every number on paper?"},
	{ID: "hilbert", Name: "Hilbert matrix", Group: matrices, build: hilbert, Rank: 2, Question: "It is invertible. How close is it to singular?"},
	{ID: "low-rank-plus-noise", Name: "Low rank plus noise", Group: matrices, build: lowRankPlusNoise, Rank: 2,
		Question: "Where does the signal end and the noise begin?"},
	{ID: "penguins", Name: "Penguins", Group: matrices, file: "penguins.csv", Rank: 1, Question: "Why does one column take nearly all the energy?",
		Credit: "Kristen Gorman and Palmer Station LTER; Horst, Hill and Gorman (2020); CC0"},
	{ID: "digits", Name: "Handwritten digits", Group: matrices, file: "digits.csv", Rank: 10, Question: "Each row has 64 pixels. Why is the rank lower?",
		Credit: "E. Alpaydin and C. Kaynak (1998), UCI Optical Recognition of Handwritten Digits, doi:10.24432/C50P49, header and label names added; CC BY 4.0"},
}

// Find returns the sample with the given id.
func Find(id string) (Sample, bool) {
	i := slices.IndexFunc(All, func(s Sample) bool { return s.ID == id })
	if i < 0 {
		return Sample{}, false
	}
	return All[i], true
}

// Document reads or makes the sample's pixels or numbers.
func (s Sample) Document(ctx context.Context, maxSide int) (*ingest.Document, error) {
	if s.build != nil {
		return s.build()
	}
	data, err := content.FS.ReadFile("samples/" + s.file)
	if err != nil {
		return nil, err
	}
	return ingest.Read(ctx, data, maxSide)
}
