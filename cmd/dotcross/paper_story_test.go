package main

import (
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/internal/testenv/deskrobot"
	"example.com/dotcross/internal/testenv/simulated"
	"example.com/dotcross/internal/testenv/tab"
)

// The exam has a vector, a fraction and a matrix on its first page, and a root, a choice and a written answer on its second.
const (
	examSheet = `title: Bats
problems: [bat.md, page-break, cave.md, {ask: Why does the order matter?, model: The second step acts on the first., points: 2}]`
	batScript = `x = pick(2, 9)
y = pick([11, 13])
steps = pick(10, 18)
answer("Q", vec(x - steps, y), points=2, mistakes={"went-right": vec(x + steps, y)})
answer("p", x / y, points=3, mistakes={"upside-down": y / x})
answer("M", matrix([[1, 0, 0], [0, 1, 0], [-steps, x, 1]]), points=4, mistakes={"undone": matrix([[1, 0, 0], [0, 1, 0], [steps, -x, 1]])})`
	batText = `A bat at x = @{x}, y = @{y} flies @{steps} steps left. Where is it? @{blank("Q")}

What is x over y? @{blank("p")}

Write the matrix that moves it @{steps} left and @{x} up. @{blank("M")}

## Mistakes
- went-right: Flew right, not left.
- upside-down: Divided the wrong way round.
- undone: Moved it back.`
	caveScript = `side = pick(2, 9)
answer("d", side * sqrt(2), points=2, mistakes={"walked-round": 2 * side})
answer("fits", "yes" if side > 4 else "no", options=["yes", "no"])`
	caveText = `A square cave is @{side} wide. How long is its diagonal? @{blank("d")}

Does a pole of length 6 fit in it? @{blank("fits")}

## Words
- yes: It fits
- no: It is too long

## Mistakes
- walked-round: Went along the walls.`
	examComment = "Name both steps <in order>"
)

var examMistakes = map[string]string{
	"went-right": "Flew right, not left.", "upside-down": "Divided the wrong way round.",
	"undone": "Moved it back.", "walked-round": "Went along the walls.",
}

// TestAPaperStackIsMarkedAtTheDesk follows 40 papers from the printer to their marks. What the marks
// should be follows from what each student was to write, and from what the teacher has looked at.
func TestAPaperStackIsMarkedAtTheDesk(t *testing.T) {
	testenv.Slow(t, "prints, scans and marks a class")
	w := newTeacher(t, 40)
	chrome.Need(t)
	w.write("exam.yaml", examSheet)
	w.problem("bat.md", batScript, batText)
	w.problem("cave.md", caveScript, caveText)
	w.run("quiz exam.yaml --roster class.csv --seed 7 --format pdf -o exam")
	w.run("quiz cave.md -n 1 --seed 8 --format pdf -o other")

	e := &exam{teacher: w, missing: simulated.Page{Student: 3, Number: 2}, torn: simulated.Page{Student: 7, Number: 2}, marks: map[int]int{}}
	e.stack = simulated.Make(t, filepath.Join(w.dir, "exam"), w.dir, simulated.Order{
		Seed: 1, Students: 39, Wrong: 0.15, Files: []string{"monday.pdf", "photo.jpg", "tuesday.tif", "flatbed.png", "tuesday.pdf"},
		BlankBacks: 6, Missing: []simulated.Page{e.missing}, Repeated: []simulated.Page{{Student: 5, Number: 1}},
		Torn: []simulated.Page{e.torn}, Foreign: filepath.Join(w.dir, "other"),
	})
	e.scan()

	e.robot = deskrobot.New(t, filepath.Join(w.dir, "exam"), e.stack)
	e.openDesk()
	e.settlePages()
	e.decideWronglyAndUndo()
	e.robot.ReadScreen()
	e.robot.ReadScreen()
	e.openDesk() // after a crash
	e.unseen = e.robot.Crops()
	e.robot.Next(func() { e.robot.Keys("]") })
	for e.robot.Crops()[0].Box != e.unseen[0].Box {
		e.robot.ReadScreen()
	}
	e.robot.Next(func() { e.robot.Click("#tab-answers") })
	for len(e.marks) < 36 { // of 38
		e.markAnswer()
	}
	e.grade()

	e.openDesk()
	for e.unseen = nil; e.robot.Step() == "boxes"; {
		e.robot.ReadScreen()
	}
	for e.robot.Step() == "answers" {
		e.markAnswer()
	}
	e.robot.Saved()
	if want := 39*12 + 38*2; e.robot.Tally.Boxes != want || e.robot.Tally.Answers != 38 {
		t.Errorf("the teacher's work was %+v, want each of %d boxes and 38 answers once", e.robot.Tally, want)
	}
	w.says(e.grade(), "Marked: 38. With marks pending: 1. Absent: 1.")
}

