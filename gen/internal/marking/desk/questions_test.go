package desk_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/desk"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
)

func TestWordsAndDrawingsAreMarkedBesideTheModel(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(3), "why", why, "sketch", sketch)
	for paper := 1; paper <= 3; paper++ {
		r.scan(paper, nil)
	}
	r.open()
	r.grade("0+5 0+5 0+5")
	r.says(`answers that need your mark: 6 \(to 1 why: w, 2 sketch: d\)`)
	words, drawing := r.answers("why/w"), r.answers("sketch/d")[0]
	if m := must(r.desk.Model(words[0].ID)); !strings.Contains(m.Answer, "Because <math") || !strings.Contains(m.Question, "Why?") || strings.Contains(m.Question, "Because") {
		t.Errorf("the model is %+v", m)
	}
	figure := must(r.quiz.Question(r.quiz.Papers[0].Problems[1], "en")).Text.Slots[0].Figure
	if m := must(r.desk.Model(drawing.ID)); !strings.Contains(m.Answer, figure.Key.SVG) || !strings.Contains(m.Question, figure.Paper.SVG) || len(drawing.Places) != 1 {
		t.Error("the drawing lacks the key's figure, the paper's, or its place")
	}
	for _, points := range []float64{-1, 4.5, 0.125, math.NaN(), math.Inf(1)} {
		r.refused(r.desk.Mark(words[0].ID, points), desk.BadMark)
	}
	r.refused(r.desk.Comment(words[0].ID, []string{strings.Repeat("あ", desk.MaxComment+1)}), desk.TooLong)
	r.ok(r.desk.Mark(words[0].ID, 2.5))
	r.ok(r.desk.Mark(words[1].ID, 0))
	r.ok(r.desk.Mark(drawing.ID, 1))
	r.ok(r.desk.Comment(words[0].ID, []string{"Say why.", " <i>Good</i> ", "", "Say why."}))
	r.ok(r.desk.Comment(words[2].ID, []string{"<i>Good</i>"}))
	if got, want := r.open().Questions()[0].Comments, []desk.Comment{{Text: "<i>Good</i>", Uses: 2}, {Text: "Say why.", Uses: 1}}; !slices.Equal(got, want) {
		t.Errorf("the comments are %v, want %v", got, want)
	}
	r.grade("3.5 0+1 0+5")
	if result := r.marks.Results[0]; !slices.Equal(result.Problems[0].Answers[0].Comments, []string{"Say why.", "<i>Good</i>"}) || len(result.Pages) != 2 {
		t.Errorf("the result is %+v", result)
	}
	if p := r.desk.Progress(); p.Answers != (desk.Count{Done: 3, Of: 6}) {
		t.Errorf("the progress is %+v", p)
	}
}

func TestAMarkForAReadingLapsesWithIt(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point)
	page := r.scan(1, rightPoint)[0]
	r.readAll()
	for _, c := range []struct{ reading, text, why string }{
		{"-0.33", "(3, -0.33)", "rounded"},
		{"-0.333", "(3, -0.333)", "rounded"},
		{"", "(3, □)", "empty"},
		{"?", "(3, ?)", "Cannot be read"},
	} {
		earlier := r.answers("point/Q")
		r.read(page, "-1/3", c.reading)
		r.grade("1+2")
		a := r.answers("point/Q")[0]
		if a.Text != c.text || !strings.Contains(a.Why, c.why) || a.Mark != nil || len(a.Places) != 2 || a.Comments != nil {
			t.Errorf("with %q, the answer is %+v", c.reading, a)
		}
		if earlier != nil {
			r.refused(r.desk.Mark(earlier[0].ID, 2), desk.Stale)
		}
		r.ok(r.desk.Mark(a.ID, 1.5))
		r.ok(r.desk.Comment(a.ID, []string{"Be exact."}))
		r.grade("2.5")
	}
	r.ok(r.desk.Read([]desk.Reading{{Box: r.box(page, "-1/3").ID, Text: "-1/3", Unreadable: true}}))
	r.grade("1+2") // a note is no reading, even if it is the key
	r.read(page, "-1/3", "1/3")
	if r.grade("1"); r.answers("point/Q") != nil {
		t.Error("a wrong answer is offered for marking by eye")
	}
}

func (r *room) amend(id, text string) *folder.Amendment {
	r.Helper()
	all, err := folder.Correct(r.Context(), r.dir, must(problem.Parse(id+".md", text)), folder.Options{Formats: []folder.Format{folder.Markdown}})
	r.ok(err)
	return all[0]
}

