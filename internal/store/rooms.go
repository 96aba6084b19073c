package store

import (
	"context"
	"database/sql"
	"time"

	"svdlab/internal/problem"
)

// Phase is where a room stands with its current question.
type Phase string

// The phases. Answers are taken only while a question is open.
const (
	PhaseOpen     Phase = "open"
	PhaseRevealed Phase = "revealed"
	PhaseEnded    Phase = "ended"
)

// Question names one variant of an exercise.
type Question struct {
	Exercise string
	Seed     uint64
	Dataset  string // "" unless the exercise is about one
}

// Room is a live session and its current question.
type Room struct {
	Code     string
	Owner    string
	Phase    Phase
	Number   int // of the current question, from 1
	Question Question
	Updated  time.Time
}

var errNoRoom = problem.New(problem.NotFound, "No room has this code. Check it against the one on the screen.")

// AddRoom opens a room on its first question. It reports false when the code is taken.
func (s *Store) AddRoom(ctx context.Context, code, owner string, q Question) (added bool, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		added, err = changed(tx.ExecContext(ctx, `INSERT OR IGNORE INTO rooms (code, owner, question, phase, updated_at)
			VALUES (?, ?, 0, 'open', unixepoch())`, code, owner))
		if !added {
			return err
		}
		return ask(ctx, tx, code, q)
	})
	return added, err
}

// AskRoom moves a room on to a new question.
func (s *Store) AskRoom(ctx context.Context, code string, q Question) error {
	return s.write(ctx, func(tx *sql.Tx) error { return ask(ctx, tx, code, q) })
}

func ask(ctx context.Context, tx *sql.Tx, code string, q Question) error {
	return execAll(ctx, tx, []string{
		`UPDATE rooms SET question = question + 1, phase = 'open', updated_at = unixepoch() WHERE code = ?1`,
		`INSERT INTO room_questions (room, number, exercise, seed, dataset) SELECT code, question, ?2, ?3, ?4 FROM rooms WHERE code = ?1`,
	}, code, q.Exercise, int64(q.Seed), q.Dataset)
}

// SetPhase changes a room's phase, unless the room has ended or has left the numbered question.
func (s *Store) SetPhase(ctx context.Context, code string, number int, phase Phase) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `UPDATE rooms SET phase = ?, updated_at = unixepoch()
			WHERE code = ? AND question = ? AND phase != 'ended'`, phase, code, number)
		return err
	})
}

// DeleteRoom removes a room with its questions and answers.
func (s *Store) DeleteRoom(ctx context.Context, code string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM rooms WHERE code = ?`, code)
		return err
	})
}

const selectRooms = `SELECT code, owner, phase, number, exercise, seed, dataset, updated_at
	FROM rooms JOIN room_questions ON room = code AND number = question `

// Room returns the room with the given code.
func (s *Store) Room(ctx context.Context, code string) (Room, error) {
	rooms, err := collect(ctx, s.reader, scanRoom, selectRooms+`WHERE code = ?`, code)
	if err != nil {
		return Room{}, err
	}
	if len(rooms) == 0 {
		return Room{}, errNoRoom
	}
	return rooms[0], nil
}

// RoomsOf lists an owner's rooms, the last used first.
func (s *Store) RoomsOf(ctx context.Context, owner string) ([]Room, error) {
	return collect(ctx, s.reader, scanRoom, selectRooms+`WHERE owner = ? ORDER BY updated_at DESC, rooms.rowid DESC`, owner)
}

func scanRoom(rows *sql.Rows) (Room, error) {
	var r Room
	var seed, updated int64
	err := rows.Scan(&r.Code, &r.Owner, &r.Phase, &r.Number, &r.Question.Exercise, &seed, &r.Question.Dataset, &updated)
	r.Question.Seed, r.Updated = uint64(seed), time.Unix(updated, 0)
	return r, err
}

// changed reports whether a statement touched any row.
func changed(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
