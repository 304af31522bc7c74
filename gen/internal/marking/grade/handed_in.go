package grade

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit/exact"
)

// Homework is what a class has handed in from its pages.
type Homework struct {
	Any     bool                 // there are hand-ins, if only withdrawn ones
	Works   map[int]*handin.Work // by the paper's number
	Refused []handin.Fault       // what is for no paper of the quiz

	ReviewFile string                      // in which the teacher marks what is pending
	Marks      map[string]answersheet.Cell // given there, by Answer.Ref
}

// withWork returns the rows of a sheet as results still to be marked, with each hand-in beside its student's row.
func (c *Class) withWork() []Result {
	var results []Result
	sitters := map[int][]int{}
	for i, row := range c.Sheet.Rows {
		results, sitters[row.Paper.Number] = append(results, Result{Row: row}), append(sitters[row.Paper.Number], i)
	}
	for i := range c.Quiz.Papers {
		paper := &c.Quiz.Papers[i]
		work, rows := c.Homework.Works[paper.Number], sitters[paper.Number]
		if work == nil {
			continue
		}
		// Nothing shows whose a hand-in is for a version that several have sat.
		if len(rows) != 1 || paper.Version != "" && !results[rows[0]].Absent && results[rows[0]].Student != paper.Student {
			results = append(results, Result{Row: answersheet.Row{Paper: paper, Student: paper.Student}, Work: work})
			continue
		}
		r := &results[rows[0]]
		if r.Work = work; r.Absent {
			r.calledAbsent, r.Row = r.CalledAbsent(), answersheet.Row{Paper: paper, Student: r.Student}
		}
	}
	slices.SortStableFunc(results, func(a, b Result) int { return a.Paper.Number - b.Paper.Number })
	return results
}

// Held reports whether the student's hand-ins wait for the teacher to decide between them.
func (r Result) Held() bool { return r.Work != nil && len(r.Work.Faults) > 0 }

// Unscored reports whether the paper is held and has no mark at all, so that a total would mislead.
func (r Result) Unscored() bool { return r.Held() && r.Pending > 0 && r.Pending == r.Max }

// handedIn scores an answer by its boxes, which never hold a sign. Key is nil if the record's cannot be read.
func (m marker) handedIn(work *handin.Work, a Answer, key *question.Blank) (Answer, *Query) {
	if len(work.Faults) > 0 {
		return a, &Query{Column: a.Column, Reason: Held, HandedIn: true}
	}
	boxes := work.Answers[a.Key.ID]
	a.Text = handin.Visible(mark.Joined(cmp.Or(key, a.Key), boxes))
	// With the secret in it, a student cannot work out the ref of their own answer.
	a.Ref = fmt.Sprintf("r%.5x", sha256.Sum256(fmt.Appendf(nil, "%s %s %q %s", work.Page, a.Key.ID, a.Text, m.quiz.Web.Secret)))
	a.seen = a.Ref
	if a.Doubt == "" {
		a.Result = mark.Fields(a.Key, boxes)
	}
	switch {
	case a.Doubt != "":
		a.Review = Doubted
	case a.Verdict == mark.Right, a.Verdict == mark.Wrong:
		a.Earned = earned(a.Result, a.Max)
	case a.Verdict == mark.Unclear:
		a.Review = Reason("box-" + a.Cause)
	case a.Key.Value.Kind() == answer.KindDrawing:
		a.Review = Drawn
	case a.Verdict == mark.ByHand:
		a.Review = Written
	case a.Key.ByHand():
		a.Review = Unwritten
	}
	if a.Review == "" || a.Review == Unwritten {
		return a, nil
	}
	return a, &Query{Column: a.Column, Reason: a.Review, HandedIn: true}
}

// retyped returns what was handed in for an answer that the teacher has typed otherwise, or else "".
func (m marker) retyped(work *handin.Work, typed Answer) string {
	own, _ := m.handedIn(work, Answer{Key: typed.Key, Doubt: typed.Doubt}, nil)
	if own.Text == typed.Text || own.Read != nil && typed.Read != nil && typed.Key.Matches(own.Read, typed.Read, exact.Int(0)) {
		return ""
	}
	return own.Text
}

// A Review is a handed-in answer that a teacher has to mark, or has marked in the list of those.
type Review struct {
	Result  Result
	Problem Problem
	Answer  Answer
	Pending bool
}