func TestAnAmendmentJudgesTheReadingsAfresh(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(2), "point", point, "why", why, "sketch", sketch)
	page := r.scan(1, rightPoint)[0]
	r.scan(2, rightPoint.with("point/n", "8"))
	r.readAll()
	for i := range 2 {
		r.ok(r.desk.Mark(r.answers("why/w")[i].ID, 4))
		r.ok(r.desk.Mark(r.answers("sketch/d")[i].ID, 1))
	}
	r.grade("8 7")
	a := r.amend("point", strings.Replace(point, `"n", 7`, `"n", 8`, 1))
	if a.Before.Results[0].Earned != 800 || a.After.Results[0].Earned != 700 {
		t.Errorf("the amendment has %v before and %v after", a.Before.Results[0].Score, a.After.Results[0].Score)
	}
	r.grade("7 8")
	r.says("!.")
	if r.ok(r.desk.Refresh(t.Context())); *r.box(page, "8").Reading != "7" {
		t.Error("the box is not under its new value, with its reading")
	}

	r.amend("why", why+"\n## Solution\nThink.\n")
	r.grade("7 8")
	stale := r.answers("sketch/d")[0].ID
	r.amend("sketch", strings.Replace(sketch, "vec(1, 1)", "vec(1, -1)", 1))
	r.ok(r.desk.Mark(stale, 1)) // by the old key, which this desk still shows
	r.grade("6+1 7+1")
	r.says("given at the desk before the key or its points changed, and do not count .2 of them")
	r.refused(r.desk.Mark(stale, 1), desk.Stale)
	r.ok(r.desk.Mark(r.answers("sketch/d")[0].ID, 0.5))
	r.grade("6.5 7+1")

	for _, id := range []string{"point", "sketch"} {
		must(folder.Void(t.Context(), r.dir, id, folder.Options{}))
	}
	if r.grade("4 4"); r.answers("sketch/d") != nil || len(r.desk.Groups()) > 0 {
		t.Error("void problems are still on the desk")
	}
}

func TestAKeyInDoubtIsMarkedByEye(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point)
	r.scan(1, rightPoint)
	r.quiz.Papers[0].Problems[0].Answers[1].Value = []byte(`"9"`)
	r.saveRecord()
	r.readAll()
	r.grade("2+1")
	a := r.answers("point/n")[0]
	if m := must(r.desk.Model(a.ID)); len(r.boxes()) != 2 || !strings.Contains(a.Why, "in doubt") || strings.ContainsAny(m.Answer, "79") {
		t.Errorf("the answer is %+v, with the model %q", a, m.Answer)
	}
	r.ok(r.desk.Mark(a.ID, 1))
	r.grade("3")
}

// review returns the rows of the folder's list of answers to mark.
func (r *room) review() []answersheet.ReviewRow {
	path := filepath.Join(r.dir, answersheet.ReviewName)
	return answersheet.ReadReview(must(spreadsheet.Read(path, must(os.ReadFile(path))))).Rows
}

func TestHomeworkIsMarkedAtTheDeskOrInItsList(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(3), "point", point, "why", why)
	r.grade("3+4 3+4 3", r.handIn(1, rightPoint.with("why/w", "It grows.")), r.handIn(2, rightPoint.with("why/w", "No idea.")), r.handIn(3, rightPoint.with("why/w", "")))
	r.says(`under "mark", or run "dotcross mark`)
	r.save()
	r.open()
	answers := r.answers("why/w")
	if len(answers) != 3 || answers[0].Text != "It grows." || answers[0].Mark != nil || *answers[2].Mark != 0 || len(r.desk.Groups()) != 0 {
		t.Fatalf("the answers are %+v", answers)
	}
	rows := r.review()
	r.ok(r.desk.Mark(answers[0].ID, 3))
	r.ok(r.desk.Comment(answers[0].ID, []string{"Good."}))
	r.grade("6 3+4 3")
	if r.save(); len(r.review()) != len(rows)-1 || r.marks.Results[0].Problems[1].Answers[0].Comments[0] != "Good." {
		t.Errorf("the list has %+v", r.review())
	}

	rows[0].Mark, rows[1].Mark = "2", "1" // in a copy from before
	r.write(filepath.Join(r.dir, answersheet.ReviewName), string(must(answersheet.ReviewFile(rows, "en"))))
	r.grade("5 4 3")
	r.says(`what you typed in these cells is marked.*\(1 of them: .*to-mark.xlsx\)`)
	if a := r.answers("why/w")[1]; *a.Mark != 1 || a.TypedIn != answersheet.ReviewName {
		t.Errorf("the answer is %+v", a)
	}
	r.refused(r.desk.Mark(answers[1].ID, 4), desk.TypedMark)

	r.ok(os.Remove(filepath.Join(r.dir, answersheet.ReviewName)))
	r.marks = must(folder.GradeWith(t.Context(), r.dir, folder.GradeOptions{Withdraw: []string{r.quiz.Papers[0].Code}}))
	r.save()
	r.grade("3+4 3+4 3", r.handIn(1, rightPoint.with("why/w", "It shrinks.")))
}

