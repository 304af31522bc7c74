package gen

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"

	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/testenv/chrome"
)

// The problems of a homeworkClass are the same on every paper, so that a test can say what is right.
const (
	fixedHead    = "---\nfixed: true\n---\n```starlark\n"
	pointProblem = fixedHead + "answer(\"Q\", vec(3, -1/2), points=2, mistakes={\"flipped\": vec(3, 1/2)})\nanswer(\"n\", 7)\n```\n" +
		"# en: Point\nWhere? @{blank(\"Q\")} How many? @{blank(\"n\")}\n\n## Mistakes\n- flipped: You FLIPPED the sign.\n"
	whyProblem = fixedHead + "answer(\"w\", written(\"model\"), points=4)\n```\n" +
		"# en: Why\nWhy? @{blank(\"w\")}\n\n## Words\n- model: Because $\\frac{a+b}{2} \\le x^2 \\sqrt{3}$ holds.\n"
	sketchProblem = fixedHead + "answer(\"d\", drawing())\nfig = figure(draw.arrow(vec(0, 0), vec(1, 1), key=True))\n```\n" +
		"# en: Sketch\n@{fig.alt(\"A grid\")}\nDraw it. @{blank(\"d\")}\n"
)

// A homeworkClass is a quiz that has been set as homework, and a folder to hand in to.
type homeworkClass struct {
	t          *testing.T
	dir, inbox string
	record     *quiz.Record
	marks      *Marks // the last
	said       string // its notices, warnings and pending lines
}

func newHomeworkClass(t *testing.T, o Options, problems ...string) *homeworkClass {
	t.Helper()
	if o.Seed = "7"; o.Papers+o.Versions+len(o.Students) == 0 {
		for i, name := range []string{"One", "Two", "Three", "Four", "Five", "Six"} {
			o.Students = append(o.Students, Student{ID: fmt.Sprint("00", i+1), Name: "Student " + name})
		}
	}
	return saveHomeworkClass(t, drawQuiz(t, ownSheet(t, append([]string{"point", pointProblem}, problems...)...), o), filepath.Join(t.TempDir(), "week"))
}

func saveHomeworkClass(t *testing.T, q *Quiz, dir string) *homeworkClass {
	t.Helper()
	q.quiz.Web = quiz.NewWeb()
	saveQuiz(t, q, dir, Markdown)
	return &homeworkClass{t: t, dir: dir, inbox: t.TempDir(), record: &q.quiz.Record}
}

// line returns a paper's hand-in, made at some minute. Its boxes are x|y|n, and then the written answer if there is one.
func (c *homeworkClass) line(paper, minute int, boxes string) string {
	texts := strings.SplitN(boxes, "|", 4)
	answers := map[string][]string{"point/Q": texts[:2], "point/n": texts[2:3]}
	if len(texts) > 3 {
		answers["why/w"] = texts[3:]
	}
	return handin.HandIn{Page: c.record.Web.PageName(c.record.Papers[paper-1]), At: time.Date(2027, 4, 20, 9, minute, 0, 0, time.UTC), Answers: answers}.Line()
}

func (c *homeworkClass) file(name string, lines ...string) string {
	c.t.Helper()
	writeText(c.t, filepath.Join(c.inbox, name), strings.Join(lines, "\n")+"\n")
	return filepath.Join(c.inbox, name)
}

func (c *homeworkClass) path(name string) string { return filepath.Join(c.dir, name) }

// grade marks and saves, and checks each score: "2", "2+1" with a point pending, or "-" for absent.
func (c *homeworkClass) grade(o GradeOptions, want string) {
	c.t.Helper()
	marks, err := GradeWith(c.t.Context(), c.dir, o)
	if err != nil {
		c.t.Fatal(err)
	}
	c.marks, c.said = marks, strings.Join(slices.Concat(marks.Notices(), marks.Pending()), "\n")
	c.save(FeedbackOptions{})
	var got []string
	for _, s := range marks.Scores() {
		if got = append(got, strings.TrimSuffix(fmt.Sprint(s.Earned, "+", s.Pending), "+0")); s.Absent {
			got[len(got)-1] = "-"
		}
	}
	if strings.Join(got, " ") != want {
		c.t.Fatalf("the scores are %v, want %s\n%s", got, want, c.said)
	}
}

