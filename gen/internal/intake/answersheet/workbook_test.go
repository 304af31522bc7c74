package answersheet_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/spreadsheet"
)

const marksTab = "problem marks"

func open(data []byte) *excelize.File { return must(excelize.OpenReader(bytes.NewReader(data))) }

// edited returns the quiz's empty workbook after a change.
func edited(t *testing.T, q *deal.Quiz, change func(book *excelize.File) error) []byte {
	t.Helper()
	book := open(must(answersheet.File(&q.Record, answersheet.XLSXName)))
	if err := change(book); err != nil {
		t.Fatal(err)
	}
	return must(book.WriteToBuffer()).Bytes()
}

// workbook returns tabs named A, B and so on, from their rows with commas between cells. #1 stands for paper 1's code.
func workbook(q *deal.Quiz, tabs ...string) []byte {
	var sheets []spreadsheet.Sheet
	for i, tab := range tabs {
		for _, p := range q.Papers {
			tab = strings.ReplaceAll(tab, fmt.Sprint("#", p.Number), p.Code)
		}
		sheet := spreadsheet.Sheet{Name: string(rune('A' + i))}
		for line := range strings.SplitSeq(tab, "\n") {
			sheet.Rows = append(sheet.Rows, spreadsheet.TextRow(strings.Split(line, ",")...))
		}
		sheets = append(sheets, sheet)
	}
	return must(spreadsheet.XLSX(sheets...))
}

// readTabs returns each student's x and problem mark, then the notices, or else the error.
func readTabs(q *deal.Quiz, data []byte) string {
	s, err := answersheet.Read(&q.Record, "a", data)
	if err != nil {
		return "error " + err.Error()
	}
	var out strings.Builder
	p := answersheet.Problems(&q.Record)[0]
	for _, r := range s.Rows {
		if !r.Absent {
			fmt.Fprintf(&out, "%s=%s/%s; ", answersheet.Who(r.Paper, r.Student), r.Cell(p.Answers[0]).Text, r.Cell(p.Whole).Text)
		}
	}
	return out.String() + strings.Join(s.Notices, "; ")
}

// fits reports whether got is want, which may end in … for more.
func fits(got, want string) bool {
	start, more := strings.CutSuffix(want, "…")
	return got == want || more && strings.HasPrefix(got, start)
}

func TestTheEmptyWorkbook(t *testing.T) {
	t.Parallel()
	q := class()
	for _, q.Language = range courselang.All() {
		book := open(must(answersheet.File(&q.Record, answersheet.XLSXName)))
		for tab, want := range map[string]string{"answers": "code,id,name,1 p: x,1 p: X,1 p: why mark,1 p: x mark,1 p: X mark", marksTab: "code,id,name,1 p mark"} {
			rows := must(book.GetRows(tab))
			if got := strings.Join(rows[0], ","); got != want || len(rows) != 4 || rows[1][1] != "007" {
				t.Errorf("%s has %q", tab, rows)
			}
			if panes := must(book.GetPanes(tab)); !panes.Freeze || panes.XSplit != 3 || panes.YSplit != 1 || panes.TopLeftCell != "D2" {
				t.Errorf("%s does not keep its names and headings in view: %+v", tab, panes)
			}
			// Excel's limit is 255 characters, and it calls a file with more damaged.
			if hint := *must(book.GetDataValidations(tab))[0].Prompt; !strings.Contains(hint, "△") || len(utf16.Encode([]rune(hint))) >= 255 {
				t.Errorf("%s has the hint %q", tab, hint)
			}
		}
	}
}

func TestWhateverIsTypedOnAnyTabIsKept(t *testing.T) {
	t.Parallel()
	q := class()
	for want, change := range map[string]func(*excelize.File) error{
		"010 Twin=/3; ": func(b *excelize.File) error { return b.SetCellInt(marksTab, "D3", 3) },
		`a:1: on the sheet "problem marks": column F, "", is no answer or mark…`: func(b *excelize.File) error { return b.SetCellStr(marksTab, "F3", "late") },
		`a: the sheet "problem marks" is hidden, so…`: func(b *excelize.File) error {
			return errors.Join(b.SetCellInt(marksTab, "D3", 3), b.SetSheetVisible(marksTab, false))
		},
		`a: the sheet "problem marks" has no heading of this quiz…`: func(b *excelize.File) error {
			return errors.Join(b.SetCellInt(marksTab, "D3", 3), b.RemoveRow(marksTab, 1))
		},
		`a: the sheet "mine" has no heading of this quiz…`: func(b *excelize.File) error {
			must(b.NewSheet("mine"))
			return b.SetCellStr("mine", "A1", "note: ask")
		},
	} {
		data := edited(t, q, change)
		if got := readTabs(q, data); !fits(got, want) || !answersheet.Touched(data) {
			t.Errorf("got %q, want %q; it counts as filled in: %v", got, want, answersheet.Touched(data))
		}
	}
}

