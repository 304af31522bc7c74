package drill_test

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/drill"
	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/site"
	"example.com/dotcross/internal/site/wasm"
	"example.com/dotcross/internal/site/wasm/wasmtest"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/internal/testenv/tab"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

//go:embed testdata/sit.js
var sitModule string

// An attempt has the texts of each blank's boxes, in reading order, by the blank's id.
type attempt map[string][]string

// A verdict is what the page or grade says of one blank.
type verdict struct {
	Verdict, Mistakes string
	Explanations      []string // on the page
	Text              string   // all that the page says
}

// TestThePageAndGradeAgreeOnTheWholeBank gives the key and then each named mistake to both: to the page box
// by box, and to grade as a teacher types it. Each language has another variant, and the conventions alternate.
func TestThePageAndGradeAgreeOnTheWholeBank(t *testing.T) {
	t.Parallel()
	browser, marker := tab.Chromium(t), wasmtest.Build(t, wasm.Marker)
	browser.Resize(390, 844)
	for i, language := range courselang.All() {
		convention := mathkit.Conventions()[i%len(mathkit.Conventions())]
		files := fstest.MapFS{}
		must(site.Site{Languages: []string{language}, Practice: gen.Drill{Bank: true, Convention: convention, Variants: i + 1}, Marker: marker}.Write(t.Context(), collect(files)))
		dir := saveWholeBank(t, gen.Options{Seed: drill.Seed, Papers: i + 1, Language: language, Convention: convention})
		q := must(deal.Load(t.Context(), dir))
		attempts := sitEveryWay(t, q, dir)
		if pending := must(gen.Grade(t.Context(), dir, "")).Pending(); len(pending) > 0 {
			t.Fatalf("grade leaves these pending: %q", pending)
		}
		graded := must(folder.Grade(t.Context(), dir, "")).Results // which gen.Grade sums up

		browser.Open(tab.Serve(t, files).URL + language + "/practice.html")
		tab.Eval[bool](browser, "(() => {"+strings.ReplaceAll(sitModule, "\nexport ", "\n")+"\nreturn !!(window.sit = sit)})()")
		named := 0
		for j, e := range q.Papers[i].Problems {
			shown := tab.Eval[[]map[string]verdict](browser, fmt.Sprintf("sit(%q, %d, %s)", e.ID, i+1, must(json.Marshal(attempts[j]))))
			for k, verdicts := range shown {
				for _, a := range graded[k].Problems[j].Answers {
					if a.Key.ByHand() {
						continue
					}
					got, names := verdicts[a.Key.ID], a.Mistakes()
					want := map[mark.Verdict]string{mark.Right: "right", mark.Wrong: "wrong"}[a.Verdict]
					if got.Verdict != want || got.Mistakes != strings.Join(names, " ") || (k == 0 && want != "right") || (want == "wrong" && len(names) == 0) {
						t.Errorf("%s in %s as %q: the page says %v, and grade %q %v", a.Key.ID, language, a.Text, got, want, names)
					}
					if len(got.Explanations) != len(names) || slices.ContainsFunc(got.Explanations, func(text string) bool {
						return text == "" || text == "undefined" || slices.Contains(names, text)
					}) {
						t.Errorf("%s in %s: %v are explained as %q", a.Key.ID, language, names, got.Explanations)
					}
					if want == "wrong" && a.Key.PartMarks != "" {
						tally := words.Get(language, "drill.right-"+string(a.Key.PartMarks), strconv.Itoa(a.Count(mark.Right)), strconv.Itoa(len(a.Parts)))
						if !strings.Contains(got.Text, tally) {
							t.Errorf("%s in %s: the page says %q, and grade %q", a.Key.ID, language, got.Text, tally)
						}
					}
					named += min(len(names), 1)
				}
			}
			if faults := chrome.Clipped(t, browser.Chromedp(), chrome.Phone); len(faults) > 0 {
				t.Errorf("%s in %s:\n%s", e.ID, language, strings.Join(faults, "\n"))
			}
		}
		t.Logf("%s: %d problems, %d named mistakes", language, len(attempts), named)
		if len(attempts) < 100 || named < 330 {
			t.Errorf("only %d problems and %d named mistakes were tried in %s", len(attempts), named, language)
		}
	}
}

func saveWholeBank(t *testing.T, o gen.Options) (dir string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "bank.yaml")
	if err := os.WriteFile(file, []byte("title: Bank\nproblems: ["+strings.Join(problem.BankIDs(), ", ")+"]\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	dir = t.TempDir()
	must(must(gen.NewQuiz(t.Context(), must(gen.LoadSheet(file)), o)).Save(t.Context(), dir, gen.SaveOptions{Formats: []gen.Format{gen.Markdown}}))
	return dir
}

// sitEveryWay fills in the quiz's answer sheet with copies of its last paper: one that is right, and then one for
// the first mistake of each blank, one for the second, and so on. It returns the same attempts, by problem.
func sitEveryWay(t *testing.T, q *deal.Quiz, dir string) (attempts [][]attempt) {
	t.Helper()
	empty, paper := answersheet.Blank(&q.Record), q.Papers[len(q.Papers)-1]
	rows := empty[:1:1]
	set := func(student int, heading, text string) {
		for len(rows) < student+2 {
			row := spreadsheet.Row{Cells: slices.Clone(empty[len(q.Papers)].Cells)}
			row.Cells[slices.Index(empty[0].Cells, spreadsheet.Cell{Text: "id"})].Text = fmt.Sprintf("s%02d", len(rows))
			rows = append(rows, row)
		}
		rows[student+1].Cells[slices.Index(empty[0].Cells, spreadsheet.Cell{Text: heading})].Text = text
	}
	for j, e := range paper.Problems {
		blanks := must(q.Wording(e, q.Language)).Blanks
		var own []attempt
		for student, more := 0, true; more; student++ {
			own, more = append(own, attempt{}), false
			for _, b := range blanks {
				heading := fmt.Sprintf("%d %s: %s", j+1, e.ID, b.Name)
				if b.ByHand() {
					set(student, heading+" mark", "0")
					own[student][b.ID] = []string{"In my own words."}
					continue
				}
				values := enterable(&b)
				value := b.Value
				if student < len(values) {
					value = values[student]
				}
				set(student, heading, mark.Model(b.Answer, value))
				own[student][b.ID], more = boxes(&b, value), more || student+1 < len(values)
			}
		}
		attempts = append(attempts, own)
	}
	// Grade is given every row in full, though the page is given only the attempts that differ.
	for _, row := range rows[2:] {
		for i := range row.Cells {
			if row.Cells[i].Text == "" {
				row.Cells[i] = rows[1].Cells[i]
			}
		}
	}
	if err := os.WriteFile(filepath.Join(dir, answersheet.CSVName), spreadsheet.CSV(rows), 0o644); err != nil {
		t.Fatal(err)
	}
	return attempts
}

// enterable returns a blank's right value, and those of its mistakes that fit its boxes.
func enterable(b *question.Blank) []answer.Value {
	values := []answer.Value{b.Value}
	for _, m := range b.Mistakes {
		if len(boxes(b, m.Value)) == len(boxes(b, b.Value)) {
			values = append(values, m.Value)
		}
	}
	return values
}

// boxes takes a value apart in reading order, without the fields that the page and marking go by.
func boxes(b *question.Blank, v answer.Value) (texts []string) {
	parts := answer.Parts(v)
	if b.IsChoice() || len(parts) == 0 {
		return []string{mark.Model(b.Answer, v)}
	}
	for _, part := range parts {
		texts = append(texts, boxes(b, part)...)
	}
	return texts
}