func (c *homeworkClass) save(o FeedbackOptions) {
	c.t.Helper()
	o.Warn = func(warning string) { c.said += "\n" + warning }
	if _, err := c.marks.Save(c.t.Context(), c.dir, o); err != nil {
		c.t.Fatal(err)
	}
}

func (c *homeworkClass) says(patterns ...string) {
	c.t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(c.said) {
			c.t.Errorf("nothing matches %s in:\n%s", pattern, c.said)
		}
	}
}

func (c *homeworkClass) refuses(o GradeOptions, want string) {
	c.t.Helper()
	if _, err := GradeWith(c.t.Context(), c.dir, o); err == nil || !strings.Contains(err.Error(), want) {
		c.t.Errorf("got %v, want an error with %q", err, want)
	}
}

// review opens to-mark.xlsx as a teacher does, sets cells given as address and text in turn, and returns its rows.
func (c *homeworkClass) review(cells ...string) [][]string {
	c.t.Helper()
	book, err := excelize.OpenFile(c.path("to-mark.xlsx"))
	for i := 0; i < len(cells) && err == nil; i += 2 {
		err = cmp.Or(book.SetCellStr("to mark", cells[i], cells[i+1]), book.Save())
	}
	if err != nil {
		c.t.Fatal(err)
	}
	rows, err := book.GetRows("to mark")
	if err := cmp.Or(err, book.Close()); err != nil {
		c.t.Fatal(err)
	}
	return rows[1:]
}

func naming(paths ...string) GradeOptions { return GradeOptions{Paths: paths} }

func idOf(line string) string { return line[len(line)-8:] }

func TestHandInsAreMarkedFromAnyMixAndKept(t *testing.T) {
	t.Parallel()
	c := newHomeworkClass(t, Options{})
	c.refuses(naming(), "name the hand-ins")
	c.refuses(naming(c.file("note.txt", "I forgot")), "note.txt: the file holds no hand-in")
	c.refuses(naming(c.dir), "is a quiz's folder")
	c.refuses(naming(filepath.Join(c.inbox, "nowhere")), "cannot be read")

	form := c.file("form.csv", "Time,Name,Answers", "9:01,One,"+c.line(1, 1, "3|-1/2|7"), "9:02,Two,"+c.line(2, 2, "3|0,5|7"), "9:03,Six,sorry", "9:04,One,"+c.line(1, 4, "3 |-1/2|7"))
	c.grade(naming(form, c.file("3.txt", c.line(3, 3, "||"))), "3 1 0 - - -")
	c.says(`form.csv:4: cell C4: the row .*Six.* holds no hand-in`, `every box empty.*003 Student Three`, `nothing is handed in.*004 Student Four`)
	if !strings.Contains(snapshot(t, c.dir)["feedback.html"], "You FLIPPED the sign.") {
		t.Error("the slip does not name the mistake")
	}

	// The next export has the same name, and only the late ones.
	c.grade(naming(c.file("form.csv", "Time,Answers", "10:00,"+c.line(4, 59, "3|-0.5|8"))), "3 1 0 2 - -")
	if read, kept := c.marks.HandIns(); read != 1 || kept != 4 {
		t.Errorf("%d read and %d kept", read, kept)
	}
	if err := os.RemoveAll(c.inbox); err != nil {
		t.Fatal(err)
	}
	c.grade(naming(), "3 1 0 2 - -")
	if marks, err := Grade(t.Context(), c.dir, ""); err != nil || !slices.Equal(marks.Scores(), c.marks.Scores()) {
		t.Errorf("Grade differs from GradeWith: %v", err)
	}

	code := c.record.Papers[1].Code
	c.grade(GradeOptions{Withdraw: []string{strings.ToLower(code)}}, "3 - 0 2 - -")
	c.grade(naming(), "3 - 0 2 - -")
	c.says("002 Student Two handed in is withdrawn.*--restore " + code)
	c.grade(GradeOptions{Restore: []string{code}}, "3 1 0 2 - -")
	c.refuses(GradeOptions{Withdraw: []string{"12345678"}}, "no hand-in has the id")

	writeText(t, c.path("hand-ins.json"), `{"handIns": [nu`)
	c.refuses(naming(), "hand-ins.json, which keeps the hand-ins, is damaged")
}

