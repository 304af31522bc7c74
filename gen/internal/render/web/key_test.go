package web

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/web/reading"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// eachProblem runs a test on a quiz of each of the bank's problems, with the languages and conventions taking turns.
func eachProblem(t *testing.T, papers int, test func(*testing.T, page.Job)) {
	for i, p := range testenv.Sample(must(problem.Bank()), 8) {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			language, convention := courselang.All()[i%len(courselang.All())], mathkit.Conventions()[i%len(mathkit.Conventions())]
			q := must(deal.New(sheet.Of(p), "THE-SEED", language, convention))
			if err := q.AddPapers(t.Context(), slices.Repeat([]quiz.Student{{ID: "THE-ID", Name: "THE-NAME", Class: "THE-CLASS"}}, papers)); err != nil {
				t.Fatal(err)
			}
			q.Web = &quiz.Web{Secret: "THE-SECRET"}
			test(t, page.Job{Quiz: &q.Record, Texts: q, Papers: q.Papers, Language: language})
		})
	}
}

// otherKey gives questions that ask the same, and have other answers, mistakes, working and key figures.
type otherKey struct{ quiz.Texts }

func (o otherKey) Question(e quiz.Entry, language string) (*question.Question, error) {
	q, err := o.Texts.Question(e, language)
	if err != nil {
		return nil, err
	}
	q.Solution, q.Mistakes, q.ConventionUse.Key = &question.Passage{Markdown: "Other working."}, nil, !q.ConventionUse.Key
	for i, b := range q.Blanks {
		a := b.Answer
		if model, ok := a.Value.(answer.Written); ok {
			q.Words[model.Model] = "Another model answer."
		}
		a.Value = otherValue(a, a.Value)
		a.Mistakes, a.Tolerance, a.Image = []answer.Mistake{{Name: "other", Value: b.Value}}, exact.Int(3), ""
		q.Blanks[i] = question.NewBlank(q.Problem, a, b.Spellings)
	}
	for i, s := range q.Text.Slots {
		if s.Figure != nil {
			q.Text.Slots[i].Figure = &question.Figure{Paper: s.Figure.Paper, Width: s.Figure.Width}
		}
	}
	return q, nil
}

// otherValue returns the next option, more tiles, other formulas, or numbers of another size, sign and length.
func otherValue(a answer.Answer, v answer.Value) answer.Value {
	if i := slices.IndexFunc(a.Options, func(o answer.Value) bool { return answer.Equal(o, v) }); i >= 0 {
		return a.Options[(i+1)%len(a.Options)]
	}
	switch v := v.(type) {
	case answer.Cells:
		return append(answer.Cells{{98, 99}}, v...)
	case answer.Formula:
		v.Symbols = slices.Clone(v.Symbols)
		v.Symbols[0].Low = new(-77.0)
		return v.Each(func(_ int, e *formula.Expr) *formula.Expr {
			return formula.Div(formula.Apply(formula.Tan, v.Symbols[0].Expr()), formula.Add(e, formula.Pi))
		})
	case answer.Table:
		other := make(answer.Table, len(v))
		for i, row := range v {
			for _, cell := range row {
				other[i] = append(other[i], otherValue(a, cell))
			}
		}
		return other
	}
	return answer.Map(v, func(n answer.Number) answer.Number {
		if n.N.Abs().Cmp(exact.Int(1)) > 0 {
			return answer.Number{N: must(exact.Parse("1/7-sqrt(2)/3"))}
		}
		return answer.Number{N: exact.Int(123456789)}
	})
}

