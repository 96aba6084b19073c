package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"
)

// Answer is what one student said to one question of a room.
type Answer struct {
	Room    string
	Number  int // of the question
	Student string
	Correct bool
	Mistake string            // the id of the one recognised, or ""
	Typed   map[string]string // by part
}

// AnswerRecord is a stored answer, with its question.
type AnswerRecord struct {
	Answer
	Question Question
	At       time.Time
}

// Group counts the answers that were judged alike.
type Group struct {
	Correct bool
	Mistake string
	Count   int
}

// SaveAnswers stores answers in one transaction, each in place of its student's earlier one.
// It reports for each whether it was taken, which it is only while its question is open.
func (s *Store) SaveAnswers(ctx context.Context, answers []Answer) ([]bool, error) {
	taken := make([]bool, len(answers))
	return taken, s.write(ctx, func(tx *sql.Tx) error {
		for i, a := range answers {
			typed, err := json.Marshal(a.Typed)
			if err != nil {
				return err
			}
			taken[i], err = changed(tx.ExecContext(ctx, `INSERT INTO room_answers (room, question, student, correct, mistake, typed, at)
				SELECT code, question, ?, ?, ?, ?, unixepoch() FROM rooms WHERE code = ? AND question = ? AND phase = 'open'
				ON CONFLICT DO UPDATE SET correct = excluded.correct, mistake = excluded.mistake, typed = excluded.typed, at = excluded.at`,
				a.Student, a.Correct, a.Mistake, string(typed), a.Room, a.Number))
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// CountAnswers returns how many students have answered a question.
func (s *Store) CountAnswers(ctx context.Context, code string, number int) (int, error) {
	var count int
	err := s.reader.QueryRowContext(ctx, `SELECT count(*) FROM room_answers WHERE room = ? AND question = ?`, code, number).Scan(&count)
	return count, err
}

// Tally groups the answers to a question: the right ones, each mistake from the commonest down, then the rest.
func (s *Store) Tally(ctx context.Context, code string, number int) ([]Group, error) {
	return collect(ctx, s.reader, func(rows *sql.Rows) (g Group, err error) {
		err = rows.Scan(&g.Correct, &g.Mistake, &g.Count)
		return g, err
	}, `SELECT correct, mistake, count(*) FROM room_answers WHERE room = ? AND question = ?
		GROUP BY correct, mistake ORDER BY correct DESC, mistake = '', count(*) DESC, mistake`, code, number)
}

const selectAnswers = `SELECT a.room, number, student, correct, mistake, typed, at, exercise, seed, dataset
	FROM room_answers a JOIN room_questions q ON q.room = a.room AND number = question WHERE a.room = ? `

// Answers lists every answer given in a room, by question and then in order of arrival.
func (s *Store) Answers(ctx context.Context, code string) ([]AnswerRecord, error) {
	return collect(ctx, s.reader, scanAnswer, selectAnswers+`ORDER BY number, a.rowid`, code)
}

// TypedAnswer returns what a student sent for a question, or nil.
func (s *Store) TypedAnswer(ctx context.Context, code string, number int, student string) (map[string]string, error) {
	found, err := collect(ctx, s.reader, scanAnswer, selectAnswers+`AND question = ? AND student = ?`, code, number, student)
	if len(found) == 0 {
		return nil, err
	}
	return found[0].Typed, err
}

func scanAnswer(rows *sql.Rows) (AnswerRecord, error) {
	var a AnswerRecord
	var typed []byte
	var at, seed int64
	err := rows.Scan(&a.Room, &a.Number, &a.Student, &a.Correct, &a.Mistake, &typed, &at, &a.Question.Exercise, &seed, &a.Question.Dataset)
	if err != nil {
		return a, err
	}
	a.At, a.Question.Seed = time.Unix(at, 0), uint64(seed)
	err = json.Unmarshal(typed, &a.Typed)
	return a, err
}
