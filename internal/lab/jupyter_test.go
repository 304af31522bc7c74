package lab

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv"
)

func TestTrust(t *testing.T) {
	testenv.Slow(t, "needs Jupyter")
	testenv.Program(t, "jupyter-lab")
	trust := testenv.Program(t, "jupyter-trust")
	t.Setenv("JUPYTER_DATA_DIR", t.TempDir())
	found, err := FindJupyter(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	ways := []Jupyter{found}
	python := filepath.Join(filepath.Dir(trust), "python")
	if _, err := os.Stat(python); err == nil {
		ways = append(ways, Jupyter{Command: []string{python, "-m", "jupyterlab"}})
	}
	for _, j := range ways {
		path := filepath.Join(t.TempDir(), "a.ipynb")
		name := filepath.Base(j.Command[0]) // a signature goes by content
		write(t, path, `{"nbformat":4,"nbformat_minor":5,"metadata":{"title":"`+name+`"},"cells":[]}`)
		if err := j.Trust(t.Context(), []string{path}); err != nil {
			t.Fatal(err)
		}
		if out, err := exec.Command(trust, path).CombinedOutput(); err != nil || !strings.Contains(string(out), "already signed") {
			t.Errorf("after signing with %s, Jupyter says %s (%v)", name, out, err)
		}
	}
}
