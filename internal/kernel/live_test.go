package kernel_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/testenv"
)

// interrupt runs a cell, and stops it once it has printed something or asked for input.
func (n *notebook) interrupt(code string) string {
	ctx, cancel := context.WithCancel(n.t.Context())
	defer cancel()
	n.count++
	var outputs []kernel.Output
	err := n.Execute(ctx, kernel.Cell{Code: code, Count: n.count, Input: func(ctx context.Context) (string, error) {
		cancel()
		<-ctx.Done()
		return "", ctx.Err()
	}}, func(o kernel.Output) {
		outputs = append(outputs, o)
		cancel()
	})
	return transcript(outputs, err)
}

// stillRuns is a cell that shows whether anything goes on adding to turns.
const stillRuns = "was := turns.Load()\ntime.Sleep(50 * time.Millisecond)\nturns.Load() != was"

func TestLiveValuesOutlastAnInterrupt(t *testing.T) {
	t.Parallel()
	n := openLive(t)
	n.expect("hp := 100\nturns := new(atomic.Int64)\njobs := make(chan int)\nvar lock sync.Mutex", "")
	endless := []string{
		"for { turns.Add(1) }",
		"again: turns.Add(1); goto again",
		"for range math.MaxInt { func() { defer func() { recover() }(); turns.Add(1) }() }",
		"lock.Lock(); defer lock.Unlock(); for { turns.Add(1) }",
		"func fib(n int) int { turns.Add(1); if n < 2 { return n }; return fib(n-1) + fib(n-2) }\nfib(100)",
		"go func() { for { turns.Add(1) } }(); time.Sleep(time.Hour)",
		"select { case <-jobs: case <-time.After(time.Hour): }",
		"fmt.Scan(&hp)",
		"prob.Experiment{Trials: 1000}.Run(func(*rand.Rand) float64 { for { turns.Add(1) } })",
		"d, _ := prob.ParseDice(`100d6`)\nprob.Experiment{Trials: 1e9, Progress: func(int) error { turns.Add(1); return nil }}.Roll(d)",
		"sort.Slice([]int{1, 2}, func(int, int) bool { for { turns.Add(1) } })",
	}
	for _, code := range endless {
		if got, want := n.interrupt("hp--\nfmt.Println(`begun`)\n"+code), "begun\nInterrupted: the cell was stopped\n"; got != want {
			t.Errorf("%s\ngot:\n%s", code, got)
		}
		n.expect(stillRuns, "[result] false\n")
	}
	n.expect("go func() { jobs <- hp }()\nfmt.Println(<-jobs, lock.TryLock())", fmt.Sprintln(100-len(endless), true))
}

func TestLiveGoroutinesRunOnUntilAnInterrupt(t *testing.T) {
	t.Parallel()
	n := openLive(t)
	n.expect("turns := new(atomic.Int64)\ngo func() { for { turns.Add(1) } }()", "")
	n.expect("for was := turns.Load(); turns.Load() == was; {}", "")
	n.interrupt("fmt.Println()\nfor {}")
	n.expect(stillRuns, "[result] false\n")
}

func TestLiveEndsALoopThatAnExerciseGaveUpOn(t *testing.T) {
	testenv.Slow(t, "waits for the exercise's patience")
	t.Parallel()
	n := openLive(t)
	n.expect("turns := new(atomic.Int64)", "")
	if got := n.run("practice.Distance(func(a, b mathkit.Vec2) float64 { for { turns.Add(1) } })"); !strings.Contains(got, "loop") {
		t.Fatal(got)
	}
	n.run("time.Sleep(50 * time.Millisecond)")
	n.expect(stillRuns, "[result] false\n")
}

