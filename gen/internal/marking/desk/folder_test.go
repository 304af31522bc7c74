package desk_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/desk"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/scantest/hand"
)

// These problems are the same on every paper, so that a test can say what is right.
const (
	fixed = "---\nfixed: true\n---\n```starlark\n"
	point = fixed + "answer(\"Q\", vec(3, -1/3), points=2, mistakes={\"swapped\": vec(-1/3, 3)})\nanswer(\"n\", 7)\n```\n" +
		"# en: Point\nWhere? @{blank(\"Q\")} How many? @{blank(\"n\")}\n\n## Mistakes\n- swapped: You swapped them.\n"
	why = fixed + "answer(\"w\", written(\"model\"), points=4)\n```\n" +
		"# en: Why\nWhy? @{blank(\"w\")}\n\n## Words\n- model: Because $x^2$ grows.\n"
	sketch = fixed + "answer(\"d\", drawing())\nfig = figure(draw.arrow(vec(0, 0), vec(1, 1), key=True))\n```\n" +
		"# en: Sketch\n@{fig.alt(\"A grid\")}\nDraw it. @{blank(\"d\")}\n"
)

// What a student writes who has point right, by blank.
var rightPoint = writing{"point/Q": {"3", "-1/3"}, "point/n": {"7"}}

// A writing has the text of each area of each blank. What it lacks is left empty.
type writing map[string][]string

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A room is a quiz's folder with a printing that needs no browser: each problem has a page, and each area a box.
type room struct {
	*testing.T
	dir, source string
	quiz        *deal.Quiz
	printing    printed.Printing
	desk        *desk.Desk
	written     map[desk.Place]string // the truth about each box, with no Rect
	handwriting bool                  // boxes hold their text, and not just a blot
	file        string                // that pages are being scanned from
	scans       int

	marks *folder.Marks // the last
	said  string        // its notices and pending lines
}

func roster(n int) (plan deal.Plan) {
	for i := 1; i <= n; i++ {
		plan.Students = append(plan.Students, quiz.Student{ID: fmt.Sprint("00", i), Name: fmt.Sprint("Student ", i)})
	}
	plan.EachPaper = true
	return plan
}

// newRoom makes a quiz of problems, each given by its id and then its text, which is empty for one of the bank's.
func newRoom(t *testing.T, plan deal.Plan, problems ...string) *room {
	t.Helper()
	r := &room{T: t, dir: filepath.Join(t.TempDir(), "week"), source: t.TempDir(), written: map[desk.Place]string{}, file: "stack.pdf"}
	list := "title: Week 3\nproblems:\n"
	for p := range slices.Chunk(problems, 2) {
		if list += "  - " + p[0]; p[1] != "" {
			r.write(filepath.Join(r.source, p[0]+".md"), p[1])
			list += ".md"
		}
		list += "\n"
	}
	r.write(filepath.Join(r.source, "week.yaml"), list)
	r.deal(plan, "7")
	return r
}

// deal makes the quiz and prints it.
func (r *room) deal(plan deal.Plan, seed string) {
	plan.Seed = seed
	r.quiz = must(plan.Deal(r.Context(), must(sheet.Load(filepath.Join(r.source, "week.yaml")))))
	r.saveRecord()
	r.print(1)
}

func (r *room) saveRecord() {
	r.write(filepath.Join(r.dir, quiz.RecordName), string(must(r.quiz.Bytes())))
}

func (r *room) write(path, text string) string {
	r.Helper()
	r.ok(os.MkdirAll(filepath.Dir(path), 0o777))
	r.ok(os.WriteFile(path, []byte(text), 0o666))
	return path
}

