package notebooks_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/compiled"
	"example.com/dotcross/internal/kernel/live"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/testenv"
)

// TestLessonOnesExperiments removes each // that the first lesson asks a student to,
// and looks for the result in the lesson's own tables.
func TestLessonOnesExperiments(t *testing.T) {
	t.Setenv(courselang.Env, courselang.English)
	t.Run("live", func(t *testing.T) {
		useLiveEngine(t)
		tryExperiments(t, closeAtEnd(t, must(live.NewSession(t.TempDir()))(t)), "Go (dotcross, live)")
	})
	t.Run("compiled", func(t *testing.T) {
		testenv.Slow(t, "builds cells")
		tryExperiments(t, closeAtEnd(t, must(compiled.NewSession(t.Context(), os.DirFS(".."), "."))(t)), "Go (dotcross), or GoNB")
	})
}

func tryExperiments(t *testing.T, session *kernel.Session, kernelRow string) {
	lesson := must(course.Shipped().Lesson("01-start-here.ipynb", courselang.English))(t)
	source := func(id string) string {
		i := slices.IndexFunc(lesson.Cells, func(c notebook.Cell) bool { return c.ID == id })
		if i < 0 {
			t.Fatalf("the lesson has no cell %s", id)
		}
		return lesson.Cells[i].Source
	}
	run := func(code string) (printed string, err error) {
		err = session.Execute(t.Context(), kernel.Cell{Code: code}, func(o kernel.Output) {
			if o.Kind == kernel.Stdout {
				printed += o.Text
			}
		})
		return strings.TrimSpace(printed), err
	}

	must(run(source("var-declare")))(t)
	var scores []string
	for range 3 {
		scores = append(scores, must(run(strings.Replace(source("var-use"), "// ", "", 1)))(t))
	}
	if row := fmt.Sprintf("| %s | %s |", kernelRow, strings.Join(scores, ", ")); !strings.Contains(source("about-error"), row) {
		t.Errorf("the table of kernels has no row %s", row)
	}

	for line, message := range map[string]string{
		"fmt.Println(frame)":         "undefined: frame",
		"fmt.Println(frames * dt)":   "mismatched types int and float64",
		"fmt.Println(lives[frames])": "index out of range [3] with length 3",
	} {
		_, err := run(strings.Replace(source("errors"), "// "+line, line, 1))
		if err == nil || !strings.Contains(err.Error(), message) || !strings.Contains(source("about-loop"), message) {
			t.Errorf("%s gives %v, and the lesson must promise %q", line, err, message)
		}
	}
}