func TestHandInsThatDifferWaitForTheTeacher(t *testing.T) {
	t.Parallel()
	c := newHomeworkClass(t, Options{Papers: 4})
	for paper := 1; paper <= 4; paper++ {
		c.file(fmt.Sprint(paper, "a.txt"), c.line(paper, 10, "3|-1/2|7"))
		c.file(fmt.Sprint(paper, "b.txt"), c.line(paper, []int{20, 20, 5, 10}[paper-1], "3|-1/2|8"))
	}
	c.grade(naming(c.inbox), "0+3 0+3 0+3 0+3")
	early, late := c.line(1, 10, "3|-1/2|7"), c.line(1, 20, "3|-1/2|8")
	c.says(`paper 1 has 2 hand-ins: `+idOf(early)+` made 2027-04-\d\d .*1a.txt:1.*`+idOf(late)+` made .*differ \(1\): 1 point: n \("7", then "8"\).*--latest`, "paper 4 .*times do not settle it")
	files := snapshot(t, c.dir)
	if !strings.Contains(files["marks.csv"], ",,3,3,pending,,pending,pending") || !strings.Contains(files["feedback.html"], "has not been marked yet") || strings.Contains(files["report.html"], "Mean") {
		t.Errorf("a paper that is held has a score:\n%s", files["marks.csv"])
	}

	// A download that failed is no choice between them, but deleting a file is.
	c.file("1b.txt")
	c.grade(naming(c.inbox), "0+3 0+3 0+3 0+3")
	if err := os.Remove(c.file("1b.txt")); err != nil {
		t.Fatal(err)
	}
	c.grade(naming(c.inbox), "3 0+3 0+3 0+3")
	c.says("is no longer there.*--restore " + idOf(late))
	c.grade(GradeOptions{Latest: true}, "3 2 3 0+3")
	c.grade(GradeOptions{Paths: []string{c.inbox}, Withdraw: []string{idOf(c.line(4, 10, "3|-1/2|8"))}}, "3 2 3 3")
	c.grade(naming(c.inbox), "3 2 3 3")

	// A rival that comes later is a new question, however often its file is named.
	c.grade(naming(c.file("form.csv", c.line(1, 10, "3|-1/2|7"))), "3 2 3 3")
	for range 2 {
		c.grade(naming(c.file("form.csv", c.line(1, 30, "0|0|0"))), "0+3 2 3 3")
	}
}

func TestAHandInThatCannotBeMarkedIsListed(t *testing.T) {
	t.Parallel()
	c, other := newHomeworkClass(t, Options{}), newHomeworkClass(t, Options{})
	right := func(paper int) string { return c.line(paper, 1, "3|-1/2|7") }
	spoilt := func(line string) string { return line[:40] + line[41:] }
	short := handin.HandIn{Page: c.record.Web.PageName(c.record.Papers[4]), Answers: map[string][]string{"point/Q": {"(3, -1/2)"}, "point/n": {"7"}}}.Line()
	c.grade(naming(c.file("mail.txt", right(1), spoilt(right(1)), spoilt(right(2)), c.line(3, 1, "3|-1/2|7|words"), other.line(4, 1, "3|-1/2|7"), short, right(6)[:12]+right(6)[13:])), "3 0+3 0+3 - 0+3 -")
	c.says(`mail.txt:3: the hand-in of 002 Student Two is damaged.*--withdraw [0-9a-f]{8}`, `mail.txt:4: .*003 Student Three does not fit.*"why/w"`,
		`mail.txt:5: the hand-in is for another quiz`, `mail.txt:6: .*1 boxes for point/Q, and the paper has 2`, `mail.txt:7: a hand-in is damaged`)

	// Nothing shows that a new one is what the damaged one was.
	c.grade(GradeOptions{Paths: []string{c.file("again.txt", c.line(2, 9, "3|-1/2|8"))}, Latest: true}, "3 0+3 0+3 - 0+3 -")
	id := regexp.MustCompile(`Two is damaged.*--withdraw (\w+)`).FindStringSubmatch(c.said)[1]
	c.grade(GradeOptions{Withdraw: []string{id}}, "3 2 0+3 - 0+3 -")

	q, notices, err := NewRetake(t.Context(), c.dir, c.path("retake"), RetakeOptions{})
	if err != nil || q.Len() != 3 || !strings.Contains(strings.Join(notices, "\n"), "still pending are not set again (2") {
		t.Fatalf("the retake is not for the one who missed and the two absent: %q, %v", notices, err)
	}
	retake := saveHomeworkClass(t, q, c.path("retake"))
	both := c.file("both.txt", retake.line(1, 1, "3|-1/2|7"), right(4))
	retake.grade(naming(both), "3 - -")
	retake.says("both.txt:2: .*004 Student Four for the first sitting")
	c.grade(naming(both), "3 2 0+3 3 0+3 -")
	c.says("both.txt:1: .*002 Student Two for a retake.*grade .*retake")
}

