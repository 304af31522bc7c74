package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/testenv"
)

// TestKernelProtocol installs the kernels and has Jupyter's own client and
// conformance suite check each.
func TestKernelProtocol(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "needs Jupyter")
	python := pythonWithKernelTest(t)
	script, err := filepath.Abs("testdata/kernel/protocol.py")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range kernelspec.Names() {
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			if name == kernelspec.Live {
				needLiveEngine(t)
			}
			// TestMain has put this program on the PATH under its real name.
			home := t.TempDir()
			for _, args := range [][]string{{"dotcross", "kernel", "install"}, {python, "-B", script}} {
				cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
				cmd.Env = append(os.Environ(), "JUPYTER_DATA_DIR="+home, "JUPYTER_RUNTIME_DIR="+home, "KERNEL_UNDER_TEST="+string(name))
				out, err := cmd.CombinedOutput()
				t.Logf("%s", out)
				if err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func pythonWithKernelTest(t *testing.T) string {
	// Debian's package installs for Debian's Python, which may not be first on the PATH.
	for _, python := range []string{"/usr/bin/python3", "python3", "python"} {
		if exec.Command(python, "-c", "import jupyter_kernel_test").Run() == nil {
			return python
		}
	}
	testenv.Missing(t, "Python's jupyter_kernel_test")
	return ""
}
