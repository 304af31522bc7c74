package sheet

import (
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
)

// A pick asks for some of the bank's problems. An empty topic or a level of 0 allows any.
type pick struct {
	topic        string
	level, count int
}

func (p pick) allows(candidate *problem.Problem) bool {
	return (p.topic == "" || candidate.Topic == p.topic) && (p.level == 0 || candidate.Level == p.level)
}

func readPick(n source.Node) (pick, error) {
	p := pick{count: 1}
	fields, err := n.Map("topic", "level", "count")
	if field, ok := fields["topic"]; ok {
		var topic source.Text
		topic, err = field.Text()
		p.topic = topic.Content
	}
	if field, ok := fields["level"]; ok && err == nil {
		p.level, err = field.Int(1, 9)
	}
	if field, ok := fields["count"]; ok && err == nil {
		p.count, err = field.Int(1, quiz.MaxProblems)
	}
	return p, err
}

// Problems returns the sheet's problems in order. The seed decides the picks,
// which are the same on every paper and never repeat a problem of the sheet.
func (s *Sheet) Problems(seed string) ([]*problem.Problem, error) {
	var bank, problems []*problem.Problem
	taken := map[string]bool{}
	for _, it := range s.items {
		if it.problem != nil {
			taken[it.problem.ID] = true
		}
	}
	for _, it := range s.items {
		if it.problem != nil {
			problems = append(problems, it.problem)
			continue
		}
		if bank == nil {
			var err error
			if bank, err = problem.Bank(); err != nil {
				return nil, err
			}
		}
		picked, err := it.pickFrom(bank, taken, seed)
		if err != nil {
			return nil, err
		}
		problems = append(problems, picked...)
	}
	return problems, nil
}

func (it item) pickFrom(bank []*problem.Problem, taken map[string]bool, seed string) ([]*problem.Problem, error) {
	var fit []*problem.Problem
	var topics []string
	for _, p := range bank {
		if !slices.Contains(topics, p.Topic) {
			topics = append(topics, p.Topic)
		}
		if !taken[p.ID] && it.pick.allows(p) {
			fit = append(fit, p)
		}
	}
	if it.pick.topic != "" && !slices.Contains(topics, it.pick.topic) {
		return nil, it.at.Errorf("the bank has no topic %q; %s", it.pick.topic, diagnostic.Suggest(it.pick.topic, topics))
	}
	if len(fit) < it.pick.count {
		return nil, it.at.Errorf(`this asks for %d problems, and the bank has %d more of that topic and level; ask for fewer ("dotcross list" shows them)`, it.pick.count, len(fit))
	}
	// Each problem draws its own place in the queue, so one that joins the bank displaces at most one pick.
	place := map[string]int{}
	for _, p := range fit {
		place[p.ID] = problem.NewStream(seed, fmt.Sprint("pick/", p.ID)).Below(1 << 30)
	}
	slices.SortStableFunc(fit, func(a, b *problem.Problem) int { return place[a.ID] - place[b.ID] })
	for _, p := range fit[:it.pick.count] {
		taken[p.ID] = true
	}
	return fit[:it.pick.count], nil
}
