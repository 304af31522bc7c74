package handin

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/quiz"
)

// Work is what has been handed in for one paper.
type Work struct {
	HandIn        // none if there are faults
	Place  string // where it was read
	// Faults say why nothing can be marked until the teacher has decided.
	Faults []Fault
}

// Settle returns the work for each paper that has any, by the paper's number.
// With latest, of hand-ins that differ it withdraws all but the last that was made.
func (l *Ledger) Settle(q *quiz.Record, latest bool) (works map[int]*Work, notices []string) {
	works = map[int]*Work{}
	if q.Web == nil {
		return works, nil
	}
	pages := l.byPage()
	for i := range q.Papers {
		paper := &q.Papers[i]
		all := pages[q.Web.PageName(*paper)]
		work, notice := settle(q, paper, all, latest)
		if work != nil {
			works[paper.Number] = work
		} else if len(all) > 0 {
			notice = fmt.Sprintf("%s: what %s handed in is withdrawn; to mark it, add --restore %s", all[0].Place, who(paper), paper.Code)
		}
		if notice != "" {
			notices = append(notices, OneLine(notice))
		}
	}
	return works, notices
}

func settle(q *quiz.Record, paper *quiz.Paper, all []*Entry, latest bool) (work *Work, notice string) {
	work = &Work{}
	var sound []*Entry
	wholes := map[string]bool{} // by checksum
	for _, e := range all {
		if e.err == nil {
			wholes[e.check()] = true
		}
	}
	for _, e := range all {
		fault := func(kind Kind, what string) {
			work.Faults = append(work.Faults, Fault{kind, e.Place, fmt.Sprintf("the hand-in of %s %s; have them hand in again from their own page, and set this one aside with --withdraw %s", who(paper), what, e.ID()), who(paper), e.ID()})
		}
		switch {
		case e.Withdrawn:
		case e.err == nil:
			if err := fit(q, paper, e.handIn); err != nil {
				fault(Misfit, "does not fit their paper: "+err.Error())
			} else {
				sound = append(sound, e)
			}
		case !wholes[e.check()]: // or it is only a spoilt copy of one that arrived whole
			fault(Damaged, "is damaged: "+e.err.Error())
		}
	}
	slices.SortStableFunc(sound, func(a, b *Entry) int { return a.handIn.At.Compare(b.handIn.At) })
	if len(sound) > 0 {
		last := sound[len(sound)-1]
		rivals := slices.DeleteFunc(slices.Clone(sound), last.sameAs)
		// A version is shared, so its hand-ins may be different students'.
		ordered := len(rivals) > 0 && paper.Version == "" && !rivals[0].handIn.At.IsZero() && rivals[len(rivals)-1].handIn.At.Before(last.handIn.At)
		switch {
		case ordered && latest:
			for _, e := range rivals {
				e.Withdrawn = true
			}
			notice = fmt.Sprintf("the latest hand-in of %s counts, %s; withdrawn: %s", who(paper), last.describe(), describe(rivals))
		case len(rivals) > 0:
			work.Faults = append(work.Faults, differing(paper, sound, ordered))
		}
		if len(work.Faults) == 0 {
			work.HandIn, work.Place = last.handIn, last.Place
		}
	} else if len(work.Faults) == 0 {
		return nil, ""
	}
	return work, notice
}

func who(p *quiz.Paper) string { return answersheet.Who(p, p.Student) }

// sameAs reports whether two entries are one, or have the same answers.
func (e *Entry) sameAs(other *Entry) bool {
	return e == other || e.err == nil && other.err == nil && maps.EqualFunc(e.handIn.Answers, other.handIn.Answers, sameBoxes)
}

func sameBoxes(a, b []string) bool {
	return slices.EqualFunc(a, b, func(x, y string) bool { return strings.TrimSpace(x) == strings.TrimSpace(y) })
}

func (e *Entry) describe() string {
	if e.handIn.At.IsZero() {
		return fmt.Sprintf("%s with no time (%s)", e.ID(), e.Place)
	}
	return fmt.Sprintf("%s made %s (%s)", e.ID(), e.handIn.At.Local().Format("2006-01-02 15:04:05 MST"), e.Place)
}

const listed = 6 // hand-ins or answers in one message

func describe(entries []*Entry) string {
	texts := make([]string, len(entries))
	for i, e := range entries {
		texts[i] = e.describe()
	}
	return diagnostic.FirstFew(texts, listed)
}

// differing describes hand-ins for one paper, which are in the order of their times.
func differing(paper *quiz.Paper, entries []*Entry, ordered bool) Fault {
	var ids, changes []string
	for _, e := range entries {
		ids = append(ids, e.ID())
	}
	for n, problem := range paper.Problems {
		for _, a := range problem.Answers {
			var versions [][]string
			for _, e := range entries {
				versions = append(versions, e.handIn.Answers[problem.ID+"/"+a.Name])
			}
			if versions = slices.CompactFunc(versions, sameBoxes); len(versions) > 1 {
				changes = append(changes, fmt.Sprintf("%d %s: %s (%s)", n+1, problem.ID, a.Name, firstChange(versions[0], versions[1])))
			}
		}
	}
	remedy := "their times do not settle it, so remove one or set it aside with --withdraw and its id"
	if ordered {
		remedy = "take everyone's last with --latest, or remove one or set it aside with --withdraw and its id"
	}
	return Fault{Differing, entries[len(entries)-1].Place, fmt.Sprintf("%s has %d hand-ins: %s. Answers that differ (%d): %s; %s",
		who(paper), len(entries), describe(entries), len(changes), diagnostic.FirstFew(changes, listed), remedy), who(paper), diagnostic.FirstFew(ids, listed)}
}

// firstChange describes the first box in which two answers differ.
func firstChange(before, after []string) string {
	for i := range min(len(before), len(after)) {
		if x, y := strings.TrimSpace(before[i]), strings.TrimSpace(after[i]); x != y && len(before) > 1 {
			return fmt.Sprintf("box %d: %.30q, then %.30q", i+1, x, y)
		}
	}
	return fmt.Sprintf("%.30q, then %.30q", strings.Join(before, " "), strings.Join(after, " "))
}

// fit fails unless a hand-in has just the paper's boxes. A void problem's may be there or not.
func fit(q *quiz.Record, paper *quiz.Paper, h HandIn) error {
	rest := maps.Clone(h.Answers)
	for _, problem := range paper.Problems {
		for _, a := range problem.Answers {
			id := problem.ID + "/" + a.Name
			delete(rest, id)
			// An answer whose key cannot be read is left to the teacher.
			if b, err := a.Blank(problem.ID); err == nil && !q.Source(problem.ID).Void && len(h.Answers[id]) != mark.Boxes(&b) {
				return fmt.Errorf("it has %d boxes for %s, and the paper has %d", len(h.Answers[id]), id, mark.Boxes(&b))
			}
		}
	}
	if len(rest) > 0 {
		return fmt.Errorf("it answers %.60q, which the paper does not ask", slices.Min(slices.Collect(maps.Keys(rest))))
	}
	return nil
}
