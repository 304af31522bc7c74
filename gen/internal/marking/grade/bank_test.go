package grade_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/feedback"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit"
)

// TestTheBankMarksItself types each key's answers, and then each of its
// mistakes, into a saved sheet, as copies of the paper sat by further students.
func TestTheBankMarksItself(t *testing.T) {
	t.Parallel()
	variants := testenv.Size(12, 3)
	bank, err := problem.Bank()
	if err != nil || len(bank) == 0 {
		t.Fatal(len(bank), err)
	}
	for _, p := range testenv.Sample(bank, 8) {
		for _, c := range []mathkit.Convention{mathkit.DirectX, mathkit.OpenGL} {
			t.Run(fmt.Sprint(p.ID, "/", c), func(t *testing.T) {
				t.Parallel()
				q := must(deal.New(sheet.Of(p), "bank", "en", c))
				if err := q.AddPapers(t.Context(), make([]quiz.Student, variants)); err != nil {
					t.Fatal(err)
				}
				rows, wanted := sitEveryWay(q)
				file := spreadsheet.CSV(rows)
				if c == mathkit.OpenGL {
					file = must(spreadsheet.XLSX(spreadsheet.Sheet{Name: "answers", Rows: rows}))
				}
				class := must(grade.Mark(t.Context(), &q.Record, must(answersheet.Read(&q.Record, "answers", file))))
				if len(class.Results) != len(wanted) || len(class.Pending()) > 0 {
					t.Fatalf("%d results for %d rows; pending: %q", len(class.Results), len(wanted), class.Pending())
				}
				for i, r := range class.Results {
					for j, a := range r.Problems[0].Answers {
						if want := wanted[i][j]; a.Mistake != want || (a.Verdict == mark.Wrong) != (want != "") || a.Earned != a.Max && want == "" || math.Abs(a.Earned.Float()-mistakeEarns(a.Key, want)) > 0.0051 && want != "" {
							t.Errorf("paper %d, %s typed as %q: %v of %v with mistake %q, want mistake %q", r.Paper.Number, a.Column, a.Text, a.Earned, a.Max, a.Mistake, want)
						}
					}
				}
				class.Results = slices.DeleteFunc(class.Results, func(r grade.Result) bool { return r.Paper.Number > 1 })
				for _, language := range courselang.All() {
					job := feedback.Job{Class: class, Texts: q, Language: language}
					must(job.Slips(t.Context()))
					must(job.Report())
				}
			})
		}
	}
}

// mistakeEarns returns the points for a named mistake: none, or the share of the rows or cells that it leaves right.
func mistakeEarns(key *question.Blank, name string) float64 {
	i := slices.IndexFunc(key.Mistakes, func(m answer.Mistake) bool { return m.Name == name })
	if i < 0 || key.PartMarks == answer.AllOrNothing {
		return 0
	}
	parts := func(v answer.Value) (parts []answer.Value) {
		if key.PartMarks == answer.ByCell {
			return answer.Parts(v)
		}
		for _, row := range v.(answer.Table) {
			parts = append(parts, answer.Table{row})
		}
		return parts
	}
	right, rights := 0, parts(key.Value)
	for j, part := range parts(key.Mistakes[i].Value) {
		if answer.Within(part, rights[j], key.Tolerance) {
			right++
		}
	}
	return float64(key.Points*right) / float64(len(rights))
}

// sitEveryWay returns a filled-in sheet, and for each row the mistake made in each answer.
func sitEveryWay(q *deal.Quiz) (rows []spreadsheet.Row, wanted [][]string) {
	blank := answersheet.Blank(&q.Record)
	rows = blank[:1:1]
	for i, paper := range q.Papers {
		asked := must(q.Wording(paper.Problems[0], "en"))
		// The first two students are right: one types plainly, and one copies the key's symbols.
		for student := 0; student < 2 || slices.ContainsFunc(asked.Blanks, func(a question.Blank) bool { return len(a.Mistakes) > student-2 }); student++ {
			row := spreadsheet.Row{Cells: slices.Clone(blank[i+1].Cells)}
			set := func(heading, text string) {
				row.Cells[slices.Index(blank[0].Cells, spreadsheet.Cell{Text: heading})].Text = text
			}
			set("id", fmt.Sprint("s", len(rows)))
			made := make([]string, len(asked.Blanks))
			for j, a := range asked.Blanks {
				heading := "1 " + asked.Problem + ": " + a.Name
				switch k := student - 2; {
				case a.ByHand():
					set(heading+" mark", fmt.Sprint(a.Points))
				case k >= 0 && k < len(a.Mistakes):
					made[j] = a.Mistakes[k].Name
					set(heading, mark.Model(a.Answer, a.Mistakes[k].Value))
				case student == 1 && len(a.Options) == 0:
					set(heading, answer.Pretty(a.Value)+a.Unit)
				default:
					set(heading, mark.Model(a.Answer, a.Value))
				}
			}
			rows, wanted = append(rows, row), append(wanted, made)
		}
	}
	return rows, wanted
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
