package grade_test

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/marking/feedback"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/mathkit"
)

func scriptQuiz(t *testing.T, script, words string) *deal.Quiz {
	t.Helper()
	text := "---\nfixed: true\n---\n```starlark\n" + script + "\n```\n\n# en: Title\nAsk.\n" + words
	q := must(deal.New(sheet.Of(must(problem.Parse("p.md", text))), "7", "en", mathkit.DirectX))
	if err := q.AddPapers(t.Context(), []quiz.Student{{ID: "1"}}); err != nil {
		t.Fatal(err)
	}
	return q
}

func TestPartMarksInASheet(t *testing.T) {
	t.Parallel()
	q := scriptQuiz(t, `answer("T", table([[1, 2], [3, 4], [5, 1/3]]), points=2, part_marks="row")`+"\n"+`answer("x", 7)`, "")
	for _, c := range []struct {
		row             string
		earned, pending float64
		says            string // on the slip, or of what is pending
	}{
		{"1,2; 3,4; 5,1/3|7|", 3, 0, "Everything is right"},
		{"1,2; 3,4; 5,9|7|", 2.33, 0, "rows right: 2 of 3, so 1.33 / 2"},
		{"1,2; _; 0,<b>|7|", 1.67, 0, "<mark>&lt;b&gt;</mark>"},
		{"1,2; 3,; _||", 0.67, 0, "<mark>□</mark> <b>→&nbsp;4</b>"},
		{"|7|", 1, 0, "left blank"},
		{"1,2; 0,4; 5,0.33|7|", 1, 2, "rows: 1 right, 1 in doubt, of 3"},
		{"1,2; 0,4; 5,0.33|7|1.33", 2.33, 0, "mark: 1.33 / 2"},
		{"1,2; 0,4; 5,0.33|7|○×△", 2, 0, "mark: 1 / 2"},
		{"△|○|", 2, 0, "mark: 1 / 2"},
		{"○ ○ ×|○|", 2.33, 0, "mark: 1.33 / 2"},
		{"o,o,o|7|", 3, 0, "Everything is right"},
		{"○×|7|", 1, 2, "there are 2 signs, and the answer has 3 rows"},
		{"○○×||", 1.33, 1, "has no mark yet"}, // beside signs alone, an empty cell was overlooked
	} {
		class := marked(q, "id|1 p: T|1 p: x|1 p: T mark\n1|"+c.row)
		r := class.Results[0]
		said := strings.Join(class.Pending(), "\n") + string(must(feedback.Job{Class: class, Texts: q, Language: "en"}.Slip(r)))
		if r.Earned.Float() != c.earned || r.Pending.Float() != c.pending || !strings.Contains(said, c.says) {
			t.Errorf("%s earns %v with %v pending (%q), want %v with %v, and %q", c.row, r.Earned, r.Pending, class.Pending(), c.earned, c.pending, c.says)
		}
		if again := marked(q, string(spreadsheet.CSV(class.Table("en")))).Results[0]; again.Score != r.Score {
			t.Errorf("%s has %v, and its table of marks gives %v", c.row, r.Score, again.Score)
		}
	}
}

func TestPartMarksOfAHandIn(t *testing.T) {
	t.Parallel()
	q := scriptQuiz(t, `answer("T", table([[1, 2], [3, 4], [5, 1/3]]), points=2, part_marks="row")`, "")
	q.Web = &quiz.Web{}
	for _, c := range []struct {
		boxes, typed    string
		earned, pending float64
	}{
		{"1|2|3|4|5|1/3", "", 2, 0},
		{"1|2|3|4||", "", 1.33, 0},
		{"1|2|○|○|5|9", "", 0, 2}, // a student's sign is no mark
		{"1|2|?|9|5|1/3", "", 1.33, 0},
		{"1|2|3|4|5|0.33", "", 0, 2},
		{"1|2|3|4|5|0.33", "○○△", 1.67, 0},
	} {
		work := &handin.Work{HandIn: handin.HandIn{Answers: map[string][]string{"p/T": strings.Split(c.boxes, "|")}}}
		typed := must(answersheet.Read(&q.Record, "a.csv", []byte("id|1 p: T\n1|"+c.typed)))
		class := must(grade.MarkAll(t.Context(), &q.Record, typed, grade.Homework{Any: true, Works: map[int]*handin.Work{1: work}}, grade.Desk{}))
		if r := class.Results[0]; r.Earned.Float() != c.earned || r.Pending.Float() != c.pending || len(class.Reviews()) != int(c.pending)/2 {
			t.Errorf("%s earns %v with %v pending and %d to review, want %v with %v", c.boxes, r.Earned, r.Pending, len(class.Reviews()), c.earned, c.pending)
		}
	}
}

func TestOnlyARightAnswerRoundsToFullMarks(t *testing.T) {
	t.Parallel()
	q := scriptQuiz(t, `answer("T", table([[1] * 20] * 20), part_marks="cell")`, "")
	class := marked(q, "id|1 p: T\n1|"+strings.Repeat("1,", 399)+"2")
	if r := class.Results[0]; r.Earned.String() != "0.99" || !r.Missed() {
		t.Errorf("399 cells of 400 earn %v of 1", r.Earned)
	}
	if report := must(feedback.Job{Class: class, Texts: q, Language: "en"}.Report()); !strings.Contains(string(report), "Highest</dt><dd>0.99 / 1") {
		t.Error("the report rounds the highest score")
	}
}

func TestATablesOwnSignsAreNoMarks(t *testing.T) {
	t.Parallel()
	q := scriptQuiz(t, `answer("T", table([["on"], ["off"], ["off"]]), points=3, options=["on", "off"], part_marks="row")`, "\n## Words\n- on: ○\n- off: ×\n")
	if r := marked(q, "id|1 p: T\n1|○; ×; ×").Results[0]; r.Earned.Float() != 3 {
		t.Errorf("the right words earn %v of 3", r.Earned)
	}
}
