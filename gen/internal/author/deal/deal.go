// Package deal deals a sheet's problems out to papers, and replays them from a record.
package deal

import (
	"context"
	"fmt"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/mathkit"
)

// maxEntries is the most papers times problems that a quiz may have.
const maxEntries = 150_000

// A Quiz is a record with its problems parsed.
type Quiz struct {
	quiz.Record
	Warnings []string // from dealing: problems that had to repeat

	problems map[string]*problem.Problem
	place    sheet.PreamblePlace
}

// New returns a quiz on the sheet, with no papers yet.
func New(s *sheet.Sheet, seed, language string, c mathkit.Convention) (*Quiz, error) {
	problems, err := s.Problems(seed)
	if err != nil {
		return nil, err
	}
	q := &Quiz{
		Record:   quiz.Record{Format: quiz.Format, Seed: seed, Language: language, Convention: c, Sheet: s.Heading},
		problems: map[string]*problem.Problem{}, place: s.Place,
	}
	for _, p := range problems {
		q.Problems = append(q.Problems, quiz.Source{ID: p.ID, Text: p.Source})
		q.problems[p.ID] = p
	}
	return q, nil
}

// Problem returns the quiz's problem with the given id.
func (q *Quiz) Problem(id string) *problem.Problem { return q.problems[id] }

// AddPapers adds a paper for each student, with variants that no paper has yet.
func (q *Quiz) AddPapers(ctx context.Context, students []quiz.Student) error {
	if n := len(q.Papers) + len(students); n > quiz.MaxPapers {
		return fmt.Errorf("%d papers are more than the %d that a quiz can have; make a quiz for each class", n, quiz.MaxPapers)
	} else if n*len(q.Problems) > maxEntries {
		return fmt.Errorf("%d papers of %d problems are more than the %d problems in all that a quiz can have; make a quiz for each class, or split the sheet", n, len(q.Problems), maxEntries)
	}
	papers, err := q.deal(ctx, len(students), true)
	if err != nil {
		return err
	}
	codes := q.codes()
	for i, student := range students {
		paper := quiz.Paper{Number: len(q.Papers) + 1, Student: student, Problems: papers[i]}
		paper.Code = codes.add(q.Seed, fmt.Sprint("paper/", paper.Number))
		q.Papers = append(q.Papers, paper)
	}
	return nil
}

// AddLate adds a paper for a student who has none.
func (q *Quiz) AddLate(ctx context.Context, s quiz.Student) error {
	if err := q.CheckLate(s); err != nil {
		return err
	}
	return q.AddPapers(ctx, []quiz.Student{s})
}

// NameVersions makes the papers versions A, B, C and so on.
func (q *Quiz) NameVersions() {
	for i := range q.Papers {
		q.Papers[i].Version = string(rune('A' + i))
	}
}

// AddSpare adds a paper for no student, such as one to work through in class.
func (q *Quiz) AddSpare(ctx context.Context) error {
	papers, err := q.deal(ctx, 1, false)
	if err != nil {
		return err
	}
	number := len(q.Spares) + 1
	q.Spares = append(q.Spares, quiz.Paper{Number: number, Code: q.codes().add(q.Seed, fmt.Sprint("spare/", number)), Problems: papers[0]})
	return nil
}

// deal returns the entries of n papers.
func (q *Quiz) deal(ctx context.Context, n int, warn bool) ([][]quiz.Entry, error) {
	papers := make([][]quiz.Entry, n)
	for i := range papers {
		papers[i] = make([]quiz.Entry, len(q.Problems))
	}
	type dealt struct {
		entries []quiz.Entry
		warning string
	}
	err := parallel.InOrder(ctx, len(q.Problems), func(j int) (dealt, error) {
		entries, warning, err := q.Deal(ctx, q.Problems[j].ID, n)
		return dealt{entries, warning}, err
	}, func(j int, d dealt) error {
		for i, e := range d.entries {
			papers[i][j] = e
		}
		if warn && d.warning != "" {
			q.Warnings = append(q.Warnings, d.warning)
		}
		return nil
	})
	return papers, err
}

// Deal returns the next n variants of a problem that the record has not given
// out, and a warning if the problem has too few. It changes nothing.
func (q *Quiz) Deal(ctx context.Context, id string, n int) (entries []quiz.Entry, warning string, err error) {
	p, first := q.problems[id], q.firstUnused(id)
	deck := p.Deck(q.Seed)
	for k := range first + n {
		draw, err := deck.At(ctx, k)
		if err != nil {
			return nil, "", err
		}
		if k >= first {
			entries = append(entries, quiz.Entry{ID: id, Variant: k, Choices: append([]int{}, draw.Choices...), Answers: quiz.Answers(draw.Answers(q.Convention))})
		}
	}
	if distinct := deck.Distinct(); distinct == 1 && first+n > 1 && !p.Fixed {
		warning = fmt.Sprintf(`%s: %q has only 1 variant, so every paper has the same one; widen its ranges, or add "fixed: true" to its front matter`, p.File, id)
	} else if distinct < first+n && !p.Fixed {
		warning = fmt.Sprintf("%s: %q has only %d distinct variants for %d papers, so they repeat every %d papers; widen its ranges", p.File, id, distinct, first+n, distinct)
	}
	return entries, warning, nil
}

// firstUnused returns the first place in a problem's deck after all that the record has given out.
func (q *Quiz) firstUnused(id string) (first int) {
	for _, papers := range [][]quiz.Paper{q.Papers, q.Spares} {
		for _, paper := range papers {
			for _, e := range paper.Problems {
				if e.ID == id {
					first = max(first, e.Variant+1)
				}
			}
		}
	}
	for _, retake := range q.Retakes {
		if span, ok := retake.Variants[id]; ok {
			first = max(first, span.Last+1)
		}
	}
	return first
}

// Notices returns what a teacher should know before printing in a language.
func (q *Quiz) Notices(language string) []string {
	notices := append([]string{}, q.Warnings...)
	for _, s := range q.Problems {
		if p := q.problems[s.ID]; p.LanguageFor(language) != language {
			notices = append(notices, fmt.Sprintf(`%s: %q has no text in %s, so it appears in %s; add a "# %s: …" section to translate it`, p.File, p.ID, language, p.LanguageFor(language), language))
		}
	}
	return notices
}
