package sheet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/mathkit"
)

// A Task is one numbered problem of a paper, as the sheet sets it.
type Task struct {
	Problem *problem.Problem // with its pins, and an id that no other task has
	quiz.Setting

	item *item // nil for a task from a record
}

// IsPicked reports whether the seed chose the task's problem, by its topic or level.
func (t Task) IsPicked() bool { return t.item != nil && t.item.file == nil }

// SharesDeck reports whether two of a sheet's tasks are the same problem with the same pins.
func (t Task) SharesDeck(other Task) bool {
	return cmp.Or(t.Of, t.Problem.ID) == cmp.Or(other.Of, other.Problem.ID) && maps.Equal(t.With, other.With)
}

// Len returns the number of problems on a paper.
func (s *Sheet) Len() (n int) {
	for _, it := range s.items {
		n += it.count
	}
	return n
}

// Tasks returns the sheet's problems in order. The seed decides the picks, which are the same on every paper and
// never repeat a problem of the sheet. The repeats of p have the ids p~2, p~3 and so on, and asks have ask-1, ask-2.
func (s *Sheet) Tasks(seed string) ([]Task, error) {
	tasks, err := s.unnamedTasks(seed)
	if err != nil {
		return nil, err
	}
	taken, first := map[string]bool{}, map[string]bool{}
	for _, t := range tasks {
		taken[t.Problem.ID] = true
	}
	for i := range tasks {
		t := &tasks[i]
		if err := t.checkCount(seed, tasks[:i]); err != nil {
			return nil, err
		}
		if err := t.checkPoints(seed); err != nil {
			return nil, err
		}
		switch id := t.Problem.ID; {
		case t.Ask:
			t.rename(id+"-", 1, taken)
		case first[id]:
			t.Of = id
			t.rename(id+"~", 2, taken)
		default:
			first[id] = true
		}
	}
	return tasks, nil
}

// rename gives the task the first free id that is the stem and a number from n up.
func (t *Task) rename(stem string, n int, taken map[string]bool) {
	for taken[fmt.Sprint(stem, n)] {
		n++
	}
	renamed := *t.Problem
	renamed.ID = fmt.Sprint(stem, n)
	t.Problem, taken[renamed.ID] = &renamed, true
}

// checkCount fails if the problem has no variant left for this task, once the earlier ones have had theirs.
func (t *Task) checkCount(seed string, earlier []Task) error {
	before := 0
	for _, other := range earlier {
		if !t.Ask && t.item.file != nil && other.item.sets(t.item.file) && maps.Equal(other.With, t.With) {
			if other.item == t.item {
				return nil // the item's first task has checked for them all
			}
			before++
		}
	}
	wanted := before + t.item.count
	if t.item.file == nil || wanted == 1 {
		return nil
	}
	deck := t.Problem.Deck(seed)
	if _, err := deck.At(context.Background(), wanted-1); err != nil || deck.Distinct() >= wanted {
		return err
	}
	remedy := "widen its ranges"
	if len(t.With) > 0 {
		remedy = "pin fewer or other numbers"
	}
	return t.item.at.Errorf("this puts %q on a paper %d times, and its variants are only %d; ask for fewer, or %s", t.Problem.ID, wanted, deck.Distinct(), remedy)
}

func (t *Task) checkPoints(seed string) error {
	if t.Points == nil {
		return nil
	}
	draw, err := t.Problem.Deck(seed).At(context.Background(), 0)
	if err != nil {
		return err
	}
	return t.CheckPoints(draw.Answers(problem.BaseConvention))
}

// CheckPoints fails if the task's points cannot be shared among a variant's answers.
func (t Task) CheckPoints(answers []answer.Answer) error {
	if _, ok := t.Score(answers); ok {
		return nil
	}
	fault := fmt.Sprintf("%q has %d answers, and each needs a whole point; give it %d points or more, or 0", t.Problem.ID, len(answers), len(answers))
	if len(answers) == 0 {
		fault = fmt.Sprintf("%q has no answer to give points to; remove the points, or add an answer to its script", t.Problem.ID)
	}
	if t.item == nil {
		return errors.New(fault)
	}
	return t.item.at.Errorf("%s", fault)
}

// Score returns a variant's answers with the task's points, as [quiz.Setting.SharePoints] shares them.
func (t Task) Score(answers []answer.Answer) (scored []answer.Answer, ok bool) {
	if t.Points == nil {
		return answers, true
	}
	declared := make([]int, len(answers))
	for i, a := range answers {
		declared[i] = a.Points
	}
	shares, ok := t.SharePoints(declared)
	scored = slices.Clone(answers)
	for i, share := range shares {
		scored[i].Points = share
	}
	return scored, ok
}

// Problems returns the problem files that the sheet names or picks, in order, each once and with no pins.
func (s *Sheet) Problems(seed string) (problems []*problem.Problem, err error) {
	tasks, err := s.unnamedTasks(seed)
	for _, t := range tasks {
		if p := cmp.Or(t.item.file, t.Problem); !t.Ask && !slices.ContainsFunc(problems, func(other *problem.Problem) bool { return other.ID == p.ID }) {
			problems = append(problems, p)
		}
	}
	return problems, err
}

// IsHandout reports whether the sheet has a text, an ask or a pin, and no problem that varies.
// One that only lists fixed problems is not: it has always been printed for each student.
func (s *Sheet) IsHandout(tasks []Task) (bool, error) {
	hasText := slices.ContainsFunc(s.Inserts, func(in quiz.Insert) bool { return len(in.Text) > 0 })
	if !hasText && !slices.ContainsFunc(tasks, func(t Task) bool { return t.Ask || len(t.With) > 0 }) {
		return false, nil
	}
	for _, t := range tasks {
		if varies, err := t.Problem.Varies(context.Background()); varies || err != nil {
			return false, err
		}
	}
	return true, nil
}

// checkedVariants is how many variants of a pinned problem Check tries.
const checkedVariants = 5

// Check returns the first fault in the sheet's own texts, asks, pins, counts and points, in any language or convention.
func (s *Sheet) Check() error {
	for _, t := range s.Texts.All() {
		if err := t.check(); err != nil {
			return err
		}
	}
	const seed = "check"
	tasks, err := s.Tasks(seed)
	for _, t := range tasks {
		deck := t.Problem.Deck(seed)
		for k := 0; (t.Ask || len(t.With) > 0) && k < min(checkedVariants, deck.Distinct()+1) && err == nil; k++ {
			var draw problem.Draw
			if draw, err = deck.At(context.Background(), k); err == nil {
				err = checkDraw(t.Problem, draw)
			}
		}
	}
	return err
}

func checkDraw(p *problem.Problem, draw problem.Draw) error {
	v, err := p.Replay(draw.Choices)
	if err != nil {
		return err
	}
	for _, language := range p.Languages() {
		for _, c := range mathkit.Conventions() {
			q, err := v.View(language, c).Question()
			if err == nil {
				_, err = prose.HTML(q.Text)
			}
			if err != nil && !errors.As(err, new(*script.UnsupportedConvention)) {
				return err
			}
		}
	}
	return nil
}
