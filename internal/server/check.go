package server

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
)

// CheckContent loads an instructor's folder as the server would, tries each of its exercises on many
// seeds, and counts what it checked. The error lists every exercise at fault.
func CheckContent(dir string) (lessons, exercises int, err error) {
	lessonFiles, exerciseFiles, err := contentFiles(dir)
	if err != nil {
		return 0, 0, err
	}
	if len(lessonFiles)+len(exerciseFiles) == 0 {
		return 0, 0, fmt.Errorf("%s has no lessons/*.md and no exercises/*.yaml", dir)
	}
	s := &Server{config: Config{ContentDir: dir}}
	if err := s.loadCourse(); err != nil {
		return 0, 0, err
	}
	var faults []error
	for _, file := range exerciseFiles {
		ex, err := s.exercises.Get(strings.TrimSuffix(path.Base(file), ".yaml"))
		if err == nil {
			err = ex.Validate()
		}
		faults = append(faults, err)
	}
	return len(lessonFiles), len(exerciseFiles), errors.Join(faults...)
}

func contentFiles(dir string) (lessons, exercises []string, err error) {
	if _, err := os.ReadDir(dir); err != nil {
		return nil, nil, fmt.Errorf("cannot use the content folder: %w", err)
	}
	if lessons, err = fs.Glob(os.DirFS(dir), "lessons/*.md"); err != nil {
		return nil, nil, err
	}
	exercises, err = fs.Glob(os.DirFS(dir), "exercises/*.yaml")
	return lessons, exercises, err
}
