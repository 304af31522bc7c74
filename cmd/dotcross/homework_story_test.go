package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv/tab"
)

// The homework asks for a vector, a fraction and a matrix, worth 2, 3 and 4 points.
const (
	homeworkScript = `x = pick(2, 9)
y = pick(11, 19)
steps = pick(21, 60)
answer("Q", vec(x - steps, y), points=2, mistakes={"went-right": vec(x + steps, y)})
answer("p", x / y, points=3)
answer("M", matrix([[x, y], [0, 1]]), points=4)`
	homeworkText = `A bat at x = @{x}, y = @{y} flies @{steps} steps left. Where is it? @{blank("Q")}

What is x over y? @{blank("p")}

Write the matrix whose rows are (x, y) and (0, 1). @{blank("M")}

## Mistakes
- went-right: Flew right, not left.`
)

// TestHomeworkComesBackByItself follows 40 students from their links to their marks. They work each
// answer out from what their page shows, and the teacher types nothing but two commands.
func TestHomeworkComesBackByItself(t *testing.T) {
	w := newTeacher(t, 40)
	browser := tab.Chromium(t)
	browser.Resize(390, 844)
	host := tab.Serve(t, os.DirFS(filepath.Join(w.dir, "week", "web")))
	responses := make(chan string, 1)
	form := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/viewform" {
			responses <- r.FormValue("entry.7")
		}
		_, _ = io.WriteString(out, "Thank you")
	}))
	defer form.Close()

	w.problem("bat.md", homeworkScript, homeworkText)
	w.run("quiz bat.md --roster class.csv --format web -o week --url " + host.URL + " --hand-in-url " + form.URL + "/viewform?entry.7={answers}")
	links := w.table("week/links.csv")
	if len(links) != 41 {
		t.Fatalf("links.csv has %d rows", len(links))
	}

	const readerStarted = `document.getElementById("unchecked").hidden`
	const hostile = `=HYPERLINK("x")<img src=x onerror=alert(1)>`
	sheet := [][]string{{"Timestamp", "Any comment?", "Your hand-in", "Class"}}
	want := map[string]string{}
	for i, row := range links[1:] {
		student, id := i+1, fmt.Sprintf("%03d", i+1)
		if want[id] = "9 9 0 marked"; student == 40 {
			want[id] = " 9  absent"
			continue
		}
		browser.Open(row[slices.Index(links[0], "link")])
		browser.Until(readerStarted)
		x, y, steps := batNumbers(t, browser.Text("#form"))
		boxes := map[string][]any{"Q": {x - steps, y}, "p": {fmt.Sprint(x, "/", y)}, "M": {x, y, 0, 1}}
		switch {
		case student <= 6:
			boxes["Q"][0], want[id] = x+steps, "7 9 0 marked"
		case student <= 10:
			boxes["M"], want[id] = []any{x, 0, y, 1}, "5 9 0 marked"
		case student <= 13:
			boxes["p"], want[id] = nil, "6 9 0 marked"
		case student <= 20: // right, in other forms
			boxes["Q"][0], boxes["p"][0] = fmt.Sprint("−", steps-x), fmt.Sprint(2*x, "／", 2*y)
		case student == 21:
			boxes["p"][0], want[id] = hostile, "6 9 3 pending"
		case student == 22: // the sign with which a teacher gives full marks
			boxes["p"][0], want[id] = "○", "6 9 3 pending"
		}
		for name, texts := range boxes {
			for box, text := range texts {
				browser.Fill(fmt.Sprintf(`[data-blank="bat/%s"][data-box="%d"]`, name, box), fmt.Sprint(text))
			}
		}
		if student%10 == 0 {
			browser.Reload()
			browser.Until(readerStarted)
		}
		browser.Until(`document.getElementById("open-form").href.includes("dotcross1.")`)
		tab.Eval[bool](browser, `(document.getElementById("open-form").target = "", true)`) // the test has one tab
		browser.Click("#open-form")
		line := <-responses
		browser.Until(`document.body.innerText === "Thank you"`)
		sheet = append(sheet, []string{"2027/04/20 9:30:00", "It was hard, but fun", line, "2A"})
		if student == 30 { // submitted twice
			sheet = append(sheet, sheet[len(sheet)-1])
		}
	}
	slices.Reverse(sheet[1:])
	var exported strings.Builder
	w.check(csv.NewWriter(&exported).WriteAll(sheet))
	w.write("responses.csv", exported.String())

	w.says(w.run("grade week responses.csv --each"), "Marked: 37. With marks pending: 2. Absent: 1.")
	w.totals("week", want)
	slips := w.read("week/feedback.html")
	if n := strings.Count(slips, "Flew right, not left."); n != 6 {
		t.Errorf("%d slips name the mistake, want 6", n)
	}
	if report := w.read("week/report.html"); strings.Contains(slips+report, "<img src=x") || !strings.Contains(report, "&lt;img src=x") {
		t.Error("what a student typed is not text in the report")
	}
	if each, _ := os.ReadDir(filepath.Join(w.dir, "week", "student-feedback")); len(each) != 39 {
		t.Errorf("%d students have a feedback file", len(each))
	}
	if missed := host.Missed(); missed != nil {
		t.Errorf("the pages asked for %q", missed)
	}
}

func batNumbers(t *testing.T, page string) (x, y, steps int) {
	t.Helper()
	m := regexp.MustCompile(`x = (\d+), y = (\d+) flies (\d+) steps`).FindStringSubmatch(strings.Join(strings.Fields(page), " "))
	if m == nil {
		t.Fatalf("the page says %q", page)
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the pattern matched digits
		return n
	}
	return number(m[1]), number(m[2]), number(m[3])
}
