package desk_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/desk"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/question/questiontest"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit/exact"
)

// everyInput has an answer of each input, with a mistake where it can have one.
const everyInput = fixed + `t = symbol("t")
answer("number", sqrt(3)/2, mistakes={"halved": sqrt(3)/4})
answer("vector", vec(3, -1/2), mistakes={"swapped": vec(-1/2, 3)})
answer("matrix", matrix([[1, 2], [3, 4]]), points=2, part_marks="row")
answer("choice", "miss", options=["hit", "miss"], mistakes={"eager": "hit"})
answer("table", table([[1, vec(2, 3), "hit"], [4, vec(5, 6), "miss"]]), options=["hit", "miss"], points=3, part_marks="cell",
    mistakes={"late": table([[0, vec(3, 2), "miss"], [4, vec(5, 6), "miss"]])})
answer("cells", cells([(0, 0), (1, 2)]), mistakes={"short": cells([(0, 0)])})
answer("formula", 2 * t + 1, mistakes={"dropped": 2 * t})
answer("formulas", vec(t, 3 * t))
answer("written", written("model"))
answer("drawing", drawing())
fig = figure(draw.arrow(vec(0, 0), vec(1, 1), key=True))
` + "```\n# en: All\n" + `@{blank("number")} @{blank("vector")} @{blank("matrix")} @{blank("choice")} @{blank("cells")} @{blank("formula")} @{blank("formulas")}

@{blank("table")}

@{blank("written")} @{fig.alt("A grid")} @{blank("drawing")}

## Words
- hit: a hit
- miss: a miss
- model: Because.

## Mistakes
- halved: Halved.
- swapped: Swapped.
- eager: Eager.
- late: Late.
- short: Short.
- dropped: Dropped.
`

// A response is what a student gives for one blank, as it is typed in a sheet and as it is written in the paper's areas.
type response struct {
	typed string
	areas []string
}

// responses returns the right one, an empty one, and one for each wrong value that fits the paper.
func responses(key *question.Blank) []response {
	values := []answer.Value{key.Value}
	for _, m := range key.Mistakes {
		values = append(values, m.Value)
	}
	if m, ok := key.Value.(answer.Matrix); ok {
		values = append(values, answer.Matrix{M: m.M.Transpose()})
	}
	if key.IsChoice() {
		values = append(values, key.Options...)
	} else {
		values = append(values, answer.Map(key.Value, func(n answer.Number) answer.Number { return answer.Number{N: n.N.Add(exact.Int(1))} }))
	}
	var all []response
	for _, v := range values {
		boxes, fits := mark.ModelBoxes(key, v)
		if !fits {
			continue
		}
		r := response{typed: mark.Model(key.Answer, v)}
		for _, area := range areas(key) {
			r.areas = append(r.areas, strings.Join(boxes[area.First:][:area.Count], ", "))
		}
		all = append(all, r)
	}
	return append(all, response{})
}

// compareWithTyping has each student give other responses, and marks them from a typed sheet and then from scans.
func compareWithTyping(r *room) (inputs map[question.Input]bool, mistakes map[string]bool) {
	headings, columns := []string{"id"}, map[string]int{}
	for _, p := range answersheet.Problems(&r.quiz.Record) {
		for _, c := range p.Answers {
			columns[c.Problem+"/"+c.Answer], headings = len(headings), append(headings, c.String(), c.AsMark().String())
		}
	}
	rows, papers := []spreadsheet.Row{spreadsheet.TextRow(headings...)}, []writing{}
	inputs, mistakes = map[question.Input]bool{}, map[string]bool{}
	for i, paper := range r.quiz.Papers {
		cells, w := make([]string, len(headings)), writing{}
		cells[0] = paper.Student.ID
		for _, e := range paper.Problems {
			for j, stored := range e.Answers {
				key := must(stored.Blank(e.ID))
				if inputs[key.Input()] = true; key.ByHand() {
					cells[columns[key.ID]+1], w[key.ID] = "0.5", []string{"words"}
					continue
				}
				all := responses(&key)
				given := all[(i+j)%len(all)]
				cells[columns[key.ID]], w[key.ID] = given.typed, given.areas
			}
		}
		rows, papers = append(rows, spreadsheet.TextRow(cells...)), append(papers, w)
	}
	typed := must(folder.Grade(r.Context(), r.dir, r.write(filepath.Join(r.source, "typed.csv"), string(spreadsheet.CSV(rows)))))

	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(len(papers)) {
		r.scan(i+1, papers[i])
	}
	r.readAll()
	for _, b := range r.boxes() {
		if check := must(r.desk.Check(b.ID, b.Expected)); !check.OK || check.HTML == "" {
			r.Errorf("%s should hold %q, which is checked as %+v", b.Where, b.Expected, check)
		}
		for _, text := range b.Suggest {
			if check := must(r.desk.Check(b.ID, text)); !check.OK {
				r.Errorf("%s has the suggestion %q, which cannot be read", b.Where, text)
			}
		}
	}
	for _, q := range r.desk.Questions() {
		for _, a := range q.Answers {
			if model := must(r.desk.Model(a.ID)); model.Question == "" || model.Answer == "" {
				r.Errorf("%s has the model %+v", q.ID, model)
			}
			if a.Why == "" {
				r.ok(r.desk.Mark(a.ID, 0.5))
			}
		}
	}
	scanned := must(folder.Grade(r.Context(), r.dir, ""))
	outcome := func(a grade.Answer) string { return fmt.Sprint(a.Score, a.Mistakes(), a.Parts, a.Full) }
	for i, result := range typed.Results {
		for j, p := range result.Problems {
			for k, want := range p.Answers {
				if got := scanned.Results[i].Problems[j].Answers[k]; outcome(got) != outcome(want) {
					r.Errorf("%s of paper %d: scanned as %q it is %s, and typed as %q it is %s", want.Column, i+1, got.Text, outcome(got), want.Text, outcome(want))
				}
				mistakes[want.Mistake] = true
			}
		}
	}
	confirmAll(r)
	return inputs, mistakes
}

