package deal

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
)

// A Change is what an amendment does to one quiz.
type Change struct {
	Quiz    *Quiz // as amended
	Problem string
	WasVoid bool
	Keys    []KeyChange
	Rescore bool // some response may now earn other points
	Notices []string

	reworded bool // a notice says so
}

// Correct returns the quiz with p in place of its problem with the given id. Every
// paper keeps its numbers and its code, and has its answers worked out again. It
// fails if any paper would ask something else than it does in q, or in one of the
// other wordings. With restore, a void problem counts again.
func (q *Quiz) Correct(ctx context.Context, id string, p *problem.Problem, wordings []*problem.Problem, restore bool) (*Change, error) {
	if err := q.unreadable[id]; err != nil {
		return nil, fmt.Errorf("the record's text of %q cannot be read, so nothing shows what students were asked; install a newer dotcross, or void the problem: %w", id, err)
	}
	next, earlier := q.clone(), *q.Source(id)
	c := &Change{Quiz: next, Problem: id, WasVoid: earlier.Void}
	corrected, err := q.asProblem(p, id)
	if err != nil {
		return nil, fmt.Errorf("the correction does not take the numbers that the sheet pinned: %w", err)
	}
	next.problems[id] = corrected
	source, err := next.sourceOf(corrected, earlier.Setting)
	if err != nil {
		return nil, err
	}
	source.Void = earlier.Void && !restore
	*next.Source(id) = source
	delete(next.unprintable, id)
	amendment := quiz.Amendment{Problem: id}
	if replaced(earlier, source) {
		amendment.Source, amendment.Pictures, amendment.Dealt = earlier.Text, earlier.Pictures, q.firstUnused(id)
	}
	unmet := unmetRequires{}
	points := q.PointsBeforeVoid(id)
	var spoilt []*quiz.Entry
	for paper, e := range next.entries(id) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		v, err := next.replayCorrected(*e)
		if paper == nil && err != nil {
			spoilt = append(spoilt, e)
			continue
		}
		if paper != nil && err == nil {
			err = c.checkAsked(q, *e, wordings)
		}
		if err != nil {
			return nil, fmt.Errorf("paper %d (%s): %w", paper.Number, paper.Code, err)
		}
		before := *e
		if e.Answers = next.storedAnswers(*e, v.Variant); paper == nil {
			continue
		}
		if name := changedOptions(before, *e); name != "" {
			return nil, fmt.Errorf("paper %d (%s): the options of %q are not those that the record says were printed; mark it yourself, or void the problem with --void %s", paper.Number, paper.Code, name, id)
		}
		unmet.add(paper.Number, v)
		c.Notices = withNew(c.Notices, next.keptPartMarks(*e, v.Variant))
		if earlier.Void && restore {
			before.Answers = slices.Clone(before.Answers)
			for i, was := range before.Answers {
				before.Answers[i].Points = points[quiz.Place{Paper: paper.Number, Problem: id, Answer: was.Name}]
			}
		}
		models, err := q.changedModels(before, q.problems[id], next.problems[id])
		if err != nil {
			return nil, err
		}
		amendment.Answers = append(amendment.Answers, c.compareKeys(*paper, before, *e, models)...)
	}
	if c.Rescore = earlier.Void && restore || len(c.Keys) > 0; c.Rescore || amendment.Source != "" {
		next.Amendments = append(next.Amendments, amendment)
	}
	for _, e := range spoilt { // nobody was set a spare, so it can have other numbers
		dealt, _, err := next.Deal(ctx, id, 1)
		if err != nil {
			return nil, err
		}
		*e = dealt[0]
		next.zeroIfVoid(e)
	}
	c.Notices = append(c.Notices, unmet.notices(p.File)...)
	return c, nil
}

// unmetRequires has the numbers of the papers that fail the require on each line.
type unmetRequires map[int][]int

func (u unmetRequires) add(paper int, v problem.Given) {
	for _, line := range slices.Compact(slices.Sorted(slices.Values(v.Unmet))) {
		u[line] = append(u[line], paper)
	}
}

func (u unmetRequires) notices(file string) (notices []string) {
	for _, line := range slices.Sorted(maps.Keys(u)) {
		notices = append(notices, diagnostic.Errorf(file, line,
			"this require would throw away the numbers of papers that were given out (%d of them: %s); they keep those numbers, so check that their keys make sense", len(u[line]), diagnostic.FirstFew(u[line], 8)).Error())
	}
	return notices
}

// replayCorrected is replay for a new version of the script, whose two routes must agree.
func (q *Quiz) replayCorrected(e quiz.Entry) (problem.Given, error) {
	v, err := q.replay(e)
	if err != nil {
		return v, fmt.Errorf("the corrected script does not run on this paper's numbers; leave every pick as it was, in the same order, or void the problem with --void %s\n%w", e.ID, err)
	}
	for _, a := range v.Answers(q.Convention) {
		if dispute := v.Disputed[a.Name]; dispute != "" {
			return v, diagnostic.Errorf(v.Problem.File, a.Line, "%s; correct both", dispute)
		}
	}
	return v, nil
}

// Void returns the quiz with one problem counting for nobody.
func (q *Quiz) Void(id string) *Change {
	next := q.clone()
	c := &Change{Quiz: next, Problem: id, WasVoid: q.Source(id).Void, Rescore: !q.Source(id).Void}
	if c.Rescore {
		next.Source(id).Void = true
		amendment := quiz.Amendment{Problem: id, Voided: true}
		for paper, e := range next.entries(id) {
			for _, a := range e.Answers {
				if a.Marking = nil; paper != nil { // which stays as it is
					amendment.Answers = append(amendment.Answers, quiz.EarlierAnswer{Paper: paper.Number, Answer: a})
				}
			}
			next.zeroIfVoid(e)
		}
		next.Amendments = append(next.Amendments, amendment)
	}
	return c
}

// zeroIfVoid takes the points from an entry of a void problem, so that no reader of the record counts it.
func (q *Quiz) zeroIfVoid(e *quiz.Entry) {
	for i := 0; i < len(e.Answers) && q.Source(e.ID).Void; i++ {
		e.Answers[i].Points = 0
	}
}
