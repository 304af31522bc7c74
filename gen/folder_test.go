package gen

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// ownSheet writes a sheet of the problems, given as id and text in turn, and loads it.
func ownSheet(t *testing.T, problems ...string) *Sheet {
	t.Helper()
	dir, list := t.TempDir(), "title: Week 3\nproblems:\n"
	for i := 0; i < len(problems); i += 2 {
		writeText(t, filepath.Join(dir, problems[i]+".md"), problems[i+1])
		list += "  - " + problems[i] + ".md\n"
	}
	writeText(t, filepath.Join(dir, "week.yaml"), list)
	s, err := LoadSheet(filepath.Join(dir, "week.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// doubling has 400 variants. Its answer, its slip and its working are like nothing else on a page.
const doubling = "```starlark\nn = pick(43001, 43400)\nanswer(\"twice\", 2 * n, mistakes={\"added-factors\": n + 5000})\n```\n" +
	"# en: Double\nA boss has @{n} health. Double it. @{blank(\"twice\")}\n\n## Solution\nWORKING gives @{2 * n}.\n"

func drawQuiz(t *testing.T, s *Sheet, o Options) *Quiz {
	t.Helper()
	q, err := NewQuiz(t.Context(), s, o)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

// saveQuiz saves q and returns the warnings.
func saveQuiz(t *testing.T, q *Quiz, dir string, formats ...Format) (warnings string) {
	t.Helper()
	if _, err := q.Save(t.Context(), dir, SaveOptions{Formats: formats, Warn: func(w string) { warnings += w + "\n" }}); err != nil {
		t.Fatal(err)
	}
	return warnings
}

func openQuiz(t *testing.T, dir string) *Quiz {
	t.Helper()
	q, err := LoadQuiz(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func writeText(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// snapshot returns every file below dir by its name, less any inlined font.
func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		before, font, _ := strings.Cut(string(data), "data:font/")
		_, after, _ := strings.Cut(font, ")")
		files[name] = before + after
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// awkwardNames would do something other than show, if a page took them for markup.
func awkwardNames() []string {
	return []string{
		"=1+1", "<b>Bold</b>", `"Quote" 'Mark'`, "$x$ and $y$", "@{x} {1}", "髙組", "𠮷組", "นักเรียนที่หนึ่ง",
		`"}</style><script>`, `back\slash`, "a|b *c* [d](e)", "../../up", "&amp; </section>",
	}
}
