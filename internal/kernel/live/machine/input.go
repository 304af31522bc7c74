//go:build !go1.28 && !nolive

package machine

import (
	"io"
	"strings"
)

// An Input is the lines that the user types for one cell. A stop ends the wait for one.
type Input struct {
	lines  chan string
	unread strings.Reader
}

// NewInput returns an Input with no lines yet.
func NewInput() *Input { return &Input{lines: make(chan string, 1)} }

// Add gives the cell the line that it has asked for.
func (in *Input) Add(line string) { in.lines <- line }

// End says that no more lines will come.
func (in *Input) End() { close(in.lines) }

func (in *Input) Read(p []byte) (int, error) {
	if in.unread.Len() == 0 {
		select {
		case line := <-in.lines:
			in.unread.Reset(line)
		case <-self().task.stopped:
			haltIfStopped(nil)
			return 0, io.EOF
		}
	}
	return in.unread.Read(p)
}
