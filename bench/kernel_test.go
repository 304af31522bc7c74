package bench

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// BenchmarkKernel measures the live kernel through Jupyter's own client, in
// turn with the compiled kernel and a peer. The peer is GoNB, or where that is
// not installed, "go build" and a run of the program. A unit such as live/GoNB
// is the ratio of two median times.
func BenchmarkKernel(b *testing.B) {
	j, peer := installKernels(b)
	againstPeer := func(what, rounds string) func(*testing.B) {
		return func(b *testing.B) {
			if peer != "GoNB" {
				b.Log("GoNB is not installed, so the peer is a plain go build")
			}
			j.measure(b, what, rounds, peer)
		}
	}
	// An edited cell that draws a chase. The target for live/GoNB is 0.05 at most.
	b.Run("cell", againstPeer("cell", "15"))
	// From starting a kernel to its first chase.
	b.Run("start", againstPeer("start", "5"))
	// All the live kernel's processes after 1,000 edited cells. The target is under 400 MB.
	b.Run("memory", func(b *testing.B) {
		if _, err := exec.LookPath("ps"); err != nil {
			b.Skip("ps is not installed")
		}
		j.measure(b, "memory", "1000")
	})
	// A student's own loops, beside compiled Go and CPython.
	for _, name := range []string{"arithmetic", "top-level", "chase", "trials"} {
		b.Run("loop-"+name, func(b *testing.B) {
			b.Logf("CPython is %s", bytes.TrimSpace(j.run(b, j.python, "--version")))
			j.measure(b, "loop", "5", name)
		})
	}
}

// installKernels builds the program, and registers its kernels and GoNB, if that is installed.
func installKernels(b *testing.B) (j jupyter, peer string) {
	j = jupyter{python: pythonWithJupyter(b), home: b.TempDir()}
	program := j.program()
	j.run(b, "go", "build", "-o", program, "./cmd/dotcross")

	peer = "go-build"
	if _, err := exec.LookPath("gonb"); err == nil {
		peer = "GoNB"
		j.run(b, program, "kernel", "install", "--gonb")
		if err := os.Rename(filepath.Join(j.home, "kernels", "dotcross-live"), filepath.Join(j.home, "kernels", "gonb")); err != nil {
			b.Fatal(err)
		}
	}
	j.run(b, program, "kernel", "install")
	return j, peer
}

// A jupyter is a Python that has Jupyter's client, and a folder for its kernels.
type jupyter struct{ python, home string }

func (j jupyter) program() string { return filepath.Join(j.home, "dotcross.exe") }

// command runs a program at the top of the checkout.
func (j jupyter) command(b *testing.B, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(b.Context(), program, args...)
	cmd.Dir, cmd.Stderr = "..", os.Stderr
	cmd.Env = append(os.Environ(), "JUPYTER_DATA_DIR="+j.home, "JUPYTER_RUNTIME_DIR="+j.home, "PYTHONDONTWRITEBYTECODE=1")
	return cmd
}

// run returns what a command prints.
func (j jupyter) run(b *testing.B, program string, args ...string) []byte {
	cmd := j.command(b, program, args...)
	out, err := cmd.Output()
	if err != nil {
		b.Fatalf("%v: %v", cmd, err)
	}
	return out
}

// measure reports the figures that kernel.py gives for these arguments.
func (j jupyter) measure(b *testing.B, args ...string) {
	var figures map[string]float64
	for b.Loop() {
		if err := json.Unmarshal(j.run(b, j.python, append([]string{"bench/kernel.py"}, args...)...), &figures); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
}

func pythonWithJupyter(b *testing.B) string {
	for _, python := range []string{"python3", "/usr/bin/python3", "python"} {
		if exec.Command(python, "-c", "import jupyter_client").Run() == nil {
			return python
		}
	}
	b.Skip("Python's jupyter_client is not installed")
	return ""
}
