// Package deal deals a sheet's problems out to papers, and replays them from a record.
package deal

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/answer"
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
	Warnings []string          // from dealing
	Digest   [sha256.Size]byte // of the file that it was loaded from

	problems    map[string]*problem.Problem
	unreadable  map[string]error // why a stored problem is not among those
	unprintable map[string]error // why a problem cannot be replayed on some paper
	sheet       *sheet.Sheet     // that it was dealt from, unless it was loaded or is a retake
	place       sheet.PreamblePlace
	guessable   bool // it has new named papers, and a short seed
}

// New returns a quiz on the sheet, with no papers yet.
func New(s *sheet.Sheet, seed, language string, c mathkit.Convention) (*Quiz, error) {
	problems, err := s.Problems(seed)
	if err != nil {
		return nil, err
	}
	q := &Quiz{
		Record:   quiz.Record{Format: quiz.Format, Seed: seed, Language: language, Convention: c, Sheet: s.Heading},
		problems: map[string]*problem.Problem{}, sheet: s, place: s.Place,
	}
	if q.Sheet.Pictures, q.Pictures, err = s.FindPictures(); err != nil {
		return nil, err
	}
	for _, p := range problems {
		source, err := q.sourceOf(p)
		if err != nil {
			return nil, err
		}
		q.Problems, q.problems[p.ID] = append(q.Problems, source), p
	}
	return q, nil
}

// Problem returns the quiz's problem with the given id, or nil if its stored text cannot be read.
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
	code := q.coder(q.codes())
	for i, student := range students {
		paper := quiz.Paper{Number: len(q.Papers) + 1, Student: student, Problems: papers[i]}
		paper.Code = code("paper", paper)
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
	spare := quiz.Paper{Number: len(q.Spares) + 1, Problems: papers[0]}
	spare.Code = q.coder(q.codes())("spare", spare)
	q.Spares = append(q.Spares, spare)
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
		if err != nil && q.Problems[j].Void && ctx.Err() == nil { // it only keeps its place on the paper
			entries, err = slices.Repeat([]quiz.Entry{{ID: q.Problems[j].ID, Choices: []int{}, Answers: []quiz.Answer{}}}, n), nil
		}
		return dealt{entries, warning}, err
	}, func(j int, d dealt) error {
		for i, e := range d.entries {
			papers[i][j] = e
			q.zeroIfVoid(&papers[i][j])
		}
		if warn {
			q.warnOfStrayDollars(d.entries)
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
	if err := q.unreadable[id]; err != nil || n == 0 {
		return nil, "", err
	}
	p, given := q.problems[id], q.givenOut(ctx, id)
	deck, k := p.Deck(q.Seed), q.firstUnused(id)
	for unshown := 0; len(entries) < n; k++ {
		draw, err := deck.At(ctx, k)
		if err != nil {
			return nil, "", err
		}
		if k < deck.Distinct() && given[fmt.Sprint(draw.Choices)] {
			continue
		}
		if unshown < maxUnshown && !q.canShow(p, draw) {
			unshown++
			continue
		}
		e := quiz.Entry{ID: id, Variant: k, Choices: append([]int{}, draw.Choices...)}
		if e.Answers, err = q.answersOf(id, p, draw); err != nil {
			return nil, "", err
		}
		entries = append(entries, e)
	}
	if distinct := deck.Distinct(); distinct == 1 && k > 1 && !p.Fixed {
		warning = fmt.Sprintf(`%s: %q has only 1 variant, so every paper has the same one; widen its ranges, or add "fixed: true" to its front matter`, p.File, id)
	} else if distinct < k && !p.Fixed {
		warning = fmt.Sprintf("%s: %q has only %d distinct variants for %d papers, so they repeat every %d papers; widen its ranges", p.File, id, distinct, k, distinct)
	}
	return entries, warning, nil
}

// answersOf returns a draw's answers as a record stores them. Only to spell words does it run the script again.
func (q *Quiz) answersOf(id string, p *problem.Problem, draw problem.Draw) (stored []quiz.Answer, err error) {
	var v *problem.Variant
	stored = []quiz.Answer{}
	for _, a := range draw.Answers(q.Convention) {
		var spellings map[answer.Word][]string
		if a.Words() != nil {
			if v == nil {
				if v, err = p.Replay(draw.Choices); err != nil {
					return nil, err
				}
			}
			spellings = v.Spellings(a, q.Convention)
		}
		a.PartMarks = q.partMarksAsSet(quiz.Entry{ID: id}, a)
		stored = append(stored, quiz.NewAnswer(a, spellings))
	}
	return stored, nil
}

// givenOut returns the draws of a problem that somebody has had. A correction, of the problem
// or of a function that it calls, can move one of them to a place in the deck that is still to come.
func (q *Quiz) givenOut(ctx context.Context, id string) map[string]bool {
	given := map[string]bool{}
	for _, e := range q.entries(id) {
		given[fmt.Sprint(e.Choices)] = true
	}
	// The record has only the places of a retake's draws, in the deck of the text that it then had.
	for _, a := range q.Amendments {
		if a.Problem != id || a.Source == "" || len(q.Retakes) == 0 {
			continue
		}
		earlier, err := q.parseEarlier(a)
		if err != nil {
			continue
		}
		deck := earlier.Deck(q.Seed)
		for k := range a.Dealt {
			draw, err := deck.At(ctx, k)
			if err != nil {
				break
			}
			given[fmt.Sprint(draw.Choices)] = true
		}
	}
	return given
}

// firstUnused returns the first place in a problem's deck after all that the record has given out.
func (q *Quiz) firstUnused(id string) (first int) {
	for _, e := range q.entries(id) {
		first = max(first, e.Variant+1)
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
	notices := slices.Concat(q.Warnings, q.Doubts(), q.pictureNotices(language))
	if q.guessable {
		notices = append(notices, fmt.Sprintf("the seed %q is short, so a student who has dotcross could find it by trying seeds, and print the keys; "+
			"for a quiz that counts, use a new folder and leave out --seed, which gives a long random one", q.Seed))
	}
	for _, s := range q.Problems {
		if p := q.problems[s.ID]; p != nil && p.LanguageFor(language) != language {
			notices = append(notices, fmt.Sprintf(`%s: %q has no text in %s, so it appears in %s; add a "# %s: …" section to translate it`, p.File, p.ID, language, p.LanguageFor(language), language))
		}
	}
	return notices
}

// FromSheet reports whether the quiz was dealt from a sheet, rather than loaded or made as a retake.
func (q *Quiz) FromSheet() bool { return q.sheet != nil }
