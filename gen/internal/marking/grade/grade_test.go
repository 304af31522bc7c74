package grade_test

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/feedback"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/mathkit"
)

// Every paper asks for x = 1/2 (1 point), P = (7, 5) (2 points) and a reason (2 points).
const source = "---\ntopic: test\nlevel: 1\nfixed: true\n---\n```starlark\n" + `
answer("x", 1/2)
answer("P", vec(7, 5), points=2, mistakes={"reversed-order": vec(5, 7)})
answer("why", written("why"), points=2)
` + "```\n\n# en: Title\nAsk.\n\n## Words\n- why: Because.\n"

func newQuiz(students ...quiz.Student) *deal.Quiz {
	q := must(deal.New(sheet.Of(must(problem.Parse("p.md", source))), "7", "en", mathkit.DirectX))
	if err := q.AddPapers(context.Background(), students); err != nil {
		panic(err)
	}
	return q
}

func numbered(n int) (students []quiz.Student) {
	for i := range n {
		students = append(students, quiz.Student{ID: fmt.Sprintf("%03d", i+1), Name: fmt.Sprint("Student ", i+1)})
	}
	return students
}

func marked(q *deal.Quiz, file string) *grade.Class {
	return must(grade.Mark(context.Background(), &q.Record, must(answersheet.Read(&q.Record, "a.csv", []byte(file)))))
}

const everyColumn = "id|1 p: x|1 p: P|1 p: why mark|1 p: x mark|1 p: P mark|1 p mark\n"

func TestOneStudent(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file            string
		earned, pending float64
		query           string
	}{
		{everyColumn + "1|1/2|(7, 5)|2", 5, 0, ""},
		{everyColumn + "1|0,5|(5, 7)|1,5", 2.5, 0, ""},
		{everyColumn + "1||(7, 5)|0.25", 2.25, 0, ""},
		{everyColumn + "1|1/2|(7, 5)|", 3, 2, `"1 p: why mark" has no mark yet for 001 Student 1; type it in D2`},
		{everyColumn + "1|2-Jan|(7, 5)|2", 4, 1, `a.csv:2: cell B2 (001 Student 1, 1 p: x): "2-Jan" looks like a date`},
		{everyColumn + "1|46024|(7, 5)|2", 4, 1, `"46024" looks like a date`},
		{everyColumn + "1|half|(7, 5)|2", 4, 1, `cell B2 (001 Student 1, 1 p: x): cannot read "half"`},

		// Marks win.
		{everyColumn + "1|half|(7, 5)|2|1", 5, 0, ""},
		{everyColumn + "1|1/2|(7, 5)|2|0|½", 2.5, 0, ""},
		{everyColumn + "1|3|(7, 5)|×|○", 3, 0, ""},
		{everyColumn + "1|half|(5, 7)||1|2|４", 4, 0, ""},
		{everyColumn + "1||||||3", 3, 0, ""},
		{everyColumn + "1|||2|1", 3, 2, `"1 p: P mark" has no mark yet`},

		{everyColumn + "1|1/2|(7, 5)|3", 3, 2, "cell D2 (001 Student 1, 1 p: why mark): the mark 3 is not from 0 to 2"},
		{everyColumn + "1|1/2|(7, 5)|-1", 3, 2, "is not from 0 to 2"},
		{everyColumn + "1|1/2|(7, 5)|1/2", 3, 2, "could be points or a share"},
		{everyColumn + "1|1/2|(7, 5)|0.333", 3, 2, "more than two decimal places"},
		{everyColumn + "1|1/2|(7, 5)|2|||6", 0, 5, "cell G2"},

		// Columns reordered and deleted.
		{"1 p: why mark|1 P: P|id|1 p: x\n2|(7, 5)|1|1/2", 5, 0, ""},
		{"id|1 p: x|1 p: why mark\n1|1/2|2", 3, 2, `there is no column "1 p: P"`},
		{"id|1 p: x|1 p: P\n1|1/2|(7, 5)", 3, 2, `there is no column "1 p: why mark"`},
	} {
		q := newQuiz(numbered(1)...)
		class := marked(q, c.file)
		r, pending := class.Results[0], strings.Join(class.Pending(), "\n")
		if r.Earned.Float() != c.earned || r.Pending.Float() != c.pending || r.Max != 5*grade.Point || !strings.Contains(pending, c.query) || (pending == "") != (c.query == "") {
			t.Errorf("%q: earned %v with %v pending (%s), want %v with %v (%s)", c.file, r.Earned, r.Pending, pending, c.earned, c.pending, c.query)
		}
		if again := marked(q, string(spreadsheet.CSV(class.Table("en")))).Results[0]; again.Score != r.Score {
			t.Errorf("%q: its table of marks reads as %+v, not %+v", c.file, again.Score, r.Score)
		}
	}
}

