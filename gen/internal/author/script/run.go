package script

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit"
)

// A Chooser decides each of a script's draws.
type Chooser interface {
	// Choose returns a number from 0 to n−1.
	Choose(n int) (int, error)
}

// A Rejection says why a draw was thrown away. It is no fault unless every draw meets one.
type Rejection struct {
	Line    int
	Reason  string // what went wrong, then the remedy if it always does
	Settled bool   // the draw met every require, and its answers were unfit
}

func (r *Rejection) Error() string { return r.Reason }

// A Run is the outcome of running a script once. It is not safe for concurrent use.
type Run struct {
	Choices []int    // what the Chooser answered, which replays the run
	Drawn   []string // the values that those choices picked
	Steps   uint64   // the work that it took
	// A lenient run lists what would have ended any other.
	Unmet    []int             // the lines of requires that did not hold
	Disputed map[string]string // by an answer's name, how check= disagrees with it

	program  *Program
	chooser  Chooser
	lenient  bool
	globals  starlark.StringDict
	declared []*declared
	answers  [2][]answer.Answer // by convention
	fill     *filling           // nil while the script itself runs
	filler   *starlark.Thread   // fills the texts
}

// Run runs the script. The error is a *Rejection if the draw is unfit, and
// otherwise a *diagnostic.Error. The Run's Choices and Steps are set either way.
func (p *Program) Run(chooser Chooser) (*Run, error) { return p.run(chooser, false) }

// RunLeniently runs the script on a draw that a student already has, and that
// therefore cannot be thrown away. A mistake that cannot be told from the answer
// or from another mistake is left out.
func (p *Program) RunLeniently(chooser Chooser) (*Run, error) { return p.run(chooser, true) }

func (p *Program) run(chooser Chooser, lenient bool) (*Run, error) {
	r := &Run{program: p, chooser: chooser, lenient: lenient, Choices: make([]int, 0, 8), Drawn: make([]string, 0, 8)}
	thread := r.newThread()
	globals, err := p.code.Init(thread, library())
	r.globals, r.Steps = globals, thread.Steps
	if err != nil {
		return r, r.explain(err)
	}
	globals.Freeze() // so that no text changes what a later one shows
	return r, r.settleAnswers()
}

// Answers returns what the script asks for, in the order that it declared them.
func (r *Run) Answers(c mathkit.Convention) []answer.Answer { return r.answers[c] }

const runKey = "run"

func (r *Run) newThread() *starlark.Thread {
	thread := &starlark.Thread{}
	thread.SetLocal(runKey, r)
	thread.SetMaxExecutionSteps(maxSteps)
	return thread
}

// explain turns an error of the interpreter into a Rejection or a diagnostic.Error.
func (r *Run) explain(err error) error {
	if rejection, ok := errors.AsType[*Rejection](err); ok {
		return rejection
	}
	if placed, ok := errors.AsType[*diagnostic.Error](err); ok {
		return placed
	}
	line, msg := 0, err.Error()
	if e, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range e.CallStack {
			if frame.Pos.Line > 0 {
				line = int(frame.Pos.Line)
			}
		}
	}
	switch _, ours := errors.AsType[fault](err); {
	case strings.Contains(msg, "too many steps"):
		msg = "the script did not finish within its limit of work; look for a loop that never ends, or do less in it"
	case strings.Contains(msg, "called recursively"):
		msg += "; write it as a loop"
	case strings.Contains(msg, "invalid call of non-function"):
		msg += "; put a * between factors, and do not give a variable the name of a function"
	case strings.Contains(msg, "frozen"):
		msg = "the text cannot change a list or dict of the script's; work the value out in the script"
	case !ours:
		msg += "; check the values that this line uses"
	}
	return r.errorAt(line, "%s", msg)
}

// errorAt returns a fault that also names the draw, since it may need just these numbers.
func (r *Run) errorAt(line int, format string, args ...any) error {
	msg := fmt.Sprintf(format, args...)
	if n := len(r.Drawn); n > 0 && n <= 24 {
		msg += " (drawn: " + abridge(strings.Join(r.Drawn, ", ")) + ")"
	}
	return &diagnostic.Error{File: r.program.file, Line: line, Msg: msg}
}

func abridge(s string) string {
	if runes := []rune(s); len(runes) > 160 {
		return string(runes[:160]) + "…"
	}
	return s
}