func TestTheTeachersSheetWinsOverAHandIn(t *testing.T) {
	t.Parallel()
	c := newHomeworkClass(t, Options{})
	for i, boxes := range []string{"○|o|×", "3|1/2|8", "3|-1/2|8", "3|-1/2|7", "3|-1/2|△"} {
		c.file(fmt.Sprint(i, ".txt"), c.line(i+1, 1, boxes))
	}
	// A sheet among the hand-ins is a student's, whatever it says.
	c.file("answers.csv", "id,1 point mark", "1,3")
	c.grade(naming(c.inbox), "0+3 0 2 3 2+1 -")
	c.says(`answers.csv: no cell holds a hand-in`, `0.txt:1 \(001 Student One, 1 point: Q\): box 1: cannot read "○".*to-mark.xlsx`)

	const heading = "id,1 point: Q,1 point: n,1 point: n mark,1 point mark"
	sheet := filepath.Join(t.TempDir(), "mine.csv")
	writeText(t, sheet, heading+"\n1,,,,1.5\n2,○,,0.5,\n3,\"(3, -0.5)\",7,,\n4,absent,,,\n5,,×,,\n6,\"(3, -1/2)\",6,,\n")
	c.grade(naming(c.inbox, sheet), "1.5 2.5 3 3 2 2")
	c.says(`mine.csv:4: cell C4 \(003 Student Three, 1 point: n\): your "7" is marked, and not the "8"`, `called absent, but have handed in.*004`, `overrule .*B3`)
	if strings.Contains(c.said, "cell B4") {
		t.Errorf("the same value in other digits is reported:\n%s", c.said)
	}
	c.grade(naming(), "1.5 2.5 3 3 2 2")
	c.says("mine.csv, which you named before")
	c.refuses(naming(sheet, filepath.Join(c.inbox, "answers.csv")), "name only one")

	writeText(t, c.path("answers.csv"), heading+"\n1,△,,,\n")
	c.grade(naming(), "1+1 0 2 3 2+1 -")
	c.says("mine.csv, which you named last time, is not read")
}

func TestWhatIsPendingIsMarkedBesideItsText(t *testing.T) {
	t.Parallel()
	c := newHomeworkClass(t, Options{Papers: 3}, "why", whyProblem, "sketch", sketchProblem)
	c.grade(naming(c.file("a.txt", c.line(1, 1, "3|-1/2|7|It grows.\n原点"), c.line(2, 1, "3||7|"))), "3+5 1+3")
	c.says(`"\(3, □\)" leaves 1 of its 2 boxes empty`, `answers to "2 why: w" that need your mark: 1`, `answers to "3 sketch: d" that need your mark: 2`)
	const model = "Because (a+b)/2≤x^2√3 holds."
	var got []string
	for _, row := range c.review() {
		got = append(got, strings.Join(row[2:7], "|"))
	}
	if want := []string{"1 point: Q|(3, □)|(3, −1/2)||2", "2 why: w|It grows.\n原点|" + model + "||4", "2 why: w||" + model + "||4", "3 sketch: d||see the key||1", "3 sketch: d||see the key||1"}; !slices.Equal(got, want) {
		t.Errorf("the list has\n%q, want\n%q", got, want)
	}

	c.review("F2", "△", "F3", "3", "F5", "○", "F6", "9", "J3", "a note")
	before := snapshot(t, c.dir)["to-mark.xlsx"]
	c.grade(naming(), "7 2+1")
	c.says(`to-mark.xlsx: the mark \(paper 2, 3 sketch: d\): the mark 9 is not from 0 to 1`)
	if snapshot(t, c.dir)["to-mark.xlsx"] != before {
		t.Error("the list was written again, with nothing new in it")
	}

	// A late hand-in adds rows, and a new answer does not inherit the old one's mark.
	c.review("F6", "0")
	c.grade(GradeOptions{Paths: []string{c.file("b.txt", c.line(3, 1, "3|-1/2|7|Late."), c.line(1, 9, "3|-1/2|7|It shrinks."))}, Latest: true}, "4+4 2 3+5")
	c.says(`marks do not count.*1 of them`, `kept as .*to-mark.old-1.xlsx`)
	rows := c.review()
	if last := rows[len(rows)-1]; len(rows) != 8 || last[3] != "It grows.\n原点" || last[5] != "3" {
		t.Errorf("the mark of the replaced answer is lost: %q", rows)
	}

	// A copy that was filled in elsewhere adds its marks for good.
	copied := c.file("to-mark (1).csv", "ref,mark", rows[1][8]+",1", rows[3][8]+",2")
	c.grade(naming(copied), "5 2 5+1")
	c.grade(naming(), "5 2 5+1")
	c.grade(naming(c.file("again.csv", "code,mark,ref", ",0,"+rows[1][8], "Total,0,")), "4 2 5+1")
	c.says(`again.csv:2: the mark "0" .* replaces your earlier "1"`)

	c.review("I3", rows[3][8], "I5", rows[1][8])
	c.refuses(naming(), "if only some columns were sorted")
	c.review("I1", "")
	c.refuses(naming(), `no row has the headings "mark" and "ref"`)
}

