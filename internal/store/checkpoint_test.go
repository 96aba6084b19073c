package store

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheLogIsEmptiedOnceALongReaderLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		must := func(err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
		}
		dir := t.TempDir()
		s, err := Open(t.Context(), dir)
		must(err)
		defer s.Close()
		logSize := func() int64 {
			time.Sleep(3 * checkpointDelay / 2) // on the test's own clock
			synctest.Wait()
			info, err := os.Stat(filepath.Join(dir, FileName+"-wal"))
			must(err)
			return info.Size()
		}
		backup, err := s.reader.Begin()
		must(err)
		must(backup.QueryRow(`SELECT count(*) FROM datasets`).Scan(new(int)))
		must(s.AddDataset(t.Context(), Dataset{ID: "a"}, []byte("numbers"), 1e9))
		if logSize() == 0 {
			t.Fatal("the reader did not hold the log")
		}
		must(backup.Rollback())
		if size := logSize(); size != 0 {
			t.Errorf("the log still has %d bytes", size)
		}
	})
}
