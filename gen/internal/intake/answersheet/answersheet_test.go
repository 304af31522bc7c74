package answersheet_test

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/mathkit"
)

const source = "---\ntopic: test\nlevel: 1\n---\n```starlark\n" + `
answer("x", pick(1, 99))
answer("X", 2)
answer("why", written("why"))
` + "```\n\n# en: Title\nAsk.\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newQuiz(students ...quiz.Student) *deal.Quiz {
	q := must(deal.New(sheet.Of(must(problem.Parse("p.md", source))), "7", "en", mathkit.DirectX))
	if err := q.AddPapers(context.Background(), students); err != nil {
		panic(err)
	}
	return q
}

func class() *deal.Quiz {
	return newQuiz(quiz.Student{ID: "007", Name: "生徒 一"}, quiz.Student{ID: "010", Name: "Twin"}, quiz.Student{ID: "202600000011", Name: "Twin"})
}

// read returns who gave which x, then the notices, or else the error. In the file, #1 stands for paper 1's code.
func read(q *deal.Quiz, file string) string {
	for _, p := range q.Papers {
		file = strings.ReplaceAll(file, fmt.Sprint("#", p.Number), p.Code)
	}
	s, err := answersheet.Read(&q.Record, "a", []byte(file))
	if err != nil {
		return "error " + err.Error()
	}
	var out strings.Builder
	for _, r := range s.Rows {
		fmt.Fprintf(&out, "%d %s=%s; ", r.Paper.Number, r.Student.ID, r.Cell(answersheet.Problems(&q.Record)[0].Answers[0]).Text)
	}
	return out.String() + strings.Join(s.Notices, "; ")
}

func TestRowsFindTheirPapers(t *testing.T) {
	t.Parallel()
	const head, all = "code,id,name,1 p: x\n", "1 007=a; 2 010=b; 3 202600000011=c; "
	const rest = "#2,010,Twin,b\n#3,202600000011,Twin,c\n"
	for _, c := range []struct{ what, file, want string }{
		{"as written", head + "#1,007,生徒 一,a\n" + rest, all},
		{"sorted", head + rest + "#1,007,生徒 一,a\n", all},
		{"after Excel", head + "#1,7,?? ?,a\n#2,10,Twin,b\n#3,2.03E+11,Twin,c\n", all},
		{"typed loosely", head + ",７,生徒　一,a\n" + rest, all},
		{"titled, pasted and summed", "Week 3\n\n" + head + "#1,007,,a\n" + head + rest + "Average,,,5\n", all + "a:8: this row is no student's answers"},
		{"a note at the foot", head + "#1,,,a\n" + rest + "Typed on Friday\n", all + "a:5: this row is no student's answers"},
		{"ids alone", "1 p: x,ID\nc,202600000011\nb,10\na,7\n", all + `a:1: there is no "code" column`},
		{"a name misspelt", head + "#1,007,Somebody,a\n" + rest, all + `a:2: the name "Somebody" is not "生徒 一"`},
		{"a column of notes", "code,1 p: x,notes\n#1,a,late\n#2,b\n#3,c\n", all + `a:1: column C, "notes", is no answer or mark`},
		{"absent", head + "#1,007,,absent\n#3,,,c\n", "1 007=absent; 2 010=; 3 202600000011=c; "},
		{"an empty row again", head + "#1,,,\n#1,,,a\n#1,,,\n" + rest, all},

		{"twice", head + "#1,,,a\n" + rest + ",7,,d\n", "error a:5: 007 生徒 一 already has answers in row 2"},
		{"unknown", head + rest + ",99,Somebody,d\n", `error a:4: "99 Somebody" is not a student`},
		{"on another's paper", head + rest + "#1,99,Somebody,d\n", `error a:4: "99 Somebody" is not a student`},
		{"half sorted", head + "#1,010,Twin,a\n", `belongs to 007 生徒 一, but the id "010" to 010 Twin`},
		{"one name for two", "name,1 p: x\nTwin,a\n", `error a:2: the name "Twin" fits both`},
		{"nobody's", head + rest + ",,,a\n", "error a:4: the row has answers but no code"},
		{"another seed", head + "C2C-CC,007,生徒 一,a\nC2C-CF,010,Twin,b\n", "error a: none of its codes is on a paper of this quiz"},
		{"another sheet", "code,1 q: x\n#1,a\n", "error a: no row has a heading of this quiz"},
		{"a longer sheet", "code,1 p: x,2 q: x\n#1,a,b\n", `error a:1: column C, "2 q: x", is no answer of this quiz`},
		{"a column twice", "code,1 p: x,1  p: x\n#1,a,b\n", "error a:1: columns B and C both stand for"},
		{"no labels", "1 p: x,1 p: X\na,b\n", "error a:1: no column says whose"},
		{"a bare comma", head + rest + "#1,007,,1,5\n", "error a:4: the row has 5 cells and the header has 4"},
		{"a bare pair", "code,1 p: x,1 p: X,1 p mark\n#2,b,,\n#1,(1, 5)\n", `error a:3: the answer that starts "(1" is split`},
	} {
		if got := read(class(), c.file); !strings.Contains(got, c.want) || c.want == all && got != all {
			t.Errorf("%s: got %s, want %s", c.what, got, c.want)
		}
	}
}

