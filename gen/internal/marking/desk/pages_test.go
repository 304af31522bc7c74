package desk_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/desk"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
)

// count is worth 4 points, and varies.
const count = "```starlark\nn = pick(1, 99)\nanswer(\"k\", n - n + 5, points=4)\n```\n# en: Count\nFrom @{n}? @{blank(\"k\")}\n"

var rightBoth = rightPoint.with("count/k", "5")

func TestMissingAndRepeatedPagesArePending(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(3), "point", point, "count", count)
	r.scan(1, rightBoth, 1)
	first := r.scan(2, rightBoth)[0]
	r.readAll()
	r.grade("3+4 7 -")
	r.says(`pages are missing \(1 of them: page 2 of 001 Student 1\)`)

	second := r.scan(2, rightBoth.with("point/n", "1"), 1)[0]
	r.readAll()
	r.grade("3+4 4+3 -")
	r.says(`scanned more than once \(1 of them: page 1 of 002 Student 2\)`)
	if p := r.desk.Pages(); fmt.Sprint(p.Missing, p.Absent) != "[{001 Student 1 [2]}] [003 Student 3]" || len(p.Repeats) != 1 || p.Repeats[0].Pages[1].ID != second || len(p.Owners) > 0 {
		t.Errorf("the pages are %+v", p)
	}
	r.ok(r.desk.SetAside([]string{first}))
	r.grade("3+4 4+3 -") // the readings were of the other picture
	r.readAll()
	r.grade("3+4 6 -")
	r.ok(r.desk.Restore([]string{first}))
	r.ok(r.desk.SetAside([]string{second}))
	r.grade("3+4 7 -")
	r.refused(r.desk.SetAside([]string{"nothing"}), desk.Stale)

	must(folder.Void(t.Context(), r.dir, "count", folder.Options{}))
	r.grade("3 3 -")
	if r.ok(r.desk.Refresh(t.Context())); r.desk.Progress().Missing != 0 {
		t.Error("a page with only a void problem is missed")
	}
}

func TestAMarkIsNotInheritedByAnotherPicture(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "why", why)
	first := r.scan(1, nil)
	r.open()
	r.ok(r.desk.Mark(r.answers("why/w")[0].ID, 4))
	r.grade("4")
	r.scan(1, nil)
	r.ok(r.desk.SetAside(first))
	r.grade("0+4")
}

func TestPagesOfTwoLayoutsMakeOnePaper(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(2), "why", why, "point", point, "count", count)
	r.scan(1, rightBoth, 3)
	r.scan(2, rightBoth, 2, 3)
	r.print(2)
	r.scan(1, rightBoth, 1)
	r.scan(2, rightBoth, 1)
	r.readAll()
	r.grade("7+4 4+7") // the second has its point on two pages
	if p := r.desk.Pages(); len(p.Missing) != 0 || len(p.Repeats) != 1 {
		t.Errorf("the pages are %+v", p)
	}
}

func TestPagesThatAreNotThisQuizsCountForNobody(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(2), "point", point, "count", count)
	r.scan(1, rightBoth)
	r.readAll()
	r.grade("7 -")
	r.deal(roster(2), "another seed")
	if _, err := folder.Grade(t.Context(), r.dir, ""); err == nil || !strings.Contains(err.Error(), "no scanned page is any student's") {
		t.Error(err)
	}
	r.scan(2, rightBoth)
	must(must(stack.Open(r.dir)).Add(stack.Page{File: "photo.jpg", InFile: 1, Status: stack.Unreadable}, stack.Pictures{}))
	r.readAll()
	r.grade("- 7")
	r.says(`printed for other numbers.*\(2 of them: page 1 of stack.pdf`, `not identified.*page 1 of photo.jpg`)
	p := r.desk.Pages()
	if len(p.Unknown) != 3 || p.Unknown[0].Why != "outdated" || p.Unknown[2].Why != "unreadable" || len(p.Papers) != 2 || len(r.boxes()) != 4 {
		t.Fatalf("the pages are %+v", p)
	}
	r.ok(r.desk.SetAside([]string{p.Unknown[0].ID, p.Unknown[1].ID, p.Unknown[2].ID}))
	r.grade("- 7")
	r.says("!not marked")
}

