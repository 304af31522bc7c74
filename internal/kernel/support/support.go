// Package support is linked into those cells that need a built-in kernel's
// help: to show a result, ask for input, or keep standard error in order.
package support

import (
	"bufio"
	"io"
	"os"
	"sync"
	"sync/atomic"

	"example.com/dotcross/internal/kernel/frame"
)

// The streams that the kernel gave the program, which may replace those in os.
var (
	realStdout = os.Stdout
	realStderr = os.Stderr
	realStdin  = os.Stdin
	asker      atomic.Pointer[inputBox]
	token      = os.Getenv(frame.TokenEnv)
)

func send(kind frame.Kind, data map[string]string) error {
	_, err := realStdout.Write(frame.Frame{Kind: kind, Data: data}.Encode(token))
	return err
}

// ReadFrom makes input boxes take their lines from r. It is for a program that runs one cell after another.
func ReadFrom(r io.Reader) {
	realStdin = os.Stdin
	asker.Store(&inputBox{from: bufio.NewReader(r)})
}

// Stdin stands in for os.Stdin. Reading it opens an input box.
func Stdin() io.Reader {
	if os.Stdin != realStdin {
		return os.Stdin
	}
	asker.CompareAndSwap(nil, &inputBox{from: bufio.NewReader(os.Stdin)})
	return asker.Load()
}

type inputBox struct {
	mu     sync.Mutex
	from   *bufio.Reader
	unread string
}

func (b *inputBox) Read(p []byte) (n int, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.unread == "" && len(p) > 0 {
		if err = send(frame.Input, nil); err == nil {
			b.unread, err = b.from.ReadString('\n')
		}
	}
	n = copy(p, b.unread)
	b.unread = b.unread[n:]
	return n, err
}

// A Writer has the methods that cells call on os.Stderr.
type Writer interface {
	io.Writer
	io.StringWriter
}

// Stderr stands in for os.Stderr. What is written to it keeps its place among
// the cell's other output, which a second pipe cannot promise.
func Stderr() Writer {
	if os.Stderr != realStderr {
		return os.Stderr
	}
	return orderedStderr{}
}

type orderedStderr struct{}

func (w orderedStderr) Write(p []byte) (int, error) { return w.WriteString(string(p)) }

func (orderedStderr) WriteString(text string) (int, error) {
	if err := send(frame.Stderr, map[string]string{frame.Plain: text}); err != nil {
		return 0, err
	}
	return len(text), nil
}
