// Package pdfium draws the pages of PDF files, with PDFium compiled to WebAssembly.
//
// PDFium runs in child processes, which are this same program started again. WebAssembly that
// can be interrupted runs four times slower, and otherwise a PDF that hangs stops the whole program.
package pdfium

import (
	"bufio"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// The faults of a file.
var (
	ErrDamaged   = errors.New("is damaged")
	ErrEncrypted = errors.New("is protected by a password")
	ErrSlow      = errors.New("takes too long to read")
	ErrHuge      = errors.New("has a picture with too many pixels")
)

// ErrStart is no fault of a file.
var ErrStart = errors.New("the reader of PDF cannot start")

// MaxPixels is the most that a picture on a page may have. A3 at 600 dots to the inch has 70 million.
const MaxPixels = 80_000_000

// Patience is how long one page, or the opening of a file, may take.
const Patience = 20 * time.Second

// A Renderer draws pages for many goroutines at once, with a process for each. It must be closed.
type Renderer struct {
	Patience time.Duration // 0 for the constant

	starting sync.Mutex // the first process compiles PDFium, and the others find it in the cache
	mu       sync.Mutex
	idle     []*process
}

// A Size says how large a page is drawn: at PixelsPerMM, but with its longer side from Least to Most pixels.
type Size struct {
	PixelsPerMM float64
	Least, Most int
}

// Pages returns the number of pages in a file.
func (r *Renderer) Pages(ctx context.Context, path string) (int, error) {
	answer, _, err := r.ask(ctx, request{Path: path, Page: -1})
	return answer.Pages, err
}

// Draw returns a page of a file, counted from 0.
func (r *Renderer) Draw(ctx context.Context, path string, page int, size Size) (*image.Gray, error) {
	_, picture, err := r.ask(ctx, request{path, page, size})
	return picture, err
}

// Close ends the processes. No call may be under way.
func (r *Renderer) Close() {
	for _, p := range r.idle {
		p.stop()
	}
	r.idle = nil
}

func (r *Renderer) ask(ctx context.Context, q request) (reply, *image.Gray, error) {
	p, err := r.take(ctx)
	if err != nil {
		return reply{}, nil, err
	}
	patience := r.Patience
	if patience == 0 {
		patience = Patience
	}
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	answer, picture, err := p.exchange(limited, q)
	switch {
	case err == nil:
		r.mu.Lock()
		r.idle = append(r.idle, p)
		r.mu.Unlock()
		return answer, picture, answer.err()
	case ctx.Err() != nil:
		return reply{}, nil, ctx.Err()
	case limited.Err() != nil:
		return reply{}, nil, ErrSlow
	}
	return reply{}, nil, ErrDamaged // it crashed PDFium
}

func (r *Renderer) take(ctx context.Context) (*process, error) {
	r.mu.Lock()
	if last := len(r.idle) - 1; last >= 0 {
		defer r.mu.Unlock()
		p := r.idle[last]
		r.idle = r.idle[:last]
		return p, nil
	}
	r.mu.Unlock()
	r.starting.Lock()
	defer r.starting.Unlock()
	p, err := start(ctx)
	if ctx.Err() != nil && err != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrStart, err)
	}
	return p, nil
}

type process struct {
	cmd      *exec.Cmd
	requests *gob.Encoder
	replies  *gob.Decoder
	output   *bufio.Reader
}

func start(ctx context.Context) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(self)
	cmd.Env = append(cmd.Environ(), childEnv+"=1")
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	buffered := bufio.NewReader(out) // given a ByteReader, gob reads nothing ahead
	p := &process{cmd, gob.NewEncoder(in), gob.NewDecoder(buffered), buffered}
	if err := p.awaitGreeting(ctx); err != nil {
		p.stop()
		return nil, fmt.Errorf("a copy of %s did not answer (%w); check that it may start other programs, and that no init function waits or exits", self, err)
	}
	ready, _, err := p.exchange(ctx, request{})
	if err == nil && ready.Fault != "" {
		p.stop()
		err = ready.err()
	}
	return p, err
}

// awaitGreeting passes over all that the process prints before it begins to serve.
func (p *process) awaitGreeting(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	defer context.AfterFunc(ctx, p.kill)()
	for {
		if line, err := p.output.ReadString('\n'); err != nil || strings.HasSuffix(line, greeting) {
			return cmp.Or(ctx.Err(), err)
		}
	}
}

// exchange sends a request and reads its reply. If that fails, the process has been ended.
func (p *process) exchange(ctx context.Context, q request) (answer reply, picture *image.Gray, err error) {
	disarm := context.AfterFunc(ctx, p.kill)
	if err = p.requests.Encode(q); err == nil {
		err = p.replies.Decode(&answer)
	}
	if err == nil && answer.Width > 0 {
		picture = image.NewGray(image.Rect(0, 0, answer.Width, answer.Height))
		_, err = io.ReadFull(p.output, picture.Pix)
	}
	if !disarm() {
		err = ctx.Err()
	}
	if err != nil {
		p.stop()
	}
	return answer, picture, err
}

func (p *process) kill() { _ = p.cmd.Process.Kill() }

func (p *process) stop() {
	p.kill()
	_ = p.cmd.Wait()
}

// A request with no path asks whether the process is ready, and one for page −1 asks how many there are.
type request struct {
	Path string
	Page int
	Size Size
}

// A reply with a width is followed by the picture's rows.
type reply struct {
	Pages, Width, Height int
	Fault                string
}

func (r reply) err() error {
	if r.Fault == "" {
		return nil
	}
	for _, known := range []error{ErrDamaged, ErrEncrypted, ErrHuge} {
		if r.Fault == known.Error() {
			return known
		}
	}
	return errors.New(r.Fault)
}