func TestDamagedCropsLeaveOnlyTheirPagePending(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point, "count", count)
	r.ok(os.Truncate(filepath.Join(r.dir, stack.Folder, r.scan(1, rightBoth)[0]+".zip"), 10))
	r.readAll()
	if r.grade("4+3"); len(r.desk.Notices()) != 1 {
		t.Errorf("the notices are %q", r.desk.Notices())
	}
}

func (r *room) students(want ...quiz.Student) {
	r.Helper()
	var got []quiz.Student
	for _, result := range r.marks.Results {
		got = append(got, result.Student)
	}
	if !slices.Equal(got, want) {
		r.Errorf("the students are %q, want %q", got, want)
	}
}

func TestUnnamedPapersAreMarkedAndThenNamed(t *testing.T) {
	t.Parallel()
	r := newRoom(t, deal.Plan{Papers: 4}, "point", point, "count", count)
	one, three := r.scan(1, rightBoth), r.scan(3, rightPoint)
	r.readAll()
	r.grade("7 3")
	r.says("marked without a name .2 of them: paper 1, paper 3")
	if p := r.desk.Pages().Owners; len(p) != 2 || p[1].Paper != "3" || p[1].Shared || p[1].Pages[0].Name == nil {
		t.Errorf("the owners are %+v", p)
	}
	r.ok(r.desk.Own(one[:1], "００７　Student Seven"))
	r.refused(r.desk.Own(three, "7"), desk.OtherPaper)
	r.refused(r.desk.Own(three, "student  SEVEN"), desk.OtherPaper)
	r.refused(r.desk.Own(three, "007 Student Eight"), desk.SeveralStudents)
	r.refused(r.desk.Own([]string{one[0], three[0]}, "9"), desk.OtherPaper)
	r.ok(r.desk.Own(three, "Student"))
	r.ok(r.desk.Own(three, "8 Student")) // the same paper's student can be described again
	r.grade("7 3")
	r.students(quiz.Student{ID: "007", Name: "Student Seven"}, quiz.Student{ID: "8", Name: "Student"})

	r.scan(1, rightBoth, 1)
	r.ok(r.desk.SetAside(one[:1]))
	r.ok(r.desk.Own(three, ""))
	r.readAll()
	r.grade("7 3")
	r.students(quiz.Student{ID: "007", Name: "Student Seven"}, quiz.Student{})

	r.grade("7 3", r.write(filepath.Join(r.source, "typed.csv"), "paper,id,name,1 point: n\n1,5,Student Five,\n3,6,Student Six,\n"))
	r.students(quiz.Student{ID: "5", Name: "Student Five"}, quiz.Student{ID: "6", Name: "Student Six"})
	r.says("names another student than the desk does.*5 Student Five, not 007 Student Seven")
}

func pagesOf(o desk.Owner) (ids []string) {
	for _, page := range o.Pages {
		ids = append(ids, page.ID)
	}
	return ids
}

func TestAVersionsPagesCountOnlyOnceTheyHaveAnOwner(t *testing.T) {
	t.Parallel()
	r := newRoom(t, deal.Plan{Versions: 2}, "point", point, "count", count)
	first, second, third := r.scan(1, rightBoth), r.scan(1, rightPoint), r.scan(2, rightBoth, 1)
	r.file = "later.pdf"
	late := r.scan(2, rightBoth, 2)
	r.readAll()
	if offers := r.desk.Pages().Owners; len(offers) != 4 || !slices.Equal(pagesOf(offers[1]), second) || offers[2].Paper != "B" || offers[1].Who != "" {
		t.Fatalf("the offers are %+v", offers)
	}
	r.ok(r.desk.Own(first, "1 Student One"))
	r.grade("7")
	r.says(`count for nobody yet \(4 of them`)
	r.ok(r.desk.Own(second, "1")) // a slip of the finger
	r.grade("0+7")
	r.ok(r.desk.Own(second, "2 Student Two"))
	r.refused(r.desk.Own(third, "Student Two"), desk.OtherPaper)
	r.ok(r.desk.Own(third, "3 Student Three"))
	r.grade("7 3 3+4")
	r.ok(r.desk.Own(late, "03"))
	r.grade("7 3 7")
	if p := r.desk.Progress(); p.Owners != (desk.Count{Done: 3, Of: 3}) {
		t.Errorf("the progress is %+v", p)
	}
	r.grade("7 0 7 7", r.write(filepath.Join(r.source, "typed.csv"), "paper,id,1 point mark,2 count mark\nA,1,,\nA,2,0,\nB,4,3,4\n"))
	r.save()
}

