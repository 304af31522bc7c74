package question_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/question/questiontest"
)

func describe(fields []question.Field) string {
	texts := make([]string, len(fields))
	for i, f := range fields {
		texts[i] = strings.TrimPrefix(f.ID, "sample/") + "=" + answer.Plain(f.Value)
	}
	return strings.Join(texts, " ")
}

// Ids will be in what students hand in, so they can never change.
func TestEveryFieldHasItsIDAndValue(t *testing.T) {
	t.Parallel()
	want := map[string]string{
		"sample/number":  "number: number=41",
		"sample/vector":  "vector: vector/1=41 vector/2=-42",
		"sample/matrix":  "matrix: matrix/1/1=41 matrix/1/2=42 matrix/2/1=43 matrix/2/2=44 matrix/3/1=45 matrix/3/2=46",
		"sample/word":    "choice: word=miss",
		"sample/table":   "table: table/1/1=41 table/1/2/1=42 table/1/2/2=43 table/2/1=hit table/2/2/1=44 table/2/2/2=45",
		"sample/cells":   "cells: cells/1/1=43 cells/1/2=41 cells/2/1=42 cells/2/2=44",
		"sample/formula": "formula: formula=41*x",
		"sample/written": "written: written=written",
		"sample/drawing": "drawing: drawing=drawing",
	}
	for _, b := range questiontest.Blanks(t) {
		if got := fmt.Sprint(b.Input(), ": ", describe(b.Fields)); got != want[b.ID] {
			t.Errorf("%s is %q, want %q", b.ID, got, want[b.ID])
		}
	}
}

func TestFieldsAreFoundByRowAndCell(t *testing.T) {
	t.Parallel()
	q := question.Question{Blanks: questiontest.Blanks(t)}
	for got, want := range map[string]string{
		describe(q.Blank("matrix").Rows()[2]): "matrix/3/1=45 matrix/3/2=46",
		describe(q.Blank("table").Cell(0, 1)): "table/1/2/1=42 table/1/2/2=43",
		describe(q.Blank("table").Cell(1, 0)): "table/2/1=hit",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAChoiceOfMatricesIsOneField(t *testing.T) {
	t.Parallel()
	a := (&question.Question{Blanks: questiontest.Blanks(t)}).Blank("matrix").Answer
	a.Options = []answer.Value{a.Value, answer.Word("none")}
	b := question.NewBlank("sample", a, nil)
	if got, want := describe(b.Fields), "matrix=[41, 42; 43, 44; 45, 46]"; b.Input() != question.Choice || got != want {
		t.Errorf("it is a %s with the fields %q, want a choice with %q", b.Input(), got, want)
	}
}
