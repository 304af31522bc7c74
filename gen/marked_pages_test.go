package gen

import (
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/desk"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/scantest/sitting"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/testenv/chrome"
)

// A markedClass is a quiz whose papers were filled in, put in its stack as they are, and read at the desk.
type markedClass struct {
	dir   string
	desk  *desk.Desk
	pages map[int][]string        // the ids of each student's
	truth map[string]sitting.Page // by id
}

func sitAndRead(t *testing.T, dir string, students int, plan sitting.Plan) markedClass {
	t.Helper()
	ok := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	c := markedClass{dir: dir, pages: map[int][]string{}, truth: map[string]sitting.Page{}}
	s, err := sitting.Open(dir)
	ok(err)
	scans, err := stack.Open(dir)
	ok(err)
	s.Plan = plan
	for student := 1; student <= students; student++ {
		pages, err := s.Fill(student)
		ok(err)
		for _, p := range pages {
			scan := stack.Page{File: "stack.pdf", InFile: len(c.truth) + 1, Status: stack.Found, Tag: p.Tag}
			var crops []stack.Crop
			for _, box := range p.Boxes {
				scan.Boxes, crops = append(scan.Boxes, box.Rect), append(crops, stack.Crop{Shown: image.NewGray(image.Rect(0, 0, 1, 1)), Ink: stack.Cut(p.Gray, box.Rect, -0.5)})
			}
			pictures, err := stack.Encode(p.Gray, crops)
			ok(err)
			scan, err = scans.Add(scan, pictures)
			ok(err)
			c.pages[student], c.truth[scan.ID] = append(c.pages[student], scan.ID), p
		}
	}
	c.desk, err = desk.Open(t.Context(), dir, folder.ReadAnswers, desk.Options{})
	ok(err)
	var readings []desk.Reading
	for _, g := range c.desk.Groups() {
		for _, box := range g.Boxes {
			readings = append(readings, desk.Reading{Box: box.ID, Text: c.truth[box.Place.Page].Boxes[box.Place.Box].Written})
		}
	}
	ok(c.desk.Read(readings))
	return c
}

// handBack grades the class with a file for each student, and returns the warnings.
func (c markedClass) handBack(t *testing.T, formats ...folder.Format) (warnings string) {
	t.Helper()
	marks, err := folder.Grade(t.Context(), c.dir, "")
	if err == nil {
		_, err = marks.Save(t.Context(), c.dir, "", true, folder.Options{Formats: formats, Warn: func(w string) { warnings += w }})
	}
	if err != nil {
		t.Fatal(err)
	}
	return warnings
}

const markedProblem = "---\nfixed: true\n---\n```starlark\n" + `answer("M", matrix([[1, 2], [3, 4]]), points=2)
answer("T", table([[vec(5, 6), 7], [vec(8, 9), 10]]), points=2, part_marks="row")
answer("n", 11, mistakes={"one-short": 10})
answer("side", "left", options=["left", "right"])
answer("why", written("model"), points=2)
` + "```\n" + `# en: Everything
1. @{blank("M")}
2. Fill it in.

   @{blank("T")}
3. @{blank("n")}
4. @{blank("side")}
5. @{blank("why")}

## Words
- left: Port
- right: Starboard
- model: It turns first.

## Mistakes
- one-short: You stopped one short.
`

// A drawn is something that a browser shows on a scanned page, with its place in millimetres.
type drawn struct {
	Class, Text string
	printed.Rect
}

const drawnOnScans = `[...document.querySelectorAll(".scan")].flatMap(scan => [...scan.querySelectorAll(":scope > div")].map(mark => {
	const page = scan.querySelector("img").getBoundingClientRect(), r = mark.getBoundingClientRect(), mm = 209.89 / page.width;
	return { Class: mark.className, Text: mark.textContent, x: (r.x - page.x) * mm, y: (r.y - page.y) * mm, w: r.width * mm, h: r.height * mm };
}))`

