//go:build unix

package bench

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"
)

// A cost is what one run of the program took.
type cost struct {
	wall time.Duration
	peak float64 // megabytes resident
}

func buildProgram(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "dotcross")
	build := exec.Command("go", "build", "-o", program, "./cmd/dotcross")
	build.Dir = ".."
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return program
}

func costOf(b *testing.B, program string, args ...string) cost {
	cmd := exec.Command(program, args...)
	start := time.Now()
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", args, err, out)
	}
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		peak /= 1024
	}
	return cost{time.Since(start), peak}
}

// BenchmarkQuiz times the whole command that writes the affine sheet as HTML,
// with keys, the class table and the record. The ratios compare each size's
// time and memory for one paper with those at 200 papers: 1 is linear growth.
func BenchmarkQuiz(b *testing.B) {
	program := buildProgram(b)
	var base cost
	for _, size := range []struct{ papers, runs int }{{200, 7}, {1000, 3}, {5000, 1}} {
		b.Run(fmt.Sprint(size.papers, "-papers"), func(b *testing.B) {
			var costs []cost
			for range size.runs {
				costs = append(costs, costOf(b, program, "quiz", "affine", "--seed", "7", "--format", "html", "--no-count-sheets", "-n", fmt.Sprint(size.papers), "-o", b.TempDir()))
			}
			slices.SortFunc(costs, func(x, y cost) int { return int(x.wall - y.wall) })
			median := costs[len(costs)/2]
			each := cost{median.wall / time.Duration(size.papers), median.peak / float64(size.papers)}
			if base.wall == 0 {
				base = each
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(each.wall.Seconds()*1000, "ms/paper")
			b.ReportMetric(median.peak, "peak-MB")
			b.ReportMetric(each.wall.Seconds()/base.wall.Seconds(), "time-ratio")
			b.ReportMetric(each.peak/base.peak, "memory-ratio")
		})
	}
}
