package mark_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/question/questiontest"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit"
)

func blankOf(t testing.TB, script string) *question.Blank {
	t.Helper()
	p, err := problem.Parse("p.md", "---\ntopic: test\nlevel: 1\nfixed: true\n---\n```starlark\n"+script+"\n```\n\n# en: Title\nAsk.\n\n# ja: 題\n問う。\n")
	if err != nil {
		t.Fatal(err)
	}
	v, err := p.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return &v.Blanks(mathkit.DirectX)[0]
}

func TestBoxesOfEveryKind(t *testing.T) {
	t.Parallel()
	want := map[string]int{"number": 1, "vector": 2, "matrix": 6, "word": 1, "table": 6, "cells": 1, "formula": 1, "written": 1, "drawing": 0}
	for _, b := range questiontest.Blanks(t) {
		if got := mark.Boxes(&b); got != want[b.Name] {
			t.Errorf("a %s has %d boxes, want %d", b.Name, got, want[b.Name])
		}
		verdict := mark.Empty
		if b.Name == "drawing" {
			verdict = mark.ByHand
		}
		if got := mark.Fields(&b, slices.Repeat([]string{" \u3000"}, want[b.Name])); got.Verdict != verdict {
			t.Errorf("an empty %s gets %+v", b.Name, got)
		}
		if got := mark.Fields(&b, make([]string, want[b.Name]+1)); got.Verdict != mark.Unclear {
			t.Errorf("a %s with a box too many gets %+v", b.Name, got)
		}
		if _, err := mark.ReadBox(&b, want[b.Name], "1"); err == nil {
			t.Errorf("a %s reads a box that it does not have", b.Name)
		}
	}
}

func TestEachBoxIsReadOnItsOwn(t *testing.T) {
	t.Parallel()
	const point, half, matrix = `answer("Q", vec(1, 5))`, `answer("Q", vec(1.5, 2))`, `answer("M", matrix([[1, 2], [3, 4]]))`
	for _, c := range []struct {
		script, boxes string
		verdict       mark.Verdict
		cause         mark.Cause
		empty, unread []int
	}{
		{script: point, boxes: "1|5", verdict: mark.Right},
		{script: point, boxes: "x = １|y=๕", verdict: mark.Right},
		{script: half, boxes: "1,5|2", verdict: mark.Right},
		{script: point, boxes: "1,5|5", verdict: mark.Wrong},
		{point, "1,5|", mark.Unclear, mark.Incomplete, []int{1}, nil},
		{point, "|5", mark.Unclear, mark.Incomplete, []int{0}, nil},
		{point, "1|\u200b", mark.Unclear, mark.Incomplete, []int{1}, nil},
		{point, "1 5|", mark.Unclear, mark.Unreadable, []int{1}, []int{0}},
		{point, "(1|5)", mark.Unclear, mark.Unreadable, nil, []int{0, 1}},
		{point, "(1, 5)|5", mark.Unclear, mark.Unreadable, nil, []int{0}},
		{point, "y=1|x=5", mark.Unclear, mark.Unreadable, nil, []int{0, 1}},
		{point, "○|○", mark.Unclear, mark.Unreadable, nil, []int{0, 1}},
		{matrix, "1|2;3|4|", mark.Unclear, mark.Unreadable, []int{3}, []int{1}},
		{`answer("Q", vec(sqrt(3)/2, 1))`, "0.87|1", mark.Unclear, mark.Rounded, nil, nil},
		{`answer("p", 25, unit="%")`, "0.25", mark.Unclear, mark.AsChance, nil, nil},
		{`answer("p", 0.25)`, "25", mark.Unclear, mark.AsPercent, nil, nil},
		{`answer("n", 3)`, "o", mark.Unclear, mark.Unreadable, nil, []int{0}},
	} {
		got := mark.Fields(blankOf(t, c.script), strings.Split(c.boxes, "|"))
		if got.Verdict != c.verdict || got.Cause != c.cause || !slices.Equal(got.EmptyBoxes, c.empty) || !slices.Equal(got.UnreadBoxes, c.unread) || (got.Err != nil) != (c.verdict == mark.Unclear) {
			t.Errorf("%s in %q: %+v", c.script, c.boxes, got)
		}
	}
}

func TestJoinedKeepsBoxesApart(t *testing.T) {
	t.Parallel()
	want := map[string]string{"vector": "(“1,5”, □)", "matrix": "[“1,5”, □; 3, 4; 5, 6]", "table": "“1,5”, (□, 3); 4, (5, 6)", "number": "1,5"}
	for _, b := range questiontest.Blanks(t) {
		if got := mark.Joined(&b, []string{"1,5", " ", "3", "4", "5", "6"}[:mark.Boxes(&b)]); want[b.Name] != "" && got != want[b.Name] {
			t.Errorf("a %s is %s, want %s", b.Name, got, want[b.Name])
		}
	}
}

