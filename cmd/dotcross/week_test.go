package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/testenv/chrome"
)

// TestATeachersWeek goes from a roster to a second retake. It knows the quiz
// only by the files that a teacher has, and reads them with the standard library.
func TestATeachersWeek(t *testing.T) {
	t.Parallel()
	chrome.Need(t)
	w := teacher{t, t.TempDir()}
	roster := "学籍番号,氏名\n"
	for i := 1; i <= 40; i++ {
		roster += fmt.Sprintf("%03d,生徒 %d\n", i, i)
	}
	w.write("roster.csv", roster)
	w.write("week.yaml", "title: Week 3\nproblems: [move-2d, scale-2d, move-scale-order]\n") // 2, 2 and 8 points

	w.run("quiz week.yaml --roster roster.csv --seed 7 --lang ja --format pdf -o week")
	if n := w.pages("week/papers.pdf"); n < 40 {
		t.Errorf("40 papers have %d pages", n)
	}
	first := w.papers("week")

	// Ten students swap the two orders in problem 3, and four others slip in problem 1.
	w.fill("week", func(id, heading string, right map[string]string) string {
		switch {
		case id == "040":
			return "" // absent
		case id <= "010" && heading == "3 move-scale-order: A":
			return right["3 move-scale-order: B"]
		case id > "010" && id <= "014" && heading == "1 move-2d: Q":
			return "(99, 99)"
		case id == "020" && heading == "2 scale-2d: Q":
			return "2月1日"
		}
		return right[heading]
	})

	typed := w.table("week/answers.csv")
	w.run("reprint week --add 遅刻 --id 041")
	if now := w.papers("week"); len(now) != 41 || fmt.Sprint(now[:40]) != fmt.Sprint(first) {
		t.Fatal("the late student changed the other papers")
	}
	if now := w.table("week/answers.csv"); len(now) != 42 || !slices.EqualFunc(now[:41], typed, slices.Equal) {
		t.Fatal("the late student's row changed the others")
	}
	w.fill("week", func(id, heading string, right map[string]string) string {
		if id == "041" {
			return right[heading]
		}
		return ""
	})

	w.says(w.run("grade week week/answers.csv"), `(020 生徒 20, 2 scale-2d: Q): "2月1日" looks like a date`, "get no score: 040 生徒 40", "Marked: 39. With marks pending: 1. Absent: 1.")
	w.totals("week", map[string]string{"001": "10 12 0 marked", "011": "11 12 0 marked", "020": "11 12 1 pending", "040": " 12  absent", "041": "12 12 0 marked"})

	w.fill("week", func(id, heading string, _ map[string]string) string {
		if id == "020" && heading == "2 scale-2d: Q mark" {
			return "1"
		}
		return ""
	})
	w.says(w.run("grade week --format pdf"), "Marked: 40. With marks pending: 0. Absent: 1.")
	if slips := w.read("week/feedback.html"); strings.Count(slips, `class="slip"`) != 40 || strings.Count(slips, "行列を掛ける順序が逆になっている。") != 10 {
		t.Error("want 40 slips, of which 10 name the reversed order in Japanese")
	}
	if strings.Count(w.read("week/report.html"), "</svg>") < 3 || w.pages("week/report.pdf") < 1 || w.pages("week/feedback.pdf") >= 40 {
		t.Error("want a report with three plots, and several slips to a page")
	}

	w.says(w.run("retake week -o again"), "Papers: 15.")
	w.asks("again", map[string]int{"move-scale-order": 10, "move-2d": 4, "move-2d scale-2d move-scale-order": 1})
	w.fill("again", func(id, heading string, right map[string]string) string {
		if id == "011" && heading == "move-2d: Q" {
			return "(99, 99)"
		}
		return right[heading]
	})
	w.says(w.run("grade again"), "Marked: 15. With marks pending: 0. Absent: 0.")
	w.totals("again", map[string]string{"001": "8 8 0 marked", "011": "1 2 0 marked", "040": "12 12 0 marked"})
	w.run("retake again -o last --format pdf")
	if n := w.pages("last/papers.pdf"); n != 1 {
		t.Errorf("a retake of one short problem has %d pages", n)
	}
	w.asks("last", map[string]int{"move-2d": 1})

	seen := map[string]bool{}
	for _, p := range slices.Concat(w.papers("week"), w.papers("again"), w.papers("last")) {
		for _, e := range p.Problems {
			if numbers := fmt.Sprint(e.ID, e.Choices); seen[numbers] {
				t.Errorf("%s has numbers that were given out before: %s", p.Student.ID, numbers)
			} else {
				seen[numbers] = true
			}
		}
	}
}

// A teacher types commands and edits files in one folder.
type teacher struct {
	*testing.T
	dir string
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
	cmd := exec.CommandContext(w.Context(), "dotcross", strings.Fields(line)...) // TestMain has put it on the PATH
	cmd.Dir, cmd.Stderr = w.dir, &messages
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
