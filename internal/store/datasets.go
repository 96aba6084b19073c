package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"svdlab/internal/problem"
)

// Dataset is what is known about an upload besides its numbers.
type Dataset struct {
	ID      string
	Owner   string
	Name    string
	Summary string
	Created time.Time
}

var errNoDataset = problem.New(problem.NotFound, "There is no dataset at this address. Its owner may have deleted it.")

// AddDataset stores an upload, unless that would take the database past maxBytes.
func (s *Store) AddDataset(ctx context.Context, d Dataset, document []byte, maxBytes int64) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := checkRoom(ctx, tx, len(document), maxBytes); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO datasets (id, owner, name, summary, created_at) VALUES (?, ?, ?, ?, ?)`,
			d.ID, d.Owner, d.Name, d.Summary, d.Created.Unix())
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO documents (dataset_id, document) VALUES (?, ?)`, d.ID, document)
		return err
	})
}

// AddAnalysis stores a dataset's analysis. It does nothing when the dataset is gone.
func (s *Store) AddAnalysis(ctx context.Context, id string, analysis []byte, maxBytes int64) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := checkRoom(ctx, tx, len(analysis), maxBytes); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT OR REPLACE INTO analyses (dataset_id, analysis) SELECT id, ? FROM datasets WHERE id = ?`, analysis, id)
		return err
	})
}

func checkRoom(ctx context.Context, tx *sql.Tx, size int, maxBytes int64) error {
	var used int64
	err := tx.QueryRowContext(ctx, `SELECT (page_count - freelist_count) * page_size
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&used)
	if err == nil && used+int64(size) > maxBytes {
		return problem.New(problem.Full, "This server's storage for uploads is full. Lessons and samples still work. Delete an upload of yours, or ask your instructor to raise -max-storage.")
	}
	return err
}

const datasetColumns = `SELECT id, owner, name, summary, created_at FROM datasets `

func scanDataset(row interface{ Scan(...any) error }) (Dataset, error) {
	var d Dataset
	var created int64
	err := row.Scan(&d.ID, &d.Owner, &d.Name, &d.Summary, &created)
	d.Created = time.Unix(created, 0)
	return d, err
}

// Dataset returns one upload's record.
func (s *Store) Dataset(ctx context.Context, id string) (Dataset, error) {
	d, err := scanDataset(s.reader.QueryRowContext(ctx, datasetColumns+`WHERE id = ?`, id))
	if errors.Is(err, sql.ErrNoRows) {
		err = errNoDataset
	}
	return d, err
}

// DatasetsOf lists an owner's uploads, newest first.
func (s *Store) DatasetsOf(ctx context.Context, owner string) ([]Dataset, error) {
	rows, err := s.reader.QueryContext(ctx, datasetColumns+`WHERE owner = ? ORDER BY created_at DESC, rowid DESC`, owner)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var list []Dataset
	for rows.Next() {
		d, err := scanDataset(rows)
		if err != nil {
			return nil, err
		}
		list = append(list, d)
	}
	return list, rows.Err()
}

// Document returns an upload's working pixels or numbers.
func (s *Store) Document(ctx context.Context, id string) ([]byte, error) {
	return s.blob(ctx, `SELECT document FROM documents WHERE dataset_id = ?`, id)
}

// Analysis returns an upload's stored analysis, or a NotFound problem when it has none.
func (s *Store) Analysis(ctx context.Context, id string) ([]byte, error) {
	return s.blob(ctx, `SELECT analysis FROM analyses WHERE dataset_id = ?`, id)
}

func (s *Store) blob(ctx context.Context, query, id string) ([]byte, error) {
	var blob []byte
	err := s.reader.QueryRowContext(ctx, query, id).Scan(&blob)
	if errors.Is(err, sql.ErrNoRows) {
		err = errNoDataset
	}
	return blob, err
}

// DeleteDataset removes an upload and all that was derived from it.
func (s *Store) DeleteDataset(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM datasets WHERE id = ?`, id)
		return err
	})
}
