//go:build !go1.28 && !nolive

package machine

import (
	"regexp"
	"runtime"
	"runtime/metrics"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/dotcross/internal/kernel/cell"
)

const (
	watchPeriod = 5 * time.Millisecond
	quietTime   = 40 * watchPeriod // with nothing running, after which goroutines are examined for a deadlock
)

// A load is what the process is using.
type load struct{ stacks, heap, goroutines, active uint64 }

func currentLoad() load {
	samples := []metrics.Sample{
		{Name: "/memory/classes/heap/stacks:bytes"}, {Name: "/gc/heap/live:bytes"}, {Name: "/sched/goroutines:goroutines"},
		{Name: "/sched/goroutines/running:goroutines"}, {Name: "/sched/goroutines/runnable:goroutines"},
	}
	metrics.Read(samples)
	value := func(i int) uint64 { return samples[i].Value.Uint64() }
	return load{value(0), value(1), value(2), value(3) + value(4)}
}

// watch stands in for the Go runtime, which would end the process for an endless recursion or a
// deadlock. It goes on while any task has goroutines, until another cell starts its own.
func watch(t *task, memoryLimit uint64) {
	start := currentLoad()
	go func() {
		var quiet time.Duration
		for time.Sleep(watchPeriod); current.Load() == t && anyTaskRuns(); time.Sleep(watchPeriod) {
			collectAbove(memoryLimit)
			now := currentLoad()
			const usualStack = 64 << 10
			if quiet += watchPeriod; now.active > 1 {
				quiet = 0
			}
			switch {
			case now.stacks > start.stacks+maxStack+now.goroutines*usualStack:
				stopAll(overflow())
			case now.heap > memoryLimit && now.heap > start.heap+memoryLimit/8: // a cell may still free what an earlier one left
				stopAll(fatal(cell.OutOfMemory, fromMain))
			case quiet >= quietTime:
				if quiet = 0; t.isDeadlocked() {
					t.stop(fatal("all goroutines are asleep - deadlock!", fromMain))
				}
			}
		}
	}()
}

func anyTaskRuns() bool {
	for t := range busyTasks.Range {
		if !t.(*task).isStopped() {
			return true
		}
	}
	return false
}

// isDeadlocked reports whether the task's cell waits for something that no goroutine and no timer can bring about.
func (t *task) isDeadlocked() bool {
	t.mu.Lock()
	ended := t.ended
	t.mu.Unlock()
	return !ended && !timersArePending() && !anyCanRun()
}

// anyCanRun reports whether a goroutine is running a cell's code, or can start to without another's help.
func anyCanRun() bool {
	return slices.ContainsFunc(allGoroutines(), func(g goroutineState) bool { return g.waitsForHost() || g.runsCells() && !g.waitsForAnother() })
}

const practicePath = "example.com/dotcross/gen/practice"

// stopStrays halts the goroutines in which package practice has given up on a student's endless loop.
func stopStrays() {
	for _, g := range allGoroutines() {
		if _, known := goroutines.Load(g.id); !known && g.runsCells() && strings.Contains(g.calls, "created by "+practicePath) {
			stray := newTask(nil, &variableUse{}, nil)
			stray.add()
			goroutines.Store(g.id, &goroutine{task: stray, onExit: stray.remove})
			stray.stop(failure{})
		}
	}
}

// A goroutineState is one goroutine's part of the runtime's list.
type goroutineState struct {
	id     uint64
	status string
	calls  string
}

var goroutineHeading = regexp.MustCompile(`^goroutine (\d+) \[([^\],]*)`)

func allGoroutines() (states []goroutineState) {
	var list []byte
	for size := 1 << 16; list == nil; size *= 4 {
		buffer := make([]byte, size)
		if n := runtime.Stack(buffer, true); n < size {
			list = buffer[:n]
		}
	}
	for part := range strings.SplitSeq(string(list), "\n\n") {
		if match := goroutineHeading.FindStringSubmatch(part); match != nil {
			id, _ := strconv.ParseUint(match[1], 10, 64) // it is all digits
			_, calls, _ := strings.Cut(part, "\n")
			states = append(states, goroutineState{id, match[2], calls})
		}
	}
	return states
}

func (g goroutineState) runsCells() bool {
	return strings.Contains(g.calls, "github.com/goplus/ixgo.") || strings.Contains(g.calls, "/machine.await.")
}

// waitsForAnother reports whether only another goroutine can wake this one. A select in compiled code may have a timer.
func (g goroutineState) waitsForAnother() bool {
	return strings.HasPrefix(g.status, "chan ") || strings.HasPrefix(g.status, "sync.") || g.status == "coroutine" ||
		g.status == "select (no cases)" || g.status == "select" && strings.HasPrefix(g.calls, "reflect.")
}