// An exam is the teacher's way through one stack.
type exam struct {
	teacher
	stack         simulated.Stack
	missing, torn simulated.Page
	robot         *deskrobot.Robot
	killDesk      func()

	unseen []deskrobot.Crop // the screen that the teacher has passed over
	marks  map[int]int      // of the written answer, by student
}

// scan reads the stack in two batches.
func (e *exam) scan() {
	e.run("scan exam monday.pdf photo.jpg")
	out, err := e.command("scan exam tuesday.tif flatbed.png tuesday.pdf --json").Output()
	e.check(err)
	var report struct {
		Found, Blank      int
		Missing, Repeated []struct{ Paper, Page int }
		Unknown           []struct{ Foreign bool }
		Absent            []struct{ ID string }
	}
	e.check(json.Unmarshal(out, &report))
	if fmt.Sprint(report) != "{76 6 [{3 2} {7 2}] [{5 1}] [{false} {true}] [{040}]}" {
		e.Fatalf("scan reports %+v", report)
	}
}

// openDesk starts dotcross mark, after killing the last one.
func (e *exam) openDesk() {
	if e.killDesk != nil {
		e.robot.Saved()
		e.killDesk()
	}
	var address string
	address, e.killDesk = deskrobot.Serve(e, e.command("mark exam --no-browser"))
	e.robot.Open(address)
	e.robot.Step()
}

// settlePages assigns the torn page, sets the foreign one aside, and keeps one scan of the repeated one.
func (e *exam) settlePages() {
	r := e.robot
	var cards []string
	for r.Step() == "pages" && len(cards) < 10 {
		card := tab.Eval[struct{ Card, Page string }](r.Tab, `({...document.querySelector("[data-card]").dataset})`)
		cards = append(cards, card.Card)
		r.Next(func() {
			switch {
			case card.Card == "missing":
				e.says(r.Text("[data-card]"), "Student 3", "Student 40")
				r.Keys("\r")
			case card.Card == "repeated":
				r.Keys("2")
			case r.Side(card.Page).Page == e.torn:
				tab.Eval[bool](r.Tab, `(document.getElementById("paper").focus(), true)`)
				r.Keys(fmt.Sprintf("%03d", e.torn.Student)) // the desk offers the page that this student lacks
				r.Click("#assign")
			default:
				r.Click("#aside")
			}
		})
	}
	if want := []string{"unreadable", "unreadable", "repeated", "missing"}; !slices.Equal(cards, want) {
		e.Fatalf("the desk asked about %q, want %q", cards, want)
	}
}

// decideWronglyAndUndo touches a box that is right, confirms the screen without looking, and takes both back.
func (e *exam) decideWronglyAndUndo() {
	r := e.robot
	readings := func() (all []string) {
		for _, c := range r.Crops() {
			all = append(all, c.Box+"="+c.Reading)
		}
		return all
	}
	crops, before := r.Crops(), readings()
	r.Touch(crops[len(crops)-1])
	if slices.Equal(readings(), before) {
		e.Fatal("a touch changed no reading")
	}
	r.Next(func() { r.Keys("\r") })
	r.Undo()
	r.Undo()
	if after := readings(); !slices.Equal(after, before) {
		e.Fatalf("after undoing, the screen has\n%q, want\n%q", after, before)
	}
}

