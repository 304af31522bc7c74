// Package frame is the channel from a running cell to a built-in kernel.
//
// A frame travels on the cell's standard output, between whatever the cell
// prints, so the two keep their order and need no pipe of their own. It is a
// NUL, a token that the kernel chose, and a netstring of netstrings:
//
//	\x00TOKEN20:7:display,0:,1:a,0:,,
//
// Every cell links this package, so it imports almost nothing.
package frame

import "strconv"

// TokenEnv names the environment variable in which the kernel passes the token.
const TokenEnv = "DOTCROSS_FRAME_TOKEN"

// MaxSize is the size in bytes of the largest frame that a Scanner accepts.
const MaxSize = 64 << 20

// Kind says what a frame asks of the kernel.
type Kind string

// The kinds of frame.
const (
	Display Kind = "display" // show Data, under ID if there is one
	Update  Kind = "update"  // replace what was shown under ID with Data
	Clear   Kind = "clear"   // remove the cell's output so far
	Result  Kind = "result"  // the next Display is the cell's result
	Stderr  Kind = "stderr"  // Data[Plain] was written to standard error
	Input   Kind = "input"   // send a line on standard input
	Report  Kind = "report"  // Data[Plain] is for the engine, from a process that runs one cell after another
)

// The MIME types that a frame carries.
const (
	Plain    = "text/plain"
	HTML     = "text/html"
	Markdown = "text/markdown"
	TeX      = "text/latex"
	SVG      = "image/svg+xml"
	PNG      = "image/png"
)

// A Frame is one request.
type Frame struct {
	Kind Kind
	ID   string
	Data map[string]string // MIME type to raw content
}

// Encode returns the frame's bytes. Send them in one Write, so that no other
// goroutine's output falls inside.
func (f Frame) Encode(token string) []byte {
	body := appendField(appendField(nil, string(f.Kind)), f.ID)
	for mime, content := range f.Data {
		body = appendField(appendField(body, mime), content)
	}
	return appendField([]byte("\x00"+token), string(body))
}

func appendField(b []byte, field string) []byte {
	b = append(strconv.AppendInt(b, int64(len(field)), 10), ':')
	return append(append(b, field...), ',')
}
