package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"svdlab/internal/classroom"
	"svdlab/internal/store"
)

const (
	// heartbeat repeats the status, so that proxies keep the stream and browsers notice a dead one.
	heartbeat = 15 * time.Second
	// A listener that cannot take a status in this time is dropped. It reconnects and catches up.
	slowListener = 2 * time.Second
)

// streamRoom sends a room's status as server-sent events, until the room ends or the server stops.
func (s *Server) streamRoom(c echo.Context, room store.Room, presenter bool) error {
	ctx := c.Request().Context()
	listener, leave, err := s.hall.Listen(ctx, room.Code, presenter)
	if err != nil {
		return err
	}
	defer leave()

	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no") // or nginx holds events back
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()

	status := <-listener.Updates()
	for sendStatus(c.Response(), status) == nil && status.Phase != store.PhaseEnded {
		select {
		case status = <-listener.Updates():
		case <-beat.C:
		case <-ctx.Done():
			return nil
		case <-s.stopping.Done():
			return nil
		}
	}
	return nil
}

func sendStatus(response *echo.Response, status classroom.Status) error {
	data, err := json.Marshal(status)
	if err != nil {
		return err
	}
	connection := http.NewResponseController(response.Writer)
	if err := connection.SetWriteDeadline(time.Now().Add(slowListener)); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(response, "data: %s\n\n", data); err != nil {
		return err
	}
	if err := connection.Flush(); err != nil {
		return err
	}
	return connection.SetWriteDeadline(time.Time{})
}
