// Package check tries a problem on many variants, in every language and
// convention, and reports what a teacher would not want to find in class.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit"
)

// seed is fixed, so that a check gives the same report every time.
const seed = "check"

// A Report is what a check of one problem found.
type Report struct {
	Variants int     // distinct ones that were found
	More     bool    // the problem has more than were asked for
	Rejected float64 // the share of draws that were thrown away
	Findings []Finding
}

// A Finding is one thing to mend. A fault would put something wrong on paper;
// the rest are warnings.
type Finding struct {
	Fault bool
	Line  int // or 0
	Msg   string
}

// Count returns how many distinct variants a problem has, counting no further than most+1.
func Count(p *problem.Problem, most int) (int, error) {
	deck := p.Deck(seed)
	_, err := deck.At(context.Background(), most)
	return deck.Distinct(), err
}

// Problem checks up to the given number of variants. Its only error is the context's.
func Problem(ctx context.Context, p *problem.Problem, variants int) (Report, error) {
	c := &checker{problem: p, told: map[string]bool{}, questions: map[string]bool{}, tallies: map[string]*tally{}, longest: map[int]int{}}
	deck := p.Deck(seed)
	_, err := deck.At(ctx, variants)
	if ctx.Err() != nil {
		return Report{}, ctx.Err()
	}
	c.report.Variants, c.report.More = min(deck.Distinct(), variants), deck.Distinct() > variants
	c.report.Rejected = float64(deck.Rejected) / float64(deck.Tried)
	for k := 0; k < c.report.Variants && err == nil; k++ {
		if ctx.Err() != nil {
			return Report{}, ctx.Err()
		}
		draw, _ := deck.At(ctx, k)
		err = c.variant(draw)
	}
	if e, ok := errors.AsType[*diagnostic.Error](err); ok {
		c.add(true, "error", e.Line, "%s", e.Msg)
	} else if err != nil {
		c.add(true, "error", 0, "%v", err)
	} else {
		c.variety(deck)
	}
	slices.SortStableFunc(c.report.Findings, func(a, b Finding) int { return cmp.Compare(a.Line, b.Line) })
	return c.report, nil
}

type checker struct {
	problem   *problem.Problem
	report    Report
	told      map[string]bool // the kinds and places of findings so far
	questions map[string]bool
	repeats   int // variants whose question an earlier one had
	tallies   map[string]*tally
	names     []string    // of the answers, in order
	longest   map[int]int // the most bytes that each line of the file has given
}

// add records a finding, unless one of the same kind is already at that line.
func (c *checker) add(fault bool, kind string, line int, format string, args ...any) {
	if key := fmt.Sprint(kind, "@", line); !c.told[key] {
		c.told[key] = true
		c.report.Findings = append(c.report.Findings, Finding{fault, line, fmt.Sprintf(format, args...)})
	}
}

func (c *checker) variant(draw problem.Draw) error {
	v, err := c.problem.Replay(draw.Choices)
	if err != nil {
		return err
	}
	c.count(v.Answers(problem.BaseConvention))
	var read []mathkit.Convention
	for _, convention := range mathkit.Conventions() {
		if v.AlikeIn(convention, read) {
			continue
		}
		err := c.inConvention(v, convention)
		if e, ok := errors.AsType[*script.UnsupportedConvention](err); ok {
			// It is no fault, since the problem still prints in the conventions that it names.
			c.add(false, "unsupported "+convention.String(), e.At.Line, "%s", e.At.Msg)
		} else if err != nil {
			return err
		} else {
			read = append(read, convention)
		}
	}
	return nil
}

// inConvention reads a variant in each of its languages, and compares them.
func (c *checker) inConvention(v *problem.Variant, convention mathkit.Convention) error {
	var first *reading
	for _, language := range c.problem.Languages() {
		r, err := c.read(v.View(language, convention))
		if err == nil {
			err = c.widths(r)
		}
		if err != nil {
			return err
		}
		if first == nil {
			first = r
		} else {
			c.compare(first, r)
			c.compare(r, first)
		}
	}
	if convention == problem.BaseConvention {
		if c.questions[first.identity] {
			c.repeats++
		}
		c.questions[first.identity] = true
	}
	return nil
}

// A tally counts the values that one answer took.
type tally struct {
	answer answer.Answer
	values map[string]int
	total  int
}

func (c *checker) count(answers []answer.Answer) {
	if len(answers) == 0 {
		c.add(false, "no answer", 0, `the script declares no answer, so there is nothing to mark; add answer("name", value)`)
	}
	for _, a := range answers {
		t := c.tallies[a.Name]
		if t == nil {
			t = &tally{answer: a, values: map[string]int{}}
			c.tallies[a.Name], c.names = t, append(c.names, a.Name)
		}
		t.values[answer.JSON(a.Value)]++
		t.total++
	}
}

// variety looks at the variants together.
func (c *checker) variety(deck *problem.Deck) {
	const aClass, lopsided, wasteful = 40, 0.75, 0.98
	n := c.report.Variants
	if c.problem.Fixed {
		return
	}
	if n == 1 && !c.report.More {
		c.add(true, "variants", 0, `the problem has only 1 variant; draw its numbers with pick, or add "fixed: true" to its front matter`)
		return
	}
	if n < aClass && !c.report.More {
		c.add(false, "variants", 0, "the problem has only %d variants, so papers repeat in a larger class; widen its ranges", n)
	}
	if c.repeats > 0 {
		c.add(true, "repeats", 0, "%d of %d variants ask the same question as another; show every drawn value in the question, or stop drawing it", c.repeats, n)
	}
	for _, r := range deck.Rejections() {
		if share := float64(r.Count) / float64(deck.Tried); r.BadAnswers && r.Count > 2*n {
			c.add(false, "unfit", r.Line, "%.0f %% of draws were thrown away because %s", 100*share, r.Reason)
		} else if share > wasteful {
			c.add(false, "unfit", r.Line, "this require throws away %.1f %% of draws; build values that meet it instead", 100*share)
		}
	}
	for _, name := range c.names {
		t := c.tallies[name]
		most := 0
		for _, count := range t.values {
			most = max(most, count)
		}
		switch a := t.answer; {
		case a.ByHand() || t.total < 2:
		case a.Shuffled && a.Value.Kind() == answer.KindWord: // its letter varies
		case len(t.values) == 1:
			c.add(true, "constant", a.Line, "the answer %q is %s in all %d variants, so it can be copied; make it depend on what is drawn", name, answer.Pretty(a.Value), t.total)
		case a.IsChoice() && t.total >= aClass && float64(most) > lopsided*float64(t.total):
			c.add(false, "lopsided", a.Line, "one option of %q is right in %d of %d variants, so guessing pays; draw the verdict first and build the numbers to fit", name, most, t.total)
		}
	}
}

// passages lists the texts of a view, of which the question is the first.
func passages(view *problem.View) ([]*script.Text, error) {
	text, err := view.Text()
	if err != nil {
		return nil, err
	}
	solution, err := view.Solution()
	if solution == nil {
		return []*script.Text{text}, err
	}
	return []*script.Text{text, solution}, nil
}
