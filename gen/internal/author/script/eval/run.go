package eval

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/mathkit"
)

// A Rejection says why a draw was thrown away. It is no fault unless every draw meets one.
type Rejection struct {
	Line       int
	Reason     string // what went wrong, then the remedy if it always does
	BadAnswers bool   // the draw met every require, and its answers were unfit
	Waivable   bool   // a [Waiver] can pass it over
	Need       string // what a require says that the problem cannot do without
	Undrawn    string // the pinned name that the script gave another value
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
	// A run with a waiver lists what it passed over.
	Waived  []int    // the lines of requires
	LeftOut []string // the names of mistakes
	// These say that it worked out something whose direction depends on the handedness of the axes.
	TurnedInSpace, CrossedInSpace bool

	program  *Program
	chooser  Chooser
	lenient  bool
	finished bool             // the script has run, so any call comes from a text
	symbols  []formula.Symbol // that the script has made
	waiver   Waiver
	globals  starlark.StringDict
	declared []string    // the names of the answers
	answers  []answerSet // one for each convention

	textConvention mathkit.Convention // of the text being filled
	textEngine     mathkit.Convention // whose code it shows
	apart          conventionPairs    // that some value has told apart
}

// Run runs the script. The error is a *Rejection if the draw is unfit, and
// otherwise a *diagnostic.Error. The Run's Choices and Steps are set either way.
func (p *Program) Run(chooser Chooser) (*Run, error) { return p.run(chooser, false, Waiver{}) }

// RunLeniently runs the script on a draw that a student already has, and that
// therefore cannot be thrown away. A mistake that cannot be told from the answer
// or from another mistake is left out.
func (p *Program) RunLeniently(chooser Chooser, w Waiver) (*Run, error) {
	return p.run(chooser, true, w)
}

func (p *Program) run(chooser Chooser, lenient bool, w Waiver) (*Run, error) {
	r := &Run{program: p, chooser: chooser, lenient: lenient, waiver: w, Choices: make([]int, 0, 8), Drawn: make([]string, 0, 8), answers: newAnswerSets()}
	thread := r.NewThread()
	var globals starlark.StringDict
	err := interpret(func() (err error) {
		globals, err = p.code.Init(thread, p.library.names)
		return err
	})
	r.globals, r.Steps, r.finished = globals, thread.Steps, true
	if err != nil {
		return r, r.explain(err)
	}
	globals.Freeze() // so that no text changes what a later one shows
	return r, r.finishAnswers()
}

const runKey = "run"

// NewThread returns a thread for [Run.Call] and [Run.Do], with a limit of steps of its own.
func (r *Run) NewThread() *starlark.Thread {
	thread := &starlark.Thread{}
	thread.SetLocal(runKey, r)
	thread.SetMaxExecutionSteps(MaxSteps)
	return thread
}

// Global returns the value that the script left in a top-level name, or nil.
func (r *Run) Global(name string) starlark.Value { return r.globals[name] }

// Call calls a function that the program defined.
func (r *Run) Call(thread *starlark.Thread, name string, args ...starlark.Value) error {
	err := interpret(func() error {
		_, err := starlark.Call(thread, r.globals[name], args, nil)
		return err
	})
	if err != nil {
		return r.explain(err)
	}
	return nil
}

// interpret runs the interpreter. It also catches what [PerConvention.Truth] raises, outside any function of ours.
func interpret(do func() error) (err error) {
	if raised := catch(func() { err = do() }); raised != nil {
		return raised
	}
	return err
}

// Do runs Go code as if it were a primitive that the program had called.
func (r *Run) Do(thread *starlark.Thread, do func(c *Call)) error {
	if _, err := invoke(thread, nil, func(c *Call) starlark.Value { do(c); return nil }); err != nil {
		return r.explain(err)
	}
	return nil
}

// explain turns an error of the interpreter into one that names its line.
func (r *Run) explain(err error) error {
	if rejection, ok := errors.AsType[*Rejection](err); ok {
		return rejection
	}
	if unsupported, ok := errors.AsType[*UnsupportedConvention](err); ok {
		return unsupported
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
	return r.ErrorAt(line, "%s", msg)
}

// ErrorAt returns a fault that also names the draw, since it may need just these numbers.
func (r *Run) ErrorAt(line int, format string, args ...any) error {
	msg := fmt.Sprintf(format, args...)
	if n := len(r.Drawn); n > 0 && n <= 24 {
		msg += " (drawn: " + Abridge(strings.Join(r.Drawn, ", ")) + ")"
	}
	return &diagnostic.Error{File: r.program.file, Line: line, Msg: msg}
}

// Abridge cuts s to a length that suits a message.
func Abridge(s string) string {
	if runes := []rune(s); len(runes) > 160 {
		return string(runes[:160]) + "…"
	}
	return s
}
