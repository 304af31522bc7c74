//go:build js && !go1.28 && !nolive

package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"syscall/js"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/content"
	"example.com/dotcross/internal/kernel/live"
	"example.com/dotcross/internal/words"
)

// A request is a message from the page. Its type says which fields it has.
type request struct {
	Type string

	Dir, Version string      // of "start"
	Past         []live.Step // of "start"

	Code       string
	Cursor     int `json:"cursor_pos"`
	Count      int
	AllowStdin bool `json:"allow_stdin"`

	Crash        string // of "report_end"
	Value        string // of "input_reply"
	Path, Reason string // of "not_saved"
}

type server struct {
	host      js.Value
	session   *live.Browser
	version   string
	interrupt context.CancelFunc
	lines     chan string
}

func main() {
	s := &server{host: js.Global().Get("dotcross"), interrupt: func() {}}
	s.host.Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var r request
		must(json.Unmarshal([]byte(args[0].String()), &r))
		s.receive(r)
		return nil
	}))
	select {}
}

// must ends the program, which the page reports, if the two do not understand each other.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (s *server) send(messageType string, body any) {
	text, err := json.Marshal(content.Object{"type": messageType, "content": body})
	must(err)
	s.host.Call("send", string(text))
}

// receive is called by the browser, and so must not wait.
func (s *server) receive(r request) {
	switch r.Type {
	case "interrupt":
		s.interrupt()
	case "input_reply":
		select {
		case s.lines <- r.Value:
		default:
		}
	default:
		ctx, cancel := context.WithCancel(context.Background())
		s.interrupt = cancel
		go func() {
			defer cancel()
			reply := s.answer(ctx, r)
			if reply["status"] == nil {
				reply["status"] = "ok"
			}
			s.send("reply", reply)
		}()
	}
}

func (s *server) answer(ctx context.Context, r request) content.Object {
	emit := func(out kernel.Output) { s.send(content.Output(out, r.Count)) }
	switch r.Type {
	case "start":
		must(s.start(r))
		return content.Object{}
	case "kernel_info_request":
		return content.KernelInfo(s.session.Session, s.version)
	case "complete_request":
		return content.Complete(ctx, s.session.Session, r.Code, r.Cursor)
	case "inspect_request":
		return content.Inspect(ctx, s.session.Session, r.Code, r.Cursor)
	case "is_complete_request":
		return content.IsComplete(r.Code)
	case "execute_request":
		cell := kernel.Cell{Code: r.Code, Count: r.Count}
		if r.AllowStdin {
			cell.Input = s.ask
		}
		failure, _ := errors.AsType[*kernel.Error](s.session.Execute(ctx, cell, emit))
		return s.finish(live.Step{Code: r.Code, Count: r.Count, Succeeded: failure == nil}, failure)
	case "report_end":
		return s.finish(s.session.ReportEnd(r.Count, r.Crash, emit))
	case "not_saved":
		emit(kernel.Output{Kind: kernel.Stderr, Text: words.Get(courselang.Current(), "browser.not-saved", r.Path, r.Reason) + "\n"})
		return content.Object{}
	}
	panic("unknown request " + r.Type)
}

func (s *server) start(r request) error {
	stdout, err := os.Open("/dev/from-stdout")
	if err != nil {
		return err
	}
	stderr, err := os.Open("/dev/from-stderr")
	if err != nil {
		return err
	}
	s.version = r.Version
	if s.session, err = live.Resume(r.Dir, stdout, stderr, r.Past); err != nil {
		return err
	}
	s.session.Prepare = fetchMathFont
	return fetchOutlinesLater()
}

// finish gives the page a cell's step to keep, and returns the cell's reply.
func (s *server) finish(step live.Step, failure *kernel.Error) content.Object {
	s.send("step", step)
	if failure == nil {
		return content.Object{"execution_count": step.Count}
	}
	reply := content.Error(failure)
	s.send("error", reply)
	reply["status"], reply["execution_count"] = "error", step.Count
	return reply
}

// ask opens an input box, and waits for the line.
func (s *server) ask(ctx context.Context) (string, error) {
	s.lines = make(chan string, 1)
	s.send("input_request", content.InputRequest())
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case line := <-s.lines:
		return line, nil
	}
}
