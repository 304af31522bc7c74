package gen_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"example.com/dotcross/gen"
)

func TestTheTutorialsFilesWork(t *testing.T) {
	t.Parallel()
	manual := string(contents(t, "../docs", "writing-problems.md"))
	problems := regexp.MustCompile("(?s)````markdown\n(.*?)````").FindAllStringSubmatch(manual, -1)
	if len(problems) == 0 {
		t.Fatal("the tutorial has no problems")
	}
	for _, m := range problems {
		p, err := gen.ParseProblem("potion.md", m[1])
		if err != nil {
			t.Fatal(err)
		}
		if report, err := p.Check(t.Context(), 60); err != nil || len(report.Faults)+len(report.Warnings) > 0 {
			t.Errorf("%v %v", report, err)
		}
	}
	dir := t.TempDir()
	sheet := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(manual)[1]
	for name, text := range map[string]string{"potion.md": problems[1][1], "week3.yaml": sheet} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if asked := questions(t, classSet(t, filepath.Join(dir, "week3.yaml"), gen.Options{Seed: "7", Papers: 2})); len(asked) != 2*4 {
		t.Errorf("the tutorial's sheet asks %d questions on 2 papers, want 4 on each", len(asked))
	}
}
