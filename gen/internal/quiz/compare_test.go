package quiz

import (
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/formula"
)

func TestContrastShowsAFormulasFormAndRanges(t *testing.T) {
	stored := func(s formula.Symbol, demand formula.Form) Answer {
		f := answer.Formula{Symbols: []formula.Symbol{s}, Demand: demand}.One(s.Expr())
		return NewAnswer(answer.Answer{Name: "P", Value: f, Points: 1, Places: answer.Exact}, nil)
	}
	free := formula.Symbol{Name: "t"}
	for _, c := range []struct {
		now     Answer
		was, is string
	}{
		{stored(free, ""), "t", "t"},
		{stored(free, formula.Expanded), "t (form: any)", "t (form: expanded)"},
		{stored(formula.Symbol{Name: "t", Low: new(0.0), High: new(9.0), Whole: true}, ""), "t (symbols: t)", "t (symbols: whole 0 ≤ t ≤ 9)"},
	} {
		if was, is := Contrast(stored(free, ""), c.now); was != c.was || is != c.is {
			t.Errorf("got %q and %q, want %q and %q", was, is, c.was, c.is)
		}
	}
}