func TestTabsAreMatchedByStudent(t *testing.T) {
	t.Parallel()
	const answers, both = "code,id,1 p: x\n#1,007,a\n#2,010,b", "007 生徒 一=a/1; 010 Twin=b/2; "
	q := class()
	for _, c := range []struct {
		tabs []string
		want string
	}{
		{[]string{answers, "code,1 p mark\n#2,2\n#1,1"}, both},
		{[]string{"code,1 p mark\n#2,2\n#1,1", answers}, both},
		{[]string{answers, "Week 3\n1 p mark,id,code\n3,,#3\n1,7,"}, "007 生徒 一=a/1; 010 Twin=b/; 202600000011 Twin=/3; "},
		{[]string{"code,1 p: x,1 p mark\n#1,a,1\n#2,b,", "code,1 p mark\n#1,1\n#2,2"}, both},
		{[]string{"code,1 p: x\n#1,absent", "code,1 p mark\n#1,1"}, `007 生徒 一=absent/1; a:2: cell B2 says "absent", but…`},

		{[]string{"code,1 p: x,1 p mark\n#1,a,1", "code,1 p mark\n#1,2"}, `error a:2: on the sheet "B": "1 p mark" is "1" in C2, but "2" in 'B'!B2…`},
		{[]string{answers, "code,id,1 p mark\n#1,010,1"}, `error a:2: on the sheet "B": the code…`},
		{[]string{answers, "code,1 p mark\n#1,1\n#1,2"}, `error a:3: on the sheet "B": 007 生徒 一 already has answers in row 2…`},
		{[]string{answers, "1 p mark\n1"}, `error a:1: on the sheet "B": no column says whose…`},
		{[]string{answers, answers}, `error a: the sheets "A" and "B" both have this quiz's headings…`},
	} {
		if got := readTabs(q, workbook(q, c.tabs...)); !fits(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.tabs, got, c.want)
		}
	}
}

func TestTabsAreMatchedWithoutARoster(t *testing.T) {
	t.Parallel()
	q := newQuiz(make([]quiz.Student, 3)...)
	q.Papers[0].Version, q.Papers[1].Version = "A", "B"
	for _, c := range []struct{ answers, marks, want string }{
		{"#3,1,One,a", "#1,,,\n#3,,,5", "1 One=a/5; "},
		{"#3,,,a", "#3,1,One,", "1 One=a/; "},
		{"#3,,,a", "#3,,,5", "paper 3=a/5; "},
		{"#3,1,One,", "#3,,,5", "1 One=/5; "},
		{"#1,1,One,a\n#1,2,Two,b", "#1,02,,6\n#1,,one,5", "1 One=a/5; 2 Two=b/6; "},
		{"#1,1,Twin,a\n#1,2,Twin,b", "#1,2,Twin,6", "1 Twin=a/; 2 Twin=b/6; "},
		{"#1,1,One,a", "#2,1,One,", "1 One=a/; "},
		{"#1,,One,a", "#1,,Oen,5", `One=a/; Oen=/5; a:2: on the sheet "B": Oen is not on the sheet "A"…`},

		{"#3,,One,a", "#3,,Oen,5", `error a:2: on the sheet "B": the paper #3 is that of "Oen" here, but of "One" in row 2…`},
		{"#1,1,One,a", "#1,1,Two,5", `error a:2: on the sheet "B": the paper #1 is that of "1 Two" here…`},
		{"#1,1,One,a", "#2,1,One,5", `error a:2: on the sheet "B": 1 One has the paper #2 here, but #1 in row 2…`},
		{"#1,1,One,a\n#1,2,Two,b", "#1,,,5", `error a:2: on the sheet "B": several students sat paper A…`},
		{"#1,1,Twin,a\n#1,2,Twin,b", "#1,,Twin,5", `error a:2: on the sheet "B": Twin could be the student of row 2…`},
		{"#1,1,One,a", "#1,1,,5\n#1,,One,6", `error a:3: on the sheet "B": this row and row 2 are both for…`},
	} {
		got := readTabs(q, workbook(q, "code,id,name,1 p: x\n"+c.answers, "code,id,name,1 p mark\n"+c.marks))
		for _, p := range q.Papers {
			got = strings.ReplaceAll(got, p.Code, fmt.Sprint("#", p.Number))
		}
		if !fits(got, c.want) {
			t.Errorf("%q and %q: got %s, want %s", c.answers, c.marks, got, c.want)
		}
	}
}

func TestALateStudentGetsARowOnEachTab(t *testing.T) {
	t.Parallel()
	q := class()
	twoTabs := edited(t, q, func(b *excelize.File) error {
		return errors.Join(b.SetCellStr("answers", "D2", "a"), b.RemoveRow(marksTab, 3), b.SetCellInt(marksTab, "D2", 1))
	})
	rows := answersheet.Blank(&q.Record)
	rows[1].Cells[3].Text, rows[1].Cells[8].Text = "a", "1"
	oneTab := must(spreadsheet.XLSX(spreadsheet.Sheet{Name: "answers", Rows: rows}))
	if err := q.AddPapers(t.Context(), []quiz.Student{{ID: "0041", Name: "Late"}, {ID: "0042", Name: "_x0041_"}}); err != nil {
		t.Fatal(err)
	}
	for want, old := range map[string][]byte{"D5 'problem marks'!D4 D6 'problem marks'!D5": twoTabs, "D5 I5 D6 I6": oneTab} {
		extended := must(answersheet.Extend(&q.Record, q.Papers[3:], "a", old))
		var addresses []string
		p := answersheet.Problems(&q.Record)[0]
		for _, r := range must(answersheet.Read(&q.Record, "a", extended)).Rows[3:] {
			addresses = append(addresses, r.Cell(p.Answers[0]).Address, r.Cell(p.Whole).Address)
		}
		if got := readTabs(q, extended); strings.Join(addresses, " ") != want || got != "007 生徒 一=a/1; " {
			t.Errorf("the new rows are at %q, want %q; the workbook reads as %s", addresses, want, got)
		}
		if !slices.Equal(must(answersheet.Extend(&q.Record, q.Papers[3:], "a", extended)), extended) {
			t.Error("the rows were added twice")
		}
	}
}
