package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// smallDisk is the variable that makes the program mount a 4 MB disk, seen by itself alone, on the folder named.
const smallDisk = "TEST_SMALL_DISK"

func init() {
	beforeMain = func() {
		if dir := os.Getenv(smallDisk); dir != "" {
			if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=4m"); err != nil {
				panic(err)
			}
		}
	}
}

func TestFullDiskRefusesUploadsAlone(t *testing.T) {
	data := t.TempDir()
	probe, server := program(t, "-version"), serving(t, data)
	probe.Env = append(probe.Env, smallDisk+"="+data)
	probe.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	server.Env, server.SysProcAttr = probe.Env, probe.SysProcAttr
	if err := probe.Run(); err != nil {
		t.Skip("this system lets no process mount a disk of its own:", err)
	}
	expectFull(t, start(t, server), "disk is full")
}

// spools counts the uploads that the process holds on disk.
func (p *process) spools() (count int) {
	descriptors, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.command.Process.Pid))
	for _, descriptor := range descriptors {
		if target, _ := os.Readlink(descriptor); strings.Contains(target, "/upload-") {
			count++
		}
	}
	return count
}

func TestBrokenOffUploadsHoldNothing(t *testing.T) {
	p := start(t, serving(t, t.TempDir()))
	file := noise(t, 200)
	var hangUps []func() error
	for range 10 {
		conn, _ := beginUpload(t, p, file)
		hangUps = append(hangUps, conn.Close)
	}
	eventually(t, "the uploads are held", func() bool { return p.spools() == len(hangUps) })
	p.Client().Upload(file) // slow senders take no turn from others
	for _, hangUp := range hangUps {
		must(t, hangUp())
	}
	eventually(t, "the uploads are let go", func() bool { return p.spools() == 0 })
}

func TestCancelledUploadsLeaveTheQueueAndTheStore(t *testing.T) {
	p := start(t, serving(t, t.TempDir(), "-max-side", "2500"))
	client, file := openClass(t, p.App).teacher, string(noise(t, 2500))
	inQueue := func(ticket int) bool { return client.Get(fmt.Sprint("/api/uploads/", ticket)).Status == http.StatusOK }
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	const uploads = 6 // some run and some wait
	for ticket := range uploads {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, fmt.Sprint(p.URL, "/api/datasets?ticket=", ticket), strings.NewReader(file))
		must(t, err)
		go func() {
			if response, err := client.HTTP.Do(request); err == nil {
				_ = response.Body.Close()
			}
		}()
		eventually(t, "the upload is queued", func() bool { return inQueue(ticket) })
	}
	cancel()
	for ticket := range uploads {
		eventually(t, "the upload leaves the queue", func() bool { return !inQueue(ticket) })
	}
	eventually(t, "the uploads are let go", func() bool { return p.spools() == 0 })
	id := client.Upload([]byte("1 2\n3 4"))
	if links := client.Get("/uploads").Find(`main a[href^="/lab/"]`).Not(`[href^="/lab/` + id + `"]`); links.Length() > 0 {
		t.Errorf("cancelled uploads were kept: %s", links.Text())
	}
}
