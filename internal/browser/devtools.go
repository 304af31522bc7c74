package browser

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
)

// A devTools is a connection to a browser over the pipes of --remote-debugging-pipe,
// on which each message of the DevTools protocol is JSON ended by a zero byte.
//
// Printing needs seven commands. chromedp would bring the whole protocol's bindings
// into every notebook that imports gen, and so into its first compilation.
type devTools struct {
	writing sync.Mutex
	w       io.Writer

	mu      sync.Mutex
	lastID  int
	waiting map[int]chan message

	lost context.Context // ends, with its cause, when no more answers can be relied on
}

// A message is a command, its answer or an event.
type message struct {
	ID      int             `json:"id,omitempty"`
	Session string          `json:"sessionId,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *commandError   `json:"error,omitempty"`
}

// A commandError is a browser's reason for not doing as it was told.
type commandError struct {
	Message string `json:"message"`
}

func (e commandError) Error() string { return e.Message }

// connect reads answers from r until it ends. The connection is lost then, or when ctx ends.
func connect(ctx context.Context, r io.Reader, w io.Writer) *devTools {
	lost, lose := context.WithCancelCause(ctx)
	d := &devTools{w: w, waiting: map[int]chan message{}, lost: lost}
	go func() { lose(d.listen(r)) }()
	return d
}

func (d *devTools) listen(r io.Reader) error {
	in := bufio.NewReaderSize(r, 1<<16)
	for {
		data, err := in.ReadBytes(0)
		if err != nil {
			return err
		}
		var m message
		if err := json.Unmarshal(data[:len(data)-1], &m); err != nil {
			return err
		}
		if m.Method == "Inspector.targetCrashed" { // its commands may never be answered
			return errors.New("a tab crashed")
		}
		d.mu.Lock()
		answer := d.waiting[m.ID]
		delete(d.waiting, m.ID)
		d.mu.Unlock()
		if answer != nil {
			answer <- m
		}
	}
}

// call runs a command in a tab's session, or in the browser itself if session is empty.
// Params is a JSON object. The answer is decoded into result, unless that is nil.
func (d *devTools) call(ctx context.Context, session, method, params string, result any) error {
	answer := make(chan message, 1)
	d.mu.Lock()
	d.lastID++
	id := d.lastID
	d.waiting[id] = answer
	d.mu.Unlock()

	data, err := json.Marshal(message{ID: id, Session: session, Method: method, Params: json.RawMessage(params)})
	if err != nil {
		return err
	}
	d.writing.Lock()
	_, err = d.w.Write(append(data, 0))
	d.writing.Unlock()
	if err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-d.lost.Done():
		return context.Cause(d.lost)
	case m := <-answer:
		if m.Error != nil {
			return fmt.Errorf("%s: %w", method, *m.Error)
		}
		if result == nil {
			return nil
		}
		return json.Unmarshal(m.Result, result)
	}
}

// quote returns text as a JSON string.
func quote(text string) string {
	data, _ := json.Marshal(text)
	return string(data)
}