func TestCopiesOfAMasterAreGivenToTheRoster(t *testing.T) {
	t.Parallel()
	plan := roster(3)
	plan.EachPaper, plan.Students[0].Name = false, "Student 2"
	r := newRoom(t, plan, "point", point)
	r.quiz.Copier = true
	r.saveRecord()
	r.print(1)
	first, second := r.scan(0, rightPoint), r.scan(0, nil)
	r.readAll()
	r.refused(r.desk.Own(first, "009"), desk.NoSuchStudent)
	r.refused(r.desk.Own(first, "Student 2"), desk.SeveralStudents)
	r.ok(r.desk.Own(first, "3"))
	r.grade("- - 3")
	r.save()
	if _, notices, _ := folder.NewRetake(t.Context(), r.dir, r.dir+"-retake", "", quiz.Layout{}); !strings.Contains(strings.Join(notices, "\n"), "count for nobody yet: 1") {
		t.Errorf("a retake has the notices %q", notices)
	}
	r.ok(r.desk.Own(second, r.desk.Pages().Students[0]))
	r.grade("0 - 3")
	if owners := r.desk.Pages().Owners; len(owners) != 2 || owners[0].Who != "003 Student 3" {
		t.Errorf("the owners are %+v", owners)
	}
}

func TestCopiesOfAMasterWithNoRoster(t *testing.T) {
	t.Parallel()
	r := newRoom(t, deal.Plan{Papers: 3}, "point", point)
	r.quiz.Copier = true
	r.saveRecord()
	r.print(1)
	first, second := r.scan(0, rightPoint), r.scan(0, nil)
	r.readAll()
	r.ok(r.desk.Own(first, "1 Student One"))
	r.ok(r.desk.Own(second, "2 Student Two"))
	r.grade("3 0")
	r.grade("3 1", r.write(filepath.Join(r.source, "typed.csv"), "paper,id,1 point: n\n2,2,7\n"))
}

func TestALostPageIsSettledInTheSheet(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point, "count", count, "why", why)
	r.scan(1, rightBoth, 1)
	r.readAll()
	r.grade("3+8")
	r.says(`if one is lost, type × or a mark .*week.answers.xlsx`, `001 Student 1 has the answers 2 count: k, 3 why: w`)
	sheet, row := filepath.Join(r.dir, answersheet.CSVName), "code,2 count: k,3 why: w mark\n"+r.quiz.Papers[0].Code+",×,"
	r.write(sheet, row+"\n")
	r.grade("3+4")
	r.says(`pages are missing \(1 of them: page 3 of`, "has the answers 3 why: w$")
	if missing := r.desk.Pages().Missing; fmt.Sprint(missing) != "[{001 Student 1 [3]}]" {
		t.Errorf("the desk misses %v", missing)
	}
	r.write(sheet, row+"2.5\n")
	r.grade("5.5")
	if r.says("!."); r.desk.Progress().Missing != 0 {
		t.Errorf("the desk misses %v", r.desk.Pages().Missing)
	}
}

func TestAnAbsentStudentsUnusedPaperIsPointedOut(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(3), "point", point, "count", count)
	r.scan(1, writing{"count/k": {"1"}})
	unused, faint := r.scan(2, nil), r.scan(3, nil)
	if got := r.open().Pages().Unused; len(got) != 2 {
		t.Errorf("before any is read, the unused papers are %+v", got)
	}
	r.read(faint[1], "5", "2")
	r.readAll()
	r.grade("0 0 0")
	r.says(`every box empty, which scores 0 \(1 of them: 002 Student 2\)`)
	if got := r.desk.Pages().Unused; len(got) != 1 || got[0].Who != "002 Student 2" || len(got[0].Pages) != 2 {
		t.Errorf("the unused papers are %+v", got)
	}
	r.ok(r.desk.SetAside(unused))
	r.grade("0 - 0")
}

