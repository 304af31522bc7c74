// Package relay passes what a process writes on to the cell that it runs for, and the user's input back.
package relay

import (
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"strings"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/frame"
)

// A Relay serves one cell.
type Relay struct {
	e             *kernel.Execution
	inputRequests chan struct{}
	resultNext    bool
	crash         strings.Builder // standard error, from what looks like the start of a crash
}

// New returns the Relay for a cell.
func New(e *kernel.Execution) *Relay { return &Relay{e: e, inputRequests: make(chan struct{}, 1)} }

// Stdout passes on printed text.
func (r *Relay) Stdout(text string) { r.e.Print(kernel.Stdout, text) }

// Crash returns what [Relay.Stderr] has held back.
func (r *Relay) Crash() string { return r.crash.String() }

// Frame does what a frame asks.
func (r *Relay) Frame(f frame.Frame) {
	for mime, content := range f.Data {
		if mime == frame.PNG {
			f.Data[mime] = base64.StdEncoding.EncodeToString([]byte(content))
		} else {
			f.Data[mime] = strings.ToValidUTF8(content, "\uFFFD")
		}
	}
	isResult := r.resultNext
	r.resultNext = f.Kind == frame.Result
	switch {
	case f.Kind == frame.Display && isResult:
		r.e.Show(kernel.Output{Kind: kernel.Result, Data: f.Data})
	case f.Kind == frame.Display:
		r.e.Show(kernel.Output{Kind: kernel.Display, Data: f.Data, DisplayID: f.ID})
	case f.Kind == frame.Update:
		r.e.Show(kernel.Output{Kind: kernel.Update, Data: f.Data, DisplayID: f.ID})
	case f.Kind == frame.Clear:
		r.e.Show(kernel.Output{Kind: kernel.Clear})
	case f.Kind == frame.Stderr:
		r.e.Print(kernel.Stderr, f.Data[frame.Plain])
	case f.Kind == frame.Input:
		select {
		case r.inputRequests <- struct{}{}:
		default: // nobody can answer, and the program will find its input at an end
		}
	}
}

// Answer asks the user for a line each time the program wants one. It returns when
// the input is at its end, as after Ctrl+D typed alone.
func (r *Relay) Answer(ctx context.Context, stdin io.Writer) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-r.inputRequests:
		}
		r.e.Flush() // the question that the program printed comes first
		line, err := r.e.Input(ctx)
		if err != nil || line == "\x04" {
			return
		}
		if _, err := fmt.Fprintln(stdin, strings.ReplaceAll(line, "\n", " ")); err != nil {
			return
		}
	}
}

// Stderr passes text on until the Go runtime seems to begin a crash report.
// That is held back, to be shortened if the program does crash.
func (r *Relay) Stderr(text string) {
	if r.crash.Len() == 0 {
		at := crashStart.FindStringIndex(text)
		if at == nil {
			r.e.Print(kernel.Stderr, text)
			return
		}
		r.e.Print(kernel.Stderr, text[:at[0]])
		text = text[at[0]:]
	}
	if r.crash.Len() < maxCrashBytes {
		r.crash.WriteString(text)
	}
}

// OnError returns a writer like w that also tells failed of an error, since a process's output has nobody else to tell.
func OnError(w io.Writer, failed func(error)) io.Writer { return watchedWriter{w, failed} }

type watchedWriter struct {
	io.Writer
	failed func(error)
}

func (w watchedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if err != nil {
		w.failed(err)
	}
	return n, err
}