// pagesOf returns a job's pages without their common ending, and the warnings.
func pagesOf(t *testing.T, job page.Job) (pages [][]byte, warnings []string) {
	t.Helper()
	warnings, err := WritePages(t.Context(), job, Reader{}, func(_ quiz.Paper, r io.Reader) error {
		start, _, _ := bytes.Cut(must(io.ReadAll(r)), []byte("<style>@font-face"))
		pages = append(pages, bytes.Clone(start))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages, warnings
}

func TestAPageIsTheSameWhateverItsKey(t *testing.T) {
	t.Parallel()
	eachProblem(t, 6, func(t *testing.T, job page.Job) {
		pages, warnings := pagesOf(t, job)
		if len(warnings) > 0 {
			t.Error(warnings)
		}
		changed := job
		changed.Texts = otherKey{job.Texts}
		others, _ := pagesOf(t, changed)
		if !slices.EqualFunc(pages, others, bytes.Equal) {
			t.Error("a page changes with the key")
		}
		if private := bytes.Index(pages[0], []byte("THE-")); private >= 0 {
			t.Errorf("a page holds %.20s", pages[0][private:])
		}
		key, otherKey := must(job.Problems(job.Papers[0]))[0], must(changed.Problems(job.Papers[0]))[0]
		if key.Question[page.Key] == otherKey.Question[page.Key] {
			t.Error("the other key is the same, so this test shows nothing")
		}
	})
}

func TestAFormHasTheBoxesThatMarkingCounts(t *testing.T) {
	t.Parallel()
	eachProblem(t, 2, func(t *testing.T, job page.Job) {
		for _, paper := range job.Papers {
			q := must(job.Questions(paper))[0]
			form := string(must(Form(q, 1)))
			for _, b := range q.Blanks {
				each := 1
				if b.Input() == question.Choice {
					each = len(b.Options)
				}
				for box := range mark.Boxes(&b) + 1 {
					want := each * min(1, mark.Boxes(&b)-box)
					if got := strings.Count(form, (&blankWriter{blank: &b}).place(box)); got != want {
						t.Errorf("box %d of %s has %d inputs, want %d", box, b.ID, got, want)
					}
				}
			}
		}
	})
}

// entry returns something that a student might type, which is often not a number.
func entry(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	number := func() string {
		return pick("", "", "", "−", "-", "√") + pick("0", "1", "3", "25", "0.25", "1.234", "1,234", "1,5", "12,345", "25 000", "１２", "๗", "½", "(1+√3)", "2万", "1e3", "2²")
	}
	text := number()
	for random.IntN(3) == 0 {
		text += pick("/", "/", "+", "−", "*", "", " ", ",", "%", "^", "分の") + number()
	}
	if random.IntN(6) == 0 {
		text = "(" + text + pick(",", ", ", " ") + number() + pick(")", "), (2, 3)", ")→(4,5)")
	}
	return pick("", "", "", "", "", "", "x=", "y = ", "z:", "line ", "ร้อยละ ") + text + pick("", "", "", "", "", "", "%", "°", " s", " m", "本", " swords", "th", " frames", ".")
}

func TestWhatAPageReadsIsMarkedAsThatValueOrLeftPending(t *testing.T) {
	t.Parallel()
	eachProblem(t, 2, func(t *testing.T, job page.Job) {
		random := rand.New(rand.NewPCG(1, uint64(len(job.Papers[0].Problems[0].ID))))
		for _, paper := range job.Papers {
			for _, b := range must(job.Questions(paper))[0].Blanks {
				if boxes := readers(&b); boxes != nil {
					checkReadings(t, &b, boxes, random)
				}
			}
		}
	})
}

func checkReadings(t *testing.T, b *question.Blank, boxes []reading.Box, random *rand.Rand) {
	t.Helper()
	model, _ := mark.ModelBoxes(b, b.Value)
	for try := range len(boxes) + 150 {
		box, texts := try%len(boxes), slices.Clone(model)
		if b.Fields[box].Value.Kind() == answer.KindWord {
			continue
		}
		isModel := try < len(boxes)
		if !isModel {
			texts[box] = entry(random)
		}
		shown, err := boxes[box].Read(texts[box])
		if err != nil {
			if isModel {
				t.Errorf("%s: the page cannot read the key's %q: %v", b.ID, texts[box], err)
			}
			continue
		}
		marked, err := mark.ReadBox(b, box, texts[box])
		switch verdict := mark.Fields(b, texts).Verdict; {
		case err == nil && answer.Plain(marked) != answer.Plain(shown):
			t.Errorf("%s: the page reads %q as %s, and marking as %s", b.ID, texts[box], answer.Plain(shown), answer.Plain(marked))
		case err != nil && verdict != mark.Unclear:
			t.Errorf("%s: the page reads %q, and marking neither reads it nor leaves it pending: %v", b.ID, texts[box], err)
		}
	}
}
