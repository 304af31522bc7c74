package grade

import (
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit/exact"
)

// withScans puts each scanned paper beside its student's row or hand-in, or else gives it a result of its own.
func (c *Class) withScans(results []Result) []Result {
	for _, own := range c.Desk.Scans.Copies {
		i := sitterOf(results, own)
		if i < 0 {
			i, results = len(results), append(results, Result{Row: answersheet.Row{Paper: own.Paper}})
		}
		r := &results[i]
		if r.Absent {
			r.calledAbsent, r.Row = r.CalledAbsent(), answersheet.Row{Paper: own.Paper, Student: r.Student}
		}
		if !scanned.Named(r.Student) {
			r.Student = own.Student
		}
		r.Copy, r.Pages = own, own.Pages()
	}
	slices.SortStableFunc(results, func(a, b Result) int { return a.Paper.Number - b.Paper.Number })
	return results
}

// sitterOf returns the place of the one result that a scanned paper belongs to, or -1.
func sitterOf(results []Result, own *scanned.Copy) int {
	var sitters, namesakes []int
	for i, r := range results {
		if r.Copy != nil {
			continue
		}
		if r.Paper == own.Paper {
			sitters = append(sitters, i)
		}
		// An empty row says nothing of which paper its student was given, unless that is printed for them.
		anyPaper := (own.Master || r.Absent) && !scanned.Named(r.Paper.Student)
		if same, _ := answersheet.SameStudent(r.Student, own.Student); same && (r.Paper == own.Paper || anyPaper) {
			namesakes = append(namesakes, i)
		}
	}
	switch {
	case !own.Shared && len(sitters) == 1:
		return sitters[0]
	case len(namesakes) == 1:
		return namesakes[0]
	}
	return -1
}

// submitted scores an answer by what the student gave in themselves: a hand-in, scanned pages, or both.
// Key is nil if the record's cannot be read.
func (m marker) submitted(row filledRow, a Answer, key *question.Blank) (Answer, *Query) {
	if row.copy == nil {
		return m.handedIn(row.work, a, key)
	}
	paper, paperQuery := m.onPaper(row.copy, a)
	if row.work == nil {
		return paper, paperQuery
	}
	online, onlineQuery := m.handedIn(row.work, a, key)
	byEye := a.Key.ByHand()
	switch {
	case len(row.work.Faults) > 0, paperQuery != nil && paperQuery.Reason == NoPage && online.Text != "" && !row.copy.IsRepeated(a.Key.ID):
		return online, onlineQuery
	case paperQuery != nil && (paperQuery.Reason == NoPage || paperQuery.Reason == Unread):
		return paper, paperQuery
	case byEye: // the two are shown together
		paper.Text, paper.Ref, paper.seen = online.Text, online.Ref, paper.seen+online.seen
		return paper, paperQuery
	case paper.Verdict == mark.Empty && paperQuery == nil:
		return online, onlineQuery
	case online.Text == "", sameReading(paper, online):
		return paper, paperQuery
	}
	a.Text, a.Review, a.seen = paper.Text, TwoAnswers, paper.seen+online.seen
	a.AlsoHandedIn = online.Text
	return a, &Query{Column: a.Column, Reason: TwoAnswers, AtDesk: true}
}

func sameReading(a, b Answer) bool {
	return a.Text == b.Text || a.Read != nil && b.Read != nil && a.Verdict == b.Verdict && a.Key.Matches(a.Read, b.Read, exact.Int(0))
}

// onPaper scores an answer by what a teacher has read in its scanned boxes.
func (m marker) onPaper(own *scanned.Copy, a Answer) (Answer, *Query) {
	w := own.Writing(a.Key.ID)
	if !w.Whole {
		return a, &Query{Column: a.Column, Reason: NoPage, AtDesk: true}
	}
	var shown []string
	switch {
	case a.Doubt != "":
		a.Review = Doubted
	case a.Key.Value.Kind() == answer.KindDrawing:
		a.Review = Drawn
	case !w.Readable(a.Key):
		a.Review = Written
	default:
		var texts []string
		if texts, shown, a.unread = w.Read(a.Key, m.desk.Decisions); a.unread > 0 {
			return a, &Query{Column: a.Column, Reason: Unread, AtDesk: true}
		}
		a.Text, a.Result = handin.Visible(mark.Joined(a.Key, shown)), mark.Fields(a.Key, texts)
		if a.Earned = earned(a.Result, a.Max); a.Verdict == mark.Unclear {
			a.Review = Reason("box-" + a.Cause)
		}
	}
	if a.seen = seenOnPaper(w.Places, shown); a.Review == "" {
		return a, nil
	}
	return a, &Query{Column: a.Column, Reason: a.Review, AtDesk: true}
}

// overScan reports whether what a teacher has typed for an answer takes the place of a scan that is not known to agree with it.
func (m marker) overScan(row filledRow, typed Answer) bool {
	if len(typed.Places) == 0 {
		return false
	}
	paper, _ := m.onPaper(row.copy, Answer{Key: typed.Key, Doubt: typed.Doubt})
	return !sameReading(paper, typed)
}

// Missing returns the pages of a scanned paper that are still wanted, and the headings of the answers that wait for them.
// A page is not wanted once all its answers are typed, marked or handed in.
func (r Result) Missing() (pages []int, answers []string) {
	for _, p := range r.Problems {
		for _, a := range p.Answers {
			waits := slices.ContainsFunc(p.queries, func(q Query) bool { return q.Reason == NoPage && q.Column == a.Column })
			if waits && len(r.Copy.MissingFor(a.Key.ID)) > 0 {
				pages, answers = append(pages, r.Copy.MissingFor(a.Key.ID)...), append(answers, a.Column.String())
			}
		}
	}
	slices.Sort(pages)
	return slices.Compact(pages), answers
}

// seemsUnused reports whether a scanned paper has been read, and has nothing in any box and no points.
func (r Result) seemsUnused() bool {
	looked := false
	for _, p := range r.Problems {
		for _, a := range p.Answers {
			if a.Text != "" || a.unread > 0 {
				return false
			}
			looked = looked || len(a.Places) > 0 && a.Pending == 0
		}
	}
	return looked && r.Earned == 0 && r.Work == nil
}
