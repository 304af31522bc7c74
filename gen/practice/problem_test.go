package practice

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/mathkit"
)

// Any problem of the bank can be an exercise, so this covers those of the lessons.
func TestModelAnswersPassAndSlipsAreExplained(t *testing.T) {
	for i, id := range problem.BankIDs() {
		t.Setenv(courselang.Env, courselang.All()[i%3])
		e := Problem(id, 1).In(mathkit.Conventions()[i%len(mathkit.Conventions())])
		q, ok := e.question()
		if !ok {
			t.Fatalf("%s: %v", id, e.err)
		}
		for _, side := range []page.Side{page.Paper, page.Key} {
			text, _, err := page.ProblemMarkdown(q, side)
			if err == nil {
				_, err = markdown.HTML(text, markdown.Options{RawHTML: true})
			}
			if err != nil {
				t.Errorf("%s does not show: %v", id, err)
			}
		}
		for _, a := range q.Blanks {
			expect := func(typed, want string) {
				if got := verdict(q, &a, typed); got != want {
					t.Errorf("%s, %s: %q gave %q, want %q", id, a.Name, typed, got, want)
				}
			}
			if expect("", say("empty", "`"+shapeOf(&a)+"`")); a.ByHand() {
				continue
			}
			expect(mark.Model(a.Answer, a.Value), say("right"))
			for _, m := range a.Mistakes {
				why := q.Mistake(m.Name)
				if key, _ := answer.AsFormula(a.Value); key.Shape == answer.KindMatrix && m.Name != answer.Transposed && isTranspose(m.Value, key) {
					why += " " + q.Mistake(answer.Transposed)
				}
				expect(mark.Model(a.Answer, m.Value), say("mistake", why))
			}
		}
	}
}

func isTranspose(v answer.Value, key answer.Formula) bool {
	f, ok := answer.AsFormula(v)
	return ok && answer.Equal(f, key.Transposed())
}

func TestLessonsAskForAnswersThatExist(t *testing.T) {
	call := regexp.MustCompile(`practice\.Problem\("?([^",]+)|\.Check\("([^"]+)"`)
	calls := 0
	for _, name := range course.Shipped().Names() {
		nb, err := course.Shipped().Lesson(name, courselang.English)
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		sources := ""
		for _, cell := range nb.Cells {
			sources += cell.Source
			for _, m := range call.FindAllStringSubmatch(cell.Source, -1) {
				if calls++; m[1] == "" {
					if !slices.Contains(names, m[2]) {
						t.Errorf("%s, cell %s: the problem has the answers %v, and not %q", name, cell.ID, names, m[2])
					}
				} else if !strings.Contains(m[0], `"`) { // a problem that the lesson itself writes
					names = nil
					for _, own := range regexp.MustCompile(`answer\("([^"]+)"`).FindAllStringSubmatch(sources, -1) {
						names = append(names, own[1])
					}
				} else if q, ok := Problem(m[1], 1).question(); ok {
					names = answerNames(q)
				} else {
					t.Errorf("%s, cell %s: there is no problem %q", name, cell.ID, m[1])
				}
			}
		}
	}
	if calls == 0 {
		t.Error("no lesson has an exercise from the bank")
	}
}

func TestNearMissesAreToldApartFromWrongAnswers(t *testing.T) {
	t.Setenv(courselang.Env, "en")
	p, err := problem.Parse("p.md", "```starlark\nanswer('x', sqrt(2))\n```\n# en: T\nQ")
	if err != nil {
		t.Fatal(err)
	}
	v, err := p.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	e := Exercise{variant: v}
	q, _ := e.question()
	for typed, want := range map[string]string{"２/√２": "**Right", "1.414": "Nearly", "1.7": "Not right", "root two": "cannot be read"} {
		if got := verdict(q, &q.Blanks[0], typed); !strings.Contains(got, want) {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
	tiles := question.NewBlank("p", answer.Answer{Value: answer.Cells{{1, 2}}}, nil)
	if shape := shapeOf(&tiles); strings.ContainsAny(shape, "12") {
		t.Errorf("the hint %q gives the answer away", shape)
	}
}

func TestAMissingProblemOrVariantIsAMessage(t *testing.T) {
	for want, e := range map[string]Exercise{`did you mean "move-2d"`: Problem("move-2e", 1), "choose one from 1": Problem("move-2d", 0)} {
		if e.err == nil || !strings.Contains(e.err.Error(), want) {
			t.Errorf("got %v, want %q", e.err, want)
		}
	}
}
