package desk

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/fold"
)

// MaxStudent is the most characters that a student's id and name may have together.
const MaxStudent = 200

func label(s quiz.Student) string {
	return strings.Join(strings.Fields(s.Class+" "+s.ID+" "+s.Name), " ")
}

// students returns all who are known from the record, the sheet of answers and the desk, but for the owners of only the given pages.
func (d *Desk) students(except []*scanned.Side) (all []quiz.Student) {
	seen := map[quiz.Student]bool{}
	add := func(s quiz.Student) {
		if scanned.Named(s) && !seen[s] {
			all, seen[s] = append(all, s), true
		}
	}
	for _, paper := range d.answers.Quiz.Papers {
		add(paper.Student)
	}
	for _, row := range d.answers.Sheet.Rows {
		add(row.Student)
	}
	for _, own := range d.copies().Copies {
		if !within(own, except) {
			add(own.Student)
		}
	}
	return all
}

func within(own *scanned.Copy, sides []*scanned.Side) bool {
	return !slices.ContainsFunc(own.All(), func(s *scanned.Side) bool { return !slices.Contains(sides, s) })
}

// Own says whose some pages are, by a student's id, name, or both. An unnamed paper's pages all go together.
// An empty text takes their owner away.
func (d *Desk) Own(pageIDs []string, who string) error {
	if utf8.RuneCountInString(who) > MaxStudent {
		return refuse(TooLong, "an id and a name may have at most %d characters", MaxStudent)
	}
	return d.decide(func() (a journal.Action, _ error) {
		sides, err := d.ownable(pageIDs)
		if err != nil {
			return a, err
		}
		a.Owner = &journal.Owner{}
		for _, side := range sides {
			a.Owner.Pages = append(a.Owner.Pages, side.ID)
		}
		if who = strings.Join(strings.Fields(who), " "); who == "" {
			return a, nil
		}
		if a.Owner.Student, err = findStudent(d.students(sides), who); err != nil {
			return a, err
		}
		return a, d.checkOwner(sides, a.Owner.Student)
	})
}

// ownable returns the named pages, with the others of their paper if its tags join them.
func (d *Desk) ownable(ids []string) ([]*scanned.Side, error) {
	sides, err := d.sides(ids)
	if err != nil {
		return nil, err
	}
	for _, side := range sides {
		switch {
		case side.Paper == nil || !side.Printed.Shared && scanned.Named(side.Paper.Student):
			return nil, refuse(Stale, "page %d of %s cannot be given an owner, as it is printed for a student or was not identified", side.InFile, side.File)
		case side.Paper != sides[0].Paper:
			return nil, refuse(OtherPaper, "these pages are of different papers, and a student sits only one")
		}
	}
	if sides[0].Printed.Shared {
		return sides, nil
	}
	return slices.DeleteFunc(slices.Clone(d.answers.Scans.Sides), func(s *scanned.Side) bool { return s.Paper != sides[0].Paper }), nil
}

// checkOwner refuses a student who cannot have written the pages.
func (d *Desk) checkOwner(sides []*scanned.Side, student quiz.Student) error {
	first := sides[0]
	if first.Master() && d.answers.Scans.PaperOf(student) == nil {
		return refuse(NoSuchStudent, `%q is not on this quiz's roster; mend the id or name, or add a late student with "dotcross reprint"`, label(student))
	}
	if first.Master() {
		return nil
	}
	for _, r := range d.class().Results {
		if same, _ := answersheet.SameStudent(r.Student, student); same && r.Paper != first.Paper && !r.Absent && (r.Copy == nil || !within(r.Copy, sides)) {
			return refuse(OtherPaper, "%s already has %s; if that is wrong, mend it first, and if they share a name, type their ids", label(student), d.who(r.Paper, quiz.Student{}))
		}
	}
	return nil
}

// idFirst matches an id, which has a digit and no space, and then any name.
var idFirst = regexp.MustCompile(`^(\S*\p{Nd}\S*)(?: (.*))?$`)

// findStudent returns the known student whom a text names, or else a new one. Part of a name is never enough.
func findStudent(known []quiz.Student, text string) (quiz.Student, error) {
	key := func(text string) string { return fold.Key(identity.Fold(text)) }
	spellings := func(s quiz.Student) []string {
		return []string{key(label(s)), key(s.ID), key(s.Name), key(s.ID + s.Name), key(s.Class + s.ID)}
	}
	typed := quiz.Student{Name: text}
	if m := idFirst.FindStringSubmatch(text); m != nil {
		typed = quiz.Student{ID: identity.Plain(m[1]), Name: m[2]}
	}
	for _, fits := range []func(quiz.Student) bool{
		func(s quiz.Student) bool { return key(label(s)) == key(text) },
		func(s quiz.Student) bool { return slices.Contains(spellings(s), key(text)) },
		func(s quiz.Student) bool {
			same, _ := answersheet.SameStudent(s, typed)
			return same
		},
	} {
		found := slices.DeleteFunc(slices.Clone(known), func(s quiz.Student) bool { return !fits(s) })
		var labels []string
		for _, s := range found {
			labels = append(labels, label(s))
		}
		switch {
		case len(found) > 1:
			return typed, refuse(SeveralStudents, "%q could be any of %s; type one of those in full", text, diagnostic.FirstFew(labels, 6))
		case len(found) == 0:
		case typed.ID != "" && typed.Name != "" && found[0].Name != "" && !slices.Contains(spellings(found[0]), key(text)) && key(typed.Name) != key(found[0].Name):
			return typed, refuse(SeveralStudents, "the id %q is that of %s, and not of %q; mend the id or the name", typed.ID, labels[0], typed.Name)
		default:
			return found[0], nil
		}
	}
	return typed, nil
}
