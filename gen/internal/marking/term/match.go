package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/quiz"
)

// An Unmatched is a student who may be another too. Each keeps a row of their own.
type Unmatched struct {
	Student *Student
	Why     Note
}

// A matcher gives each row to a student. It joins two rows only if nothing that they say speaks against it.
type matcher struct {
	*Book
	byID, byName map[string][]*Student
	sittings     map[*Student]map[*Sitting]bool
	onlyByName   []*Student
	onlyBySeat   []*Student
}

// match finds the students of the sittings.
func (b *Book) match(firsts []*Sitting) {
	m := matcher{Book: b, byID: map[string][]*Student{}, byName: map[string][]*Student{}, sittings: map[*Student]map[*Sitting]bool{}}
	var rows []*Row
	place := map[*Row]int{}
	for _, first := range firsts {
		for _, s := range first.withRetakes() {
			for _, r := range s.Rows {
				place[r], rows = len(rows), append(rows, r)
			}
		}
	}
	// The rows that say most come first, so that one which says less meets all whom it could be.
	detail := func(r *Row) int {
		return 4*min(1, len(r.Student.ID)) + 2*min(1, len(r.Student.Name)) + min(1, len(r.Student.Class))
	}
	slices.SortStableFunc(rows, func(x, y *Row) int { return detail(y) - detail(x) })
	for _, r := range rows {
		if r.Sitting.Record.Origin == nil {
			m.place(r)
		}
	}
	for _, first := range firsts {
		for _, s := range first.Retakes {
			m.placeRetake(first, s)
		}
	}
	for _, r := range rows { // of retakes whose first quiz is gone
		if r.person == nil {
			m.place(r)
		}
	}
	for _, s := range b.Students {
		slices.SortFunc(s.rows, func(x, y *Row) int { return place[x] - place[y] })
		s.settleSpelling()
	}
	m.listNamesakes()
	m.noteWeakMatches()
}

// placeRetake gives each paper of a retake to the student whose first paper it was made from.
func (m *matcher) placeRetake(first, retake *Sitting) {
	byNumber := map[int][]*Row{}
	for _, r := range first.Rows {
		byNumber[r.Paper.Number] = append(byNumber[r.Paper.Number], r)
	}
	shared := len(byNumber) < len(first.Rows) // and then a retake numbers its papers afresh
	for _, r := range retake.Rows {
		same := slices.DeleteFunc(slices.Clone(first.Rows), func(f *Row) bool { return r.anonymous() || f.Written != r.Written })
		if own := byNumber[r.Paper.Number]; len(same) != 1 && !shared && len(own) == 1 && (r.anonymous() || own[0].Written == r.Written) {
			same = own
		}
		if len(same) == 1 && !m.sittings[same[0].person][retake] && (!r.corrected || r.Student == same[0].Student) {
			r.Student = same[0].Student // whom the teacher may have corrected
			m.give(r, same[0].person)
		} else {
			m.place(r)
		}
	}
}

func (m *matcher) place(r *Row) {
	id, name := identity.ID(r.Student.ID, r.Student.Class), identity.NameOf(r.Student.Name)
	fit := m.candidates(r, id, name)
	if len(fit) == 1 && !m.sittings[fit[0]][r.Sitting] {
		s := fit[0]
		sameName, sameClass := r.Student.Name != "" && s.name != identity.Name{}, slices.Contains(s.classes, identity.Class(r.Student.Class))
		switch {
		case id == "" && !slices.Contains(m.onlyByName, s):
			m.onlyByName = append(m.onlyByName, s)
		case !sameName && !sameClass && identity.IsSeat(id) && !slices.Contains(m.onlyBySeat, s):
			m.onlyBySeat = append(m.onlyBySeat, s)
		}
		m.give(r, s)
		return
	}
	// A row that several could be joins the rows just like it, so that it is listed once.
	for _, s := range fit {
		if s.Unmatched && s.rows[0].Student == r.Student && !m.sittings[s][r.Sitting] {
			m.give(r, s)
			return
		}
	}
	s := &Student{Student: r.Student, id: id, name: name}
	m.Students, m.sittings[s] = append(m.Students, s), map[*Sitting]bool{}
	m.give(r, s)
	switch {
	case r.anonymous():
		m.listUnmatched(s, "nobody")
	case len(fit) == 1:
		m.listUnmatched(s, "two-papers", r.Sitting.Label)
	case len(fit) > 1:
		m.listUnmatched(s, "several", namesOf(fit))
	}
	if r.Student.Name != "" {
		for _, key := range name.Keys() {
			m.byName[key] = append(m.byName[key], s)
		}
	}
}

// candidates returns the students whom a row could be, by its id or else its name.
func (m *matcher) candidates(r *Row, id string, name identity.Name) (fit []*Student) {
	class := identity.Class(r.Student.Class)
	inClass := func(s *Student) bool { return class == "" || len(s.classes) == 0 || slices.Contains(s.classes, class) }
	pool := m.byID[id]
	if id == "" {
		pool = m.named(name)
	}
	for _, s := range pool {
		bothNamed := r.Student.Name != "" && s.name != identity.Name{}
		switch {
		case bothNamed && !s.name.Same(name):
		case id != "" && !identity.IsSeat(id), inClass(s): // with an id of the school's, a student may change class
			fit = append(fit, s)
		}
	}
	// Of several, prefer those of the row's class, and then those whose id has the same zeros.
	for _, closer := range []func(*Student) bool{
		func(s *Student) bool { return slices.Contains(s.classes, class) },
		func(s *Student) bool {
			return id != "" && identity.Class(s.ID) == identity.Class(r.Student.ID) && r.keptZeros(id)
		},
	} {
		if len(fit) < 2 {
			break
		}
		if fewer := slices.DeleteFunc(slices.Clone(fit), func(s *Student) bool { return !closer(s) }); len(fewer) > 0 {
			fit = fewer
		}
	}
	// One roster may list 007 and 7, or a seat's number in two classes: those are different students.
	return slices.DeleteFunc(fit, func(s *Student) bool {
		return slices.ContainsFunc(s.rows, func(other *Row) bool {
			return other.Sitting == r.Sitting && other.Paper.Student == other.Written && other.Student != r.Student
		})
	})
}

