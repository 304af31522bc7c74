package browser

import (
	"context"
	"errors"
	"runtime"
	"sync"
)

// mostAtOnce bounds the pages being printed, and so the memory, however many cores there are.
const mostAtOnce = 3

// A Printer prints many pages in one browser, a few at a time.
//
// Where the browser takes no commands, as under a school's policy against remote debugging,
// or fails, the printer turns to [PrintPDF], which is slower and gives the same pages.
type Printer struct {
	places chan struct{}
	close  func()

	mu      sync.Mutex
	session *session // or nil, once there is none to use
}

// NewPrinter starts a browser, which lasts until ctx ends or the printer is closed.
// Any fault in starting it is left for Print to report.
func NewPrinter(ctx context.Context) *Printer {
	p := &Printer{places: make(chan struct{}, min(runtime.GOMAXPROCS(0), mostAtOnce)), close: func() {}}
	if s, err := startSession(ctx); err == nil {
		p.session, p.close = s, sync.OnceFunc(s.close)
	}
	return p
}

// Print does what [PrintPDF] does. It may be called from many goroutines, which take turns.
func (p *Printer) Print(ctx context.Context, html []byte) ([]byte, error) {
	select {
	case p.places <- struct{}{}:
		defer func() { <-p.places }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	p.mu.Lock()
	s := p.session
	p.mu.Unlock()
	if s != nil {
		pdf, err := s.print(ctx, html)
		if err == nil || errors.Is(err, errForbidden) {
			return pdf, err
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		p.Close()
	}
	return PrintPDF(ctx, html)
}

// Close ends the browser and removes its files.
func (p *Printer) Close() {
	p.mu.Lock()
	p.session = nil
	p.mu.Unlock()
	p.close()
}
