package kernel

import (
	"slices"
	"strings"
	"sync"
	"time"
)

// Kind says what an Output is.
type Kind int

// The kinds of Output.
const (
	Stdout  Kind = iota // Text was printed
	Stderr              // Text was printed on standard error
	Display             // Data is to be shown
	Update              // Data replaces what was shown under DisplayID
	Result              // Data is the value of the cell's final expression
	Clear               // the cell's output so far is to be removed
)

// An Output is one piece of what a cell produces.
type Output struct {
	Kind      Kind
	Text      string
	Data      map[string]string // by MIME type; image/png is in base64, as in a notebook file
	DisplayID string
	Wait      bool // of a Clear: other output follows at once, so put the clearing off until then to avoid a flicker
}

// Limits on what one cell shows between two clears. A browser that is sent
// much more stops responding.
const (
	maxText    = 1 << 20
	maxLines   = 10_000
	maxData    = 128 << 20
	maxOutputs = 1000
)

const tooMuch = "\n[Too much output: the rest is hidden. If this is an endless loop, stop it with ■ (Kernel ▸ Interrupt).]\n"

// batchTime is how long output is gathered before it is passed on.
const batchTime = 30 * time.Millisecond

// outputs batches and caps a cell's output, in order.
type outputs struct {
	mu      sync.Mutex
	emit    func(Output)
	timer   *time.Timer
	waiting []Output
	text    strings.Builder // of the last waiting output, if that is a stream
	used    usage
}

type usage struct {
	text, lines, data, outputs int
	last                       Kind
	full                       bool
	ids                        map[string]bool // of the displays
}

func (o *outputs) isEmpty() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.used.outputs == 0
}

// print adds text to the stream Stdout or Stderr.
func (o *outputs) print(stream Kind, text string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.used.full {
		return
	}
	fits := 0
	for line := range strings.Lines(text) {
		if o.used.lines >= maxLines {
			break
		}
		fits += len(line)
		o.used.lines += strings.Count(line, "\n")
	}
	kept := strings.ToValidUTF8(text[:min(fits, maxText-o.used.text)], "")
	o.used.text += len(kept)
	o.write(stream, kept)
	if fits < len(text) || o.used.text+len(text)-len(kept) > maxText || o.used.outputs > maxOutputs {
		o.overflow()
	}
}

func (o *outputs) write(stream Kind, text string) {
	if text == "" {
		return
	}
	if o.used.outputs == 0 || o.used.last != stream {
		o.used.outputs++
	}
	if o.text.Len() == 0 || o.used.last != stream {
		o.queue(Output{Kind: stream})
	}
	o.text.WriteString(text)
}

func (o *outputs) overflow() {
	o.write(Stderr, tooMuch)
	o.used.full = true
}

// add adds an output that is not text.
func (o *outputs) add(out Output) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if out.Kind == Update && !o.used.ids[out.DisplayID] {
		out.Kind = Display // what it would replace has been cleared
	}
	switch out.Kind {
	case Clear:
		o.endText()
		o.waiting, o.used = nil, usage{}
	case Update: // of a burst of these, only the last can be seen
		o.endText()
		o.waiting = slices.DeleteFunc(o.waiting, func(w Output) bool { return w.Kind == Update && w.DisplayID == out.DisplayID })
	case Display:
		for _, content := range out.Data {
			o.used.data += len(content)
		}
		if o.used.outputs++; !o.used.full && (o.used.outputs > maxOutputs || o.used.data > maxData) {
			o.overflow()
		}
		if o.used.full {
			return
		}
		if o.used.ids == nil {
			o.used.ids = map[string]bool{}
		}
		o.used.ids[out.DisplayID] = true
	}
	o.queue(out)
}

func (o *outputs) queue(out Output) {
	o.endText()
	o.waiting = append(o.waiting, out)
	if out.Kind != Update {
		o.used.last = out.Kind
	}
	if o.timer == nil {
		o.timer = time.AfterFunc(batchTime, o.flush)
	}
}

func (o *outputs) endText() {
	if o.text.Len() > 0 {
		o.waiting[len(o.waiting)-1].Text = o.text.String()
		o.text.Reset()
	}
}

// flush passes on all that is waiting.
func (o *outputs) flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.timer != nil {
		o.timer.Stop()
	}
	o.endText()
	for i, out := range o.waiting {
		out.Wait = out.Kind == Clear && slices.ContainsFunc(o.waiting[i+1:], func(next Output) bool { return next.Kind != Update })
		o.emit(out)
	}
	o.waiting, o.timer = nil, nil
}
