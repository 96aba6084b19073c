package store

import "time"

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
		// Emptying waits only briefly for readers, so that a backup holds up no write.
		var busy, logged, copied int
		if err := s.writer.QueryRow(`PRAGMA wal_checkpoint(PASSIVE)`).Scan(&busy, &logged, &copied); err == nil && logged == copied {
			_, _ = s.writer.Exec(`PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 10000`)
		}
	})
}