func TestAColumnNotYetTypedIsPendingAndABlankIsNot(t *testing.T) {
	t.Parallel()
	q, rest := newQuiz(numbered(5)...), "2||7,5|2\n3||7,5|2\n4||7,5|2\n5||7,5|2\n"
	if got := marked(q, everyColumn+"1||7,5|2\n"+rest).Pending(); len(got) != 1 || !strings.Contains(got[0], `"1 p: x" is empty for all 5 students (B2, B3, B4, B5, B6)`) {
		t.Errorf("got %q", got)
	}
	class := marked(q, everyColumn+"1|1/2|7,5|2\n"+rest)
	if got := strings.Join(class.Notices(), "\n"); len(class.Pending()) > 0 || !strings.Contains(got, "score 0 (4 of them: B3, B4, B5, B6)") {
		t.Errorf("got %q and %q", class.Pending(), got)
	}
}

func TestADateInAWorkbookIsListed(t *testing.T) {
	t.Parallel()
	q := newQuiz(numbered(1)...)
	book := must(excelize.OpenReader(bytes.NewReader(must(answersheet.File(&q.Record, answersheet.XLSXName)))))
	const dayAndMonth = 16
	if book.SetCellInt("answers", "D2", 46024) != nil || book.SetCellStyle("answers", "D2", "D2", must(book.NewStyle(&excelize.Style{NumFmt: dayAndMonth}))) != nil {
		t.Fatal("cannot fill in the workbook")
	}
	if got := marked(q, must(book.WriteToBuffer()).String()).Pending(); !strings.Contains(got[0], `cell D2 (001 Student 1, 1 p: x): "2026-01-02" looks like a date`) {
		t.Errorf("got %q", got)
	}
}

func TestTheClassTableAndPages(t *testing.T) {
	t.Parallel()
	students := numbered(4)
	students[0].Name, students[1].Name = "=1+1", `<b>"$x$" @{x}`
	q := newQuiz(students...)
	class := marked(q, everyColumn+"3|<i>|(5, 7)|\n2|1/2|(5, 7)|1,5\n1|1/2|(7, 5)|2\n")
	want := "\ufeffcode,id,name,total,out of,pending,status,1 p mark,1 p: x mark,1 p: P mark,1 p: why mark\r\n" +
		q.Papers[0].Code + `,"=""001""",'=1+1,5,5,0,marked,5,1,2,2` + "\r\n" +
		q.Papers[1].Code + `,"=""002""","<b>""$x$"" @{x}",2.5,5,0,marked,2.5,1,0,1.5` + "\r\n" +
		q.Papers[2].Code + `,"=""003""",Student 3,0,5,3,pending,,pending,0,pending` + "\r\n" +
		q.Papers[3].Code + `,"=""004""",Student 4,,5,,absent,,,,` + "\r\n"
	if got := string(spreadsheet.CSV(class.Table("en"))); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	job := feedback.Job{Class: class, Texts: q, Language: "en"}
	slips, report := string(must(job.Slips(t.Context()))), string(must(job.Report()))
	name := "002 &lt;b&gt;&#34;$x$&#34; @{x}"
	for text, n := range map[string]int{`<article class="slip">`: 3, "You multiplied in the reverse order.": 2, "Everything is right": 1, "3 more still to be marked": 1, "Because.": 1, name: 1, "Student 4": 0} {
		if got := strings.Count(slips, text); got != n {
			t.Errorf("the slips have %q %d times, want %d", text, got, n)
		}
	}
	// Scores of 5, 2.5 and 0; of the 12 points that are decided, 7.5 were earned.
	for _, text := range []string{"<dt>Mean</dt><dd>2.5 / 5</dd>", "<dt>Absent</dt><dd>1</dd>", `>62%</td><td class="n">2 / 3<`, "0: 1; 1: 0; 2: 1; 3: 0; 4: 0; 5: 1", "A: 2", "still pending: 1", "&lt;i&gt;", name} {
		if !strings.Contains(report, text) {
			t.Errorf("the report lacks %q", text)
		}
	}
}
