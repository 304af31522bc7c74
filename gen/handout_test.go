package gen_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/dotcross/gen"
)

func TestAHandoutAsHomework(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path, out := filepath.Join(dir, "week.yaml"), filepath.Join(dir, "week")
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	check(os.WriteFile(path, []byte("school: A <b> school\nproblems:\n- text: FIRST $@{order('A', 'B')}$\n- ask: Why so?\n  model: SECRET\n- page-break\n- text: LAST\n"), 0o600))
	sheet, err := gen.LoadSheet(path)
	check(err)
	q, err := gen.NewQuiz(t.Context(), sheet, gen.Options{Seed: "7", Papers: 2})
	check(err)
	// The paper for the copier cannot carry each student's link.
	for i, url := range []string{"", "https://example.org/week/"} {
		_, err = q.Save(t.Context(), out, gen.SaveOptions{Formats: []gen.Format{gen.Web, gen.Markdown}, Web: gen.WebOptions{URL: &url}})
		check(err)
		papers, err := os.ReadFile(filepath.Join(out, "papers.md"))
		check(err)
		if got := strings.Count(string(papers), "Why so?"); got != i+1 || q.ForCopier() != (url == "") {
			t.Errorf("with the URL %q, %d papers are printed", url, got)
		}
	}
	pages, _ := filepath.Glob(filepath.Join(out, "web", strings.Repeat("?", 16)+".html"))
	if len(pages) != 2 {
		t.Fatalf("the pages are %v, want one for each student", pages)
	}
	page, err := os.ReadFile(pages[0])
	check(err)
	if !regexp.MustCompile(`(?s)A &lt;b&gt; school.*DirectX.*FIRST.*Why so\?.*data-blank="ask-1/answer".*LAST`).Match(page) || strings.Contains(string(page), "SECRET") {
		t.Error("the page lacks the school, the convention, a text or the question, or has them out of order, or has the model answer")
	}
}

func TestTheReferencesSheetWorks(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, data := range map[string][]byte{
		"week3.yaml": regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(contents(t, "../docs", "sheets.md"))[1],
		"mine.md":    contents(t, "../templates/starter", "problem.md"),
		"crest.png":  contents(t, "../cmd/dotcross/testdata/picture", "red.png"),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if asked := questions(t, classSet(t, filepath.Join(dir, "week3.yaml"), gen.Options{Seed: "7", Papers: 2})); len(asked) != 2*6 {
		t.Errorf("the sheet asks %d questions on 2 papers, want 6 on each", len(asked))
	}
}