// markAnswer gives the written answer on the screen 0, 1 or 2 points. A 0 gets a comment, which is typed only once.
func (e *exam) markAnswer() {
	r := e.robot
	a := r.Answer()
	student := r.Side(a.Page).Student
	if !strings.HasSuffix(a.Who, fmt.Sprint("Student ", student)) || a.Points != 2 {
		e.Fatalf("the desk shows student %d's page as %+v", student, a)
	}
	e.says(r.Text(".model-answer"), "The second step acts on the first.")
	if e.marks[student] = student % 3; e.marks[student] == 0 {
		if key := tab.Eval[string](r.Tab, `document.querySelector("[data-comment]")?.dataset.key ?? ""`); key != "" {
			r.Keys(key)
		} else {
			r.Keys("/" + examComment + "\r")
		}
		r.Until(fmt.Sprintf(`document.querySelector("[data-comment][aria-pressed=true]").innerText.startsWith(%q)`, examComment))
	}
	r.Mark(e.marks[student])
}

// earned returns the points that an answer should have by now. It is false while the answer should be pending.
func (e *exam) earned(a simulated.Answer) (points int, decided bool) {
	unseen := func(c deskrobot.Crop) bool {
		side := e.robot.Side(c.Page)
		return side.Student == a.Student && side.Boxes[c.Index].Blank == a.Blank
	}
	switch {
	case a.Student == e.missing.Student && slices.Contains(a.Pages, e.missing.Number), slices.ContainsFunc(e.unseen, unseen):
		return 0, false
	case a.ByEye:
		points, decided = e.marks[a.Student]
		return points, decided
	case a.Kind == "right":
		return a.Points, true
	}
	return 0, true
}

// grade runs that command, and checks each student's marks and slip. It returns the command's messages.
func (e *exam) grade() string {
	e.robot.Saved()
	messages := e.run("grade exam --each")
	totals, table, named := map[string]string{"040": " 14  absent"}, e.table("exam/marks.csv"), map[string]int{}
	for student := 1; student <= 39; student++ {
		total, pending, says := 0, 0, map[string]bool{}
		for _, a := range e.stack.Answers {
			if a.Student != student {
				continue
			}
			points, decided := e.earned(a)
			want := strconv.Itoa(points)
			if total += points; !decided {
				pending, want = pending+a.Points, "pending"
			}
			ending := strings.Replace(a.Blank, "/", ": ", 1) + " mark"
			column := slices.IndexFunc(table[0], func(heading string) bool { return strings.HasSuffix(heading, ending) })
			if got := table[student][column]; got != want {
				e.Errorf("marks.csv has %q for %+v, want %q", got, a, want)
			}
			if !decided {
				continue
			}
			says[examMistakes[a.Mistake]], says[examComment] = true, says[examComment] || a.ByEye && points == 0
			named[a.Mistake]++
		}
		id := fmt.Sprintf("%03d", student)
		if totals[id] = fmt.Sprint(total, " 14 0 marked"); pending > 0 {
			totals[id] = fmt.Sprint(total, " 14 ", pending, " pending")
		}
		e.checkSlip(student, says)
	}
	e.totals("exam", totals)
	for name := range examMistakes {
		if named[name] == 0 {
			e.Errorf("nobody made the mistake %s, so it is not tested", name)
		}
	}
	return messages
}

// checkSlip checks that a student's file has just the mistakes and the comment that it should, and their scanned pages.
func (e *exam) checkSlip(student int, says map[string]bool) {
	files, err := filepath.Glob(filepath.Join(e.dir, "exam", "student-feedback", fmt.Sprintf("%03d_*", student)))
	if e.check(err); len(files) != 1 {
		e.Fatalf("student %d has the files %q", student, files)
	}
	slip := html.UnescapeString(e.read(strings.TrimPrefix(files[0], e.dir)))
	for _, text := range append(slices.Collect(maps.Values(examMistakes)), examComment) {
		if strings.Contains(slip, text) != says[text] {
			e.Errorf("student %d's slip says %q: %v, want %v", student, text, !says[text], says[text])
		}
	}
	pages := 2
	if student == e.missing.Student {
		pages--
	}
	if got := strings.Count(slip, "data:image/"); got != pages {
		e.Errorf("student %d's slip has %d pictures, want their %d pages", student, got, pages)
	}
}
