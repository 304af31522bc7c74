package grade_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/feedback"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit"
)

func quizOf(t *testing.T, p *problem.Problem, students int) *deal.Quiz {
	t.Helper()
	q := must(deal.New(sheet.Of(p), "7", "en", mathkit.DirectX))
	if err := q.AddPapers(t.Context(), numbered(students)); err != nil {
		t.Fatal(err)
	}
	return q
}

// outcome returns the first student's points, with "+" and those that are pending.
func outcome(c *grade.Class) string {
	return strings.TrimSuffix(fmt.Sprint(c.Results[0].Earned, "+", c.Results[0].Pending), "+0")
}

func TestSignsAreMarksInEveryKindOfCell(t *testing.T) {
	t.Parallel()
	q := newQuiz(numbered(1)...)
	for share, signs := range map[float64][]string{
		1:   {"○", "o", "O", "Ｏ", "ｏ", "〇", "◯", "◎", "￮", "⭕", "⭕\ufe0f", "✓", "✔\ufe0f", "✅", " ○\u3000", "\u200b○", "Ο", "о"},
		0.5: {"△", "▲", "Δ", "∆", "🔺", "△\ufe0e"},
		0:   {"×", "x", "X", "ｘ", "Ｘ", "✕", "✖\ufe0f", "✗", "❌", "☓", "\u00a0×"},
	} {
		for _, s := range signs {
			for _, row := range []string{"1|S|S|S", "1|||S|S|S", "1||||||S"} {
				class := marked(q, everyColumn+strings.ReplaceAll(row, "S", s))
				if got, want := outcome(class), fmt.Sprint(5*share); got != want || len(class.Notices()) != 1 { // which is that there is no code
					t.Errorf("%q in %s earns %s, want %s; %q", s, row, got, want, class.Notices())
				}
				if again := marked(q, string(spreadsheet.CSV(class.Table("en")))); outcome(again) != outcome(class) {
					t.Errorf("%q in %s: its table of marks reads as %s", s, row, outcome(again))
				}
			}
		}
	}
}

func TestSignsBesideAnswersAndMarks(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, want, message string }{
		{everyColumn + "1|○|(5, 7)|○", "3", ""},
		{everyColumn + "1|0|○|○", "4", ""},
		{everyColumn + "1|０|○|0", "2", ""},
		{everyColumn + "1|๐|○|○", "4", ""},
		{everyColumn + "1|○○|○|○", "4+1", "cell B2"},
		{everyColumn + "1|○|●|○", "3+2", "cell C2"},
		{everyColumn + "1|1/2|O|2", "5", "if the student wrote zero or the origin, type that in digits (1 of them: C2)"},
		{everyColumn + "1|〇|(7, 5)|〇", "5", "type that in digits (1 of them: B2)"},
		{everyColumn + "1|○|(7, 5)|o", "5", ""},
		{everyColumn + "1|o|(5, 7)|o", "3", ""},
		{"id|1 p: x|1 p: P|1 p: why\n1|○|○|△", "4", ""},

		// An empty cell is a mark overlooked beside signs alone, and an answer left blank beside typed ones.
		{everyColumn + "1||○|○", "4+1", `"1 p: x" has no mark yet for 001 Student 1; type it in B2`},
		{everyColumn + "1||(7, 5)|○", "4", "left blank, and score 0 (1 of them: B2)"},

		{everyColumn + "1|○|○|○||0.5", "3.5", ""},
		{everyColumn + "1|×|(5, 7)|○|○|○", "5", "overrule what is typed for their answers, which would score otherwise; delete any that you did not mean (2 of them: E2, F2)"},
		{everyColumn + "1|○|(5, 7)|○|○|○|○", "5", "did not mean (1 of them: F2)"},
		{everyColumn + "1|○|(5, 7)|○|||○", "5", "did not mean (1 of them: G2)"},
		{everyColumn + "1|欠席|○|○", "4+1", `cell B2 says "欠席", but 001 Student 1 has answers or marks too`},
	} {
		class := marked(newQuiz(numbered(1)...), c.file)
		messages := strings.Join(append(class.Pending(), class.Notices()[1:]...), "\n")
		if got := outcome(class); got != c.want || !strings.Contains(messages, c.message) || (messages == "") != (c.message == "") {
			t.Errorf("%q: earned %s (%s), want %s (%s)", c.file, got, messages, c.want, c.message)
		}
	}
}

func TestATickOnAJapaneseQuizGetsANotice(t *testing.T) {
	t.Parallel()
	q := newQuiz(numbered(2)...)
	q.Language = "ja"
	class := marked(q, everyColumn+"1|✓|○|✔\ufe0f\n2||||||✓")
	if got := strings.Join(class.Notices(), "\n"); outcome(class) != "5" || !strings.Contains(got, "type × instead (3 of them: B2, D2, G3)") {
		t.Errorf("earned %s; %s", outcome(class), got)
	}
}