func TestAStudentsFileGivesNoMarks(t *testing.T) {
	t.Parallel()
	c := newHomeworkClass(t, Options{Papers: 2}, "why", whyProblem)
	first, second := c.line(1, 1, "0|0|0|No."), c.line(2, 1, "3|-1/2|7|"+c.line(1, 2, "3|-1/2|7|Yes."))
	c.grade(naming(c.file("responses.csv", "name,class,answers", "Mark,Ref,"+first, "Bo,1,"+second)), "0+4 3+4")
	ref := c.review()[0][8]
	c.grade(naming(c.file("dotcross-1.txt", "ref,mark", ref+",4"), c.file("dotcross-2.TXT", "code,1 point mark", c.record.Papers[0].Code+",3")), "0+4 3+4")
	c.says(`dotcross-1.txt looks like a sheet of marks`, `dotcross-2.TXT looks like a sheet of marks`)

	// The teacher's copy is still a list, though an answer in it is a hand-in.
	c.review("F2", "1")
	copied := filepath.Join(c.inbox, "copy.xlsx")
	if err := os.Rename(c.path("to-mark.xlsx"), copied); err != nil {
		t.Fatal(err)
	}
	c.grade(naming(copied), "1 3+4")
	c.says(`copy.xlsx is read as your own copy`)
	c.grade(naming(c.file("mine.csv", "code,1 point mark", c.record.Papers[0].Code+",3")), "4 3+4")
	c.says(`mine.csv is read as your own sheet`)
}

func TestAPaperThatOutlivesItsQuizKeepsItsHandIn(t *testing.T) {
	t.Parallel()
	c := newHomeworkClass(t, Options{Papers: 3}, "why", whyProblem)
	c.grade(naming(c.file("a.txt", c.line(1, 1, "3|-1/2|7|So."), c.line(3, 1, "3|-1/2|7|"))), "3+4 3")
	c.review("F2", "2")
	replace := func(o Options) {
		t.Helper()
		q := drawQuiz(t, ownSheet(t, "point", pointProblem, "why", whyProblem), o)
		if _, err := q.Save(t.Context(), c.dir, SaveOptions{Formats: []Format{Web}, Force: true, Warn: func(warning string) { c.said += warning }}); err != nil {
			t.Fatal(err)
		}
	}
	replace(Options{Papers: 2, Seed: "7"})
	c.grade(naming(), "5")
	replace(Options{Papers: 2, Seed: "8"})
	c.says(`pages removed from .*web, as their papers have changed or gone: 2\.`)
	if files := snapshot(t, c.dir); files["hand-ins.json"] != "" || files["hand-ins.old-1.json"] == "" {
		t.Error("the hand-ins of another quiz are not set aside")
	}
}