func TestAHandInDoesNotSettleARepeatedPage(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point)
	r.scan(1, rightPoint.with("point/n", "8"))
	r.readAll()
	r.scan(1, rightPoint.with("point/n", "8"))
	r.grade("0+3", r.handIn(1, rightPoint))
	r.says("scanned more than once")
	if scans := r.open().Pages().Repeats[0].Pages; !scans[0].Begun || scans[1].Begun {
		t.Errorf("only the first has been read, and the scans are %+v", scans)
	}
}

func TestAPrintingThatIsGoneMakesNobodyAbsent(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(2), "point", point, "count", count)
	r.scan(1, rightBoth)
	r.print(2)
	r.scan(2, rightBoth)
	path := printed.Path(r.dir, r.printing.ID)
	r.ok(os.Remove(path))
	if _, err := folder.Grade(t.Context(), r.dir, ""); err == nil || !strings.Contains(err.Error(), path+" is missing") {
		t.Error(err)
	}
}

func TestANameThatOnlyEndsLikeAnothersIsNotTheirs(t *testing.T) {
	t.Parallel()
	r := newRoom(t, deal.Plan{Versions: 1}, "point", point, "count", count)
	first, second := r.scan(1, rightBoth, 1), r.scan(1, rightBoth, 2)
	r.ok(r.open().Own(first, "2B 7"))
	r.refused(r.desk.Own(second, "2B 17"), desk.SeveralStudents)
	r.ok(r.desk.Own(second, "２ｂ　๗"))
	r.grade("0+7")
}

func TestNamesAloneInTheSheetNameScannedPapers(t *testing.T) {
	t.Parallel()
	r := newRoom(t, deal.Plan{Papers: 2}, "point", point)
	r.scan(1, rightPoint)
	r.scan(2, nil)
	r.readAll()
	r.write(filepath.Join(r.dir, answersheet.CSVName), "paper,id,name,1 point: n\n1,5,Student 5,\n2,6,Student 6,\n")
	r.grade("3 0")
	r.students(quiz.Student{ID: "5", Name: "Student 5"}, quiz.Student{ID: "6", Name: "Student 6"})
}

// Retakes and the term read the saved table, in which several students may have one paper.
func TestTheSavedMarksOfSharedPapersReadBack(t *testing.T) {
	t.Parallel()
	for paper, plan := range []deal.Plan{{Papers: 3}, {Versions: 2}} {
		r := newRoom(t, plan, "point", point, "why", why)
		r.quiz.Copier = paper == 0
		r.saveRecord()
		r.print(1)
		first, second := r.scan(paper, rightPoint), r.scan(paper, nil)
		r.readAll()
		r.ok(r.desk.Own(first, "1 Student One"))
		r.ok(r.desk.Own(second, "Student Two"))
		r.grade("3+4 0+4")
		r.save()
		if s := must(folder.ReadCurrentMarks(t.Context(), r.dir)); s.TableFault != nil || !s.Agrees() || len(s.Results) != 2 {
			t.Errorf("the current marks are %+v", s)
		}
		retake, _, err := folder.NewRetake(t.Context(), r.dir, r.dir+"-retake", "", quiz.Layout{})
		r.ok(err)
		if p := retake.Papers; len(p) != 1 || p[0].Student.Name != "Student Two" || !slices.Equal(p[0].ProblemIDs(), []string{"point"}) || retake.ForCopier() {
			t.Errorf("the retake has %+v", p)
		}
	}
}

func TestAMissingPageIsNumberedByThePrintingThatWasWrittenOn(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point, "count", count)
	paper := &r.printing.Papers[0]
	paper.Pages = append([]printed.Page{{}, {}}, paper.Pages...) // as the questions before a page of answers
	r.savePrinting()
	r.scan(1, nil, 1)
	r.print(1)
	r.scan(1, rightBoth, 1)
	if missing := r.open().Pages().Missing; fmt.Sprint(missing) != "[{001 Student 1 [2]}]" {
		t.Errorf("the desk misses %v", missing)
	}
}

func TestAnotherQuizsPageIsNotToBeScannedAgain(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "point", point)
	r.scan(1, rightPoint)
	must(must(stack.Open(r.dir)).Add(stack.Page{File: "photo.jpg", InFile: 1, Status: stack.Foreign}, stack.Pictures{}))
	r.grade("0+3")
	r.says("from another quiz.*page 1 of photo.jpg", "!not identified")
}
