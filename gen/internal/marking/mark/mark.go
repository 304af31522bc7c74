// Package mark judges what a student typed against a problem's answer.
package mark

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit/exact"
)

// A Verdict is what became of one typed answer.
type Verdict int

// The verdicts. Only Right scores, or the right parts of a Wrong answer with part marks.
// Unclear and ByHand are for a teacher to decide.
const (
	Empty   Verdict = iota // nothing was typed
	Right                  // the key's value, within its tolerance
	Wrong                  // read, and not the key's value
	Unclear                // could not be read, or may be the key's value rounded
	ByHand                 // words or a drawing
)

// A Cause says why an answer is Unclear, in a word that a page can look up in its own language.
type Cause string

// The causes.
const (
	Unreadable Cause = "unreadable" // the text, or that of UnreadBoxes, is not a value of the blank's kind
	Incomplete Cause = "incomplete" // all that is there can be read, but EmptyBoxes are left
	Rounded    Cause = "rounded"    // it may be the answer rounded
	AsChance   Cause = "chance"     // it is right as a chance, and the blank is in per cent
	AsPercent  Cause = "percent"    // it is right in per cent, and has no sign for that
)

// A Result is the verdict on one typed answer.
type Result struct {
	Verdict    Verdict
	Mistake    string       // the name of the mistake that gives this wrong value, if one does
	Transposed bool         // it is the right matrix with rows and columns swapped, whatever the problem calls that
	Rounded    bool         // it is Unclear because it is the exact answer rounded
	Read       answer.Value // what Text took a Right or Wrong answer to be
	Err        error        // why the answer is Unclear, in English for a teacher
	Cause      Cause        // the same for a page

	// EmptyBoxes and UnreadBoxes are those, counted from 0, for which Fields finds an answer Unclear.
	EmptyBoxes, UnreadBoxes []int

	// With part marks, Parts has a verdict for each row or cell that earns a share, and Cells says what is in each cell.
	// A Wrong answer may then have empty or unreadable cells, and no Read.
	Parts []Verdict
	Cells []Cell
}

// Mistakes names all that explains a wrong answer: the problem's own mistake, then a transpose.
func (r Result) Mistakes() (names []string) {
	if r.Mistake != "" {
		names = append(names, r.Mistake)
	}
	if r.Transposed && r.Mistake != answer.Transposed {
		names = append(names, answer.Transposed)
	}
	return names
}

// Text judges what was typed for a blank. A word or a unit may be typed in any language.
func Text(b *question.Blank, text string) Result {
	if b.PartMarks != answer.AllOrNothing {
		return textInParts(b, text)
	}
	return wholeText(b, text)
}

func wholeText(b *question.Blank, text string) Result {
	a := b.Answer
	if strings.TrimSpace(text) == "" {
		return Result{Verdict: Empty}
	}
	if a.ByHand() {
		return Result{Verdict: ByHand}
	}
	r := newReader(b)
	// A mistake may have another shape than the answer, such as a component too many.
	for _, m := range a.Mistakes {
		if !a.IsChoice() && !sameShape(m.Value, a.Value) {
			if value, err := r.like(m.Value, text); err == nil && a.Matches(value, m.Value, a.Tolerance) {
				return Result{Verdict: Wrong, Mistake: m.Name, Read: value}
			}
		}
	}
	value, err := r.read(text)
	if errors.Is(err, typed.ErrEmpty) {
		return Result{Verdict: Empty}
	} else if err != nil {
		return Result{Verdict: Unclear, Cause: Unreadable, Err: err}
	}
	return r.judge(value, text)
}

