package notebooks_test

import (
	"bytes"
	"context"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/kernel/live"
	"example.com/dotcross/internal/lab"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/testenv"
)

// useLiveEngine leaves the test with no Go on the PATH, as a student may be.
func useLiveEngine(t *testing.T) {
	if err := live.Check(); err != nil {
		testenv.Missing(t, "the live engine ("+err.Error()+")")
	}
	t.Setenv("PATH", t.TempDir())
}

func closeAtEnd(t *testing.T, session *kernel.Session) *kernel.Session {
	t.Cleanup(func() {
		if err := session.Close(); err != nil {
			t.Error(err)
		}
	})
	return session
}

// twice runs each cell two times, and shows what the second gives.
type twice struct{ notebook.Engine }

func (e twice) Execute(ctx context.Context, cell kernel.Cell, emit func(kernel.Output)) error {
	if err := e.Engine.Execute(ctx, cell, func(kernel.Output) {}); err != nil {
		return err
	}
	return e.Engine.Execute(ctx, cell, emit)
}

// Values last on the live engine, so a cell that changed one would show on the second pass.
func TestOnTheLiveEngine(t *testing.T) {
	testenv.Slow(t, "runs every cell of the course three times")
	useLiveEngine(t)
	eachLesson(t, func(t *testing.T, c course.Course, name string) {
		t.Parallel()
		session := closeAtEnd(t, must(live.NewSession(t.TempDir()))(t))
		givesSavedOutputs(t, c, name, session, "live")
		givesSavedOutputs(t, c, name, twice{session}, "run again")
	})
}

func TestOnTheCompiledEngine(t *testing.T) {
	testenv.Slow(t, "builds every cell of the course")
	eachLesson(t, func(t *testing.T, c course.Course, name string) {
		t.Parallel()
		givesSavedOutputs(t, c, name, closeAtEnd(t, must(compiled.NewSession(t.Context(), os.DirFS(".."), "."))(t)), "compiled")
	})
}

// givesSavedOutputs runs a lesson, and expects the very file that was saved, with no warning in it.
func givesSavedOutputs(t *testing.T, c course.Course, name string, engine notebook.Engine, where string) {
	t.Helper()
	saved, fresh := must(c.Lesson(name, courselang.English))(t), must(c.Lesson(name, courselang.English))(t)
	if err := fresh.Run(t.Context(), engine); err != nil {
		t.Fatalf("%s: %v", where, err)
	}
	compare(t, saved, fresh, where)
	for i, cell := range fresh.Cells {
		if slices.ContainsFunc(cell.Outputs, func(o notebook.Output) bool { return o.Name == "stderr" }) {
			t.Errorf("%s: %s writes to standard error", where, fresh.Label(i))
		}
	}
	if !bytes.Equal(fresh.Bytes(), must(fs.ReadFile(c.Lessons, name))(t)) {
		t.Fatalf("%s: the saved file differs; if it is stale, refresh it with: go run ./cmd/dotcross run notebooks/%s -o notebooks --format ipynb", where, name)
	}
}

// studentFolder returns a folder with the lessons, as "dotcross lab" makes it.
func studentFolder(t *testing.T, c course.Course) string {
	dir := t.TempDir()
	must(lab.Prepare(dir, must(filepath.Abs(".."))(t), c, courselang.English, kernelspec.Live))(t)
	return filepath.Join(dir, courselang.English)
}

func TestOnGoNB(t *testing.T) {
	testenv.Slow(t, "needs Jupyter")
	gonb, err := exec.LookPath("gonb")
	if err != nil {
		t.Skip("GoNB is not installed, so the lessons are not tried on it")
	}
	nbconvert, dataDir := testenv.Program(t, "jupyter-nbconvert"), t.TempDir()
	must(kernelspec.Install(dataDir, kernelspec.GoNB(kernelspec.Live, gonb)))(t)
	eachLesson(t, func(t *testing.T, c course.Course, name string) {
		t.Parallel()
		path := filepath.Join(studentFolder(t, c), name)
		cmd := exec.CommandContext(t.Context(), nbconvert, "--to", "notebook", "--execute", "--inplace",
			"--ExecutePreprocessor.timeout=600", "--ExecutePreprocessor.startup_timeout=300", path)
		cmd.Env = append(os.Environ(), "JUPYTER_DATA_DIR="+dataDir, "TMPDIR="+t.TempDir())
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("nbconvert: %v\n%s", err, out)
		}
		compare(t, must(c.Lesson(name, courselang.English))(t), must(notebook.ReadFile(path))(t), "on GoNB")
	})
}

// compare reports each cell whose text or figures differ.
func compare(t *testing.T, saved, other *notebook.Notebook, where string) {
	t.Helper()
	for i, cell := range saved.Cells {
		want, got := transcript(cell), transcript(other.Cells[i])
		if want == got {
			continue
		}
		at := 0
		for at < min(len(want), len(got)) && want[at] == got[at] {
			at++
		}
		at = max(at-60, 0)
		t.Errorf("%s differs\n  saved: …%.200q\n  %s: …%.200q", saved.Label(i), want[at:], where, got[at:])
	}
}

// transcript gives what a cell printed, then what it showed, since GoNB does
// not keep the two in order. Each kernel words an error in its own way.
func transcript(cell notebook.Cell) string {
	if cell.HasTag(notebook.TagRaises) {
		return ""
	}
	printed, shown := map[string]string{}, ""
	for _, o := range cell.Outputs {
		printed[o.Name] += o.Text
		for _, mime := range slices.Sorted(maps.Keys(o.Data)) {
			shown += "\n" + mime + ": " + o.Data[mime]
		}
	}
	return "stdout: " + printed["stdout"] + "\nstderr: " + printed["stderr"] + shown
}
