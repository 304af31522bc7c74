package sheet

import (
	"maps"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
)

// Keeping returns the sheet's tasks for another run of a quiz, whose record has the named sheet and the
// stored tasks. Those stand in for all that comes from the bank, whether by name or by a pick, so that
// a newer bank changes nothing. If they do not fit the sheet, ok is false.
func (s *Sheet) Keeping(tasks []Task, name string, stored []Task) (kept []Task, ok bool) {
	if s.BuiltIn && s.Name == name {
		return stored, true
	}
	if len(tasks) != len(stored) {
		return nil, false
	}
	kept = slices.Clone(tasks)
	for i, t := range tasks {
		p := stored[i].Problem
		named := slices.ContainsFunc(s.items, func(it item) bool { return it.sets(p) })
		switch {
		case t.item.own:
		case t.item.file != nil && t.Problem.ID == p.ID && maps.Equal(t.With, stored[i].With),
			t.item.file == nil && t.item.pick.allows(p) && !named && len(stored[i].With) == 0 && slices.Contains(problem.BankIDs(), p.ID):
			kept[i].Problem = p
		default:
			return nil, false
		}
	}
	return kept, true
}

// Owns reports whether the problem with the id is from one of the teacher's files.
func (s *Sheet) Owns(id string) bool {
	return slices.ContainsFunc(s.items, func(it item) bool { return it.own && it.file.ID == id })
}
