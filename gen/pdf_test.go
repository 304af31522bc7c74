package gen

import (
	"bytes"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/internal/testenv/chrome"
)

// listing returns a problem of from fewest to most lines, between the marks TOP<name> and END<name>.
func listing(name string, fewest, most int) string {
	return fmt.Sprintf("---\nroom: 0\n---\n```starlark\nlines, n = pick(%d, %d), pick(1, 99)\nanswer(\"sum\", lines * n)\n```\n"+
		"# en: TOP%s\nAdd up the loot. @{blank(\"sum\")}\n\n@{for i in range(lines)}\n- @{n} coins\n@{end}\n\nEND%[3]s\n", fewest, most, name)
}

// poppler runs one of Poppler's programs, which share no code with ours, and fails if it finds the file damaged.
func poppler(t *testing.T, program string, args ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.Command(testenv.Program(t, program), args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return string(out)
}

// pdfPages returns the text of each page, without spaces.
func pdfPages(t *testing.T, file string) []string {
	t.Helper()
	pages := strings.Split(poppler(t, "pdftotext", "-raw", "-enc", "UTF-8", file, "-"), "\f")
	for i := range pages {
		pages[i] = squeeze(pages[i])
	}
	return pages[:len(pages)-1]
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func needPrinting(t *testing.T) {
	t.Helper()
	chrome.Need(t)
	testenv.Program(t, "pdftotext")
}

// wholeProblems returns the names of the problems on the pages, and fails if one is cut.
func wholeProblems(t *testing.T, pages []string) (names []string) {
	t.Helper()
	marks := func(edge, text string) (found []string) {
		for _, m := range regexp.MustCompile(edge+`([A-Z]{2})`).FindAllStringSubmatch(text, -1) {
			found = append(found, m[1])
		}
		return found
	}
	for _, text := range pages {
		tops, ends := marks("TOP", text), marks("END", text)
		if !slices.Equal(tops, ends) {
			t.Errorf("a page has the tops of %v and the ends of %v", tops, ends)
		}
		names = append(names, tops...)
	}
	return names
}

func listings(count, fewest, most int) (names, problems []string) {
	for i := range count {
		name := fmt.Sprintf("%c%c", 'A'+i/26, 'A'+i%26)
		names, problems = append(names, name), append(problems, strings.ToLower(name), listing(name, fewest, most))
	}
	return names, problems
}

func TestFortyUnevenPapersPrintAsADuplexStack(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	names, problems := listings(6, 1, 22) // enough for more than one batch
	students := make([]Student, 40)
	for i := range students {
		students[i] = Student{ID: fmt.Sprintf("%03d", i+1), Name: fmt.Sprint("Student ", i+1)}
		if i < len(awkwardNames()) {
			students[i].Name = awkwardNames()[i]
		}
	}
	q, dir := drawQuiz(t, ownSheet(t, problems...), Options{Seed: "7", Students: students, Duplex: true}), t.TempDir()
	printed := 0
	_, err := q.Save(t.Context(), dir, SaveOptions{Formats: []Format{PDF}, Warn: func(w string) { t.Error(w) }, Progress: func(task string, done, _ int) {
		if task == "PDF" {
			printed = done
		}
	}})
	if err != nil || printed != 40 {
		t.Fatalf("progress reached %d of 40: %v", printed, err)
	}
	for _, file := range []string{"papers.pdf", "keys.pdf"} {
		pages := pdfPages(t, filepath.Join(dir, file))
		at, lengths, fillers := 0, map[int]bool{}, 0
		for i, paper := range q.quiz.Papers {
			start := at
			for at < len(pages) && strings.Contains(pages[at], "Code"+paper.Code) {
				at++
			}
			own := pages[start:at]
			if start%2 != 0 || len(own) == 0 || !strings.Contains(own[0], "Week3") {
				t.Fatalf("%s: paper %d has %d pages from page %d; want its heading on the front of a sheet", file, i+1, len(own), start+1)
			}
			for n, text := range own {
				for _, want := range []string{squeeze(students[i].ID + students[i].Name), fmt.Sprintf("%d/%d", n+1, len(own))} {
					if !strings.Contains(text, want) {
						t.Errorf("%s: page %d of paper %d lacks %q: %.150q", file, n+1, i+1, want, text)
					}
				}
			}
			if got := wholeProblems(t, own); !slices.Equal(got, names) {
				t.Errorf("%s: paper %d has problems %v", file, i+1, got)
			}
			if lengths[len(own)] = true; strings.Contains(own[len(own)-1], "noproblems") {
				fillers++
			}
		}
		if at != len(pages) || len(lengths) < 2 || fillers == 0 || fillers == 40 {
			t.Errorf("%s: %d of %d pages belong to papers, of lengths %v, and %d were padded; want all, uneven, and some", file, at, len(pages), lengths, fillers)
		}
	}
	table, last := strings.Join(pdfPages(t, filepath.Join(dir, "key-table.pdf")), ""), -1
	for _, paper := range q.quiz.Papers {
		at := strings.Index(table, paper.Code)
		if at <= last {
			t.Errorf("the table of answers does not have paper %d in its place", paper.Number)
		}
		last = at
	}
}

func TestThirtyProblemsOnA4AreAllPrintedWholeAndTheSameEachTime(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	names, problems := listings(30, 1, 9)
	sheet, dirs := ownSheet(t, problems...), []string{t.TempDir(), t.TempDir()}
	for _, dir := range dirs {
		if warnings := saveQuiz(t, drawQuiz(t, sheet, Options{Seed: "7", Papers: 1}), dir, PDF); warnings != "" {
			t.Error(warnings)
		}
	}
	file := filepath.Join(dirs[0], "papers.pdf")
	if got := wholeProblems(t, pdfPages(t, file)); !slices.Equal(got, names) {
		t.Errorf("the paper has problems %v", got)
	}
	if info := poppler(t, "pdfinfo", file); !strings.Contains(info, "(A4)") {
		t.Error(info)
	}
	if !maps.Equal(snapshot(t, dirs[0]), snapshot(t, dirs[1])) {
		t.Error("two runs gave different files")
	}
}

func TestPageSizesAndAProblemTallerThanAPage(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	// In points: 182 × 257 mm, and 8½ × 11 inches.
	for size, want := range map[PageSize]string{B5: `51[56][.\d]* x 72[89]`, Letter: `612 x 792`} {
		dir := t.TempDir()
		q := drawQuiz(t, ownSheet(t, "short", listing("AA", 1, 2), "tall", listing("AB", 60, 61)), Options{Papers: 1, PageSize: size})
		warnings := saveQuiz(t, q, dir, PDF)
		if !strings.Contains(warnings, `papers.pdf: "tall" is taller than a page`) || strings.Contains(warnings, `"short"`) {
			t.Errorf("on %s the warnings are %q", size, warnings)
		}
		file := filepath.Join(dir, "papers.pdf")
		if text := strings.Join(pdfPages(t, file), ""); strings.Count(text, "coins") < 61 || !strings.Contains(text, "ENDAB") {
			t.Errorf("on %s some of the tall problem is lost", size)
		}
		if info := poppler(t, "pdfinfo", file); !regexp.MustCompile(want).MatchString(info) {
			t.Errorf("%s is not %s: %s", size, want, info)
		}
	}
}