func TestLiveValuesOutlastATypeDeclaredAThousandTimes(t *testing.T) {
	t.Parallel()
	n := openLive(t)
	// More methods in all than there are entry points for, so that they must be used again.
	const methods = 25
	declare := func(version int) string {
		code := fmt.Sprintf("type Orc struct{ hp%d int }\nfunc (o Orc) String() string { return fmt.Sprint(`orc `, %[1]d) }\n", version)
		for i := range methods {
			code += fmt.Sprintf("func (o Orc) Move%d() int { return o.hp%d }\n", i, version)
		}
		return code
	}
	n.expect(declare(0)+"first := []any{Orc{}}", "")
	n.expect("var second func() any", "")
	n.expect(declare(1)+"second = func() any { return Orc{} }", "")
	for version := 2; version < testenv.Size(1000, 200) && !t.Failed(); version++ {
		if got, want := n.run(declare(version)+"fmt.Println(Orc{})"), fmt.Sprintln("orc", version); !strings.HasPrefix(got, want) {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	n.expect("fmt.Println(first, second())", "[orc 0] orc 1\n")
	n.run(declare(2))
	n.expect("fmt.Println(Orc{})", "orc 2\n") // whose first version has been freed
}

func TestLiveValuesOutlastEndlessGrowth(t *testing.T) {
	testenv.Slow(t, "fills 200 MB of memory")
	t.Parallel()
	n := openLive(t)
	n.expect("hp := 100\nvar hoard [][]byte", "")
	if got := n.run("%env GOMEMLIMIT 200MiB\nfor { hoard = append(hoard, make([]byte, 1<<20)) }"); !strings.Contains(got, "Panic: out of memory") {
		t.Error(got)
	}
	// The hoard is still over the limit, and a cell can still run and free it.
	n.expect("time.Sleep(50 * time.Millisecond)\nfmt.Println(hp, len(hoard) > 100)\nhoard = nil", "100 true\n")
}

func TestLiveCarriesOnWhenItsProcessDies(t *testing.T) {
	t.Parallel()
	const lost = "The interpreter ended, and these values were lost: hp, name. Functions, types and constants are kept."
	for cause, code := range map[string]string{
		failedAllocation:                       "len(make([]byte, hp<<40))",
		"Exit: the cell's program ended early": "self, _ := os.FindProcess(os.Getpid())\nself.Kill()\ntime.Sleep(time.Hour)",
	} {
		n := openLive(t)
		n.expect("hp, name := 100, `orc`\nfunc double(n int) int { return 2 * n }", "")
		if got := n.run(code); !strings.Contains(got, lost) || !strings.Contains(got, cause) {
			t.Errorf("%s\ngot:\n%s", code, got)
		}
		n.expect("double(hp)", "Value error: line 1: hp has lost its value\n    double(hp)\n           ^\n"+
			"The value of hp was lost when the interpreter ended. Run cell [1] again.\n")
		n.expect("hp := 4", "")
		n.expect("double(hp)", "[result] 8\n")
	}
}

func TestLiveNeedsNoGo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("GOROOT", t.TempDir())
	n := openLive(t)
	n.expect("// How fast the wolf runs.\nvar speed = 5.0\nwolf := mathkit.V2(3, 4)", "")
	n.expect("wolf.Len() / speed", "[result] 1\n")
	if got := n.Complete(t.Context(), "wolf.Le", 7).Matches; len(got) == 0 || got[0].Text != "Len" {
		t.Errorf("completion: %v", got)
	}
	for code, want := range map[string]string{
		"speed":           "var speed float64\n\nHow fast the wolf runs.",
		"wolf":            "var wolf mathkit.Vec2",
		"math.Hypot":      "func math.Hypot(p float64, q float64) float64\n\nHypot returns",
		"slices.Reverse":  "Reverse reverses the elements",
		"chase.Intercept": "(hunter V, speed float64, prey V, preyVelocity V) (m chase.Meeting[V], ok bool)\n\nIntercept returns",
		"plots.Slider":    "Slider returns an animation",
		"stat.Mean":       "Mean computes the weighted mean",
		"append":          "The append built-in function",
	} {
		if help, _ := n.Inspect(t.Context(), code, len(code)); !strings.Contains(help.Text(), want) {
			t.Errorf("Shift+Tab on %s gave %q", code, help.Text())
		}
	}
}

func TestLiveMessagesFollowTheLanguage(t *testing.T) {
	t.Parallel()
	n := openLive(t)
	for lang, want := range map[string]string{"ja": "残っている値はまだありません", "th": "ยังไม่มีค่าที่เก็บไว้"} {
		if got := n.run("%env DOTCROSS_LANG " + lang + "\n%who"); !strings.Contains(got, want) {
			t.Errorf("in %s: %s", lang, got)
		}
	}
}

func TestAStopIsReportedInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	n := openLive(t)
	n.run("%env DOTCROSS_LANG ja")
	if got, want := n.interrupt("fmt.Println(`begun`)\nfor {}"), "Interrupted: セルの実行を止めました\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want it to end in %q", got, want)
	}
}
