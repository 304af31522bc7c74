package eval

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

// finishAnswers checks and rounds the declared answers. It runs once the whole
// script has, so that a later require can still throw a degenerate draw away.
func (r *Run) finishAnswers() error {
	for k, set := range r.answers {
		if twin := r.earlierAlike(k); twin != nil {
			r.answers[k].answers = twin.answers
			continue
		}
		for i := range set.answers {
			if err := r.compareRoutes(set.answers[i], set.checks[i], set.convention); err != nil {
				return err
			}
			if err := r.finishAnswer(&set.answers[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// compareRoutes fails if there is a check= and it disagrees with the answer.
func (r *Run) compareRoutes(a answer.Answer, check answer.Value, convention mathkit.Convention) error {
	if check == nil || answer.Agree(a.Value, check) && (!a.Ordered || a.Matches(a.Value, check, a.Tolerance)) {
		return nil
	}
	dispute := fmt.Sprintf("the two routes to %q disagree in %s: the script has %s and check= has %s",
		a.Name, convention, Abridge(answer.Plain(a.Value)), Abridge(answer.Plain(check)))
	if !r.lenient {
		return r.ErrorAt(a.Line, "%s; find which is wrong", dispute)
	}
	if r.Disputed == nil {
		r.Disputed = map[string]string{}
	}
	r.Disputed[a.Name] = dispute
	return nil
}

func (r *Run) finishAnswer(a *answer.Answer) error {
	values := []*answer.Value{&a.Value}
	for i, m := range a.Mistakes {
		if m.Value.Kind() != a.Value.Kind() || a.ByHand() {
			return r.ErrorAt(a.Line, "%q is a %s, but its mistake %q is a %s; give the mistake as the student would write it in the same blank",
				a.Name, a.Value.Kind(), m.Name, m.Value.Kind())
		}
		values = append(values, &a.Mistakes[i].Value)
	}
	for i := range a.Options {
		values = append(values, &a.Options[i])
	}
	for _, v := range values {
		if a.Places != answer.Exact {
			*v = Rounded(*v, a.Places)
		} else if isApproximate(*v) {
			return r.ErrorAt(a.Line, "%s in %q has no exact form; say how to round it, as in places=2", Abridge(answer.Plain(*v)), a.Name)
		}
	}
	if err := distinctMistakes(a); err != nil && (r.lenient || r.waiver.Mistakes) {
		r.leaveOutAmbiguous(a)
	} else if err != nil {
		return err
	}
	if a.Shuffled {
		a.Options = r.shuffledOptions(a)
	}
	return r.checkOptions(a)
}

// distinctMistakes rejects a draw in which one written answer could be both
// right and a mistake, or two different mistakes.
func distinctMistakes(a *answer.Answer) error {
	const remedy = "; change the ranges so that they differ, or remove the mistake"
	reach := a.Tolerance.Mul(exact.Int(2))
	for i, m := range a.Mistakes {
		if a.Matches(m.Value, a.Value, reach) {
			return &Rejection{Line: a.Line, Reason: fmt.Sprintf("the mistake %q gives the right answer to %q", m.Name, a.Name) + remedy, BadAnswers: true, Waivable: true}
		}
		for _, earlier := range a.Mistakes[:i] {
			if a.Matches(m.Value, earlier.Value, reach) {
				return &Rejection{Line: a.Line, Reason: fmt.Sprintf("the mistakes %q and %q give the same answer to %q", earlier.Name, m.Name, a.Name) + remedy, BadAnswers: true, Waivable: true}
			}
		}
	}
	return nil
}

// unambiguousMistakes returns the mistakes whose values can come about in no other way.
func unambiguousMistakes(a *answer.Answer) []answer.Mistake {
	reach := a.Tolerance.Mul(exact.Int(2))
	return slices.DeleteFunc(slices.Clone(a.Mistakes), func(m answer.Mistake) bool {
		return a.Matches(m.Value, a.Value, reach) || slices.ContainsFunc(a.Mistakes, func(other answer.Mistake) bool {
			return other.Name != m.Name && a.Matches(m.Value, other.Value, reach)
		})
	})
}

// shuffledOptions returns the answer and its mistakes in an order that depends on the draw alone.
func (r *Run) shuffledOptions(a *answer.Answer) []answer.Value {
	type ranked struct {
		rank  [sha256.Size]byte
		value answer.Value
	}
	var all []ranked
	for _, m := range append([]answer.Mistake{{Value: a.Value}}, a.Mistakes...) {
		all = append(all, ranked{sha256.Sum256(fmt.Append(nil, r.Choices, a.Name, "/", m.Name)), m.Value})
	}
	slices.SortFunc(all, func(x, y ranked) int { return bytes.Compare(x.rank[:], y.rank[:]) })
	options := make([]answer.Value, len(all))
	for i := range all {
		options[i] = all[i].value
	}
	return options
}

func (r *Run) checkOptions(a *answer.Answer) error {
	if len(a.Options) == 1 {
		return r.ErrorAt(a.Line, `options="mistakes" leaves %q with one option; give it some mistakes`, a.Name)
	}
	for i, option := range a.Options {
		if a.Letter(option) != answer.OptionLetter(i) {
			return &Rejection{Line: a.Line, Reason: fmt.Sprintf("two options of %q read the same; change the ranges so that they differ, or show more places", a.Name), BadAnswers: true}
		}
	}
	if kind := a.Value.Kind(); !a.IsChoice() && kind != answer.KindWord && kind != answer.KindTable {
		return nil // nothing in it is picked from a list
	}
	for _, m := range append([]answer.Mistake{{Value: a.Value}}, a.Mistakes...) {
		for _, v := range append(answer.Parts(m.Value), m.Value) {
			picked := v.Kind() == answer.KindWord || a.IsChoice() && v.Kind() == a.Value.Kind()
			if picked && a.Letter(v) == "" {
				return r.ErrorAt(a.Line, `%s is not among the options of %q; list all that the student picks from, as in options=["hit", "miss"]`, answer.Plain(v), a.Name)
			}
		}
	}
	return nil
}
