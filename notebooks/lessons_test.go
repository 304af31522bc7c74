package notebooks_test

import (
	"os"
	"strings"
	"testing"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/notebook/page"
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
		if nb.KernelName() != string(kernelspec.Live) || nb.KernelLanguage() != "go" {
			t.Errorf("the metadata must ask for the Go kernel called %s", kernelspec.Live)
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
