package main

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"testing"
	"time"
)

const shortPatience = 400 * time.Millisecond

// impatientExchange sends the start of a request to a handler behind both watches, and returns
// the connection and what the handler will return.
func impatientExchange(t *testing.T, request string, handle func(http.ResponseWriter, *http.Request) error) (net.Conn, <-chan error) {
	t.Helper()
	listener, err := listen("127.0.0.1:0")
	must(t, err)
	result := make(chan error, 1)
	web := &http.Server{ReadHeaderTimeout: time.Minute, Handler: dropStalledSenders(
		http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { result <- handle(w, r) }), shortPatience)}
	go func() { _ = web.Serve(dropStalledReaders{listener, shortPatience}) }()
	t.Cleanup(func() { _ = web.Close() })
	conn, err := net.Dial("tcp", listener.Addr().String())
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, err = io.WriteString(conn, request)
	must(t, err)
	return conn, result
}

const postOf30 = "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 30\r\n\r\n"

func TestStalledSenderIsDropped(t *testing.T) {
	_, result := impatientExchange(t, postOf30+"half", func(_ http.ResponseWriter, r *http.Request) error {
		_, err := io.ReadAll(r.Body)
		return err
	})
	if err := <-result; !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestStalledReaderIsDropped(t *testing.T) {
	_, result := impatientExchange(t, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n", func(w http.ResponseWriter, _ *http.Request) (err error) {
		for block := make([]byte, 1<<20); err == nil; {
			_, err = w.Write(block)
		}
		return err
	})
	if err := <-result; !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestSlowSenderAndLongWaitAreServed(t *testing.T) {
	conn, result := impatientExchange(t, postOf30, func(_ http.ResponseWriter, r *http.Request) error {
		_, err := io.ReadAll(r.Body)
		time.Sleep(2 * shortPatience)
		return errors.Join(err, r.Context().Err())
	})
	for range 30 {
		time.Sleep(shortPatience / 20)
		_, err := conn.Write([]byte{'x'})
		must(t, err)
	}
	must(t, <-result)
	if status := statusFrom(t, bufio.NewReader(conn)); status != http.StatusOK {
		t.Errorf("status %d", status)
	}
}
