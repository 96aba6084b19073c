package lab

import (
	"errors"
	"io"
	"os"

	"svdlab/internal/format"
	"svdlab/internal/ingest"
	"svdlab/internal/problem"
)

// maxSpooled bounds the bytes of all uploads that are arriving or waiting.
const maxSpooled = 4 << 30

// ErrUploadTooLarge names the limit on an upload's size.
var ErrUploadTooLarge = problem.New(problem.TooLarge, "The file is larger than the limit of %s MB.", format.Count(ingest.MaxUpload>>20))

// Spool holds an upload on disk until its turn, so that a long queue or a slow sender takes no memory.
type Spool struct {
	lab  *Lab
	file *os.File
	size int64
}

// Receive copies an upload to a spool, which the caller must close.
func (l *Lab) Receive(body io.Reader) (*Spool, error) {
	file, err := os.CreateTemp(l.config.SpoolDir, "upload-")
	if err != nil {
		return nil, l.cannotSpool(err)
	}
	// Unlinked, the file cannot outlive a crash. Windows refuses this, and Close removes it there.
	_ = os.Remove(file.Name())
	spool := &Spool{lab: l, file: file}
	if _, err := io.CopyBuffer(spool, body, make([]byte, 256<<10)); err != nil {
		spool.Close()
		if problem.KindOf(err) == 0 {
			err = errors.Join(problem.New(problem.Invalid, "The upload broke off before its end. Please try again."), err)
		}
		return nil, err
	}
	return spool, nil
}

func (l *Lab) cannotSpool(err error) error {
	l.config.Log.Error("cannot hold an upload", "error", err)
	return problem.New(problem.Full, "The server's disk is full or cannot be written, so it takes no uploads. Lessons and samples still work. Please tell your instructor.")
}

func (s *Spool) Write(p []byte) (int, error) {
	s.size += int64(len(p))
	if s.lab.spooled.Add(int64(len(p))) > maxSpooled {
		return 0, errBusy
	}
	if s.size > ingest.MaxUpload {
		return 0, ErrUploadTooLarge
	}
	n, err := s.file.Write(p)
	if err != nil {
		err = s.lab.cannotSpool(err)
	}
	return n, err
}

func (s *Spool) bytes() ([]byte, error) {
	data := make([]byte, s.size)
	_, err := s.file.ReadAt(data, 0)
	return data, err
}

// Close frees the disk space.
func (s *Spool) Close() {
	s.lab.spooled.Add(-s.size)
	_ = s.file.Close()
	_ = os.Remove(s.file.Name())
}
