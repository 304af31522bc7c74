package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"

	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/testenv"
)

// TestALessonInJupyter has Jupyter itself run the chase lesson on the live kernel.
func TestALessonInJupyter(t *testing.T) {
	t.Parallel()
	testenv.Slow(t, "needs Jupyter")
	needLiveEngine(t)
	const lesson = "../../notebooks/09-chase-and-intercept.ipynb"
	testenv.Program(t, "jupyter-nbconvert")
	jupyter, home := testenv.Program(t, "jupyter"), t.TempDir()
	for _, args := range [][]string{
		{"dotcross", "kernel", "install"},
		{jupyter, "nbconvert", "--to", "notebook", "--execute", "--ExecutePreprocessor.startup_timeout=300", "--output-dir", home, lesson},
	} {
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		cmd.Env = append(os.Environ(), "JUPYTER_DATA_DIR="+home, "JUPYTER_RUNTIME_DIR="+home, "DOTCROSS_LANG=en")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", args, err, out)
		}
	}
	figures := func(path string) (svgs []string) {
		nb, err := notebook.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, cell := range nb.Cells {
			for _, o := range cell.Outputs {
				if svg := o.Data["image/svg+xml"]; svg != "" {
					svgs = append(svgs, svg)
				}
			}
		}
		return svgs
	}
	if got, want := figures(filepath.Join(home, filepath.Base(lesson))), figures(lesson); len(want) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("Jupyter got %d figures, which are not the lesson's %d", len(got), len(want))
	}
}
