package notebooks_test

import (
	"regexp"
	"strings"
	"testing"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel/live"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/testenv"
)

// TestModelAnswers pastes the answer under each function exercise into its cell,
// as a student would. Package practice tests the typical wrong ones.
func TestModelAnswers(t *testing.T) {
	testenv.Slow(t, "runs every exercise")
	useLiveEngine(t)
	t.Setenv(courselang.Env, courselang.English)
	listing := regexp.MustCompile("(?s)```go\n(.*?)```")
	for _, name := range course.Shipped().Names() {
		t.Run(strings.TrimSuffix(name, ".ipynb"), func(t *testing.T) {
			t.Parallel()
			lesson := must(course.Shipped().Lesson(name, courselang.English))(t)
			var solved notebook.Notebook
			var exercises []int
			for i, cell := range lesson.Cells {
				declarations, statements, _ := strings.Cut("\n"+cell.Source, "\n%%")
				if cell.Type != notebook.Code || cell.HasTag(notebook.TagSkip) || cell.HasTag(notebook.TagRaises) || strings.TrimSpace(declarations) == "" {
					continue
				}
				cell.Source = declarations // all that a later cell can need of it
				if strings.HasPrefix(cell.ID, "write-") {
					model := listing.FindStringSubmatch(lesson.Cells[i+1].Source)
					if model == nil || !strings.Contains(shown(lesson.Cells[i]), "Not started") {
						t.Fatalf("%s must be saved unfinished, with its answer in the next cell", lesson.Label(i))
					}
					cell.Source = model[1] + "\n%%" + statements
					exercises = append(exercises, len(solved.Cells))
				}
				solved.Cells = append(solved.Cells, cell)
			}
			if len(exercises) == 0 {
				if !strings.Contains(name, "teachers") {
					t.Error("the lesson has no function exercise")
				}
				return
			}
			solved.Cells = solved.Cells[:exercises[len(exercises)-1]+1]
			session := closeAtEnd(t, must(live.NewSession(t.TempDir()))(t))
			if err := solved.Run(t.Context(), session); err != nil {
				t.Fatal(err)
			}
			for _, i := range exercises {
				if got := shown(solved.Cells[i]); !strings.Contains(got, "**Right** in all") {
					t.Errorf("the model answer to %s got: %s", solved.Cells[i].ID, got)
				}
			}
		})
	}
}

func shown(cell notebook.Cell) (markdown string) {
	for _, o := range cell.Outputs {
		markdown += o.Data["text/markdown"]
	}
	return markdown
}
