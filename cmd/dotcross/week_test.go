package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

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