func TestAnAmendmentMarksTheHandInsAgain(t *testing.T) {
	t.Parallel()
	c := newHomeworkClass(t, Options{Papers: 2})
	c.grade(naming(c.file("a.txt", c.line(1, 1, "3|-1/2|7"), c.line(2, 1, "3|-1/2|8"))), "3 2")
	c.save(FeedbackOptions{Each: true})
	corrected, err := LoadProblem(c.file("point.md", strings.Replace(pointProblem, `"n", 7`, `"n", 8`, 1)))
	if err != nil {
		t.Fatal(err)
	}
	changes, err := Amend(t.Context(), c.dir, corrected, AmendOptions{})
	if err != nil || len(changes[0].Scores) != 2 || changes[0].Scores[0].Is.Earned != 2 {
		t.Fatalf("%+v, %v", changes, err)
	}
	if _, err := os.Stat(c.path("student-feedback")); err == nil {
		t.Error("feedback by the wrong key is still there to be returned")
	}
	c.grade(naming(), "2 3")

	if _, err := drawQuiz(t, ownSheet(t, "double", doubling), Options{Seed: "8", Papers: 2}).Save(t.Context(), c.dir, SaveOptions{Formats: []Format{Markdown}, Force: true}); err != nil {
		t.Fatal(err)
	}
	if files := snapshot(t, c.dir); files["hand-ins.json"] != "" || files["hand-ins.old-1.json"] == "" {
		t.Error("the hand-ins of the replaced quiz are not set aside")
	}
}

func TestAnswersToAVoidProblemAreNotCalledLost(t *testing.T) {
	t.Parallel()
	c := newHomeworkClass(t, Options{Papers: 2}, "why", whyProblem)
	if _, err := Void(t.Context(), c.dir, "point", AmendOptions{}); err != nil {
		t.Fatal(err)
	}
	c.grade(naming(c.file("a.txt", c.line(1, 1, "3|-1/2|7|"), c.line(2, 1, "|| |"))), "0 0")
	c.says(`(?m)every box empty.*: paper 2$`)
}

func TestWhatAStudentTypesStaysText(t *testing.T) {
	t.Parallel()
	texts := []string{`=cmd|' /C calc'!A0`, "+1", "-1/2", "1/2", "@SUM(A1)", "<script>alert(1)</script>", "\x1b[2J\x00\r\u009b\u202e\uffff_x0041_", "$\\oops{ **a**", strings.Repeat("長", 40_000)}
	c := newHomeworkClass(t, Options{Papers: len(texts)}, "why", whyProblem)
	var lines, scores []string
	for i, text := range texts {
		lines, scores = append(lines, c.line(i+1, 1, "?"+strings.ReplaceAll(text, "|", "")+"|0|0|"+text)), append(scores, "0+6")
	}
	c.grade(naming(c.file("a.txt", lines...)), strings.Join(scores, " "))
	texts[6], texts[8] = "␛[2J␀␍\ufffd\ufffd\ufffd_x0041_", strings.Repeat("長", 16_000)+"…"
	var marks []string
	for i, row := range c.review()[len(texts):] {
		if row[3] != texts[i] {
			t.Errorf("%.40q is listed as %.40q", texts[i], row[3])
		}
		marks = append(marks, fmt.Sprint("F", 2+len(texts)+i), "1")
	}
	book, err := excelize.OpenFile(c.path("to-mark.xlsx"))
	if err != nil {
		t.Fatal(err)
	}
	if formula, err := book.GetCellFormula("to mark", fmt.Sprint("D", 2+len(texts))); cmp.Or(err, book.Close()) != nil || formula != "" {
		t.Errorf("the list has the formula %q, %v", formula, err)
	}
	said, shown := c.said, snapshot(t, c.dir)["report.html"]
	c.review(marks...)
	c.grade(naming(), strings.ReplaceAll(strings.Join(scores, " "), "0+6", "1+2"))
	c.save(FeedbackOptions{Each: true})
	for name, text := range snapshot(t, c.dir) {
		if !strings.HasSuffix(name, ".xlsx") {
			shown += text
		}
	}
	if strings.ContainsAny(said+shown, "\x1b\x00\u009b\u202e") || strings.Contains(shown, "<script>alert") || strings.Count(shown, "&lt;script&gt;alert(1)") < 4 {
		t.Error("a student's text is not escaped everywhere")
	}
}

