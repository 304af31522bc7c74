package deal

import (
	"context"
	"fmt"

	"example.com/dotcross/gen/internal/author/problem"
)

// CorrectAll is Correct for every problem that is set from the file with the given id, whatever its pins.
// The change names the first of them. A void repeat that p does not fit stays as it is.
func (q *Quiz) CorrectAll(ctx context.Context, base string, p *problem.Problem, wordings func(id string) []*problem.Problem, restore bool) (*Change, error) {
	all := &Change{Quiz: q}
	var fault error
	for _, id := range q.Repeats(base) {
		c, err := all.Quiz.Correct(ctx, id, p, wordings(id), restore)
		if err != nil && (!q.Source(id).Void || ctx.Err() != nil) {
			return nil, err
		}
		if err != nil {
			fault, all.Notices = err, append(all.Notices, fmt.Sprintf("%q stays void, and keeps its own version: %v", id, err))
			continue
		}
		all.add(c, restore)
	}
	if all.Quiz == q {
		return nil, fault
	}
	return all, nil
}

// add adds a change that was made to c's quiz.
func (c *Change) add(next *Change, restore bool) {
	if c.Problem == "" {
		c.Problem, c.WasVoid = next.Problem, next.WasVoid
	} else if next.WasVoid && restore {
		c.Notices = append(c.Notices, fmt.Sprintf("%q was void, and counts again; if it should not, void it again", next.Problem))
	}
	c.Quiz, c.Rescore = next.Quiz, c.Rescore || next.Rescore
	c.Keys, c.Notices = append(c.Keys, next.Keys...), withNew(c.Notices, next.Notices)
}
