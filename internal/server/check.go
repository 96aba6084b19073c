package server

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// CheckContent loads an instructor's folder as the server would, tries each of its exercises on many
// seeds, and counts what it checked. The error lists every exercise at fault.
func CheckContent(dir string) (lessons, exercises int, err error) {
	s := &Server{config: Config{ContentDir: dir}}
	if err := s.loadCourse(); err != nil {
		return 0, 0, err
	}
	countFiles := func(pattern string) int {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // it fails only on a malformed pattern
		return len(names)
	}
	faults := []error{s.exercises.CheckLessons(func(slug string) bool {
		_, err := s.course.Get(slug)
		return err == nil
	})}
	for _, ex := range s.exercises.All() {
		if countFiles("exercises/"+ex.ID+".y*ml") > 0 {
			faults = append(faults, ex.Validate())
			exercises++
		}
	}
	if lessons = countFiles("lessons/[^.]*.md"); lessons+exercises == 0 {
		return 0, 0, fmt.Errorf("%s has no lessons/*.md and no exercises/*.yaml", dir)
	}
	return lessons, exercises, errors.Join(faults...)
}
