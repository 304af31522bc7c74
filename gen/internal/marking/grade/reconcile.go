package grade

import (
	"slices"

	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/quiz"
)

// Reconciled is what two markings of one quiz leave certain.
type Reconciled struct {
	Results  []Result
	Further  []string // the students who were absent or had points pending, and have been marked further
	Disputed []string // those who had a mark that has changed or gone
}

// Agrees reports whether the two markings give everybody the same.
func (r Reconciled) Agrees() bool { return len(r.Further)+len(r.Disputed) == 0 }

// Reconcile returns the current results, but with each problem pending whose saved mark they contradict,
// since nothing shows which of the two the teacher means. To decide what was open is no contradiction.
func Reconcile(saved, current []Result) (all Reconciled) {
	saved = slices.Clone(saved)
	for _, now := range current {
		old := Result{Row: answersheet.Row{Absent: true}}
		if i := indexOfPaper(saved, now); i >= 0 {
			old = saved[i]
			saved = slices.Delete(saved, i, i+1)
		}
		all.add(old, now)
	}
	for _, old := range saved {
		now := Result{Row: old.Row}
		now.Absent = true
		all.add(old, now)
	}
	return all
}

// indexOfPaper returns the place of the result with the same paper and student as r, or else of that paper before it was named, or -1.
func indexOfPaper(results []Result, r Result) int {
	for _, student := range []quiz.Student{r.Student, {}} {
		if i := slices.IndexFunc(results, func(other Result) bool {
			same, _ := answersheet.SameStudent(other.Student, student)
			return other.Paper.Number == r.Paper.Number && (other.Student == student || same)
		}); i >= 0 {
			return i
		}
	}
	return -1
}

func (all *Reconciled) add(old, now Result) {
	further, disputed, gone := old.Absent && !now.Absent, false, now.Absent && !old.Absent
	if gone {
		now = old
	}
	if !old.Absent {
		now.Score, now.Problems = Score{}, slices.Clone(now.Problems)
		for i := range now.Problems {
			p, was := &now.Problems[i], old.Problems[i].Score
			if gone || p.Earned < was.Earned || p.Earned+p.Pending > was.Earned+was.Pending {
				p.Score, p.Answers, disputed = Score{Pending: p.Max, Max: p.Max}, nil, true
			}
			further, now.Score = further || p.Score != was, now.Plus(p.Score)
		}
	}
	all.Results = append(all.Results, now)
	if who := answersheet.Who(now.Paper, now.Student); disputed {
		all.Disputed = append(all.Disputed, who)
	} else if further {
		all.Further = append(all.Further, who)
	}
}
