package store

import (
	"cmp"
	"context"
	"database/sql"
	"strings"
	"time"

	"svdlab/internal/problem"
)

// Dataset is what is known about an upload besides its numbers.
type Dataset struct {
	ID      string
	Owner   string
	Name    string
	Summary string // such as "768×1024 image"
	Created time.Time
}

// IsImage tells a picture from a matrix.
func (d Dataset) IsImage() bool { return strings.HasSuffix(d.Summary, "image") }

// ErrNoDataset answers for an id that is not stored.
var ErrNoDataset = problem.New(problem.NotFound, "There is no dataset at this address. Its owner may have deleted it.")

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
		return addPieces(ctx, tx, d.ID, "document", document)
	})
}

// AddAnalysis stores a dataset's analysis. It does nothing when the dataset is gone.
func (s *Store) AddAnalysis(ctx context.Context, id string, analysis []byte, maxBytes int64) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := checkRoom(ctx, tx, len(analysis), maxBytes); err != nil {
			return err
		}
		return addPieces(ctx, tx, id, "analysis", analysis)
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

func (s *Store) datasetsWhere(ctx context.Context, condition, value string) ([]Dataset, error) {
	return collect(ctx, s.reader, func(row *sql.Rows) (d Dataset, err error) {
		var created int64
		err = row.Scan(&d.ID, &d.Owner, &d.Name, &d.Summary, &created)
		d.Created = time.Unix(created, 0)
		return d, err
	}, `SELECT id, owner, name, summary, created_at FROM datasets WHERE `+condition, value)
}

// Dataset returns one upload's record.
func (s *Store) Dataset(ctx context.Context, id string) (Dataset, error) {
	found, err := s.datasetsWhere(ctx, `id = ?`, id)
	if len(found) == 0 {
		return Dataset{}, cmp.Or(err, ErrNoDataset)
	}
	return found[0], err
}

// DatasetsOf lists an owner's uploads, newest first.
func (s *Store) DatasetsOf(ctx context.Context, owner string) ([]Dataset, error) {
	return s.datasetsWhere(ctx, `owner = ? ORDER BY created_at DESC, rowid DESC`, owner)
}

// Document returns an upload's working pixels or numbers.
func (s *Store) Document(ctx context.Context, id string) ([]byte, error) {
	return s.joinPieces(ctx, id, "document")
}

// DocumentSize returns the length of what Document would, or 0 when the dataset is gone.
func (s *Store) DocumentSize(ctx context.Context, id string) (size int64, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT coalesce((SELECT position + length(bytes) FROM pieces
		WHERE dataset_id = ? AND kind = 'document' ORDER BY position DESC LIMIT 1), 0)`, id).Scan(&size)
	return size, err
}

// Analysis returns an upload's stored analysis, or a NotFound problem when it has none.
func (s *Store) Analysis(ctx context.Context, id string) ([]byte, error) {
	return s.joinPieces(ctx, id, "analysis")
}

// DeleteDataset removes an upload and all that was derived from it.
func (s *Store) DeleteDataset(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM datasets WHERE id = ?`, id)
		return err
	})
}
