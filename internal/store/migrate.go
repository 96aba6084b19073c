package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
)

// Migrations run in name order, and user_version counts those applied. A released one never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

func (s *Store) migrate(ctx context.Context) error {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	var version int
	if err := s.writer.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version > len(names) {
		return fmt.Errorf("it was written by a newer SVD Lab (format %d; this one reads up to %d) and was left untouched", version, len(names))
	}
	// The journal mode is kept in the file, so it is set only once the file is known to be ours.
	if _, err := s.writer.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	for applied := version; applied < len(names); applied++ {
		script, err := migrations.ReadFile(names[applied])
		if err != nil {
			return err
		}
		err = s.write(ctx, func(tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, fmt.Sprintf("%s;\nPRAGMA user_version = %d", script, applied+1))
			return err
		})
		if err != nil {
			return fmt.Errorf("%s: %w", names[applied], err)
		}
	}
	return nil
}