func TestAnIDThatLostItsZerosCannotTakeAnothersPaper(t *testing.T) {
	t.Parallel()
	q := newQuiz(quiz.Student{ID: "7", Name: "One"}, quiz.Student{ID: "007", Name: "Two"})
	if got := read(q, "id,1 p: x\n7,a\n"); !strings.Contains(got, "fits both") {
		t.Errorf("got %s", got)
	}
	if got := read(q, "id,name,1 p: x\n7,Two,b\n7,One,a\n"); !strings.HasPrefix(got, "1 7=a; 2 007=b; ") {
		t.Errorf("got %s", got)
	}
}

func TestPapersWithoutARoster(t *testing.T) {
	t.Parallel()
	q := newQuiz(make([]quiz.Student, 3)...)
	q.Papers[0].Version, q.Papers[1].Version = "A", "B"
	const head = "paper,code,id,name,1 p: x\n"
	for file, want := range map[string]string{
		"A,#1,1,,a\nb,,2,,b\n,#1,3,,c\n3,#3,,,\n": "1 1=a; 1 3=c; 2 2=b; ",
		"A,,01,,a\nB,,1,,b\n":                     "error a:3: 1 already has answers in row 2",
		"A,,,,a\nA,,,,b\n":                        "error a:3: paper A already has answers",
		"B,#1,1,,a\n":                             "error a:2: the code",
		",,1,,a\n":                                `error a:2: the row of "1" does not say which paper`,
		"Z,,1,,a\n":                               `error a:2: the quiz has no paper "Z"`,
	} {
		if got := read(q, head+file); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}

func TestAnAddressIsTheSpreadsheetsEvenAfterACellOfSeveralLines(t *testing.T) {
	t.Parallel()
	q := class()
	s := must(answersheet.Read(&q.Record, "a", []byte("id,1 p: X,1 p: x\n7,\"1\n2\n3\",a\n\n10,,b\n")))
	if got := s.Rows[1].Cell(answersheet.Problems(&q.Record)[0].Answers[0]); got != (answersheet.Cell{Text: "b", Address: "C4", Line: 6}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheEmptySheet(t *testing.T) {
	t.Parallel()
	q := class()
	csv := must(answersheet.File(&q.Record, answersheet.CSVName))
	want := "\ufeffcode,id,name,1 p: x,1 p: X,1 p: why mark,1 p: x mark,1 p: X mark,1 p mark\r\n" + q.Papers[0].Code + `,"=""007""",生徒 一,,,,,,` + "\r\n"
	if !strings.HasPrefix(string(csv), want) {
		t.Errorf("got %s", csv)
	}
	if answersheet.Touched(csv) || answersheet.Touched(must(answersheet.File(&q.Record, answersheet.XLSXName))) {
		t.Error("an empty sheet counts as filled in")
	}
	for _, file := range []string{"code,1 p: x\nC,0\n", "paper,code,name,1 p: x\n1,C,Typed In,\n", "code,notes\nC,\n", "PK\x03\x04"} {
		if !answersheet.Touched([]byte(file)) {
			t.Errorf("%q could be overwritten", file)
		}
	}
}

func TestALateStudentGetsARowAndNothingIsLost(t *testing.T) {
	t.Parallel()
	q := class()
	book := must(excelize.OpenReader(bytes.NewReader(must(answersheet.File(&q.Record, answersheet.XLSXName)))))
	must(book.NewSheet("mine"))
	if book.SetCellStr("answers", "D2", "1/2") != nil || book.SetCellFormula("mine", "A1", "1+1") != nil {
		t.Fatal("cannot fill in the workbook")
	}
	files := [][]byte{must(book.WriteToBuffer()).Bytes()}
	for _, e := range []encoding.Encoding{unicode.UTF8, japanese.ShiftJIS, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		files = append(files, must(e.NewEncoder().Bytes([]byte("1 p: x;name;id\n1/2;生徒 一;7\n"))))
	}
	if err := q.AddPapers(t.Context(), []quiz.Student{{ID: "0041", Name: "Late"}}); err != nil {
		t.Fatal(err)
	}
	for i, old := range files {
		extended := must(answersheet.Extend(&q.Record, q.Papers[3:], "a", old))
		s := must(answersheet.Read(&q.Record, "a", extended))
		if x := answersheet.Problems(&q.Record)[0].Answers[0]; s.Rows[0].Cell(x).Text != "1/2" || s.Rows[3].Cell(x).Address == "" {
			t.Errorf("file %d became %s", i, read(q, string(extended)))
		}
		if again := must(answersheet.Extend(&q.Record, q.Papers[3:], "a", extended)); !bytes.Equal(again, extended) {
			t.Errorf("file %d got the row twice", i)
		}
		if i == 0 && must(must(excelize.OpenReader(bytes.NewReader(extended))).GetCellFormula("mine", "A1")) != "1+1" {
			t.Error("the teacher's own sheet was lost")
		}
	}
}

func FuzzRead(f *testing.F) {
	q := class()
	f.Add(must(answersheet.File(&q.Record, answersheet.CSVName)))
	f.Add([]byte("name;id;1 p: x;1 p mark\nTwin;10;(1; 2);1\n;7;\"a\nb\";\nTotal;;3\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		answersheet.Touched(data)
		s, err := answersheet.Read(&q.Record, "a", data)
		if err != nil {
			return
		}
		if len(s.Rows) != len(q.Papers) {
			t.Fatalf("%d rows for %d papers", len(s.Rows), len(q.Papers))
		}
		for i, r := range s.Rows {
			if r.Paper != &q.Papers[i] {
				t.Errorf("row %d has paper %d", i, r.Paper.Number)
			}
		}
	})
}
