package feedback_test

import (
	"context"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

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
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func own(script, text string) *problem.Problem {
	return must(problem.Parse("p.md", "```starlark\n"+script+"\n```\n# en: Title\n"+text+"\n"))
}

// sat returns a marked class, in which each student gave what typed returns for their paper's number and each blank.
func sat(p *problem.Problem, students int, typed func(paper int, b question.Blank) string) feedback.Job {
	q := must(deal.New(sheet.Of(p), "7", "en", mathkit.DirectX))
	if err := q.AddPapers(context.Background(), make([]quiz.Student, students)); err != nil {
		panic(err)
	}
	rows := answersheet.Blank(&q.Record)
	for i, paper := range q.Papers {
		for _, b := range must(q.Wording(paper.Problems[0], "en")).Blanks {
			column := answersheet.Whole(&q.Record, 0).For(b.Name)
			if b.ByHand() {
				column = column.AsMark()
			}
			rows[i+1].Cells[slices.Index(rows[0].Cells, spreadsheet.Cell{Text: column.String()})].Text = typed(paper.Number, b)
		}
	}
	class := must(grade.Mark(context.Background(), &q.Record, must(answersheet.Read(&q.Record, "a.csv", spreadsheet.CSV(rows)))))
	return feedback.Job{Class: class, Texts: q, Language: "en"}
}

var (
	unseen = regexp.MustCompile(`(?s)<head>.*</head>|<annotation.*?</annotation>|<small class="caption">.*?</small>|<svg.*?</svg>`)
	blocks = regexp.MustCompile(`</?(?:div|p|td|th|li|h2|small|b)\b[^>]*>|<span>`)
	tags   = regexp.MustCompile(`<[^>]*>`)
)

// shown returns a page's text, with what is boxed as wrong between ⟦ and ⟧.
func shown(page []byte) string {
	text := strings.NewReplacer("<mark>", "⟦", "</mark>", "⟧", "\u2060", "").Replace(unseen.ReplaceAllString(string(page), ""))
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(blocks.ReplaceAllString(text, " "), ""))), " ")
}

func TestASlipNamesThePartAsThePaperDoes(t *testing.T) {
	t.Parallel()
	const script = "answer(\"inner_one\", 1)\nanswer(\"inner_two\", 2)"
	for text, want := range map[string]string{
		"1. One? ONE\n2. Two? TWO":                             "Title (2) 9 2",
		"1. One? ONE\n1. Two?\n\n   TWO":                       "Title (2) 9 2",
		"1. One?\n\nONE\n\n2. Two?\n\nTWO":                     "Title (2) 9 2",
		"1. Both.\n   1. One? ONE\n   2. Two? TWO":             "Title (1)(2) 9 2",
		"(a) One? ONE\n\n(b) Two?\n\nTWO":                      "Title (b) 9 2",
		"① いくつか。ONE\n② では、これは。TWO":                             "Title ② 9 2",
		"ก. หนึ่ง ONE\n\nข. สอง TWO":                           "Title ข. 9 2",
		"1. One? ONE Think. How many are *left*? TWO":          "Title (1) How many are left? 9 2",
		"One? ONE\n\nRead this. Two?\n\n```\ncode\n```\n\nTWO": "Title Two? 9 2",
		"一つ目は ONE である。残りは何枚か。TWO":                              "Title 残りは何枚か。 9 2",
		"Steps:\n\n1. Turn.\n2. Move.\n\nONE TWO":              "Title blank 2 9 2",
		"1. Think.\n2. One? ONE\n3. More.\n\nTWO":              "Title blank 2 9 2",
		"| a | b |\n|-|-|\n| ONE | TWO |":                      "Title blank 2 9 2",
		"One? ONE " + strings.Repeat("long ", 40) + "end? TWO": "Title …" + strings.Repeat("long ", 16) + "end? 9 2",
		`1. ONE @{blank("inner_two", label="k =")}`:            "Title (1) k= 9 k= 2",
	} {
		p := own(script, strings.NewReplacer("ONE", `@{blank("inner_one")}`, "TWO", `@{blank("inner_two")}`).Replace(text))
		got := shown(must(sat(p, 1, func(_ int, b question.Blank) string {
			return map[string]string{"inner_one": "1", "inner_two": "9"}[b.Name]
		}).Slips(t.Context())))
		if !strings.HasSuffix(got, want) || strings.Contains(got, "inner") {
			t.Errorf("%q: got %q, want it to end in %q", text, got, want)
		}
	}
}

func TestALineWithNoPartIsNotPutUnderAnother(t *testing.T) {
	t.Parallel()
	p := own("answer(\"a\", 1)\nanswer(\"b\", 2)", "1. Think.\n2. More.\n3. One? @{blank(\"a\", label=\"a =\")}\n\n@{blank(\"b\", label=\"b =\")}")
	if got := shown(must(sat(p, 1, func(int, question.Blank) string { return "9" }).Slips(t.Context()))); !strings.HasSuffix(got, "Title b= 9 b= 2 (3) a= 9 a= 1") {
		t.Errorf("got %q", got)
	}
}

