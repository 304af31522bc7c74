package practice

import (
	"fmt"
	"reflect"
	"runtime/metrics"
	"strconv"
	"time"

	"example.com/dotcross/display"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/plots"
)

// patience is how long a student's function may take over one case.
const patience = 5 * time.Second

// say returns one of the messages in templates/words/*/practice.json.
func say(key string, values ...string) string {
	return words.Get(courselang.Current(), "practice."+key, values...)
}

// A trial tries a student's function, which takes an In and gives an Out.
type trial[In, Out any] struct {
	cases []In                     // the simplest first
	want  func(In) Out             // by mathkit
	same  func(got, want Out) bool // false if got holds a NaN
	call  func(In) string          // the call, as Go: canSee(…)
	text  func(Out) string         // nil means fmt.Sprint
	slips []slip[In, Out]
	draw  func(in In, got, want Out) plots.Picture // nil if there is nothing to draw
}

// A slip is a well-known wrong method. If the student's function agrees with
// it on every case, its advice is shown.
type slip[In, Out any] struct {
	advice string // a key of templates/words, with its area
	does   func(In) Out
}

// An outcome is what a trial has to show.
type outcome struct {
	text    string // Markdown
	picture plots.Picture
}

// show runs the trial and shows its outcome.
func (t trial[In, Out]) show(student func(In) Out) {
	o := t.run(student)
	display.Show(display.Markdown(markdown.Portable(o.text)))
	if o.picture != nil {
		display.Show(o.picture)
	}
}

func (t trial[In, Out]) run(student func(In) Out) outcome {
	results := make([]Out, len(t.cases))
	first, failed, started := -1, 0, false
	for i, in := range t.cases {
		got, trouble := attempt(student, in)
		if trouble != "" {
			return outcome{text: say("stopped", "`"+t.call(in)+"`", trouble)}
		}
		results[i], started = got, started || !reflect.ValueOf(&got).Elem().IsZero()
		if !t.same(got, t.want(in)) {
			if failed++; first < 0 {
				first = i
			}
		}
	}
	total := strconv.Itoa(len(t.cases))
	if !started {
		return outcome{text: say("not-started")}
	} else if failed == 0 {
		return outcome{text: say("passes", total)}
	}
	in, got := t.cases[first], results[first]
	want := t.want(in)
	o := outcome{text: say("fails", strconv.Itoa(failed), total, "`"+t.call(in)+"`", t.code(got), t.code(want))}
	if advice := t.diagnose(results); advice != "" {
		o.text += "\n\n" + words.Get(courselang.Current(), advice)
	}
	if t.draw != nil {
		// A wild result, such as NaN, may be past drawing; the text still says what it was.
		picture := t.draw(in, got, want)
		if _, err := picture.SVG(); err == nil {
			o.picture = picture
		}
	}
	return o
}

func (t trial[In, Out]) code(out Out) string {
	text := []rune(fmt.Sprint(out))
	if t.text != nil {
		text = []rune(t.text(out))
	}
	const longest = 300
	if len(text) > longest {
		text = append(text[:longest], '…')
	}
	return "`" + string(text) + "`"
}

func (t trial[In, Out]) diagnose(results []Out) string {
slips:
	for _, s := range t.slips {
		for i, in := range t.cases {
			// Printed forms are compared too, since a slip may give NaN, which is not the same as itself.
			if theirs := s.does(in); !t.same(results[i], theirs) && fmt.Sprint(results[i]) != fmt.Sprint(theirs) {
				continue slips
			}
		}
		return s.advice
	}
	return ""
}

// attempt calls a student's function, and puts a panic or an endless loop into words.
func attempt[In, Out any](student func(In) Out, in In) (out Out, trouble string) {
	type ending struct {
		out     Out
		trouble string
	}
	done := make(chan ending, 1)
	go func() {
		defer func() {
			if p := recover(); p != nil {
				done <- ending{trouble: say("panicked", markdown.Escape(fmt.Sprint(p)))}
			}
		}()
		done <- ending{out: student(in)}
	}()
	deadline := time.After(patience)
	for {
		select {
		case e := <-done:
			return e.out, e.trouble
		case <-deadline:
			return out, say("endless")
		case <-time.After(20 * time.Millisecond):
			if heapIsHuge() { // a loop that appends for ever would fill the memory before the deadline
				return out, say("endless")
			}
		}
	}
}

func heapIsHuge() bool {
	const huge = 256 << 20
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64() > huge
}
