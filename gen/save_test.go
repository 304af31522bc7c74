package gen

import (
	"context"
	"errors"
	"fmt"
	"html"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/spreadsheet"
)

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	sheet := ownSheet(t, "double", doubling)
	save := func(name func(i int) string) map[string]string {
		var students []Student
		for i := range awkwardNames() {
			students = append(students, Student{ID: strconv.Itoa(100 + i), Name: name(i)})
		}
		dir := t.TempDir()
		q := drawQuiz(t, sheet, Options{Students: students})
		saveQuiz(t, q, dir)
		if _, err := openQuiz(t, dir).Reprint(t.Context(), dir, ReprintOptions{Papers: []int{2, 12}}); err != nil {
			t.Fatal(err)
		}
		return snapshot(t, dir)
	}
	plain := save(func(int) string { return "Plain" })
	awkward := save(func(i int) string { return awkwardNames()[i] })
	for name := range awkward {
		if _, ok := plain[name]; !ok {
			t.Errorf("a student's name made the file %q", name)
		}
	}
	tag, emptyBoxes := regexp.MustCompile(`<[^>]*>`), regexp.MustCompile(`\$\S* *\S* *\\boxed.*\$`)
	for _, file := range []string{"papers.html", "keys.html", "key-table.html", "papers.md", "keys.md"} {
		pages := []string{plain[file], awkward[file]}
		for i := 0; i < len(pages) && strings.HasSuffix(file, ".md"); i++ {
			var err error
			if pages[i], err = markdown.HTML(emptyBoxes.ReplaceAllString(pages[i], ""), markdown.Options{RawHTML: true}); err != nil {
				t.Fatal(err)
			}
		}
		if fmt.Sprint(tag.FindAllString(pages[0], -1)) != fmt.Sprint(tag.FindAllString(pages[1], -1)) {
			t.Errorf("%s: the names changed the page's elements", file)
		}
		text := html.UnescapeString(tag.ReplaceAllString(pages[1], ""))
		for _, name := range awkwardNames() {
			if !strings.Contains(text, name) {
				t.Errorf("%s does not show %q", file, name)
			}
		}
	}
}

func TestNoPaperHoldsItsAnswers(t *testing.T) {
	t.Parallel()
	q, dir := drawQuiz(t, ownSheet(t, "double", doubling), Options{Papers: 5}), t.TempDir()
	saveQuiz(t, q, dir)
	files := snapshot(t, dir)
	health := regexp.MustCompile(`has (\d+) health`).FindAllStringSubmatch(files["papers.md"], -1)
	if len(health) != 5 {
		t.Fatalf("found %d questions", len(health))
	}
	for i, m := range health {
		for side, get := range map[string]func(int) (Page, error){"papers": q.Paper, "keys": q.Key} {
			p, err := get(i + 1)
			if err != nil {
				t.Fatal(err)
			}
			files[side+" in a notebook"], _ = p.HTML()
			files[side+" on GitHub"] = p.Markdown()
		}
		n, _ := strconv.Atoi(m[1])
		for _, form := range []string{".html", ".md", " in a notebook", " on GitHub"} {
			for _, secret := range []string{strconv.Itoa(2 * n), strconv.Itoa(n + 5000), "WORKING"} {
				if paper, key := strings.Contains(files["papers"+form], secret), strings.Contains(files["keys"+form], secret); paper || !key {
					t.Errorf("%q is in papers%s: %v; in the keys: %v", secret, form, paper, key)
				}
			}
		}
		row := regexp.MustCompile(q.quiz.Papers[i].Code + `.*`).FindString(files["key-table.html"])
		if !strings.Contains(row, strconv.Itoa(2*n)) || strings.Contains(files["projector.html"], strconv.Itoa(2*n)) {
			t.Errorf("paper %d's answer should be in its row of the table, %q, and not on the projector", i+1, row)
		}
	}
}

func TestEverySavedFormOfARosterGivesTheSamePapers(t *testing.T) {
	t.Parallel()
	const table = "学籍番号,氏名\n007,髙組 一\n010,生徒 二\n"
	sjis, _ := japanese.ShiftJIS.NewEncoder().String(table)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(table, ",", "\t"))
	xlsx, err := spreadsheet.XLSX(spreadsheet.Sheet{Name: "A", Rows: []spreadsheet.Row{
		spreadsheet.TextRow("学籍番号", "氏名"), spreadsheet.TextRow("007", "髙組 一"), spreadsheet.TextRow("010", "生徒 二"),
	}})
	if err != nil {
		t.Fatal(err)
	}
	sheet := ownSheet(t, "double", doubling)
	var first map[string]string
	for i, form := range []string{table, "\ufeff" + strings.ReplaceAll(table, "\n", "\r\n"), sjis, utf16, "2年A組\n\n" + strings.ReplaceAll(table, ",", ";"), string(xlsx)} {
		file, dir := filepath.Join(t.TempDir(), "class"), t.TempDir()
		writeText(t, file, form)
		students, err := LoadRoster(file)
		if err != nil {
			t.Fatal(err)
		}
		saveQuiz(t, drawQuiz(t, sheet, Options{Students: students}), dir)
		if i == 0 {
			first = snapshot(t, dir)
		}
		if !maps.Equal(snapshot(t, dir), first) || !strings.Contains(first["papers.html"], "007 髙組 一") {
			t.Errorf("form %d gives other papers, or loses the zeros", i)
		}
	}
}