// named returns the students who have a name.
func (m *matcher) named(name identity.Name) (students []*Student) {
	for _, key := range name.Keys() {
		for _, s := range m.byName[key] {
			if !slices.Contains(students, s) {
				students = append(students, s)
			}
		}
	}
	return students
}

func (m *matcher) give(r *Row, s *Student) {
	r.person, s.rows, m.sittings[s][r.Sitting] = s, append(s.rows, r), true
	if class := identity.Class(r.Student.Class); class != "" && !slices.Contains(s.classes, class) {
		s.classes = append(s.classes, class)
	}
	// An id that a roster has made of a class and a seat is also typed as it is printed, with no class beside it.
	for _, id := range []string{s.id, identity.ID(r.Student.ID, "")} {
		if id != "" && !slices.Contains(m.byID[id], s) {
			m.byID[id] = append(m.byID[id], s)
		}
	}
}

func (m *matcher) listUnmatched(s *Student, kind string, values ...string) {
	if !s.Unmatched {
		s.Unmatched, m.Unmatched = true, append(m.Unmatched, Unmatched{s, NewNote(kind, values...)})
	}
}

// settleSpelling takes the name and class that were written last, and the id that has kept its zeros. A roster's spelling wins over a typed one.
func (s *Student) settleSpelling() {
	var typed, printed quiz.Student
	for _, r := range s.rows {
		own := &typed
		if r.onRoster() {
			own = &printed
		}
		own.Name, own.Class = cmp.Or(r.Student.Name, own.Name), cmp.Or(r.Student.Class, own.Class)
		if id := identity.Plain(r.Student.ID); len(id) > len(own.ID) {
			own.ID = id
		}
	}
	s.Student = quiz.Student{ID: cmp.Or(printed.ID, typed.ID), Name: cmp.Or(printed.Name, typed.Name), Class: cmp.Or(printed.Class, typed.Class)}
}

// listNamesakes lists the students who share an id or a name, unless something shows that they are two people.
func (m *matcher) listNamesakes() {
	together := func(a, b *Student) bool { // one roster has both
		return slices.ContainsFunc(a.rows, func(r *Row) bool { return m.sittings[b][r.Sitting] && r.onRoster() })
	}
	otherClasses := func(a, b *Student) bool {
		return len(a.classes) > 0 && len(b.classes) > 0 && !slices.ContainsFunc(a.classes, func(c string) bool { return slices.Contains(b.classes, c) })
	}
	owners := map[string]int{}
	for _, s := range m.Students {
		owners[s.ID]++
	}
	for _, s := range m.Students {
		s.Unique = s.ID != "" && owners[s.ID] == 1
		if s.confirmed() {
			continue
		}
		sameID := slices.DeleteFunc(slices.Clone(m.byID[s.id]), func(o *Student) bool {
			return o == s || together(s, o) || identity.IsSeat(s.id) && otherClasses(s, o) || o.confirmed()
		})
		sameName := slices.DeleteFunc(m.named(s.name), func(o *Student) bool { return o == s || together(s, o) || o.confirmed() })
		if len(sameID) > 0 {
			m.listUnmatched(s, "same-id", namesOf(sameID))
		} else if len(sameName) > 0 {
			m.listUnmatched(s, "same-name", namesOf(sameName))
		}
	}
}

func (m *matcher) noteWeakMatches() {
	if len(m.onlyByName) > 0 {
		m.note("by-name", fmt.Sprint(len(m.onlyByName)), namesOf(m.onlyByName))
	}
	if len(m.onlyBySeat) > 0 {
		m.note("by-seat", fmt.Sprint(len(m.onlyBySeat)), namesOf(m.onlyBySeat))
	}
	if moved := slices.DeleteFunc(slices.Clone(m.Students), func(s *Student) bool { return len(s.classes) < 2 }); len(moved) > 0 {
		m.note("moved", fmt.Sprint(len(moved)), namesOf(moved))
	}
}

func namesOf(students []*Student) string {
	const most = 4
	var names []string
	for _, s := range students[:min(len(students), most+1)] {
		names = append(names, s.Who())
	}
	return diagnostic.FirstFew(names, most)
}

// OfOnePaper reports whether only a paper's code tells the student from another.
func (u Unmatched) OfOnePaper() bool { return u.Why.Kind == "nobody" || u.Why.Kind == "two-papers" }

// keptZeros reports whether no spreadsheet can have dropped zeros from a row's id, given its form: it has some, or another of its sitting does.
func (r *Row) keptZeros(id string) bool {
	return slices.ContainsFunc(r.Sitting.Rows, func(other *Row) bool {
		return strings.HasPrefix(identity.Plain(other.Student.ID), "0") && identity.ID(other.Student.ID, other.Student.Class) == id
	})
}
