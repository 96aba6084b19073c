package store

import (
	"context"
	"errors"
	"time"
)

// checkpointDelay lets the request that wrote be answered first, and gathers a burst of writes into one checkpoint.
const checkpointDelay = time.Second

// checkpointSoon has the write-ahead log moved into the database and emptied. SQLite would do that inside
// a commit, which doubles the wait for a large upload. Emptying the log also removes deleted data from it.
func (s *Store) checkpointSoon() {
	if s.checkpointDue.Swap(true) {
		return
	}
	time.AfterFunc(checkpointDelay, func() {
		s.checkpointDue.Store(false)
		// A failure loses nothing: the log stays, and the next write tries again.
		if emptied, err := s.checkpoint(); err == nil && !emptied {
			s.checkpointSoon()
		}
	})
}

// checkpoint reports false when a reader still needs the log. It waits only briefly for one, so that a backup holds up no write.
func (s *Store) checkpoint() (emptied bool, err error) {
	ctx := context.Background()
	conn, err := s.writer.Conn(ctx)
	if err != nil {
		return false, err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, `PRAGMA busy_timeout = 50`); err != nil {
		return false, err
	}
	var busy, logged, copied int
	err = conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &copied)
	_, restoreErr := conn.ExecContext(ctx, `PRAGMA busy_timeout = `+busyMilliseconds)
	return busy == 0, errors.Join(err, restoreErr)
}
