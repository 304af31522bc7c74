package term

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
)

// withoutCopies leaves out what a second folder only repeats. Two folders with the same papers may be a folder and its backup,
// or one printing that two classes sat, or one that a class sat twice; only their marks can tell which.
func (b *Book) withoutCopies(sittings []*Sitting) []*Sitting {
	ranked := slices.Clone(sittings)
	slices.SortStableFunc(ranked, func(x, y *Sitting) int {
		return cmp.Or(cmp.Compare(y.decided(), x.decided()), newerIfTheyDiffer(x, y), cmp.Compare(len(x.Path), len(y.Path)))
	})
	dropped := map[*Sitting]bool{}
	for i, s := range ranked {
		for _, kept := range ranked[:i] {
			if !dropped[kept] && samePapers(kept, s) && b.absorb(kept, s) {
				kept.Retakes, dropped[s] = append(kept.Retakes, s.Retakes...), true
				slices.SortStableFunc(kept.Retakes, func(x, y *Sitting) int { return x.Record.Origin.Number - y.Record.Origin.Number })
				break
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(sittings), func(s *Sitting) bool { return dropped[s] })
}

// samePapers goes by the first paper, whose code and numbers no amendment changes. The first release made a code from the seed alone.
func samePapers(a, b *Sitting) bool {
	x, y := a.Record, b.Record
	return x.Seed == y.Seed && x.Convention == y.Convention && x.Sheet.Date == y.Sheet.Date && x.Papers[0].Code == y.Papers[0].Code &&
		slices.Equal(x.ProblemIDs(), y.ProblemIDs()) && !slices.ContainsFunc(x.Papers[0].Problems, func(e quiz.Entry) bool { return !y.Papers[0].Has(e) })
}

// decided ranks the copies of a folder: first by how often the quiz was amended, then by how many points are marked.
// Between the two comes a dispute, which a backup's older marks must not settle.
func (s *Sitting) decided() (rank grade.Points) {
	const amendment, dispute = 1 << 40, 1 << 39
	if s.Disputed {
		rank = dispute
	}
	for _, r := range s.Rows {
		if score := r.Score(); r.State.Sat() {
			rank += score.Max - score.Pending
		}
	}
	if rank > 0 {
		rank += amendment * grade.Points(len(s.Record.Amendments))
	}
	return rank
}

// newerIfTheyDiffer puts first the sitting whose marks were saved last. Copying may change a file's time, so that counts only where it matters.
func newerIfTheyDiffer(x, y *Sitting) int {
	if slices.EqualFunc(x.Rows, y.Rows, func(a, b *Row) bool { return a.Score() == b.Score() }) {
		return 0
	}
	return y.Saved.Compare(x.Saved)
}

// absorb reports whether s is a copy of kept, and if so gives kept the marks that only s has.
func (b *Book) absorb(kept, s *Sitting) (isCopy bool) {
	key := func(r *Row) string {
		return fmt.Sprint(r.Paper.Number, " ", identity.ID(r.Student.ID, r.Student.Class), identity.NameOf(r.Student.Name))
	}
	rows := map[string]*Row{}
	for _, r := range kept.Rows {
		rows[key(r)] = r
	}
	var shared, differing int
	for _, r := range s.Rows {
		if other := rows[key(r)]; other != nil && other.State.Sat() && r.State.Sat() {
			if shared++; !agree(r, other) {
				differing++
			}
		}
	}
	if 2*differing > shared && len(kept.Record.Amendments) == len(s.Record.Amendments) {
		b.note("same-papers", kept.Label, s.Label)
		return false
	}
	if len(s.Rows) > 0 && !slices.ContainsFunc(s.Rows, func(r *Row) bool { return rows[key(r)] != nil }) {
		return false // other students sat it
	}
	for _, r := range s.Rows {
		if other := rows[key(r)]; other == nil {
			kept.Rows = append(kept.Rows, r)
		} else if r.State.Sat() && !other.State.Sat() {
			*other = *r
		}
	}
	if differing > 0 {
		b.note("copy-differs", s.Label, kept.Label, fmt.Sprint(differing))
	} else {
		b.note("copy", s.Label, kept.Label)
	}
	return true
}

// agree reports whether two markings of a paper give the same to each problem that both have decided.
func agree(a, b *Row) bool {
	return !slices.ContainsFunc(a.Problems, func(p Problem) bool {
		other, ok := b.problem(p.Entry.ID)
		return ok && p.Pending+other.Pending == 0 && p.Score != other.Score
	})
}

func (r *Row) problem(id string) (Problem, bool) {
	if i := slices.IndexFunc(r.Problems, func(p Problem) bool { return p.Entry.ID == id }); i >= 0 {
		return r.Problems[i], true
	}
	return Problem{}, false
}
