package store

import (
	"cmp"
	"context"
	"database/sql"
)

const pieceBytes = 240 << 10

// addPieces stores one large value of a dataset, in place of any that it had. It does nothing when the dataset is gone.
func addPieces(ctx context.Context, tx *sql.Tx, id, kind string, value []byte) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM pieces WHERE dataset_id = ? AND kind = ?`, id, kind)
	for start := 0; start < len(value) && err == nil; start += pieceBytes {
		_, err = tx.ExecContext(ctx, `INSERT INTO pieces (dataset_id, kind, position, bytes) SELECT id, ?, ?, ? FROM datasets WHERE id = ?`,
			kind, start, value[start:min(len(value), start+pieceBytes)], id)
	}
	return err
}

// joinPieces reads such a value. A piece's position is its offset, so the last one gives the size.
func (s *Store) joinPieces(ctx context.Context, id, kind string) (value []byte, err error) {
	_, err = collect(ctx, s.reader, func(row *sql.Rows) (position int, err error) {
		var piece sql.RawBytes
		if err := row.Scan(&position, &piece); err != nil {
			return 0, err
		}
		if value == nil {
			value = make([]byte, position+len(piece))
		}
		copy(value[position:], piece)
		return position, nil
	}, `SELECT position, bytes FROM pieces WHERE dataset_id = ? AND kind = ? ORDER BY position DESC`, id, kind)
	if value == nil {
		return nil, cmp.Or(err, ErrNoDataset)
	}
	return value, err
}
