package answersheet

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/quiz"
)

// An identity is a student's labels in the form in which they are compared.
type identity struct{ class, id, name string }

func identify(s quiz.Student) identity {
	return identity{key(s.Class), withoutZeros(key(s.ID)), key(s.Name)}
}

// compare reports whether two identities are one student's. If they have neither an id nor a name to compare, known is false.
func (a identity) compare(b identity) (same, known bool) {
	switch {
	case differ(a.class, b.class):
		return false, true
	case a.id != "" && b.id != "":
		return a.id == b.id, true
	case a.name != "" && b.name != "":
		return a.name == b.name, true
	}
	return false, false
}

func differ(a, b string) bool { return a != "" && b != "" && a != b }

// A register finds the rows of the tabs that have been read.
type register struct {
	who          []identity // of each row
	byPaper      map[*quiz.Paper][]int
	byID, byName map[string][]int // where the teacher typed them
}

func newRegister(rows []Row) register {
	g := register{make([]identity, len(rows)), map[*quiz.Paper][]int{}, map[string][]int{}, map[string][]int{}}
	for i, row := range rows {
		who := identify(row.Student)
		g.who[i], g.byPaper[row.Paper] = who, append(g.byPaper[row.Paper], i)
		if !named(row.Paper) && who.id != "" {
			g.byID[who.id] = append(g.byID[who.id], i)
		}
		if !named(row.Paper) && who.name != "" {
			g.byName[who.name] = append(g.byName[who.name], i)
		}
	}
	return g
}

// find returns the rows that are of the same student as row.
func (g register) find(row Row) []int {
	if named(row.Paper) {
		return g.byPaper[row.Paper]
	}
	who := identify(row.Student)
	found := slices.DeleteFunc(slices.Concat(g.byID[who.id], g.byName[who.name]), func(i int) bool {
		same, _ := who.compare(g.who[i])
		return !same
	})
	slices.Sort(found)
	return slices.Compact(found)
}

// join adds one tab's rows to those of the tabs before it. Without a roster,
// the teacher may have typed a student's name on one tab, on both, or on neither.
func (r *reading) join(rows []Row) {
	earlier, sitters := newRegister(r.Rows), map[*quiz.Paper]int{}
	for _, row := range rows {
		sitters[row.Paper]++
	}
	for _, row := range rows {
		// An empty row that contradicts another tab is left out, since it has nothing to lose.
		if err := r.joinRow(earlier, row, sitters[row.Paper] == 1); err != nil && !row.Absent {
			r.refuse(row.parts[0], err)
		}
	}
}

// joinRow adds a row, which may be the only one for its paper on its tab.
func (r *reading) joinRow(earlier register, row Row, only bool) error {
	found, sitters, who := earlier.find(row), earlier.byPaper[row.Paper], identify(row.Student)
	unknown := slices.IndexFunc(sitters, func(i int) bool {
		_, known := who.compare(earlier.who[i])
		return !known
	})
	alone := only && len(sitters) == 1
	switch {
	case len(found) == 1:
		return r.Rows[found[0]].merge(row)
	case len(found) > 1:
		return fmt.Errorf("%s could be the student of %s or of %s; type the id on both sheets", Who(row.Paper, row.Student), r.Rows[found[0]].where(), r.Rows[found[1]].where())
	case alone && (unknown >= 0 || row.Paper.Version == ""):
		return r.Rows[sitters[0]].merge(row)
	case unknown >= 0:
		return fmt.Errorf("several students sat paper %s, and nothing shows whether this is the one of %s; type the same id or name on both sheets",
			paperLabel.Of(row.Paper, row.Student), r.Rows[sitters[unknown]].where())
	case len(sitters) > 0:
		p := row.parts[0]
		r.notice(p.table, p.cells.Line, "%s is not on the sheet %q, and counts as another student; if that is wrong, type the same id or name on both",
			Who(row.Paper, row.Student), r.Rows[sitters[0]].parts[0].table.sheet.Name)
	}
	r.Rows = append(r.Rows, row)
	return nil
}

// merge adds the same student's row from another tab.
func (r *Row) merge(other Row) error {
	a, b := identify(r.Student), identify(other.Student)
	last, next := r.parts[len(r.parts)-1], other.parts[0]
	switch {
	case last.table == next.table:
		return fmt.Errorf("this row and row %d are both for the student of %s; keep one of them", last.number, r.where())
	case r.Paper != other.Paper:
		return fmt.Errorf("%s has the paper %s here, but %s in %s; mend one of the rows", Who(other.Paper, other.Student), other.Paper.Code, r.Paper.Code, r.where())
	case differ(a.class, b.class) || differ(a.id, b.id) || differ(a.name, b.name):
		return fmt.Errorf("the paper %s is that of %q here, but of %q in %s; make them the same", r.Paper.Code, describe(other.Student), describe(r.Student), r.where())
	}
	for c, cell := range other.Entries() {
		if first := r.Cell(c); !saysNothing(first.Text) && first.Text != cell.Text {
			return fmt.Errorf("%q is %q in %s, but %q in %s; delete one of them", c, first.Text, first.Address, cell.Text, cell.Address)
		}
	}
	s, t := r.Student, other.Student
	r.Student = quiz.Student{ID: cmp.Or(s.ID, t.ID), Name: cmp.Or(s.Name, t.Name), Class: cmp.Or(s.Class, t.Class)}
	r.Absent, r.parts = r.Absent && other.Absent, append(r.parts, next)
	return nil
}

func describe(s quiz.Student) string { return spaced(s.Class + " " + s.ID + " " + s.Name) }

// where names a student's first row in a message about another tab.
func (r *Row) where() string {
	return fmt.Sprintf("row %d of the sheet %q", r.parts[0].number, r.parts[0].table.sheet.Name)
}
