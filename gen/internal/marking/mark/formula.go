package mark

import (
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/gen/internal/marking/typed"
)

// The causes that only a formula has.
const (
	Unbracketed Cause = "brackets" // it would be right if a power, a root or a / covered more than it does
	Unconfirmed Cause = "doubtful" // it agrees with the key as far as can be seen, which is not far enough
	OtherForm   Cause = "form"     // it equals the key, and may or may not count as in the demanded form
)

func (r reader) formulas(like answer.Formula) typed.FormulaReader {
	t := typed.FormulaReader{Reader: formula.Reader{Symbols: like.Symbols}}
	if like.Shape == answer.KindVector {
		t.Axes = r.blank.AxesOf(len(like.Rows[0]))
	}
	return t
}

func (r reader) formula(model answer.Value, text string) (answer.Value, error) {
	like := model.(answer.Formula)
	return readFormula(r.formulas(like), like, text)
}

func readFormula(t typed.FormulaReader, like answer.Formula, text string) (answer.Formula, error) {
	switch columns := len(like.Rows[0]); like.Shape {
	case answer.KindVector:
		row, err := t.Components(text, columns)
		return like.With(like.Shape, row), err
	case answer.KindMatrix:
		rows, err := t.Matrix(text, columns)
		got := like.With(like.Shape, rows...)
		// One row for one column may be no more than a way of typing it.
		if err == nil && !got.SameSize(like) && (min(len(rows), len(like.Rows)) == 1 || like.Transposed().Equivalent(got) != formula.Yes) {
			err = fmt.Errorf("%q is %d × %d, and the blank is %d × %d; put commas between entries and ; between rows", text, len(rows), len(rows[0]), len(like.Rows), columns)
		}
		return got, err
	}
	e, err := t.Formula(text)
	return like.One(e), err
}

// formulaInBox reads one entry of a vector or a matrix of formulas.
func (r reader) formulaInBox(whole answer.Formula, path []int, text string) (answer.Value, error) {
	e, err := r.formulas(whole).Component(text, path[len(path)-1])
	return whole.One(e), err
}

// assembleFormula makes a value like the model of what is in its boxes.
func assembleFormula(model answer.Formula, values []answer.Value) answer.Formula {
	return model.Each(func(i int, _ *formula.Expr) *formula.Expr { return values[i].(answer.Formula).Rows[0][0] })
}

// judgeFormula gives the verdict on a formula. Its text is read again, in case brackets were left out.
func (r reader) judgeFormula(key, got answer.Formula, text string) Result {
	unclear := func(cause Cause, why string) Result {
		return Result{Verdict: Unclear, Cause: cause, Rounded: cause == Rounded, Err: fmt.Errorf("%q %s; decide whether that earns the mark", text, why)}
	}
	switch key.Equivalent(got) {
	case formula.Unsure:
		return unclear(Unconfirmed, "may be "+answer.Pretty(key)+", but that depends on its domain, the base of a logarithm or the unit of an angle, or is too hard to work out")
	case formula.Yes:
		switch key.Every(got, key.Demand.Holds) {
		case formula.Yes:
			return Result{Verdict: Right, Read: got}
		case formula.Unsure:
			return unclear(OtherForm, fmt.Sprintf("equals %s, but may not count as %s", answer.Pretty(key), key.Demand))
		}
		return Result{Verdict: Wrong, Mistake: key.FormMistake(), Read: got}
	}
	wide := r.formulas(key)
	for _, wide.Reach = range []formula.Reach{formula.Products, formula.Quotients, formula.Sums} {
		if meant, err := readFormula(wide, key, text); err == nil && answer.Plain(meant) != answer.Plain(got) && key.Equivalent(meant) != formula.No {
			return unclear(Unbracketed, fmt.Sprintf("reads as %s, but is right if it means %s", answer.Pretty(got), answer.Pretty(meant)))
		}
	}
	result := Result{Verdict: Wrong, Read: got}
	if key.Shape == answer.KindMatrix && key.Transposed().Equivalent(got) == formula.Yes {
		result.Mistake, result.Transposed = answer.Transposed, true
	}
	if i := slices.IndexFunc(r.blank.Mistakes, func(m answer.Mistake) bool { return answer.Equal(m.Value, got) }); i >= 0 {
		result.Mistake = r.blank.Mistakes[i].Name
	}
	rightOrRounded := func(want, e *formula.Expr) formula.Finding {
		if formula.MayBeRounded(want, e, key.Symbols) {
			return formula.Yes
		}
		return formula.Equivalent(want, e, key.Symbols)
	}
	if result.Mistake == "" && key.Every(got, rightOrRounded) == formula.Yes {
		return unclear(Rounded, "may be the exact answer "+answer.Pretty(key)+" rounded")
	}
	return result
}
