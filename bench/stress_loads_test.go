//go:build linux

package bench

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkStressLoads runs each command at the usual size and at ten times that.
func BenchmarkStressLoads(b *testing.B) {
	program := stressProgram(b)
	load := func(name string, usual int, run func(d desk, n int) outcome) {
		for _, n := range []int{usual, 10 * usual} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				d := newDesk(b)
				run(d, n).report(b)
				d.checkNothingLeft()
			})
		}
	}
	quiz := func(d desk, n int, format string) outcome {
		d.create("class.csv", expand(fmt.Sprintf("id,name\n«%d×S№,Student №\n»", n)))
		return d.watch(program, "quiz", "affine", "--seed", "7", "--roster", "class.csv", "--format", format, "-o", "q")
	}
	for _, format := range []string{"html", "md", "moodle", "pdf"} {
		load("quiz-"+format, 40, func(d desk, n int) outcome { return quiz(d, n, format) })
	}
	load("grade", 40, func(d desk, n int) outcome {
		quiz(d, n, "html")
		d.fillInAnswers()
		o := d.watch(program, "grade", "q")
		marks, err := os.ReadFile(filepath.Join(d.dir, "q", "marks.csv"))
		if rows := strings.Count(string(marks), "Student "); err != nil || rows != n {
			d.b.Errorf("%d students have marks: %v", rows, err)
		}
		return o
	})
	load("roll", 1_000_000, func(d desk, n int) outcome {
		return d.watch(program, "roll", "10d100/10", "--trials", fmt.Sprint(n), "-o", "roll.svg")
	})
	load("notebook", 20, func(d desk, n int) outcome {
		prose := `{"cell_type":"markdown","source":"## Step №\nSome prose, and $x^{№}$."}`
		d.create("n.ipynb", notebookFile(fmt.Sprintf("«%d×%s,%s,»%s", n, prose, codeCell(`fmt.Println(№, `+unseen()+`)`), prose)))
		return d.watch(program, "run", "n.ipynb")
	})
}

// unseen returns a number that no build cache has met.
func unseen() string { return fmt.Sprint(time.Now().UnixNano()) }

// fillInAnswers types the same into every cell for an answer, and full marks where only a mark is wanted.
func (d desk) fillInAnswers() {
	data, err := os.ReadFile(filepath.Join(d.dir, "q", "answers.csv"))
	must(d.b, err)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).ReadAll()
	must(d.b, err)
	for i, heading := range rows[0] {
		typed := "(7/2, 5)"
		if answer, isMark := strings.CutSuffix(heading, " mark"); !strings.Contains(heading, ":") || isMark && slices.Contains(rows[0], answer) {
			continue
		} else if isMark {
			typed = "○"
		}
		for _, row := range rows[1:] {
			row[i] = typed
		}
	}
	d.create("q/answers.csv", func(w io.Writer) { must(d.b, csv.NewWriter(w).WriteAll(rows)) })
}

var proportionalSize = regexp.MustCompile(`(?m)^Pss: +(\d+)`)

// watch runs a command that must succeed. Its peak is that of all its processes
// together, sampled twice a second with shared pages counted once, if that is
// more than its largest process held.
func (d desk) watch(args ...string) outcome {
	done, peak := make(chan struct{}), make(chan float64)
	o := d.finish(d.command(d.b.Context(), args...), func() {
		go func() {
			for most := 0; ; {
				select {
				case <-done:
					peak <- float64(most) / 1024
					return
				case <-time.After(500 * time.Millisecond):
					most = max(most, d.kilobytes())
				}
			}
		}()
	})
	close(done)
	if o.peak = max(o.peak, <-peak); o.code != 0 {
		d.b.Fatalf("%v: exit %d: %.2000s", args, o.code, o.said)
	}
	return o
}

func (d desk) kilobytes() (sum int) {
	for _, dir := range d.processes() {
		sizes, _ := os.ReadFile(dir + "/smaps_rollup")
		if m := proportionalSize.FindSubmatch(sizes); m != nil {
			n, _ := strconv.Atoi(string(m[1]))
			sum += n
		}
	}
	return sum
}

// BenchmarkStressKernels runs 30 kernels at once, and one through 1,000 cells, with Jupyter's own client.
func BenchmarkStressKernels(b *testing.B) {
	program, python := stressProgram(b), pythonWithJupyter(b)
	script, err := filepath.Abs("stress_kernels.py")
	must(b, err)
	for _, size := range []struct{ kernels, cells int }{{30, 3}, {1, 1000}} {
		b.Run(fmt.Sprintf("%d-kernels-%d-cells", size.kernels, size.cells), func(b *testing.B) {
			d := newDesk(b)
			b.Setenv("JUPYTER_DATA_DIR", b.TempDir())
			b.Setenv("JUPYTER_RUNTIME_DIR", b.TempDir())
			d.watch(program, "kernel", "install")
			o := d.watch(python, script, fmt.Sprint(size.kernels), fmt.Sprint(size.cells))
			o.report(b)
			var figures map[string]float64
			must(b, json.Unmarshal([]byte(o.said[strings.LastIndex(o.said, "{"):]), &figures))
			for unit, figure := range figures {
				b.ReportMetric(figure, unit)
			}
			d.checkNothingLeft()
		})
	}
}
