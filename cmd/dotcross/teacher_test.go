package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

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
