package eval

import (
	"errors"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit"
)

// An answerSet holds a run's answers in one convention.
type answerSet struct {
	convention mathkit.Convention
	answers    []answer.Answer
	checks     []answer.Value // for each answer; nil without check=
	// unsupported says why the set is empty, if an answer has no value in this convention.
	unsupported *UnsupportedConvention
}

func newAnswerSets() []answerSet {
	sets := make([]answerSet, len(conventions))
	for i, c := range conventions {
		sets[i] = answerSet{convention: c, answers: []answer.Answer{}}
	}
	return sets
}

// earlierAlike returns a set before the i-th whose convention the run has not told apart from its own, or nil.
func (r *Run) earlierAlike(i int) *answerSet {
	for j := range i {
		if r.answers[j].unsupported == nil && r.Alike(r.answers[j].convention, r.answers[i].convention) {
			return &r.answers[j]
		}
	}
	return nil
}

// copyLast gives s the answer that was last declared in twin.
func (s *answerSet) copyLast(twin *answerSet) {
	last := len(twin.answers) - 1
	a := twin.answers[last]
	a.Mistakes, a.Options = slices.Clone(a.Mistakes), slices.Clone(a.Options) // they are rounded in place
	s.answers, s.checks = append(s.answers, a), append(s.checks, twin.checks[last])
}

// Declare adds an answer to the run. It calls read for the answer in each convention,
// and for its value by a second route, which may be nil.
//
// A convention in which the answer has no value is left with no answers at all. So it
// rejects no draw, and the script works in the others as if that one did not exist.
func (c *Call) Declare(name string, read func(mathkit.Convention) (a answer.Answer, check answer.Value)) {
	for i := range c.Run.answers {
		set := &c.Run.answers[i]
		if set.unsupported != nil {
			continue
		}
		if twin := c.Run.earlierAlike(i); twin != nil {
			set.copyLast(twin)
			continue
		}
		err := catch(func() {
			a, check := read(set.convention)
			set.answers, set.checks = append(set.answers, a), append(set.checks, check)
		})
		if unsupported, ok := errors.AsType[*UnsupportedConvention](err); ok {
			*set = answerSet{convention: set.convention, unsupported: unsupported}
		} else {
			c.Raise(err)
		}
	}
	c.Run.declared = append(c.Run.declared, name)
}

// AnswerNames returns the names of the answers declared so far, in order.
func (r *Run) AnswerNames() []string { return r.declared }

// Answers returns what the script asks for, in the order that it declared them.
// It returns nil in a convention that [Run.CheckConvention] refuses.
func (r *Run) Answers(c mathkit.Convention) []answer.Answer {
	if i := slices.Index(conventions, c); i >= 0 {
		return slices.Clip(r.answers[i].answers)
	}
	return nil
}

// CheckConvention returns an error if c is unknown, and an *UnsupportedConvention
// if one of the answers has no value in it.
func (r *Run) CheckConvention(c mathkit.Convention) error {
	i := slices.Index(conventions, c)
	if i < 0 {
		_, err := c.MarshalText() // names the conventions that there are
		return diagnostic.Errorf(r.program.file, 0, "%v", err)
	}
	if unsupported := r.answers[i].unsupported; unsupported != nil {
		return unsupported
	}
	return nil
}