func TestEachStudentGetsAFileOfTheirOwn(t *testing.T) {
	t.Parallel()
	students := []Student{{ID: "007", Name: "山田 花"}, {ID: "../8", Name: `CON: "a/b"?`}, {ID: "9", Name: strings.Repeat("ก่", 90)}, {ID: "10", Name: "Student Away"}}
	c := newHomeworkClass(t, Options{Students: students}, "why", whyProblem)
	c.grade(naming(c.file("a.txt", c.line(1, 1, "3|1/2|1111|"), c.line(2, 1, "3|-1/2|2222|"), c.line(3, 1, "3|-1/2|3333|"))), "0 2 2 -")
	c.save(FeedbackOptions{Each: true})
	code := func(i int) string { return c.record.Papers[i].Code }
	names := []string{"007_山田-花_" + code(0) + ".html", "8_CON-a-b_" + code(1) + ".html", "9_" + strings.Repeat("ก่", 24) + "ก_" + code(2) + ".html"}
	files := snapshot(t, c.path("student-feedback"))
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, names) {
		t.Fatalf("the files are %q, want %q", got, names)
	}
	for i, name := range names {
		_, body, _ := strings.Cut(files[name], "<body")
		for j, s := range students {
			for _, own := range []string{code(j), s.Name[:3], strings.Repeat(fmt.Sprint(j+1), 4)} {
				if strings.Contains(body, own) != (i == j) {
					t.Errorf("%s having %q is not %v", name, own, i == j)
				}
			}
		}
	}

	writeText(t, c.path("student-feedback/my notes.html"), "mine")
	c.grade(GradeOptions{Withdraw: []string{code(1)}}, "0 - 2 -")
	if got := slices.Sorted(maps.Keys(snapshot(t, c.path("student-feedback")))); !slices.Equal(got, []string{names[0], names[2], "my notes.html"}) {
		t.Errorf("after one is withdrawn, the files are %q", got)
	}
}

func TestStudentsWhoShareAVersionGetDistinctFiles(t *testing.T) {
	t.Parallel()
	c := newHomeworkClass(t, Options{Versions: 2})
	hands := c.file("a.txt", c.line(1, 1, "3|-1/2|7"), c.line(2, 1, "3|-1/2|7"), c.line(2, 2, "3|-1/2|8"))
	c.grade(GradeOptions{Paths: []string{c.file("mine.csv", "paper,name,1 point mark", "A,a.b,1", "A,A/B,2"), hands}, Latest: true}, "1 2 3 0+3")
	if c.save(FeedbackOptions{Each: true}); len(snapshot(t, c.path("student-feedback"))) != 4 {
		t.Error("two students share a file")
	}
}

func TestHomeworkFeedbackFitsAPhoneAndPrints(t *testing.T) {
	t.Parallel()
	needPrinting(t)
	tab := chrome.New(t)
	c := newHomeworkClass(t, Options{Papers: 2}, "why", whyProblem)
	long := strings.Repeat("unbroken", 40)
	c.grade(naming(c.file(long[:100]+".txt", c.line(1, 1, "3|1/2|"+long+"|"+long), c.line(2, 1, "3|-1/2|7|")[:60])), "0+5 0+7")
	c.review("F3", "1")
	c.grade(naming(), "1+1 0+7")
	stem := c.path("student-feedback/paper-1_" + c.record.Papers[0].Code)
	for _, language := range courselang.All() {
		c.save(FeedbackOptions{Each: true, Language: language})
		for _, file := range []string{stem + ".html", c.path("report.html")} {
			openPage(t, tab, file)
			if faults := slices.Concat(chrome.Clipped(t, tab, chrome.Phone), chrome.Scrolling(t, tab, chrome.Phone)); len(faults) > 0 {
				t.Errorf("%s in %s:\n%s", filepath.Base(file), language, strings.Join(faults, "\n"))
			}
		}
	}
	c.save(FeedbackOptions{Formats: []Format{PDF}})
	if text := strings.Join(pdfPages(t, stem+".pdf"), ""); !strings.Contains(squeeze(text), "YouFLIPPED") || strings.Contains(text, c.record.Papers[1].Code) {
		t.Errorf("the first student's PDF has:\n%s", text)
	}
}

func TestASlipFollowsADarkThemeOnlyOnAScreen(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	c := newHomeworkClass(t, Options{Papers: 1})
	c.grade(naming(c.file("a.txt", c.line(1, 1, "3|1/2|7"))), "1")
	c.save(FeedbackOptions{Each: true})
	openPage(t, tab, c.path("student-feedback/paper-1_"+c.record.Papers[0].Code+".html"))
	for media, inkIs := range map[string]string{"screen": "> 128", "print": "< 128"} {
		dark := emulation.SetEmulatedMediaParams{Media: media, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}}
		if _, err := chromedp.Call(tab, emulation.SetEmulatedMedia, dark); err != nil {
			t.Fatal(err)
		}
		chrome.Until(t, tab, `[".slip h1", ".slip small", ".slip mark"].every(part => getComputedStyle(document.querySelector(part)).color.match(/\d+/g)[1] `+inkIs+")")
	}
}
