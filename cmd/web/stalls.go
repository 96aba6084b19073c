package main

import (
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// The server's own ReadTimeout and WriteTimeout bound a whole request, so they would cut off slow
// uploads, long queues and event streams. The deadlines here move on whenever bytes do.

// dropStalledSenders ends a request whose body stops arriving.
func dropStalledSenders(next http.Handler, patience time.Duration) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Body != http.NoBody {
			body := &watchedBody{r.Body, http.NewResponseController(w), patience}
			body.allow(time.Now().Add(patience)) // net/http itself reads a body that the handler leaves
			r = r.WithContext(r.Context())       // a copy, since net/http looks at the original's Body
			r.Body = body
		}
		next.ServeHTTP(w, r)
	})
}

type watchedBody struct {
	io.ReadCloser
	connection *http.ResponseController
	patience   time.Duration
}

// allow can fail only on a closed connection, which the next read reports.
func (b *watchedBody) allow(until time.Time) { _ = b.connection.SetReadDeadline(until) }

func (b *watchedBody) Read(p []byte) (int, error) {
	b.allow(time.Now().Add(b.patience))
	n, err := b.ReadCloser.Read(p)
	if err == io.EOF {
		b.allow(time.Time{}) // or the deadline would cancel a request that waits in the queue
	}
	return n, err
}

// dropStalledReaders closes a connection whose other end stops taking the answer.
type dropStalledReaders struct {
	*net.TCPListener
	patience time.Duration
}

func (l dropStalledReaders) Accept() (net.Conn, error) {
	conn, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	return &watchedConn{TCPConn: conn, patience: l.patience}, nil
}

type watchedConn struct {
	*net.TCPConn
	patience    time.Duration
	hasDeadline atomic.Bool // a handler's own deadline comes first
}

func (c *watchedConn) SetWriteDeadline(t time.Time) error {
	c.hasDeadline.Store(!t.IsZero())
	return c.TCPConn.SetWriteDeadline(t)
}

func (c *watchedConn) Write(p []byte) (written int, err error) {
	const step = 64 << 10
	for written < len(p) && err == nil {
		if !c.hasDeadline.Load() {
			_ = c.TCPConn.SetWriteDeadline(time.Now().Add(c.patience)) // a closed connection fails the write too
		}
		var n int
		n, err = c.TCPConn.Write(p[written:min(written+step, len(p))])
		written += n
	}
	return written, err
}