// confirmAll takes every box to hold what its heading says, which must earn every point that is not given by eye.
func confirmAll(r *room) {
	var readings []desk.Reading
	for _, b := range r.boxes() {
		readings = append(readings, desk.Reading{Box: b.ID, Text: b.Expected})
	}
	r.ok(r.desk.Read(readings))
	for _, result := range must(folder.Grade(r.Context(), r.dir, "")).Results {
		for _, p := range result.Problems {
			for _, a := range p.Answers {
				if !a.Key.ByHand() && !a.Full {
					r.Errorf("%s is confirmed as %q, and has %v", a.Column, a.Text, a.Score)
				}
			}
		}
	}
}

func TestEveryInputIsMarkedAsIfItWereTyped(t *testing.T) {
	t.Parallel()
	inputs, mistakes := compareWithTyping(newRoom(t, roster(6), "all", everyInput))
	questiontest.HasEveryInput(t, inputs)
	if got, want := slices.Sorted(maps.Keys(mistakes)), []string{"", "dropped", "eager", "halved", "late", "short", "swapped", "transposed"}; !slices.Equal(got, want) {
		t.Errorf("the mistakes named are %q, want %q", got, want)
	}
}

func TestTheBankIsMarkedAsIfItWereTyped(t *testing.T) {
	t.Parallel()
	if build, ok := debug.ReadBuildInfo(); ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("it is slow, and the other tests run the same goroutines")
	}
	var problems []string
	for some := range slices.Chunk(must(problem.Bank()), testenv.Size(3, 12)) {
		problems = append(problems, some[0].ID, "")
	}
	r := newRoom(t, roster(3), problems...)
	r.print(2)
	if _, mistakes := compareWithTyping(r); len(mistakes) < len(problems)/4 {
		t.Errorf("only %d mistakes were named", len(mistakes))
	}
}

func TestAVectorInACellIsReadHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "p", fixed+"answer(\"T\", table([[vec(1/3, -2)]]))\n```\n# en: P\n@{blank(\"T\")}\n")
	page := r.scan(1, writing{"p/T": {"x"}})[0]
	r.open()
	for text, want := range map[string]string{
		"(1/3, -2)": "1", "1/3,-2": "1", "1/3 -2": "1", "（１／３，－２）": "1", "(1/3, 2)": "0", "": "0",
		"(0.33, -2)": "0+1", "0.33 -2": "0+1", "(1/3, )": "0+1", "(_, -2)": "0+1", "?": "0+1",
	} {
		r.read(page, "(1/3, -2)", text)
		r.grade(want)
	}
	for _, text := range []string{"1/3", "(1, 2, 3)", "(x, )", "hit"} {
		r.refused(r.desk.Read([]desk.Reading{{Box: r.boxes()[0].ID, Text: text}}), desk.BadReading)
	}
}

func TestAnAreaThatAPageBreakCutsIsReadInPieces(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(1), "all", everyInput)
	paper := &r.printing.Papers[0]
	paper.Pages = append(paper.Pages, printed.Page{Boxes: slices.DeleteFunc(slices.Clone(paper.Pages[0].Boxes), func(b printed.Box) bool { return b.Blank != "all/choice" && b.Blank != "all/cells" })})
	r.savePrinting()
	w := writing{"all/choice": {"", "B"}, "all/cells": {"(0, 0)", "(1, 2)"}}
	first := r.scan(1, w, 1)[0]
	r.readAll()
	r.grade("0+4") // with the written answer and the drawing
	r.scan(1, w, 2)
	r.readAll()
	r.grade("2+2")
	r.read(first, "B", "A") // both are circled
	r.grade("1+3")
}

func TestOptionsThatAreSpeltLikeLettersAreReadByTheirLetter(t *testing.T) {
	t.Parallel()
	r := newRoom(t, roster(2), "p", fixed+"answer(\"c\", \"a\", options=[\"b\", \"c\", \"a\"])\n```\n# en: P\nWhich corner? @{blank(\"c\")}\n\n## Words\n- a: A\n- b: B\n- c: C\n")
	r.scan(1, writing{"p/c": {"C"}})
	r.scan(2, writing{"p/c": {"A"}})
	r.readAll()
	r.grade("1 0")
}