// Reviews returns them all, with the answers to each question together.
func (c *Class) Reviews() (all []Review) {
	for _, r := range c.Results {
		for _, p := range r.Problems {
			for _, a := range p.Answers {
				if a.Ref != "" && !p.Whole && a.Max > 0 && (a.reviewed || a.Review != "" && !a.Marked()) {
					all = append(all, Review{r, p, a, a.Pending > 0})
				}
			}
		}
	}
	place := func(r Review) int {
		return slices.IndexFunc(r.Problem.Answers, func(a Answer) bool { return a.Column == r.Answer.Column })
	}
	slices.SortStableFunc(all, func(a, b Review) int {
		return cmp.Or(cmp.Compare(a.Answer.Column.Number, b.Answer.Column.Number), cmp.Compare(place(a), place(b)))
	})
	return all
}

// Faults returns what keeps papers from being marked, and then what is for no paper.
func (c *Class) Faults() (faults []handin.Fault) {
	for _, r := range c.Results {
		if r.Work != nil {
			faults = append(faults, r.Work.Faults...)
		}
	}
	return append(faults, c.Homework.Refused...)
}

// pendingHandIns returns a line for each held paper and each answer that is unclear, and one for each question that is marked by hand.
func (c *Class) pendingHandIns() (lines []string) {
	file := c.Homework.ReviewFile
	byHand, columns := map[answersheet.Column]int{}, []answersheet.Column{}
	for _, r := range c.Results {
		if r.Held() && r.Pending > 0 {
			for _, fault := range r.Work.Faults {
				lines = append(lines, fault.String())
			}
		}
	}
	for _, review := range c.Reviews() {
		r, a := review.Result, review.Answer
		i := slices.IndexFunc(r.Queries, func(q Query) bool { return q.HandedIn && q.Column.For(q.Column.Answer) == a.Column })
		if i < 0 {
			continue
		}
		about := fmt.Sprintf("(%s, %s)", answersheet.Who(r.Paper, r.Student), a.Column)
		switch query := r.Queries[i]; {
		case query.Err != nil:
			lines = append(lines, fmt.Sprintf("%s: the mark %s: %v", file, about, query.Err))
		case a.Verdict == mark.Unclear && !a.Marked():
			why, _, _ := strings.Cut(a.Err.Error(), "; decide whether")
			if isDateError(a.Err) { // no spreadsheet has touched it
				why = fmt.Sprintf("cannot read %q", a.Text)
			}
			lines = append(lines, fmt.Sprintf("%s %s: %.300s; give its mark in %s", r.Work.Place, about, why, file))
		default:
			if byHand[a.Column]++; byHand[a.Column] == 1 {
				columns = append(columns, a.Column)
			}
		}
	}
	for _, column := range columns {
		lines = append(lines, fmt.Sprintf("%s: answers to %q that need your mark: %d; type it beside each, under \"mark\", or run %s", file, column, byHand[column], c.Desk.Command()))
	}
	for i, line := range lines {
		lines[i] = handin.OneLine(line)
	}
	return lines
}

// handInNotices tells what was not marked, and where the teacher's sheet and a hand-in disagree.
func (c *Class) handInNotices() (notices []string) {
	for _, fault := range c.Homework.Refused {
		notices = append(notices, fault.String())
	}
	var empty, absent []string
	for _, r := range c.Results {
		who, answered := answersheet.Who(r.Paper, r.Student), false
		for _, p := range r.Problems {
			for _, a := range p.Answers {
				if answered = answered || a.Text != "" || a.Marked() || p.Whole; a.retyped != "" {
					cell := r.Cell(a.Column)
					notices = append(notices, handin.OneLine(diagnostic.Errorf(c.Sheet.File, cell.Line, "cell %s (%s, %s): your %.80q is marked, and not the %.80q that was handed in; clear the cell to mark that",
						cell.Address, who, a.Column, a.Text, a.retyped).Error()))
				}
			}
		}
		if r.Work != nil && !r.Held() && !answered && r.Work.Empty() { // a void problem's boxes count too
			empty = append(empty, who)
		}
		if r.calledAbsent && r.Work != nil {
			absent = append(absent, who)
		}
		if r.Held() && r.Pending == 0 {
			notices = append(notices, fmt.Sprintf("%s: the hand-ins of %s are damaged or differ, and only what you typed is marked", c.Sheet.File, who))
		}
	}
	if len(empty) > 0 {
		notices = append(notices, "these handed in with every box empty, which scores 0; they may have lost their work: "+strings.Join(empty, ", "))
	}
	if len(absent) > 0 {
		notices = append(notices, fmt.Sprintf("%s: these are called absent, but have handed in, and are marked; use --withdraw with a paper's code if that should not count: %s", c.Sheet.File, strings.Join(absent, ", ")))
	}
	return notices
}
