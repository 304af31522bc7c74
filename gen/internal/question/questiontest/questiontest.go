// Package questiontest gives tests a sample of every kind of answer, so that
// an output which lacks one fails.
package questiontest

import (
	"maps"
	"slices"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit/exact"
)

func number(n int64) answer.Number { return answer.Number{N: exact.Int(n)} }

func vector(x, y int64) answer.Vector { return answer.Vector{V: exact.Vec{exact.Int(x), exact.Int(y)}} }

// Blanks returns a blank of the problem "sample" for every kind of answer, named after the kind.
func Blanks(t testing.TB) (blanks []question.Blank) {
	t.Helper()
	words := []answer.Value{answer.Word("hit"), answer.Word("miss")}
	x := formula.Symbol{Name: "x"}
	samples := map[answer.Kind]answer.Answer{
		answer.KindNumber:  {Value: number(41)},
		answer.KindVector:  {Value: vector(41, -42)},
		answer.KindMatrix:  {Value: answer.Matrix{M: exact.Matrix{vector(41, 42).V, vector(43, 44).V, vector(45, 46).V}}},
		answer.KindWord:    {Value: words[1], Options: words},
		answer.KindTable:   {Value: answer.Table{{number(41), vector(42, 43)}, {words[0], vector(44, 45)}}, Options: words},
		answer.KindCells:   {Value: answer.Cells{{43, 41}, {42, 44}}},
		answer.KindFormula: {Value: answer.Formula{Symbols: []formula.Symbol{x}}.One(formula.Mul(formula.Number(exact.Int(41), false), x.Expr()))},
		answer.KindWritten: {Value: answer.Written{}},
		answer.KindDrawing: {Value: answer.Drawing{}},
	}
	for _, kind := range answer.Kinds() {
		a, ok := samples[kind]
		if !ok {
			t.Fatalf("questiontest has no sample of the kind %s", kind)
		}
		a.Name, a.Points, a.Places = string(kind), 1, answer.Exact
		blanks = append(blanks, question.NewBlank("sample", a, nil))
	}
	return blanks
}

// HasEveryInput fails unless a table has a row for every input but those left out, and for no other.
func HasEveryInput[Row any](t testing.TB, table map[question.Input]Row, leftOut ...question.Input) {
	t.Helper()
	if got := slices.Sorted(slices.Values(append(slices.Collect(maps.Keys(table)), leftOut...))); !slices.Equal(got, question.Inputs()) {
		t.Errorf("the table deals with %v, and the inputs are %v", got, question.Inputs())
	}
}
