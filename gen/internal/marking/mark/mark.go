// Package mark judges what a student typed against a problem's answer.
package mark

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit/exact"
)

// A Verdict is what became of one typed answer.
type Verdict int

// The verdicts. Only Right scores; Unclear and ByHand are for a teacher to decide.
const (
	Empty   Verdict = iota // nothing was typed
	Right                  // the key's value, within its tolerance
	Wrong                  // read, and not the key's value
	Unclear                // could not be read, or may be the key's value rounded
	ByHand                 // words or a drawing
)

// A Result is the verdict on one typed answer.
type Result struct {
	Verdict Verdict
	Mistake string       // the name of the mistake that gives this wrong value, if one does
	Rounded bool         // it is Unclear because it is the exact answer rounded
	Read    answer.Value // what Text took a Right or Wrong answer to be
	Err     error        // why the answer is Unclear
}

// Text judges what was typed for a blank. A word may be typed in any of the problem's languages.
func Text(b *question.Blank, text string) Result {
	a := b.Answer
	if strings.TrimSpace(text) == "" {
		return Result{Verdict: Empty}
	}
	if a.ByHand() {
		return Result{Verdict: ByHand}
	}
	value, err := reader{b}.read(text)
	if errors.Is(err, typed.ErrEmpty) {
		return Result{Verdict: Empty}
	} else if err != nil {
		// A mistake may have another shape than the answer, such as a component too many.
		for _, m := range a.Mistakes {
			if value, err := (reader{b}).like(m.Value, text); err == nil && !a.IsChoice() && answer.Within(value, m.Value, a.Tolerance) {
				return Result{Verdict: Wrong, Mistake: m.Name, Read: value}
			}
		}
		return Result{Verdict: Unclear, Err: err}
	}
	result := Value(a, value)
	result.Read = value
	if result.Verdict != Wrong || result.Mistake != "" || a.IsChoice() {
		return result
	}
	if a.Tolerance.IsZero() && roundsTo(a.Value, value, text) {
		result = Result{Verdict: Unclear, Rounded: true, Err: fmt.Errorf("%q is the exact answer %s rounded; decide whether that earns the mark", text, answer.Pretty(a.Value))}
	} else if a.Unit == "%" && !hasUnit(text, a.Unit) && Value(a, times(value, 100)).Verdict == Right {
		result = Result{Verdict: Unclear, Err: fmt.Errorf("%q is right as a chance, but the blank is in per cent; decide whether that earns the mark", text)}
	}
	return result
}

// Value judges a value that has already been read.
func Value(a answer.Answer, v answer.Value) Result {
	if a.IsChoice() {
		a.Tolerance = exact.Int(0) // a wrong option is wrong, however near it is
	}
	if answer.Within(v, a.Value, a.Tolerance) {
		return Result{Verdict: Right}
	}
	for _, m := range a.Mistakes {
		if answer.Within(v, m.Value, a.Tolerance) {
			return Result{Verdict: Wrong, Mistake: m.Name}
		}
	}
	return Result{Verdict: Wrong}
}

// Model returns the text that a student would type for v, which is a's value or a mistake's.
func Model(a answer.Answer, v answer.Value) string {
	if a.IsChoice() {
		return a.Letter(v)
	}
	return answer.Plain(v)
}

var decimalPoint = regexp.MustCompile(`\p{Nd}?[.．,]\p{Nd}`)

// roundsTo reports whether each number of got is want's, or want's rounded or
// cut to a decimal of two significant digits or more.
func roundsTo(want, got answer.Value, text string) bool {
	return decimalPoint.MatchString(text) && answer.Match(want, got, func(w, g exact.Number) bool {
		if w.Equal(g) {
			return true
		}
		r, _ := g.Rat()
		if r == nil {
			return false
		}
		places, ends := r.FloatPrec()
		last, _ := exact.Int(10).Pow(-max(places, 1))
		return ends && g.Abs().Cmp(last.Mul(exact.Int(10))) >= 0 && w.Sub(g).Abs().Cmp(last) < 0
	})
}

func times(v answer.Value, k int64) answer.Value {
	return answer.Map(v, func(n answer.Number) answer.Number { return answer.Number{N: n.N.Mul(exact.Int(k))} })
}
