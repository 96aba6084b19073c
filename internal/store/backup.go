package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies the database in dir, as it stands at one moment, to a new file, and returns the copy's
// size. A server may go on writing meanwhile. The database is neither changed nor migrated.
func Backup(ctx context.Context, dir, file string) (size int64, err error) {
	source := filepath.Join(dir, FileName)
	if _, err := os.Stat(source); err != nil {
		return 0, fmt.Errorf("there is no database to copy (%w); name its folder with -data", err)
	}
	// SQLite would take a relative name that starts with "file:" for an address.
	if file, err = filepath.Abs(file); err != nil {
		return 0, err
	}
	// Made here, so that it is private and an earlier backup is never overwritten.
	target, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return 0, fmt.Errorf("cannot write the backup: %w", err)
	}
	if err := errors.Join(target.Close(), copyDatabase(ctx, source, file)); err != nil {
		return 0, errors.Join(fmt.Errorf("cannot write the backup: %w", err), os.Remove(file))
	}
	info, err := os.Stat(file)
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

func copyDatabase(ctx context.Context, source, target string) error {
	db, err := sql.Open("sqlite", address(source)+"&mode=ro&_pragma=synchronous(FULL)")
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", target)
	return errors.Join(err, db.Close())
}