func TestASignThatCouldBeAnOption(t *testing.T) {
	t.Parallel()
	const (
		axes, points  = `options=["x", "y"]`, `options=["O", "P"]`
		words         = `options=["a1", "a2"]`
		maruBatsu     = "- a1: ○\n- a2: ×"
		right, wrong  = "2", "0"
		half, pending = "1", "0+2"
	)
	for _, c := range []struct {
		answer, words string
		typed         map[string]string
	}{
		{`"x", ` + axes, "", map[string]string{"x": pending, "Ｘ": pending, "A": right, "×": wrong, "o": right, "y": wrong}},
		{`"y", ` + axes, "", map[string]string{"x": wrong, "×": wrong, "○": right, "△": half}},
		{`"P", ` + points, "", map[string]string{"O": pending, "o": pending, "○": right, "x": wrong}},
		{`"O", ` + points, "", map[string]string{"O": right, "○": right, "×": wrong}},
		{`"a1", ` + words, maruBatsu, map[string]string{"○": right, "〇": right, "×": wrong, "x": wrong, "△": half}},
		{`"a2", ` + words, maruBatsu, map[string]string{"○": pending, "〇": pending, "o": pending, "×": pending, "x": pending, "B": right}},
		{`"a2", ` + words, "- a1: $\\bigcirc$\n- a2: $\\times$", map[string]string{"○": pending, "×": pending}},
		{`"a1", ` + words, "- a1: △\n- a2: □", map[string]string{"△": pending, "▲": pending, "○": right}},
		{`"a1", ` + words, "- a1: the $x$ axis\n- a2: the $y$ axis", map[string]string{"x": pending, "×": wrong}},
		{`"a1", ` + words, "- a1: x軸\n- a2: y軸", map[string]string{"x": pending}},
		{`"a1", ` + words, "- a1: $+x$\n- a2: $-x$", map[string]string{"x": wrong}},
		{`"a1", ` + words, "- a1: box\n- a2: orb", map[string]string{"x": wrong, "o": right}},
		{`table([["a2", "a1"]]), ` + words, maruBatsu, map[string]string{"×, ○": right, "○, ○": wrong, "○": right, "×": wrong}},
		{`table([["a2"]]), ` + words, maruBatsu, map[string]string{"○": pending, "×": pending, "a2": right}},
		{`0`, "", map[string]string{"0": right, "o": right, "x": wrong}},
	} {
		text := "---\nfixed: true\n---\n```starlark\nanswer(\"a\", " + c.answer + ", points=2)\n```\n# en: Title\nAsk.\n\n## Words\n" + c.words + "\n"
		q := quizOf(t, must(problem.Parse("p.md", text)), 1)
		for typed, want := range c.typed {
			class := marked(q, "id|1 p: a|1 p: a mark\n1|"+typed+"|")
			if got := outcome(class); got != want || want == pending && !strings.Contains(class.Pending()[0], "or your mark for") {
				t.Errorf("%s with %q: %q earns %s, want %s; %q", c.answer, c.words, typed, got, want, class.Pending())
			}
			if got := outcome(marked(q, "id|1 p: a|1 p: a mark\n1|"+typed+"|△")); got != half {
				t.Errorf("%s with %q: a mark beside %q gives %s", c.answer, c.words, typed, got)
			}
		}
	}
}

func TestASignWhereTheKeyIsInDoubt(t *testing.T) {
	t.Parallel()
	q := quizOf(t, must(problem.Parse("p.md", "---\nfixed: true\n---\n```starlark\nanswer(\"a\", \"y\", options=[\"x\", \"y\"])\n```\n# en: Title\nAsk.\n")), 1)
	q.Papers[0].Problems[0].Answers[0].Doubt = "the script differs"
	if class := marked(q, "id|1 p: a\n1|○"); outcome(class) != "1" || !strings.Contains(strings.Join(class.Notices(), "\n"), "their key is in doubt; check that you did not mark by it (1 of them: B2)") {
		t.Errorf("○ earns %s; %q", outcome(class), class.Notices())
	}
	if class := marked(q, "id|1 p: a\n1|x"); outcome(class) != "0+1" {
		t.Errorf("x, which may be the right option, earns %s", outcome(class))
	}
}

func TestASlipNeverTakesASignForTheStudentsAnswer(t *testing.T) {
	t.Parallel()
	q := newQuiz(numbered(2)...)
	class := marked(q, everyColumn+"1|×|△|○\n2|○|(5, 7)|○|||3")
	slips := string(must(feedback.Job{Class: class, Texts: q, Language: "en"}.Slips(t.Context())))
	slips = slips[strings.Index(slips, "<body"):]
	for text, n := range map[string]int{"×": 0, "△": 0, "○": 0, "left blank": 0, "Because.": 0, "mark: 0 / 1": 1, "mark: 1 / 2": 1, "mark: 3 / 5": 1, `class="answer"`: 3} {
		if got := strings.Count(slips, text); got != n {
			t.Errorf("the slips have %q %d times, want %d", text, got, n)
		}
	}
}

func TestTheBankCanBeMarkedWithSignsAlone(t *testing.T) {
	t.Parallel()
	signs, percent := []string{"○", "o", "△", "×", "x"}, []float64{100, 100, 50, 0, 0}
	for _, p := range testenv.Sample(must(problem.Bank()), 8) {
		q := must(deal.New(sheet.Of(p), "7", "en", mathkit.DirectX))
		if err := q.AddPapers(t.Context(), make([]quiz.Student, len(signs))); err != nil {
			t.Fatal(err)
		}
		rows := answersheet.Blank(&q.Record)
		first := len(answersheet.Labels(&q.Record))
		for i, s := range signs {
			for j := range answersheet.Problems(&q.Record)[0].Answers {
				rows[i+1].Cells[first+j].Text = s
			}
		}
		class := marked(q, string(spreadsheet.CSV(rows)))
		for i, r := range class.Results {
			if r.Percent() != percent[i] || r.Pending > 0 {
				t.Errorf("%s: %s earns %v of %v; %q", p.ID, signs[i], r.Earned, r.Max, class.Pending())
			}
		}
	}
}
