//go:build !go1.28 && !nolive

package machine

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/goplus/ixgo"

	"example.com/dotcross/mathkit/prob"
)

// registerReplacements stands in for the compiled functions that would end the process,
// wait where a stop cannot reach, or run a cell's code in a goroutine that nothing guards.
func registerReplacements() {
	const experiment = "(example.com/dotcross/mathkit/prob.Experiment)."
	functions := map[string]any{
		"os.Exit":               exit,
		"runtime.Goexit":        goexit,
		"log.Fatal":             func(v ...any) { fatalLog(log.Default(), fmt.Sprint(v...)) },
		"log.Fatalln":           func(v ...any) { fatalLog(log.Default(), fmt.Sprintln(v...)) },
		"log.Fatalf":            func(format string, v ...any) { fatalLog(log.Default(), fmt.Sprintf(format, v...)) },
		"(*log.Logger).Fatal":   func(l *log.Logger, v ...any) { fatalLog(l, fmt.Sprint(v...)) },
		"(*log.Logger).Fatalln": func(l *log.Logger, v ...any) { fatalLog(l, fmt.Sprintln(v...)) },
		"(*log.Logger).Fatalf":  func(l *log.Logger, format string, v ...any) { fatalLog(l, fmt.Sprintf(format, v...)) },
		"flag.Parse":            parseFlags,

		"time.Sleep": sleep,

		"context.AfterFunc":  func(ctx context.Context, f func()) func() bool { return context.AfterFunc(ctx, later(f)) },
		experiment + "Run":   runTrials,
		experiment + "Count": countTrials,
		experiment + "Roll":  rollTrials,
	}
	for _, table := range []map[string]any{functions, clockFunctions, lockFunctions, hostFunctions} {
		for name, function := range table {
			ixgo.RegisterExternal(name, function)
		}
	}
	ixgo.RegisterDirectCalls("sync", lockWaits)
}

func exit(code int) {
	g := self()
	g.task.stop(failure{Outcome: Outcome{Ending: Exit, Code: code}})
	g.exit()
}

func goexit() {
	g := self()
	if g.isMain {
		g.task.stop(fatal("no goroutines (main called runtime.Goexit) - deadlock!", nil))
	}
	g.exit()
}

func fatalLog(l *log.Logger, message string) {
	l.Print(message)
	exit(1)
}

func sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-self().task.stopped:
		haltIfStopped(nil)
	}
}

// later returns f guarded, for a timer to call.
func later(f func()) func() {
	t := self().task
	return func() {
		t.add()
		t.guard(&goroutine{}, f)
	}
}

func runTrials(e prob.Experiment, trial func(*rand.Rand) float64) (prob.Sample, error) {
	defer haltIfStopped(nil)
	return stoppable(e).Run(guardTrial("dotcross_trial", trial))
}

func countTrials(e prob.Experiment, happens func(*rand.Rand) bool) (prob.Sample, error) {
	defer haltIfStopped(nil)
	return stoppable(e).Count(guardTrial("dotcross_happens", happens))
}

func rollTrials(e prob.Experiment, dice prob.Dice) (prob.Sample, error) {
	defer haltIfStopped(nil)
	return stoppable(e).Roll(dice)
}

// stoppable returns an experiment that ends when the caller's task is stopped.
func stoppable(e prob.Experiment) prob.Experiment {
	t, progress := self().task, e.Progress
	e.Progress = func(done int) (err error) {
		checkClock()
		if progress != nil {
			t.add()
			t.guard(&goroutine{}, func() { err = progress(done) })
		}
		if t.isStopped() {
			return context.Canceled
		}
		return err
	}
	return e
}

// guardTrial returns a trial whose panic stops the caller's task. It is called
// through the program's function of this name, since RunFunc gives the trace.
func guardTrial[R any](through string, trial func(*rand.Rand) R) func(*rand.Rand) R {
	if trial == nil {
		return nil
	}
	t := self().task
	traced := t.interp.MainPkg().Func(through) != nil // it is not if only an earlier cell's closure has the experiment
	var turn sync.Mutex
	return func(r *rand.Rand) R {
		if t.oneTrialAtATime {
			turn.Lock()
			defer turn.Unlock()
		}
		defer func() {
			if p := recover(); p != nil {
				(&goroutine{task: t}).panicked(p)
			}
		}()
		if !traced {
			return trial(r)
		}
		value, err := t.interp.RunFunc(through, trial, r)
		if err != nil {
			panic(err)
		}
		return value.(R)
	}
}