func (r *room) ok(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func areas(key *question.Blank) (all []printed.Box) {
	switch key.Input() {
	case question.Drawing:
		return []printed.Box{{Blank: key.ID}}
	case question.Table:
		first := 0
		for _, cell := range key.Cells() {
			all, first = append(all, printed.Box{Blank: key.ID, First: first, Count: len(cell)}), first+len(cell)
		}
		return all
	}
	for i := range mark.Boxes(key) {
		all = append(all, printed.Box{Blank: key.ID, First: i, Count: 1})
	}
	return all
}

// print adds a printing with so many problems to a page.
func (r *room) print(perPage int) {
	record := &r.quiz.Record
	r.printing = printed.Printing{Frame: printed.NewFrame(210, 297)}
	for _, paper := range record.Printed(record.Papers) {
		p := printed.Paper{Number: paper.Number, Code: paper.Code, Deal: printed.Deal(record, paper), Shared: paper.Version != "" || record.ForCopier()}
		if record.ForCopier() {
			p.Number = 0
		}
		for entries := range slices.Chunk(paper.Problems, perPage) {
			var page printed.Page
			for _, e := range entries {
				for _, stored := range e.Answers {
					page.Boxes = append(page.Boxes, areas(new(must(stored.Blank(e.ID))))...)
				}
			}
			for i := range page.Boxes {
				page.Boxes[i].Rect = printed.Rect{X: float64(15 + i%12*15), Y: float64(30 + i/12*10), W: 14, H: 9}
			}
			if paper.Student == (quiz.Student{}) {
				page.Name = &printed.Rect{X: 15, Y: 15, W: 60, H: 9}
			}
			p.Pages = append(p.Pages, page)
		}
		r.printing.Papers = append(r.printing.Papers, p)
	}
	r.savePrinting()
}

func (r *room) savePrinting() {
	r.printing.ID = printed.NewID(sha256.Sum256(must(r.printing.Bytes())))
	r.write(printed.Path(r.dir, r.printing.ID), string(must(r.printing.Bytes())))
}

func white(width, height int) *image.Gray {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	return picture
}

// scan adds some pages of a printed paper to the stack, or else all of them, and returns their ids.
func (r *room) scan(paper int, w writing, numbers ...int) (ids []string) {
	pages, used := must(stack.Open(r.dir)), map[string]int{}
	i := slices.IndexFunc(r.printing.Papers, func(p printed.Paper) bool { return p.Number == paper })
	for n, layout := range r.printing.Papers[i].Pages {
		var crops []stack.Crop
		var texts []string
		page := stack.Page{File: r.file, Digest: r.file, Status: stack.Found, Tag: printed.Tag{Printing: r.printing.ID, Paper: paper, Page: n + 1}, Name: layout.Name}
		for _, box := range layout.Boxes {
			text, crop := "", white(112, 72)
			if used[box.Blank]++; used[box.Blank] <= len(w[box.Blank]) {
				text = w[box.Blank][used[box.Blank]-1]
			}
			if text != "" && r.handwriting {
				hand.Writer(uint64(r.scans)).Write(hand.Page{Gray: crop, PixelsPerMM: 8}, printed.Rect{W: 14, H: 9}, text)
			} else if text != "" {
				draw.Draw(crop, image.Rect(50, 20, 55, 52), image.NewUniform(color.Black), image.Point{}, draw.Src)
			}
			page.Boxes, crops, texts = append(page.Boxes, box.Rect), append(crops, stack.Crop{Shown: white(8, 8), Ink: crop}), append(texts, text)
		}
		if len(numbers) > 0 && !slices.Contains(numbers, n+1) {
			continue
		}
		r.scans++
		page.InFile = r.scans
		page = must(pages.Add(page, must(stack.Encode(white(8, 8), crops))))
		for box, text := range texts {
			r.written[desk.Place{Page: page.ID, Box: box}] = text
		}
		ids = append(ids, page.ID)
	}
	return ids
}

// open starts a desk, in place of any that was open.
func (r *room) open() *desk.Desk {
	r.Helper()
	var err error
	r.desk, err = desk.Open(r.Context(), r.dir, folder.ReadAnswers, desk.Options{})
	r.ok(err)
	return r.desk
}

func (r *room) truth(b desk.Box) string {
	return r.written[desk.Place{Page: b.Place.Page, Box: b.Place.Box}]
}

func (r *room) boxes() (all []desk.Box) {
	for _, g := range r.desk.Groups() {
		all = append(all, g.Boxes...)
	}
	return all
}

// readAll reads every box that is left as it is written, in one action.
func (r *room) readAll() {
	r.Helper()
	if r.desk == nil {
		r.open()
	}
	r.ok(r.desk.Refresh(r.Context()))
	var readings []desk.Reading
	for _, b := range r.boxes() {
		if b.Reading == nil {
			readings = append(readings, desk.Reading{Box: b.ID, Text: r.truth(b)})
		}
	}
	r.ok(r.desk.Read(readings))
}

// box returns the box on a page that should hold a value.
func (r *room) box(page, expected string) desk.Box {
	r.Helper()
	for _, b := range r.boxes() {
		if b.Place.Page == page && b.Expected == expected {
			return b
		}
	}
	r.Fatalf("no box of page %s should hold %s", page, expected)
	return desk.Box{}
}

func (r *room) read(page, expected, text string) {
	r.Helper()
	r.ok(r.desk.Read([]desk.Reading{{Box: r.box(page, expected).ID, Text: text}}))
}

// answers returns those to a question, as the desk has them after a refresh.
func (r *room) answers(blank string) []desk.Answer {
	r.Helper()
	r.ok(r.desk.Refresh(r.Context()))
	for _, q := range r.desk.Questions() {
		if q.ID == blank {
			return q.Answers
		}
	}
	return nil
}

// grade marks the folder, and checks each score: "2", "2+1" with a point pending, or "-" for absent.
func (r *room) grade(want string, paths ...string) {
	r.Helper()
	var err error
	r.marks, err = folder.GradeWith(r.Context(), r.dir, folder.GradeOptions{Paths: paths})
	r.ok(err)
	var scores []string
	for _, result := range r.marks.Results {
		score := result.Earned.String()
		if result.Absent {
			score = "-"
		} else if result.Pending > 0 {
			score += "+" + result.Pending.String()
		}
		scores = append(scores, score)
	}
	if r.desk != nil && len(paths) == 0 { // which has followed each decision in turn
		r.ok(r.desk.Refresh(r.Context()))
		if followed, fresh := r.desk, must(desk.Open(r.Context(), r.dir, folder.ReadAnswers, desk.Options{})); !reflect.DeepEqual(followed.Questions(), fresh.Questions()) {
			r.Errorf("the desk has %+v, and a new one has %+v", followed.Questions(), fresh.Questions())
		}
	}
	r.said = strings.Join(append(r.marks.Notices(), r.marks.Pending()...), "\n")
	if got := strings.Join(scores, " "); got != want {
		r.Fatalf("the scores are %s, want %s\n%s", got, want, r.said)
	}
}

func (r *room) save() {
	r.Helper()
	_, err := r.marks.Save(r.Context(), r.dir, "", false, folder.Options{})
	r.ok(err)
}

// says checks the last marking's messages. A pattern that starts with ! must not match.
func (r *room) says(patterns ...string) {
	r.Helper()
	for _, pattern := range patterns {
		if text, not := strings.CutPrefix(pattern, "!"); regexp.MustCompile(text).MatchString(r.said) == not {
			r.Errorf("the messages do not fit %s:\n%s", pattern, r.said)
		}
	}
}

func (r *room) refused(err error, want desk.Reason) {
	r.Helper()
	if refusal, ok := errors.AsType[*desk.Refusal](err); !ok || refusal.Reason != want {
		r.Errorf("the error is %v, want a refusal for %s", err, want)
	}
}

// handIn sets the quiz as homework, if it is not, and returns a file with a paper's hand-in.
func (r *room) handIn(paper int, w writing) string {
	if r.quiz.Web == nil {
		r.quiz.Web = quiz.NewWeb()
		r.saveRecord()
	}
	line := handin.HandIn{Page: r.quiz.Web.PageName(r.quiz.Papers[paper-1]), Answers: w}.Line()
	return r.write(filepath.Join(r.TempDir(), "hand-in.txt"), line+"\n")
}

// with returns w with the texts of one blank replaced.
func (w writing) with(blank string, texts ...string) writing {
	changed := writing{blank: texts}
	for id, own := range w {
		if id != blank {
			changed[id] = own
		}
	}
	return changed
}
