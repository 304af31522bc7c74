package deal

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/parallel"
)

// Load returns the quiz whose record is in dir, once it has checked every
// stored answer. If there is no record, the error wraps fs.ErrNotExist.
func Load(ctx context.Context, dir string) (*Quiz, error) {
	data, err := quiz.Read(dir)
	if err != nil {
		return nil, err
	}
	return Parse(ctx, filepath.Join(dir, quiz.RecordName), data)
}

// Parse returns the quiz that a record describes, once it has checked every stored answer.
func Parse(ctx context.Context, file string, data []byte) (*Quiz, error) {
	r, err := quiz.Parse(file, data)
	if err != nil {
		return nil, err
	}
	q := &Quiz{Record: *r, problems: map[string]*problem.Problem{}}
	for _, s := range r.Problems {
		text, err := source.Decode(file, []byte(s.Text))
		if err != nil {
			return nil, err
		}
		p, err := problem.Parse(s.ID+".md (in "+file+")", text)
		if err != nil {
			return nil, err
		}
		p.ID = s.ID
		q.problems[s.ID] = p
	}
	papers := slices.Concat(q.Papers, q.Spares)
	err = parallel.InOrder(ctx, len(papers), q.verifier(papers), func(i int, fault string) error {
		if fault == "" {
			return nil
		}
		return diagnostic.Errorf(file, 0, "paper %d (%s), %s. The record was edited, or written by a dotcross that worked it out differently, so the printed keys may not match; "+
			"restore it from a copy, or use the dotcross that wrote it", papers[i].Number, papers[i].Code, fault)
	})
	if err != nil {
		return nil, err
	}
	return q, nil
}

// verifier returns a function that replays paper i, and says where its stored answers differ.
func (q *Quiz) verifier(papers []quiz.Paper) func(i int) (string, error) {
	return func(i int) (string, error) {
		for n, e := range papers[i].Problems {
			v, err := q.problems[e.ID].Replay(e.Choices)
			if err != nil {
				return "", fmt.Errorf("paper %d: %w", papers[i].Number, err)
			}
			if fault := difference(e.Answers, quiz.Answers(v.Answers(q.Convention))); fault != "" {
				return fmt.Sprintf("problem %d (%s): %s", n+1, e.ID, fault), nil
			}
		}
		return "", nil
	}
}

// difference describes the first stored answer that is not the worked one, or is empty.
func difference(stored, worked []quiz.Answer) string {
	if len(stored) != len(worked) {
		return fmt.Sprintf("the record has %d answers, but the problem's script gives %d", len(stored), len(worked))
	}
	for i := range stored {
		if was, is := stored[i].String(), worked[i].String(); was != is {
			return fmt.Sprintf("the record has %s, but the problem's script gives %s", was, is)
		}
	}
	return ""
}
