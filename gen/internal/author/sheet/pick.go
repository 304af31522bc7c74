package sheet

import (
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
)

// A pick asks for some of the bank's problems. An empty topic or a level of 0 allows any.
type pick struct {
	topic string
	level int
}

func (p pick) allows(candidate *problem.Problem) bool {
	return (p.topic == "" || candidate.Topic == p.topic) && (p.level == 0 || candidate.Level == p.level)
}

func readPick(fields map[string]source.Node) (p pick, err error) {
	if field, ok := fields["topic"]; ok {
		var topic source.Text
		topic, err = field.Text()
		p.topic = topic.Content
	}
	if field, ok := fields["level"]; ok && err == nil {
		p.level, err = field.Int(1, 9)
	}
	return p, err
}

// unnamedTasks returns the tasks, each with the id of its problem's file.
func (s *Sheet) unnamedTasks(seed string) (tasks []Task, err error) {
	var bank []*problem.Problem
	taken := map[string]bool{}
	for _, it := range s.items {
		if it.file != nil {
			taken[it.file.ID] = true
		}
	}
	for i, it := range s.items {
		problems := slices.Repeat([]*problem.Problem{it.problem}, it.count)
		if it.file == nil && bank == nil {
			bank, err = problem.Bank()
		}
		if it.file == nil && err == nil {
			problems, err = it.pickFrom(bank, taken, seed)
		}
		if err != nil {
			return nil, err
		}
		for _, p := range problems {
			tasks = append(tasks, Task{p, it.setting, &s.items[i]})
		}
	}
	return tasks, nil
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
	if len(fit) < it.count {
		return nil, it.at.Errorf(`this asks for %d problems, and the bank has %d more of that topic and level; ask for fewer ("dotcross list" shows them)`, it.count, len(fit))
	}
	// Each problem draws its own place in the queue, so one that joins the bank displaces at most one pick.
	place := map[string]int{}
	for _, p := range fit {
		place[p.ID] = problem.NewStream(seed, fmt.Sprint("pick/", p.ID)).Below(1 << 30)
	}
	slices.SortStableFunc(fit, func(a, b *problem.Problem) int { return place[a.ID] - place[b.ID] })
	for _, p := range fit[:it.count] {
		taken[p.ID] = true
	}
	return fit[:it.count], nil
}