func TestAHandInAndAScanOfOnePaper(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(4), "point", point, "sketch", sketch)
	r.scan(1, nil, 2) // only the drawing is on paper
	r.scan(2, writing{"point/n": {"7"}})
	r.scan(3, rightPoint.with("point/n", "14/2"))
	r.scan(4, rightPoint.with("point/n", "8"))
	r.grade("3+1 0+4 0+4 0+4", r.handIn(1, rightPoint), r.handIn(2, rightPoint.with("point/n", "")), r.handIn(3, rightPoint), r.handIn(4, rightPoint))
	r.says("!missing")
	r.save()
	r.readAll()
	for _, a := range r.answers("sketch/d") {
		if r.ok(r.desk.Mark(a.ID, 1)); len(a.Places) != 1 {
			t.Errorf("the drawing is %+v", a)
		}
	}
	r.grade("4 4 4 3+1")
	r.save()
	a := r.answers("point/n")[0]
	if a.Text != "8" || !strings.HasSuffix(a.Why, "handed in, which is 7") {
		t.Errorf("the answer is %+v", a)
	}
	r.ok(r.desk.Mark(a.ID, 0))
	r.grade("4 4 4 3")
}

func TestTheTypedSheetWinsOverAScan(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(6), "point", point, "why", why)
	for paper := 1; paper <= 5; paper++ {
		r.scan(paper, rightPoint)
	}
	r.readAll()
	for _, a := range r.answers("why/w") {
		r.ok(r.desk.Mark(a.ID, 4))
	}
	typed := r.write(filepath.Join(r.source, "typed.csv"), "id,1 point: Q,1 point: n,2 why: w mark,1 point mark\n"+
		"001,,8,,\n002,,7,,\n003,×,,1,\n004,absent,,,\n005,,,,0\n006,○,○,2,\n")
	r.grade("6 7 2 7 4 5", typed)
	r.says(`what you typed in these cells is marked, and not the scan or your mark at the desk \(4 of them: C2, B4, D4, E6\)`, "called absent, but have scanned pages.*004")
	r.save()
	r.grade("6 7 2 7 4 5")
	r.says("typed.csv, which you named before")
	if a := r.answers("why/w")[2]; *a.Mark != 1 || a.TypedIn != "typed.csv D4" {
		t.Errorf("the answer is %+v", a)
	}
}

func TestARetakeFollowsTheDeskAndIsScannedInItsOwnFolder(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(3), "point", point, "why", why)
	r.scan(1, rightPoint)
	r.scan(2, rightPoint)
	r.scan(3, rightPoint.with("point/n", "1"))
	r.readAll()
	r.ok(r.desk.Mark(r.answers("why/w")[1].ID, 1))
	r.grade("3+4 4 2+4")
	r.save()
	r.ok(os.Chtimes(filepath.Join(r.dir, journal.Name), time.Time{}, time.Now().Add(time.Minute)))

	out := r.dir + "-retake"
	retake, notices, err := folder.NewRetake(t.Context(), r.dir, out, "", quiz.Layout{})
	r.ok(err)
	if said := strings.Join(notices, "\n"); !strings.Contains(said, "desk.jsonl has changed since") || !strings.Contains(said, "still pending are not set again") {
		t.Errorf("the notices are %s", said)
	}
	if p := retake.Papers; len(p) != 2 || !slices.Equal(p[0].ProblemIDs(), []string{"why"}) || !slices.Equal(p[1].ProblemIDs(), []string{"point"}) {
		t.Fatalf("the retake has %+v", p)
	}
	must(retake.Save(t.Context(), out, folder.Options{Formats: []folder.Format{folder.Markdown}}))
	r.dir, r.quiz, r.desk = out, retake.Quiz, nil
	r.print(1)
	r.scan(3, rightPoint)
	r.readAll()
	r.grade("- 3")
}
