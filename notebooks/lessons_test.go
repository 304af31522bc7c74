package notebooks_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/lab"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/notebook/page"
	"example.com/dotcross/internal/testenv"
)

// eachLesson tests every lesson, and a sample that uses each kind of output.
func eachLesson(t *testing.T, test func(t *testing.T, c course.Course, name string)) {
	t.Setenv(courselang.Env, "")
	sample := course.Course{Lessons: os.DirFS("testdata"), Translations: os.DirFS("testdata")}
	for _, c := range []course.Course{sample, course.Shipped()} {
		for _, name := range c.Names() {
			t.Run(strings.TrimSuffix(name, ".ipynb"), func(t *testing.T) { test(t, c, name) })
		}
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// studentFolder returns a folder with the lessons, as "dotcross lab" makes it.
func studentFolder(t *testing.T, c course.Course) string {
	dir := t.TempDir()
	must(lab.Prepare(dir, must(filepath.Abs(".."))(t), c, courselang.English))(t)
	return filepath.Join(dir, courselang.English)
}

func TestTranslations(t *testing.T) {
	t.Parallel()
	for _, fault := range course.Shipped().CheckTranslations() {
		t.Errorf("templates/lessons/%v", fault)
	}
}

func TestForm(t *testing.T) {
	eachLesson(t, func(t *testing.T, c course.Course, name string) {
		nb := must(c.Lesson(name, courselang.English))(t)
		seen := map[string]bool{"": true}
		for i, cell := range nb.Cells {
			if seen[cell.ID] {
				t.Errorf("%s needs an id of its own", nb.Label(i))
			}
			seen[cell.ID] = true
		}
		if !bytes.Contains(nb.Bytes(), fmt.Appendf(nil, `"name": %q`, kernelspec.Name)) || nb.KernelLanguage() != "go" {
			t.Errorf("the metadata must ask for the Go kernel called %s", kernelspec.Name)
		}
		for _, lang := range courselang.All() {
			p := page.Render([]page.Source{{Notebook: must(c.Lesson(name, lang))(t), Lang: lang}})[0]
			if p.Title == "" {
				t.Errorf("in %s, the lesson has no # heading", lang)
			}
			for _, warning := range p.Warnings {
				t.Errorf("in %s, %s", lang, warning)
			}
		}
	})
}

func TestSavedOutputs(t *testing.T) {
	testenv.Slow(t, "builds every cell of the course")
	eachLesson(t, func(t *testing.T, c course.Course, name string) {
		t.Parallel()
		saved, fresh := must(c.Lesson(name, courselang.English))(t), must(c.Lesson(name, courselang.English))(t)
		session := must(compiled.NewSession(t.Context(), os.DirFS(".."), "."))(t)
		err := fresh.Run(t.Context(), session)
		if err := session.Close(); err != nil {
			t.Error(err)
		}
		if err != nil {
			t.Fatal(err)
		}
		compare(t, saved, fresh, "now")
		if !bytes.Equal(fresh.Bytes(), must(fs.ReadFile(c.Lessons, name))(t)) {
			t.Errorf("the saved file is stale; refresh it with: go run ./cmd/dotcross run notebooks/%s -o notebooks --format ipynb", name)
		}
	})
}

func TestOnGoNB(t *testing.T) {
	testenv.Slow(t, "needs Jupyter")
	gonb, err := exec.LookPath("gonb")
	if err != nil {
		t.Skip("GoNB is not installed, so the lessons are not tried on it")
	}
	nbconvert, dataDir := testenv.Program(t, "jupyter-nbconvert"), t.TempDir()
	must(kernelspec.Install(dataDir, kernelspec.GoNB(gonb)))(t)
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