// onOneLine writes boxes as a teacher would type them in a cell, by walking the key and not its fields.
func onOneLine(key answer.Value, boxes *[]string) string {
	var parts []string
	switch key := key.(type) {
	case answer.Table:
		return key.Join(func(cell answer.Value) string { return onOneLine(cell, boxes) })
	case answer.Vector, answer.Matrix:
		for _, part := range answer.Parts(key) {
			parts = append(parts, onOneLine(part, boxes))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	case answer.Formula:
		for _, row := range key.Rows {
			parts, *boxes = append(parts, strings.Join((*boxes)[:len(row)], ", ")), (*boxes)[len(row):]
		}
		return "(" + strings.Join(parts, "; ") + ")"
	}
	first := (*boxes)[0]
	*boxes = (*boxes)[1:]
	return first
}

// retyped returns a box's text as some student might give it: rounded, cut short, a little off or in per cent.
func retyped(random *rand.Rand, b *question.Blank, box int, text string) string {
	v, _ := mark.ReadBox(b, box, text)
	n, ok := v.(answer.Number)
	if !ok || b.IsChoice() {
		return text
	}
	x := n.N.Float64()
	return []string{
		answer.Pretty(n), strconv.FormatFloat(x, 'f', random.IntN(4), 64), strconv.FormatFloat(x, 'f', 2, 64),
		strconv.FormatFloat(float64(int(x*10))/10, 'f', 1, 64), strconv.FormatFloat(x+1, 'f', -1, 32), strconv.FormatFloat(x*100, 'f', 0, 64),
		strconv.FormatFloat(x/100, 'f', 4, 64), strconv.FormatFloat(x*100, 'f', 1, 64) + "%", text + b.UnitOf(0),
	}[random.IntN(9)]
}

func TestBoxesAndTextAgreeOnTheWholeBank(t *testing.T) {
	t.Parallel()
	bank, err := problem.Bank()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]int{}
	for i, p := range bank {
		random := rand.New(rand.NewPCG(15, uint64(i)))
		q, err := deal.New(sheet.Of(p), "boxes", "en", []mathkit.Convention{mathkit.DirectX, mathkit.OpenGL}[i%2])
		if err != nil {
			t.Fatal(err)
		}
		if err := q.AddPapers(t.Context(), make([]quiz.Student, testenv.Size(4, 1))); err != nil {
			t.Fatal(err)
		}
		for _, paper := range q.Papers {
			for _, stored := range paper.Problems[0].Answers {
				b, err := stored.Blank(p.ID)
				if err != nil {
					t.Fatal(err)
				}
				if !b.ByHand() {
					compareBoxesWithText(t, &b, random, seen)
				}
			}
		}
	}
	t.Log(seen)
	for _, outcome := range []string{"right", "named", "transposed", "rounded", "chance", "percent", "unreadable"} {
		if seen[outcome] == 0 {
			t.Errorf("no answer was %s", outcome)
		}
	}
}

func compareBoxesWithText(t *testing.T, b *question.Blank, random *rand.Rand, seen map[string]int) {
	t.Helper()
	values := append([]answer.Mistake{{Value: b.Value}}, b.Mistakes...)
	if m, ok := b.Value.(answer.Matrix); ok && !b.IsChoice() {
		values = append(values, answer.Mistake{Name: answer.Transposed, Value: answer.Matrix{M: m.M.Transpose()}})
	}
	for i, v := range values {
		model, fits := mark.ModelBoxes(b, v.Value)
		if !fits {
			seen[fmt.Sprint("no boxes for ", b.ID, " ", v.Name)]++
			continue
		}
		if got := mark.Fields(b, model); i <= len(b.Mistakes) && (got.Mistake != v.Name || (got.Verdict == mark.Right) != (i == 0)) {
			t.Errorf("%s: %q is the mistake %q, and gets %+v", b.ID, model, v.Name, got)
		}
		for try := range 12 {
			boxes := slices.Clone(model)
			for j := range boxes {
				if try > 0 && random.IntN(len(boxes)) < 2 {
					boxes[j] = retyped(random, b, j, boxes[j])
				}
			}
			line, rest := boxes[0], boxes
			if len(boxes) > 1 {
				line = onOneLine(b.Value, &rest)
			}
			got, want := mark.Fields(b, boxes), mark.Text(b, line)
			got.Err, got.UnreadBoxes, want.Err = nil, nil, nil
			for _, cells := range [][]mark.Cell{got.Cells, want.Cells} {
				for j := range cells { // these quote what was typed
					cells[j].Text, cells[j].Err = "", nil
				}
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s: boxes %q get %+v, and the text %q gets %+v", b.ID, boxes, got, line, want)
			}
			for outcome, is := range map[string]bool{"right": got.Verdict == mark.Right, "named": got.Mistake != "", "transposed": got.Transposed, string(got.Cause): got.Cause != ""} {
				if is {
					seen[outcome]++
				}
			}
		}
	}
}
