package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"time"

	"svdlab/internal/problem"
)

// Action is something that a learner does with an exercise.
type Action string

// The actions.
const (
	AnsweredRight  Action = "right"
	AnsweredWrong  Action = "wrong"
	OpenedHint     Action = "hint"
	OpenedSolution Action = "solution"
)

// Event is one line of a learner's history.
type Event struct {
	Exercise string
	Seed     uint64
	Question string // digest of what was asked
	Action   Action
	Mistake  string // the id of the one recognised, or ""
	At       time.Time
}

// learnerOf is the SQL for the learner whom the visitor ?1 follows.
const learnerOf = `coalesce((SELECT learner FROM devices WHERE visitor = ?1), ?1)`

// AddEvent extends a visitor's history.
func (s *Store) AddEvent(ctx context.Context, visitor string, e Event) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO events (learner, exercise, seed, question, action, mistake, at)
			VALUES (`+learnerOf+`, ?2, ?3, ?4, ?5, ?6, ?7)`,
			visitor, e.Exercise, int64(e.Seed), e.Question, e.Action, e.Mistake, e.At.Unix())
		return err
	})
}

const selectEvents = `SELECT exercise, seed, question, action, mistake, at FROM events WHERE learner = ` + learnerOf

// History lists all that a visitor has done, oldest first.
func (s *Store) History(ctx context.Context, visitor string) ([]Event, error) {
	return collect(ctx, s.reader, scanEvent, selectEvents+` ORDER BY id`, visitor)
}

// HistoryWith lists what a visitor has done with one exercise, oldest first.
func (s *Store) HistoryWith(ctx context.Context, visitor, exercise string) ([]Event, error) {
	return collect(ctx, s.reader, scanEvent, selectEvents+` AND exercise = ?2 ORDER BY id`, visitor, exercise)
}

func scanEvent(rows *sql.Rows) (Event, error) {
	var e Event
	var seed, at int64
	err := rows.Scan(&e.Exercise, &seed, &e.Question, &e.Action, &e.Mistake, &at)
	e.Seed, e.At = uint64(seed), time.Unix(at, 0)
	return e, err
}

// NewPrivateLink returns a token that leads to a visitor's progress, and cancels any earlier one.
// Only its digest is kept.
func (s *Store) NewPrivateLink(ctx context.Context, visitor string) (string, error) {
	token := rand.Text()
	digest := sha256.Sum256([]byte(token))
	return token, s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT OR REPLACE INTO private_links (learner, digest) VALUES (`+learnerOf+`, ?2)`,
			visitor, digest[:])
		return err
	})
}

// FollowPrivateLink makes a visitor share the progress that the token leads to. What the visitor
// had done joins it, as do the visitor's other devices.
func (s *Store) FollowPrivateLink(ctx context.Context, visitor, token string) error {
	digest := sha256.Sum256([]byte(token))
	return s.write(ctx, func(tx *sql.Tx) error {
		var from, to string
		err := tx.QueryRowContext(ctx, `SELECT `+learnerOf+`, learner FROM private_links WHERE digest = ?2`,
			visitor, digest[:]).Scan(&from, &to)
		if errors.Is(err, sql.ErrNoRows) {
			return problem.New(problem.NotFound, "This private link is incomplete, or was replaced by a newer one. Make a new link on your other device.")
		}
		if err != nil || from == to {
			return err
		}
		return execAll(ctx, tx, []string{
			`UPDATE events SET learner = ?2 WHERE learner = ?1`,
			`UPDATE devices SET learner = ?2 WHERE learner = ?1`,
			`INSERT OR REPLACE INTO devices (visitor, learner) VALUES (?1, ?2)`,
			`DELETE FROM private_links WHERE learner = ?1`,
		}, from, to)
	})
}

// EraseProgress removes a visitor's history from every device that shares it, and parts those devices.
func (s *Store) EraseProgress(ctx context.Context, visitor string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return execAll(ctx, tx, []string{
			`DELETE FROM events WHERE learner = ` + learnerOf,
			`DELETE FROM private_links WHERE learner = ` + learnerOf,
			`DELETE FROM devices WHERE learner = ` + learnerOf,
		}, visitor)
	})
}
