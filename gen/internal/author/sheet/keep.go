package sheet

import (
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
)

// Keeping returns the sheet's problems for another run of a quiz, whose record has the named
// sheet and the stored problems. Those stand in for all that comes from the bank, whether
// by name or by a pick, so that a newer bank changes nothing. If they do not fit the sheet, ok is false.
func (s *Sheet) Keeping(name string, stored []*problem.Problem) (problems []*problem.Problem, ok bool) {
	if s.BuiltIn && s.Name == name {
		return stored, true
	}
	named := func(id string) bool {
		return slices.ContainsFunc(s.items, func(it item) bool { return it.problem != nil && it.problem.ID == id })
	}
	for _, it := range s.items {
		for range max(1, it.pick.count) {
			if len(problems) == len(stored) {
				return nil, false
			}
			switch p := stored[len(problems)]; {
			case it.own:
				problems = append(problems, it.problem)
			case it.problem != nil && it.problem.ID == p.ID,
				it.problem == nil && it.pick.allows(p) && !named(p.ID) && slices.Contains(problem.BankIDs(), p.ID):
				problems = append(problems, p)
			default:
				return nil, false
			}
		}
	}
	return problems, len(problems) == len(stored)
}

// Owns reports whether the problem with the id is from one of the teacher's files.
func (s *Sheet) Owns(id string) bool {
	return slices.ContainsFunc(s.items, func(it item) bool { return it.own && it.problem.ID == id })
}
