// Package store keeps uploads, progress and rooms in one SQLite file, in plain SQL.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"svdlab/internal/problem"
)

// FileName is the database's name inside the data folder.
const FileName = "svdlab.db"

// busyMilliseconds is how long a connection waits for a lock.
const busyMilliseconds = "10000"

// Store is the database. SQLite allows one writer at a time, so writes queue for a single
// connection while reads go on beside them.
type Store struct {
	reader *sql.DB
	writer *sql.DB

	checkpointDue atomic.Bool
}

// Open opens the database in dir, making or migrating it as needed.
func Open(ctx context.Context, dir string) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot use the data folder: %w", err)
	}
	path := filepath.Join(dir, FileName)
	// SQLite gives its journal files the mode of the database, so make that private first.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, fmt.Errorf("cannot use the data folder: %w", err)
	}
	if err := file.Close(); err != nil {
		return nil, err
	}

	// Large pages suit the pixel blobs. secure_delete overwrites what a user deletes.
	dsn := address(path)
	s := &Store{}
	if s.writer, err = sql.Open("sqlite", dsn+"&_pragma=page_size(16384)&_pragma=synchronous(FULL)&_pragma=secure_delete(1)&_pragma=wal_autocheckpoint(0)&_txlock=immediate"); err != nil {
		return nil, err
	}
	s.writer.SetMaxOpenConns(1)
	if s.reader, err = sql.Open("sqlite", dsn+"&_pragma=query_only(1)"); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	s.reader.SetMaxOpenConns(8)
	s.reader.SetMaxIdleConns(8)
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), s.Close())
	}
	return s, nil
}

// address names a database file for the driver, with the settings that every connection needs.
func address(path string) string {
	return "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_pragma=busy_timeout(" + busyMilliseconds + ")&_pragma=foreign_keys(1)"
}

// Close waits for running queries and closes the file.
func (s *Store) Close() error {
	return errors.Join(s.reader.Close(), s.writer.Close())
}

// write runs change in a transaction, which is on disk when write returns nil.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err = change(tx); err == nil {
		err = tx.Commit()
		s.checkpointSoon()
	}
	if cause, ok := errors.AsType[*sqlite.Error](err); ok && cause.Code() == sqlite3.SQLITE_FULL {
		return problem.New(problem.Full, "The server's disk is full, so this was not saved. Lessons and samples still work. Please tell your instructor.")
	}
	return err
}
