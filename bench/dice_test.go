package bench

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"example.com/dotcross/mathkit/prob"
)

const diceTrials = 10_000_000

// A numpyRun is what dice_numpy.py answers.
type numpyRun struct {
	Seconds float64
	Counts  []int
	Version string
}

// startNumPy returns a function that has NumPy roll the dice, in a Python that
// stays up so that starting it is not timed. PYTHON names the one to use.
func startNumPy(b *testing.B) func(form, generator string, chunk int) numpyRun {
	names := []string{"python3", "python"}
	if name := os.Getenv("PYTHON"); name != "" {
		names = []string{name}
	}
	for _, name := range names {
		if exec.Command(name, "-c", "import numpy").Run() != nil {
			continue
		}
		python := exec.Command(name, "dice_numpy.py")
		python.Stderr = os.Stderr
		in, inErr := python.StdinPipe()
		out, outErr := python.StdoutPipe()
		if err := python.Start(); err != nil || inErr != nil || outErr != nil {
			b.Fatal(err, inErr, outErr)
		}
		b.Cleanup(func() { _, _ = in.Close(), python.Wait() })
		answers := json.NewDecoder(out)
		return func(form, generator string, chunk int) (run numpyRun) {
			fmt.Fprintln(in, form, generator, chunk, diceTrials)
			if err := answers.Decode(&run); err != nil {
				b.Fatal(err)
			}
			return run
		}
	}
	// Go shows a skipped benchmark only with -v.
	fmt.Printf("NumPy is not installed for %v, so dice are not compared with it; set PYTHON to a Python that has it\n", names)
	b.SkipNow()
	return nil
}

// BenchmarkDice plays 10⁷ trials into a histogram with prob, on all cores and on
// one, and with NumPy in the fastest of several forms. The sides take turns and
// each keeps its best time, so a busy machine is fair to both.
func BenchmarkDice(b *testing.B) {
	const gacha = "until(0.6%, pity=90, soft=74, step=6%)"
	b.Run("10d100", func(b *testing.B) { raceNumPy(b, "10d100", "dice") })
	b.Run("gacha", func(b *testing.B) { raceNumPy(b, gacha, "matrix", "floats", "bytes") })
	b.Run("gacha-against-a-shortcut", func(b *testing.B) { raceNumPy(b, gacha, "geometric") })
}

func raceNumPy(b *testing.B, notation string, forms ...string) {
	numpy := startNumPy(b)
	dice, err := prob.ParseDice(notation)
	if err != nil {
		b.Fatal(err)
	}
	exact, err := dice.Dist()
	if err != nil {
		b.Fatal(err)
	}
	ours := func(cores int) float64 {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		start := time.Now()
		sample, err := prob.Experiment{Trials: diceTrials, Seed: 1}.Roll(dice)
		seconds := time.Since(start).Seconds()
		if err != nil {
			b.Fatal(err)
		}
		if fit, err := sample.Fit(exact); err != nil || sample.Trials() != diceTrials || !(fit.PValue > 0.001) {
			b.Fatalf("our %d rolls do not fit the exact distribution: %+v, %v", sample.Trials(), fit, err)
		}
		return seconds
	}
	check := func(run numpyRun) {
		trials, sum := 0, 0
		for result, n := range run.Counts {
			trials, sum = trials+n, sum+result*n
		}
		if mean := float64(sum) / diceTrials; trials != diceTrials || !(math.Abs(mean-prob.Float(exact.Mean())) < 5*exact.StdDev()/math.Sqrt(diceTrials)) {
			b.Fatalf("NumPy's %d rolls have mean %g", trials, mean)
		}
	}

	allCores, oneCore, theirs, fastest := math.Inf(1), math.Inf(1), math.Inf(1), ""
	for b.Loop() {
		for _, generator := range []string{"PCG64", "SFC64"} {
			for _, chunk := range []int{1 << 13, 1 << 15, 1 << 17, 1 << 19} {
				for _, form := range forms {
					run := numpy(form, generator, chunk)
					check(run)
					if run.Seconds < theirs {
						theirs, fastest = run.Seconds, fmt.Sprintf("NumPy %s, %s, %s, chunks of %d", run.Version, form, generator, chunk)
					}
				}
				allCores, oneCore = min(allCores, ours(runtime.NumCPU())), min(oneCore, ours(1))
			}
		}
	}
	b.Log("fastest form:", fastest)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*allCores, "ms")
	b.ReportMetric(1000*theirs, "numpy-ms")
	b.ReportMetric(theirs/allCores, "times-as-fast")
	b.ReportMetric(theirs/oneCore, "times-as-fast-on-one-core")
}
