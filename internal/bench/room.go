package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"svdlab/content"
	"svdlab/internal/classroom"
	"svdlab/internal/lesson/exercise"
	"svdlab/internal/store"
)

const (
	hallSize     = 500
	hallExercise = "reduced-svd-by-hand"
	hallSeed     = 7
)

func init() { register("room", "A room of 500 students, on loopback", benchRoom) }

// benchRoom times the lag from the kth answer being sent to the presenter being told of k answers.
// The students run on the server's own cores.
func benchRoom(b *bench) error {
	server, err := b.startServer()
	if err != nil {
		return err
	}
	answers, err := hallAnswers()
	if err != nil {
		return err
	}
	printHead("Answers sent", "Stored", "Median lag", "99th centile", "Worst lag", "Reveal on all")
	for _, c := range []struct {
		name   string
		spread time.Duration
	}{{"within 10 s", 10 * time.Second}, {"within 1 s", time.Second}, {"at one instant", 1}} {
		if !b.wants(c.name) {
			continue
		}
		row, err := runLecture(b.ctx, server, answers, c.spread)
		if err != nil {
			return err
		}
		printRow(append([]string{c.name}, row...)...)
	}
	return nil
}

// hallAnswers returns the right answer and every foreseen wrong one, as JSON.
func hallAnswers() ([][]byte, error) {
	catalogue, err := exercise.Load(content.FS)
	if err != nil {
		return nil, err
	}
	ex, err := catalogue.Get(hallExercise)
	if err != nil {
		return nil, err
	}
	variant, err := ex.Variant(hallSeed, nil)
	if err != nil {
		return nil, err
	}
	key, keyErr := variant.Key()
	slips, err := variant.WrongAnswers()
	var bodies [][]byte
	for _, slip := range append(slips, exercise.WrongAnswer{Answers: key}) {
		body, _ := json.Marshal(slip.Answers) // strings always encode
		bodies = append(bodies, body)
	}
	return bodies, errors.Join(keyErr, err)
}

// device is a browser with its own cookie and connections.
type device struct {
	ctx    context.Context
	client *http.Client
	events *bufio.Scanner
}

func newDevice(ctx context.Context) *device {
	jar, _ := cookiejar.New(nil) // it cannot fail without options
	return &device{ctx: ctx, client: &http.Client{Jar: jar, Transport: &http.Transport{}}}
}

func (d *device) open(method, address string, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(d.ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := d.client.Do(request)
	if err == nil && response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("%s: %s", address, response.Status), response.Body.Close())
	}
	return response, err
}

// fetch returns a page, and the address at which its redirects ended.
func (d *device) fetch(method, address string, body []byte) ([]byte, string, error) {
	response, err := d.open(method, address, body)
	if err != nil {
		return nil, "", err
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	return page, response.Request.URL.String(), err
}

// follow loads a room's page and opens its events, which end with the device's context.
func (d *device) follow(page string) error {
	if _, _, err := d.fetch(http.MethodGet, page, nil); err != nil {
		return err
	}
	response, err := d.open(http.MethodGet, page+"/events", nil) //nolint:bodyclose // closed below, with the context
	if err != nil {
		return err
	}
	context.AfterFunc(d.ctx, func() {
		_ = response.Body.Close()
		d.client.CloseIdleConnections()
	})
	d.events = bufio.NewScanner(response.Body)
	return nil
}

// await reads events until one satisfies done.
func (d *device) await(done func(classroom.Status) bool) error {
	for d.events.Scan() {
		var status classroom.Status
		if data, ok := bytes.CutPrefix(d.events.Bytes(), []byte("data: ")); ok && json.Unmarshal(data, &status) == nil && done(status) {
			return nil
		}
	}
	return errors.Join(errors.New("the events ended early"), d.events.Err())
}

type lecture struct {
	room, join string
	presenter  *device
	students   []*device
}

func runLecture(ctx context.Context, server string, answers [][]byte, spread time.Duration) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	l, err := startLecture(ctx, server)
	if err != nil {
		return nil, err
	}
	lags, err := l.answer(answers, spread)
	if err != nil {
		return nil, err
	}
	reveal, err := timed(l.reveal)()
	if err != nil {
		return nil, err
	}
	results, _, err := l.presenter.fetch(http.MethodGet, l.room+"/results.csv", nil)
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(bytes.NewReader(results)).ReadAll()
	return []string{
		strconv.Itoa(len(rows) - 1), milliseconds(percentile(lags, 50)), milliseconds(percentile(lags, 99)),
		milliseconds(slices.Max(lags)), milliseconds(reveal),
	}, err
}

func startLecture(ctx context.Context, server string) (*lecture, error) {
	l := &lecture{presenter: newDevice(ctx)}
	var err error
	if _, l.room, err = l.presenter.fetch(http.MethodPost, fmt.Sprintf("%s/exercises/%s/room?seed=%d", server, hallExercise, hallSeed), nil); err != nil {
		return nil, err
	}
	l.join = strings.Replace(l.room, "/rooms/", "/join/", 1)
	for range hallSize {
		student := newDevice(ctx)
		if err := student.follow(l.join); err != nil {
			return nil, err
		}
		l.students = append(l.students, student)
	}
	return l, l.presenter.follow(l.room)
}

// answer has each student answer at a random moment, and returns the lag of each step of the count.
func (l *lecture) answer(answers [][]byte, spread time.Duration) ([]time.Duration, error) {
	random := rand.New(rand.NewPCG(1, 0))
	moments := make([]time.Duration, hallSize)
	var group errgroup.Group
	start := time.Now()
	for i, student := range l.students {
		moments[i] = time.Duration(random.Int64N(int64(spread)))
		group.Go(func() error {
			time.Sleep(time.Until(start.Add(moments[i])))
			_, _, err := student.fetch(http.MethodPost, l.join+"/check?question=1", answers[i%len(answers)])
			return err
		})
	}
	inOrder := slices.Sorted(slices.Values(moments))
	var lags []time.Duration
	err := l.presenter.await(func(status classroom.Status) bool {
		for len(lags) < status.Answered {
			lags = append(lags, time.Since(start)-inOrder[len(lags)])
		}
		return len(lags) == hallSize
	})
	return lags, errors.Join(group.Wait(), err)
}

// reveal returns when every student has heard of the reveal and fetched their own verdict.
func (l *lecture) reveal() error {
	var group errgroup.Group
	for _, student := range l.students {
		group.Go(func() error {
			if err := student.await(func(status classroom.Status) bool { return status.Phase == store.PhaseRevealed }); err != nil {
				return err
			}
			_, _, err := student.fetch(http.MethodGet, l.join, nil)
			return err
		})
	}
	_, _, err := l.presenter.fetch(http.MethodPost, l.room+"/reveal?question=1", nil)
	return errors.Join(err, group.Wait())
}
