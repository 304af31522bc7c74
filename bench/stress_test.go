//go:build linux

package bench

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// stressProgram returns the program to stress: $DOTCROSS, or else a fresh build.
func stressProgram(b *testing.B) string {
	if program := os.Getenv("DOTCROSS"); program != "" {
		return program
	}
	return buildProgram(b)
}

// A desk is a folder to run the program in, with a temporary folder that nothing else uses.
type desk struct {
	b         *testing.B
	dir, temp string
}

func newDesk(b *testing.B) desk {
	// Not b.TempDir, whose long name leaves no room for the browser's socket.
	temp, err := os.MkdirTemp("", "stress")
	must(b, err)
	b.Cleanup(func() { _ = os.RemoveAll(temp) })
	return desk{b, b.TempDir(), temp}
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (d desk) create(name string, write func(w io.Writer)) {
	path := filepath.Join(d.dir, name)
	must(d.b, os.MkdirAll(filepath.Dir(path), 0o755))
	f, err := os.Create(path)
	must(d.b, err)
	w := bufio.NewWriter(f)
	write(w)
	must(d.b, w.Flush())
	must(d.b, f.Close())
}

var repeat = regexp.MustCompile(`(?s)«(\d+)×(.*?)»`)

// expand writes pattern with each «n×text» as n copies of text, in which № counts from 1.
// It holds no more than a copy at a time, since Linux counts our own peak memory into a child's.
func expand(pattern string) func(w io.Writer) {
	return func(w io.Writer) {
		done := 0
		for _, m := range repeat.FindAllStringSubmatchIndex(pattern, -1) {
			_, _ = io.WriteString(w, pattern[done:m[0]])
			n, _ := strconv.Atoi(pattern[m[2]:m[3]])
			text := pattern[m[4]:m[5]]
			for i := range n {
				if strings.Contains(text, "№") {
					_, _ = io.WriteString(w, strings.ReplaceAll(text, "№", strconv.Itoa(i+1)))
				} else {
					_, _ = io.WriteString(w, text)
				}
			}
			done = m[1]
		}
		_, _ = io.WriteString(w, pattern[done:])
	}
}

// An outcome is what came of one command.
type outcome struct {
	code      int
	said      string
	wall, cpu time.Duration
	peak      float64 // megabytes resident in its largest process
}

func (d desk) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = d.dir, append(os.Environ(), "TMPDIR="+d.temp, "DOTCROSS_COUNT_SHEETS=false"), time.Second
	return cmd
}

// finish runs cmd to its end, calling meanwhile once it has started.
func (d desk) finish(cmd *exec.Cmd, meanwhile func()) outcome {
	var said bytes.Buffer
	cmd.Stdout, cmd.Stderr = &said, &said
	start := time.Now()
	must(d.b, cmd.Start())
	meanwhile()
	_ = cmd.Wait() // the exit code tells
	state := cmd.ProcessState
	return outcome{
		state.ExitCode(), said.String(), time.Since(start), state.UserTime() + state.SystemTime(),
		float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024,
	}
}

func (o outcome) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(o.wall.Seconds(), "s")
	b.ReportMetric(o.cpu.Seconds(), "cpu-s")
	b.ReportMetric(o.peak, "peak-MB")
}

// processes lists the /proc folders of all that this desk started, however far removed.
func (d desk) processes() (found []string) {
	all, _ := filepath.Glob("/proc/[0-9]*")
	for _, dir := range all {
		environment, _ := os.ReadFile(dir + "/environ")
		line, _ := os.ReadFile(dir + "/cmdline") // the browser writes over its environment
		cwd, _ := os.Readlink(dir + "/cwd")
		if bytes.Contains(environment, []byte("TMPDIR="+d.temp)) || bytes.Contains(line, []byte(d.temp)) || strings.HasPrefix(cwd, d.dir) {
			found = append(found, dir)
		}
	}
	return found
}

// checkNothingLeft fails if a process or a temporary file outlives the commands.
func (d desk) checkNothingLeft() {
	for wait := 0; len(d.processes()) > 0 && wait < 50; wait++ {
		time.Sleep(100 * time.Millisecond)
	}
	for _, dir := range d.processes() {
		line, _ := os.ReadFile(dir + "/cmdline")
		d.b.Errorf("%s is still running: %.200q", dir, line)
	}
	files, err := os.ReadDir(d.temp)
	must(d.b, err)
	for _, file := range files {
		d.b.Errorf("the temporary file %s was left", file.Name())
	}
	staged, _ := filepath.Glob(filepath.Join(d.dir, "*", ".*"))
	for _, file := range staged {
		d.b.Errorf("the half-written file %s was left", file)
	}
}
