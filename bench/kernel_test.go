package bench

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// BenchmarkKernel times an edited cell that draws a chase, on the built-in
// kernel and on GoNB in turn, through Jupyter's own client. Where GoNB is not
// installed, the peer is "go build" and a run of the program.
func BenchmarkKernel(b *testing.B) {
	const rounds = "15"
	python := pythonWithJupyter(b)
	script, err := filepath.Abs("kernel.py")
	if err != nil {
		b.Fatal(err)
	}
	home := b.TempDir()
	run := func(args ...string) []byte {
		cmd := exec.CommandContext(b.Context(), args[0], args[1:]...)
		cmd.Dir, cmd.Stderr = "..", os.Stderr
		cmd.Env = append(os.Environ(), "JUPYTER_DATA_DIR="+home, "JUPYTER_RUNTIME_DIR="+home)
		out, err := cmd.Output()
		if err != nil {
			b.Fatalf("%v: %v", args, err)
		}
		return out
	}
	program := filepath.Join(home, "dotcross.exe")
	run("go", "build", "-o", program, "./cmd/dotcross")

	peer := "go-build"
	if _, err := exec.LookPath("gonb"); err == nil {
		peer = "GoNB"
		run(program, "kernel", "install", "--gonb")
		if err := os.Rename(filepath.Join(home, "kernels", "dotcross"), filepath.Join(home, "kernels", "gonb")); err != nil {
			b.Fatal(err)
		}
	} else {
		b.Log("GoNB is not installed, so the peer is a plain go build")
	}
	run(program, "kernel", "install")

	var seconds struct{ Ours, Peer, Completion, FirstCompletion float64 }
	for b.Loop() {
		if err := json.Unmarshal(run(python, script, rounds, peer), &seconds); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*seconds.Ours, "ms/cell")
	b.ReportMetric(1000*seconds.Peer, peer+"-ms/cell")
	b.ReportMetric(seconds.Ours/seconds.Peer, "ours/"+peer)
	b.ReportMetric(1000*seconds.Completion, "ms/completion")
	b.ReportMetric(1000*seconds.FirstCompletion, "ms/first-completion")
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