func TestEachStudentGetsTheirOwnPagesWithTheMarksOnThem(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	dir := t.TempDir()
	saveQuiz(t, drawQuiz(t, ownSheet(t, "all", markedProblem), Options{Seed: "7", Students: numberedStudents(3), EachPaper: true}), dir, PDF)
	wrong := map[string][]string{"M": {"1", "2", "30", "4"}, "T": {"5", "6", "7", "8", "90", "10"}, "n": {"10"}, "side": {"B"}}
	c := sitAndRead(t, dir, 2, func(student int, b *question.Blank) sitting.Response { // the third is absent
		if texts := wrong[b.Name]; student == 2 && texts != nil {
			return sitting.Response{Kind: sitting.KindWrong, Texts: texts}
		}
		return sitting.Right(b)
	})
	const praise, advice = "<b>Neat</b> & $clear$", "Say which is first."
	for _, a := range c.desk.Questions()[0].Answers {
		err := c.desk.Comment(a.ID, []string{advice}) // and it stays pending
		if a.Places[0].Page == c.pages[1][0] {
			err = errors.Join(c.desk.Mark(a.ID, 2), c.desk.Comment(a.ID, []string{praise}))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if warnings := c.handBack(t, folder.HTML, folder.PDF); warnings != "" {
		t.Error(warnings)
	}
	scans, err := stack.Open(dir)
	files, _ := filepath.Glob(filepath.Join(dir, "student-feedback", "*.html"))
	if err != nil || len(files) != 2 {
		t.Fatal(files, err)
	}
	all, tab := snapshot(t, dir), chrome.New(t)
	for i, want := range []struct {
		marks     []string
		boxed     []string // by what should be in them
		says, not []string
	}{
		{[]string{"✓2/2", "✓2/2", "✓1/1", "✓1/1", "✓2/21"}, nil, []string{praise, "Everything is right"}, []string{advice, "It turns first"}},
		{[]string{"3", "(8, 9)", "11", "×0/2", "△1/2", "×0/11", "×0/12", "…?/23"}, []string{"3", "(8, 9)", "11"},
			[]string{advice, "You stopped one short.", "(A) Port"}, []string{praise, "It turns first"}},
	} {
		own := c.pages[i+1]
		pictures := regexp.MustCompile(`data:image/jpeg;base64,([^"]*)`).FindAllStringSubmatch(all["student-feedback/"+filepath.Base(files[i])], -1)
		if file, err := os.ReadFile(scans.PicturePath(own[0])); err != nil || len(pictures) != 1 || pictures[0][1] != base64.StdEncoding.EncodeToString(file) {
			t.Errorf("student %d has %d pictures, want only their own page: %v", i+1, len(pictures), err)
		}
		var marks, boxed []string
		for _, d := range evaluate[[]drawn](t, tab, drawnOnScans, chrome.Phone.Emulate(), chromedp.Navigate(browser.FileURL(files[i]))) {
			if d.Text != "" {
				marks = append(marks, strings.ReplaceAll(d.Text, "\u2060", ""))
			}
			for _, box := range c.truth[own[0]].Boxes {
				if d.Class == "boxed" && math.Abs(d.X-box.Rect.X)+math.Abs(d.Y-box.Rect.Y)+math.Abs(d.W-box.Rect.W)+math.Abs(d.H-box.Rect.H) < 0.5 {
					boxed = append(boxed, box.Expected)
				}
			}
		}
		if !slices.Equal(marks, want.marks) || squeeze(fmt.Sprint(boxed)) != squeeze(fmt.Sprint(want.boxed)) {
			t.Errorf("student %d has the marks %q, and %q are boxed; want %q and %q", i+1, marks, boxed, want.marks, want.boxed)
		}
		if faults := chrome.Scrolling(t, tab, chrome.Phone); len(faults) > 0 {
			t.Error(faults)
		}
		pages := pdfPages(t, strings.TrimSuffix(files[i], ".html")+".pdf")
		if len(pages) != 2 {
			t.Fatalf("student %d has %d pages, want a slip and a scan", i+1, len(pages))
		}
		for _, text := range slices.Concat(want.says, want.not) {
			onSlip, onScan := strings.Contains(pages[0], squeeze(text)), strings.Contains(pages[1], squeeze(text))
			if wanted := slices.Contains(want.says, text); onSlip != wanted || onScan != (wanted && text != "Everything is right") {
				t.Errorf("student %d has %q on the slip: %t, and under the scan: %t", i+1, text, onSlip, onScan)
			}
		}
	}
	if slips := all["feedback.html"]; !strings.Contains(slips, advice) || strings.Contains(slips, "image/jpeg") {
		t.Error("the class's slips lack a comment, or have scans")
	}

	writeText(t, scans.PicturePath(c.pages[2][0]), "damaged")
	if err := os.RemoveAll(filepath.Dir(files[1])); err != nil || os.Remove(filepath.Join(dir, "feedback.pdf")) != nil {
		t.Fatal(err)
	}
	warnings := c.handBack(t)
	if page, err := os.ReadFile(files[1]); err != nil || !strings.Contains(warnings, "cannot be read") || !strings.Contains(string(page), "picture of this page is missing") {
		t.Errorf("a damaged picture gives %v, and the warnings %q", err, warnings)
	}
}
