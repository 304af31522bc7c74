package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/internal/browser"
)

// A teacher types commands and edits files in one folder.
type teacher struct {
	*testing.T
	dir string
}

// newTeacher returns a teacher in a new folder, which has class.csv with that many students.
func newTeacher(t *testing.T, students int) teacher {
	t.Parallel()
	w := teacher{t, t.TempDir()}
	roster := "id,name\n"
	for i := 1; i <= students; i++ {
		roster += fmt.Sprintf("%03d,Student %d\n", i, i)
	}
	w.write("class.csv", roster)
	return w
}

func (w teacher) command(line string) *exec.Cmd {
	cmd := exec.CommandContext(w.Context(), "dotcross", strings.Fields(line)...) // TestMain has put it on the PATH
	cmd.Dir = w.dir
	return cmd
}

// exits returns all that a command prints, which must end with the given code.
func (w teacher) exits(code int, line string) string {
	w.Helper()
	cmd := w.command(line)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code {
		w.Fatalf("dotcross %s: %v, want exit code %d\n%s", line, err, code, out)
	}
	return string(out)
}

func (w teacher) omits(messages string, unwanted ...string) {
	w.Helper()
	for _, text := range unwanted {
		if strings.Contains(messages, text) {
			w.Errorf("the messages have %q:\n%s", text, messages)
		}
	}
}

// edit replaces the first of some text in a file.
func (w teacher) edit(name, old, replacement string) {
	w.Helper()
	text := w.read(name)
	if !strings.Contains(text, old) {
		w.Fatalf("%s lacks %q", name, old)
	}
	w.write(name, strings.Replace(text, old, replacement, 1))
}

func (w teacher) has(name string) bool {
	_, err := os.Stat(filepath.Join(w.dir, name))
	return err == nil
}

// copyIn copies a folder of the repository.
func (w teacher) copyIn(from, to string) {
	w.check(os.CopyFS(filepath.Join(w.dir, to), os.DirFS(from)))
}

// problem writes a problem file with an English text.
func (w teacher) problem(name, script, text string) {
	w.check(os.MkdirAll(filepath.Dir(filepath.Join(w.dir, name)), 0o755))
	w.write(name, "```starlark\n"+script+"\n```\n# en: Title\n"+text+"\n")
}

// numbers returns the numbers that the pattern's groups find on each paper, as a student reads them.
func (w teacher) numbers(dir, pattern string) (all [][]int) {
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(w.read(filepath.Join(dir, "papers.md")), -1) {
		numbers := make([]int, len(m)-1)
		for i := range numbers {
			numbers[i], _ = strconv.Atoi(m[i+1])
		}
		all = append(all, numbers)
	}
	return all
}

// sit types what work gives for each paper's numbers under a heading of the folder's answers.csv.
func (w teacher) sit(dir, pattern, heading string, work func(numbers []int) string) {
	numbers, row := w.numbers(dir, pattern), -1
	w.fill(dir, func(_, h string, _ map[string]string) string {
		if h != heading {
			return ""
		}
		row++
		return work(numbers[row])
	})
	if row < 0 {
		w.Fatalf("%s has no column %q", dir, heading)
	}
}

// scores checks how many students have each total, as "earned/out of", with "+pending" if some is.
func (w teacher) scores(dir string, want map[string]int) {
	w.Helper()
	got := map[string]int{}
	for _, row := range w.table(filepath.Join(dir, "marks.csv"))[1:] {
		got[strings.TrimSuffix(row[3]+"/"+row[4]+"+"+row[5], "+0")]++
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		w.Errorf("the scores in %s are %v, want %v", dir, got, want)
	}
}

func (w teacher) check(err error) {
	if w.Helper(); err != nil {
		w.Fatal(err)
	}
}

// run returns a command's messages.
func (w teacher) run(line string) string {
	w.Helper()
	var messages bytes.Buffer
	cmd := w.command(line)
	cmd.Stderr = &messages
	if err := cmd.Run(); err != nil {
		w.Fatalf("dotcross %s: %v\n%s", line, err, &messages)
	}
	return messages.String()
}

func (w teacher) says(messages string, wanted ...string) {
	w.Helper()
	for _, want := range wanted {
		if !strings.Contains(messages, want) {
			w.Errorf("the messages lack %q:\n%s", want, messages)
		}
	}
}

func (w teacher) write(name, text string) {
	w.check(os.WriteFile(filepath.Join(w.dir, name), []byte(text), 0o644))
}

func (w teacher) read(name string) string {
	data, err := os.ReadFile(filepath.Join(w.dir, name))
	w.check(err)
	return string(data)
}

func (w teacher) pages(name string) int {
	pages, err := browser.ReadPDF([]byte(w.read(name)))
	w.check(err)
	return pages.Count
}

// table returns a CSV file as a spreadsheet shows it.
func (w teacher) table(name string) [][]string {
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(w.read(name), "\ufeff"))).ReadAll()
	w.check(err)
	for _, row := range rows {
		for i := range row {
			row[i] = strings.Trim(row[i], `="`)
		}
	}
	return rows
}

type handedOut struct {
	Student  struct{ ID string }
	Problems []struct {
		ID      string
		Choices []int
		Answers []struct {
			Name, Kind string
			Points     int
			Value      json.RawMessage
		}
	}
}

func (w teacher) papers(dir string) []handedOut {
	var record struct{ Papers []handedOut }
	w.check(json.Unmarshal([]byte(w.read(filepath.Join(dir, "quiz.json"))), &record))
	return record.Papers
}

// fill types into the folder's answers.csv whatever text gives for a cell, given the right entries by heading.
func (w teacher) fill(dir string, text func(id, heading string, right map[string]string) string) {
	name := filepath.Join(dir, "answers.csv")
	rows := w.table(name)
	for i, p := range w.papers(dir) {
		right := map[string]string{}
		for n, e := range p.Problems {
			for _, a := range e.Answers {
				heading, value := e.ID+": "+a.Name, strings.ReplaceAll(string(a.Value), `"`, "")
				if a.Kind == "written" {
					heading, value = heading+" mark", fmt.Sprint(a.Points)
				}
				right[heading], right[fmt.Sprint(n+1, " ", heading)] = value, value
			}
		}
		for j, heading := range rows[0] {
			if typed := text(p.Student.ID, heading, right); typed != "" {
				rows[i+1][j] = typed
			}
		}
	}
	var out strings.Builder
	w.check(csv.NewWriter(&out).WriteAll(rows))
	w.write(name, out.String())
}

// totals checks some students' total, out of, pending and status.
func (w teacher) totals(dir string, want map[string]string) {
	w.Helper()
	got := map[string]string{}
	for _, row := range w.table(filepath.Join(dir, "marks.csv")) {
		got[row[1]] = strings.Join(row[3:7], " ")
	}
	for id := range want {
		if got[id] != want[id] {
			w.Errorf("%s in %s has %q, want %q", id, dir, got[id], want[id])
		}
	}
}

// asks checks how many papers have each list of problems.
func (w teacher) asks(dir string, want map[string]int) {
	w.Helper()
	got := map[string]int{}
	for _, p := range w.papers(dir) {
		var ids []string
		for _, e := range p.Problems {
			ids = append(ids, e.ID)
		}
		got[strings.Join(ids, " ")]++
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		w.Errorf("%s asks %v, want %v", dir, got, want)
	}
}