// judge gives the verdict on a value. Its text shows only how many digits it was typed with, and whether with a unit.
func (r reader) judge(value answer.Value, text string) Result {
	a := r.blank.Answer
	if key, ok := a.Value.(answer.Formula); ok && !a.IsChoice() {
		return r.judgeFormula(key, value.(answer.Formula), text)
	}
	result := Value(a, value)
	result.Read = value
	if result.Verdict != Wrong || a.IsChoice() {
		return result
	}
	// 0.64 may be the mistake 16/25, but also the answer 9/14 rounded.
	unnamed := result.Mistake == "" || isEndless(a.Value) && slices.ContainsFunc(typed.Decimals(text), func(d typed.Decimal) bool { return d.Places > 0 })
	switch chance := times(value, 100); {
	case unnamed && isRounded(a, value, text):
		return Result{Verdict: Unclear, Cause: Rounded, Rounded: true, Err: roundedError(a, text)}
	case result.Mistake == "" && typed.IsPercent(r.unit) && !typed.HasUnit(text, r.unit) && isRounded(a, chance, text):
		return Result{Verdict: Unclear, Cause: AsChance, Err: fmt.Errorf("%q is right as a chance, but the blank is in per cent; decide whether that earns the mark", text)}
	case result.Mistake == "" && r.unit == "" && isPercentage(a, value, text):
		return Result{Verdict: Unclear, Cause: AsPercent, Err: fmt.Errorf("%q is right in per cent, but has no %% sign; decide whether that earns the mark", text)}
	case !result.Transposed && isRoundedTranspose(a, value, text):
		result.Mistake, result.Transposed = cmp.Or(result.Mistake, answer.Transposed), true
	}
	return result
}

// isPercentage reports whether got is a key between 0 and 1, written in per cent without the sign.
func isPercentage(a answer.Answer, got answer.Value, text string) bool {
	key, ok := a.Value.(answer.Number)
	if !ok || key.N.Sign() <= 0 || key.N.Cmp(exact.Int(1)) >= 0 || typed.HasUnit(text, "%") {
		return false
	}
	a.Value, a.Tolerance = times(key, 100), a.Tolerance.Mul(exact.Int(100))
	return isRounded(a, got, text)
}

func isRoundedTranspose(a answer.Answer, got answer.Value, text string) bool {
	key, ok := a.Value.(answer.Matrix)
	if !ok {
		return false
	}
	a.Value = answer.Matrix{M: key.M.Transpose()}
	return isRounded(a, got, text)
}

func roundedError(a answer.Answer, text string) error {
	if a.Tolerance.IsZero() {
		return fmt.Errorf("%q is the exact answer %s rounded; decide whether that earns the mark", text, answer.Pretty(a.Value))
	}
	return fmt.Errorf("%q may be the answer %s rounded otherwise than was asked; decide whether that earns the mark", text, answer.Pretty(a.Value))
}

func sameShape(a, b answer.Value) bool {
	return a.Kind() == answer.KindCells || slices.EqualFunc(answer.Parts(a), answer.Parts(b), sameShape)
}

// Value judges a value that has already been read.
func Value(a answer.Answer, v answer.Value) Result {
	if a.IsChoice() {
		a.Tolerance = exact.Int(0) // a wrong option is wrong, however near it is
	}
	if a.Matches(v, a.Value, a.Tolerance) {
		return Result{Verdict: Right}
	}
	result := Result{Verdict: Wrong}
	if key, ok := a.Value.(answer.Matrix); ok && a.Matches(v, answer.Matrix{M: key.M.Transpose()}, a.Tolerance) {
		result.Mistake, result.Transposed = answer.Transposed, true
	}
	if i := slices.IndexFunc(a.Mistakes, func(m answer.Mistake) bool { return a.Matches(v, m.Value, a.Tolerance) }); i >= 0 {
		result.Mistake = a.Mistakes[i].Name
	}
	return result
}

// Model returns the text that a student would type for v, which is a's value or a mistake's.
func Model(a answer.Answer, v answer.Value) string {
	if a.IsChoice() {
		return a.Letter(v)
	}
	return answer.Plain(v)
}

func times(v answer.Value, k int64) answer.Value {
	return answer.Map(v, func(n answer.Number) answer.Number { return answer.Number{N: n.N.Mul(exact.Int(k))} })
}