func TestAnInterruptedSaveLeavesTheFolderAsItWas(t *testing.T) {
	t.Parallel()
	sheet, dir := ownSheet(t, "double", doubling), t.TempDir()
	saveQuiz(t, drawQuiz(t, sheet, Options{Seed: "old", Papers: 2}), dir)
	before := snapshot(t, dir)
	for stopAt := 0; ; stopAt++ {
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		_, err := drawQuiz(t, sheet, Options{Seed: "new", Papers: 2}).Save(ctx, dir, SaveOptions{Force: true, Progress: func(string, int, int) {
			if calls++; calls > stopAt {
				cancel()
			}
		}})
		cancel()
		if same := maps.Equal(snapshot(t, dir), before); calls <= stopAt {
			if err != nil || same || stopAt < 6 {
				t.Fatalf("after %d interruptions, a whole run changed nothing or failed: %v", stopAt, err)
			}
			return
		} else if !errors.Is(err, context.Canceled) || !same {
			t.Fatalf("stopped at step %d: error %v, folder unchanged %v", stopAt, err, same)
		}
	}
}

func TestNoVariantIsGivenOutTwice(t *testing.T) {
	t.Parallel()
	sheet, root := ownSheet(t, "a", doubling, "b", doubling), t.TempDir()
	at := func(name string) string { return filepath.Join(root, name) }
	rerun := func(students ...Student) {
		saveQuiz(t, drawQuiz(t, sheet, Options{Students: students}), at("first"), HTML)
	}
	retake := func(from, to string, problems ...string) {
		var missed []quiz.Missed
		for _, p := range openQuiz(t, at(from)).quiz.Papers[1:] {
			missed = append(missed, quiz.Missed{Paper: p, Problems: problems})
		}
		r, err := folder.RetakeOf(t.Context(), at(from), at(to), missed)
		if err != nil {
			t.Fatal(err)
		}
		saveQuiz(t, &Quiz{r}, at(to), HTML)
	}
	class := []Student{{ID: "1"}, {ID: "2"}, {ID: "3"}}
	rerun(class...)
	retake("first", "second", "a", "b")
	before := snapshot(t, root)
	retake("first", "second", "a", "b")
	rerun(class...)
	if !maps.Equal(snapshot(t, root), before) {
		t.Error("the same commands again changed the files")
	}
	retake("second", "third", "b")
	retake("first", "sibling", "b")
	q := openQuiz(t, at("first"))
	if _, err := q.Add(t.Context(), Student{ID: "late"}); err != nil {
		t.Fatal(err)
	}
	saveQuiz(t, q, at("first"))
	rerun(append(class, Student{ID: "late"}, Student{ID: "later"})...)
	retake("second", "fourth", "a")

	seen := map[string]bool{}
	for _, name := range []string{"first", "second", "third", "sibling", "fourth"} {
		r := openQuiz(t, at(name)).quiz
		for _, p := range append(r.Papers, r.Spares...) {
			for _, e := range p.Problems {
				seen[fmt.Sprint(e.ID, e.Choices)] = true
			}
		}
	}
	if want := (5+1)*2 + 2*2 + 1 + 2 + 1; len(seen) != want {
		t.Errorf("%d distinct variants were given out, want %d", len(seen), want)
	}
	body := func(html string) string { return html[strings.Index(html, "<article"):strings.Index(html, "</body>")] }
	if !strings.HasPrefix(body(snapshot(t, root)["first/papers.html"]), body(before["first/papers.html"])) {
		t.Error("the late students changed another's paper")
	}

	if _, err := drawQuiz(t, sheet, Options{Seed: "other", Papers: 1}).Save(t.Context(), at("first"), SaveOptions{Force: true}); err != nil {
		t.Fatal(err)
	}
	if _, err := folder.RetakeOf(t.Context(), at("second"), at("fifth"), nil); err == nil || !strings.Contains(err.Error(), "holds another quiz now") {
		t.Errorf("a retake whose first quiz is gone gave %v", err)
	}
}

func TestARetakeThatMustRepeatGivesNobodyTheirOwnNumbers(t *testing.T) {
	t.Parallel()
	dir, out := t.TempDir(), t.TempDir()
	// Two papers and the spare use up the deck, so the retake starts again from the first paper's.
	q := drawQuiz(t, ownSheet(t, "few", strings.Replace(doubling, "43400", "43003", 1)), Options{Papers: 2})
	saveQuiz(t, q, dir, Markdown)
	papers := q.quiz.Papers
	r, err := folder.RetakeOf(t.Context(), dir, out, []quiz.Missed{{Paper: papers[0], Problems: []string{"few"}}, {Paper: papers[1], Problems: []string{"few"}}})
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range r.Papers {
		if fmt.Sprint(p.Problems[0].Choices) == fmt.Sprint(papers[i].Problems[0].Choices) {
			t.Errorf("paper %d has the same numbers again", p.Number)
		}
	}
	saveQuiz(t, &Quiz{r}, out)
	if files := snapshot(t, out); len(r.Notices("en")) != 1 || files["papers.md"] == "" || files["papers.html"] != "" || !openQuiz(t, dir).quiz.Notes(&r.Record) {
		t.Errorf("want one notice, the first quiz's format and a note in its record; the notices are %q", r.Notices("en"))
	}
}