func TestASlipBoxesWhatIsWrong(t *testing.T) {
	t.Parallel()
	const table, printed = `table([[1, vec(2, 3)], [4, "yes"]]), options=["yes", "no"]`, `, head=["Who", "Count", "Place"], given=["Orc", "Bat"]`
	for _, c := range []struct{ value, blank, typed, want string }{
		{"vec(7, 5)", "", "7, -5", "(7, ⟦−5⟧) (7, 5)"},
		{"vec(1.5, 2.5), tolerance=0.1", "", "(1.55, 2.7)", "(1.55, ⟦2.7⟧) (1.5, 2.5)"},
		{`vec(7, 5), mistakes={"extra": vec(7, 5, 3)}`, "", "(7, 5, 3)", "(7, 5, 3) extra (7, 5)"},
		{"matrix([[1, 2], [3, 4]])", "", "[1 2; 0 4]", "1 2 ⟦0⟧ 4 1 2 3 4"},
		{"cells([(0, 0), (1, 1)])", "", "(0,0) (1,2)", "(0, 0), ⟦(1, 2)⟧ (0, 0), (1, 1)"},
		{"cells([(0, 0), (1, 1), (2, 1)]), ordered=True", "", "(2,1) (1,1) (0,0)", "⟦(2, 1)⟧, (1, 1), ⟦(0, 0)⟧ (0, 0), (1, 1), (2, 1)"},
		{table, printed, "1, (2, 3); 5, no", "Who Count Place Orc 1 (2, 3) Bat ⟦5⟧ → 4 ⟦no⟧ → yes"},
		{table, "", "1, (3, 2); 4, yes", "Right answer 1 ⟦(3, 2)⟧ → (2, 3) 4 yes"},
		{table, printed, "×", "teacher's mark: 0 / 1 Right answer Who Count Place Orc 1 (2, 3) Bat 4 yes"},
		{"table([list(range(1, 9))])", `, given=["n"]`, "1,2,3,4,5,6,7,0", "n 1 2 3 4 n 5 6 7 ⟦0⟧ → 8"},
		{"3", "", "△", "Title teacher's mark: 0.5 / 1 3"},
	} {
		p := own(`answer("value", `+c.value+`)`, `Ask. @{blank("value"`+c.blank+`)}`)
		got := shown(must(sat(p, 1, func(int, question.Blank) string { return c.typed }).Slips(t.Context())))
		if !strings.HasSuffix(got, c.want) || strings.Contains(got, "are boxed") != strings.Contains(c.want, "⟦") || strings.ContainsAny(got, "×△") {
			t.Errorf("%s typed as %s: got %q, want it to end in %q", c.value, c.typed, got, c.want)
		}
	}
}

func TestTheReportHasNoOneStudentsNumbers(t *testing.T) {
	t.Parallel()
	p := own("n = pick(201, 299)\n"+`answer("x", n - 1, mistakes={"kept": n})`, "Of @{n}?\n\n## Mistakes\n- kept: Only @{n - 1} of them are left after 1 draw.")
	job := sat(p, 4, func(paper int, b question.Blank) string {
		if paper == 2 {
			return answer.Plain(b.Mistakes[0].Value)
		}
		return "○"
	})
	if got := shown(must(job.Report())); !strings.Contains(got, "A Only □ of them are left after 1 draw. 1 1 □ stands for") {
		t.Errorf("the report says %q", got)
	}
	if got := shown(must(job.Slips(t.Context()))); !regexp.MustCompile(`Only 2\d\d of them`).MatchString(got) {
		t.Errorf("the slip has lost the student's own numbers: %q", got)
	}
}

// Every problem of the bank is got wrong in every answer: by each of its mistakes, by other numbers, and illegibly.
// The languages take the problems in turn.
func TestNothingIsCutOffOnAPhoneOrOnPaper(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	wrong := func(paper int, b question.Blank) string {
		switch {
		case b.ByHand():
			return "△"
		case paper == 3:
			return strings.Repeat("illegible", 12)
		case paper == 2 && len(b.Mistakes) > 0:
			return mark.Model(b.Answer, b.Mistakes[0].Value)
		case b.IsChoice():
			return "A"
		}
		return answer.Plain(answer.Map(b.Value, func(n answer.Number) answer.Number { return answer.Number{N: n.N.Sub(exact.Int(3)), Form: n.Form} }))
	}
	pages := map[string][]byte{}
	for i, p := range must(problem.Bank()) {
		job := sat(p, 3, wrong)
		job.Language = courselang.All()[i%len(courselang.All())]
		for name, page := range map[string][]byte{"slips": must(job.Slips(t.Context())), "report": must(job.Report())} {
			path := fmt.Sprintf("/%s-%s", name, job.Language)
			if pages[path] != nil { // one page holds the articles of all
				page = page[strings.Index(string(page), "<article"):]
			}
			pages[path] = append(pages[path], page...)
		}
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write(pages[r.URL.Path]) }))
	defer server.Close()
	for path := range pages {
		if err := chromedp.Do(tab, chromedp.Navigate(server.URL+path)); err != nil {
			t.Fatal(err)
		}
		// B5 paper is 182 mm wide, and on a screen an article has the paper's margins.
		for _, screen := range []chrome.Screen{chrome.Phone, {Width: 688, Height: 970}} {
			for _, fault := range slices.Concat(chrome.Clipped(t, tab, screen), chrome.Scrolling(t, tab, screen)) {
				t.Errorf("%s at %d px: %s", path, screen.Width, fault)
			}
		}
		const pastTheMargin = `[...document.querySelectorAll("article :is(table, .numbers, .list, math)")].filter(e =>
			e.getBoundingClientRect().right > e.closest("article").firstElementChild.getBoundingClientRect().right + 1).map(e => e.textContent)`
		if past := must(chromedp.Run(tab, chromedp.Evaluate[[]string](pastTheMargin))); len(past) > 0 {
			t.Errorf("%s: these run into the paper's margin: %q", path, past)
		}
	}
}
