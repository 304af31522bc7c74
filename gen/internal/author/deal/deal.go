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
	"example.com/dotcross/gen/internal/picture"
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
	tasks       []sheet.Task     // of that sheet
	texts       sheet.Texts
	guessable   bool // it has new named papers, and a short seed
}

// New returns a quiz on the sheet, with no papers yet.
func New(s *sheet.Sheet, seed, language string, c mathkit.Convention) (*Quiz, error) {
	tasks, err := s.Tasks(seed)
	if err != nil {
		return nil, err
	}
	q := &Quiz{
		Record:   quiz.Record{Format: quiz.Format, Seed: seed, Language: language, Convention: c, Problems: []quiz.Source{}},
		Warnings: s.Notices(), problems: map[string]*problem.Problem{}, sheet: s, tasks: tasks, texts: s.Texts,
	}
	var pictures picture.Set
	if q.Sheet, pictures, err = s.Stored(); err != nil {
		return nil, err
	}
	if err := q.addPictures(pictures); err != nil {
		return nil, err
	}
	for _, t := range tasks {
		source, err := q.sourceOf(t.Problem, t.Setting)
		if err != nil {
			return nil, err
		}
		q.Problems, q.problems[source.ID] = append(q.Problems, source), t.Problem
	}
	if q.Copier, err = s.IsHandout(tasks); err != nil {
		return nil, err
	}
	return q, nil
}

// task returns the problem with the given id as the quiz sets it.
func (q *Quiz) task(id string) sheet.Task {
	return sheet.Task{Problem: q.problems[id], Setting: q.Source(id).Setting}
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
		ids     []string
		hands   [][]quiz.Entry // by paper
		warning string
	}
	ids := q.ProblemIDs()
	err := parallel.InOrder(ctx, len(ids), func(j int) (d dealt, err error) {
		if d.ids = q.pileMates(ids[j]); d.ids[0] != ids[j] || n == 0 {
			return dealt{}, nil
		}
		d.hands, d.warning, err = q.dealHands(ctx, d.ids, n)
		if err != nil && ctx.Err() == nil && !slices.ContainsFunc(d.ids, func(id string) bool { return !q.Source(id).Void }) {
			var hand []quiz.Entry // a void problem only keeps its place on the paper
			for _, id := range d.ids {
				hand = append(hand, quiz.Entry{ID: id, Choices: []int{}, Answers: []quiz.Answer{}})
			}
			d.hands, err = slices.Repeat([][]quiz.Entry{hand}, n), nil
		}
		return d, err
	}, func(_ int, d dealt) error {
		for r, id := range d.ids {
			j := slices.Index(ids, id)
			for i, hand := range d.hands {
				papers[i][j] = hand[r]
				q.zeroIfVoid(&papers[i][j])
			}
		}
		if warn && len(d.hands) > 0 {
			q.warnOfStrayDollars(d.hands[0])
		}
		if warn && d.warning != "" {
			q.Warnings = append(q.Warnings, d.warning)
		}
		return nil
	})
	return papers, err
}

// dealHands returns, for each of n papers, an entry of each of the problems, which share a pile.
func (q *Quiz) dealHands(ctx context.Context, ids []string, n int) (hands [][]quiz.Entry, warning string, err error) {
	p, err := q.newPile(ctx, ids[0])
	if err != nil {
		return nil, "", err
	}
	hands = make([][]quiz.Entry, n)
	for i := range hands {
		for _, id := range ids {
			e, err := p.take(ctx, id, hands[i], nil)
			if err != nil {
				return nil, "", err
			}
			hands[i] = append(hands[i], e)
		}
	}
	return hands, p.warning(), nil
}

// Deal returns the next n variants of a problem that the record has not given
// out, and a warning if the problem has too few. It changes nothing.
func (q *Quiz) Deal(ctx context.Context, id string, n int) (entries []quiz.Entry, warning string, err error) {
	hands, warning, err := q.dealHands(ctx, []string{id}, n)
	return slices.Concat(hands...), warning, err
}

// answersOf returns a draw's answers as a record stores them. Only to spell words does it run the script again.
func (q *Quiz) answersOf(id string, draw problem.Draw) (stored []quiz.Answer, err error) {
	var v *problem.Variant
	task := q.task(id)
	answers, ok := task.Score(draw.Answers(q.Convention))
	if !ok && answers != nil { // which is nil in a convention that the problem lacks, where printing gives the reason
		return nil, task.CheckPoints(draw.Answers(q.Convention))
	}
	stored = []quiz.Answer{}
	for _, a := range answers {
		a.PartMarks = q.partMarksAsSet(quiz.Entry{ID: id}, a)
		var spellings map[answer.Word][]string
		if a.Words() != nil {
			if v == nil {
				if v, err = task.Problem.Replay(draw.Choices); err != nil {
					return nil, err
				}
			}
			spellings = v.Spellings(a, q.Convention)
		}
		stored = append(stored, quiz.NewAnswer(a, spellings))
	}
	return stored, nil
}

// Notices returns what a teacher should know before printing in a language.
func (q *Quiz) Notices(language string) []string {
	notices := slices.Concat(q.Warnings, q.Doubts(), q.pictureNotices(language))
	if q.guessable {
		notices = append(notices, fmt.Sprintf("the seed %q is short, so a student who has dotcross could find it by trying seeds, and print the keys; "+
			"for a quiz that counts, use a new folder and leave out --seed, which gives a long random one", q.Seed))
	}
	for _, s := range q.Problems {
		if p := q.problems[s.ID]; p != nil && s.Of == "" && p.LanguageFor(language) != language {
			notices = append(notices, fmt.Sprintf(`%s: %q has no text in %s, so it appears in %s; add a "# %s: …" section to translate it`, p.File, p.ID, language, p.LanguageFor(language), language))
		}
	}
	return notices
}

// FromSheet reports whether the quiz was dealt from a sheet, rather than loaded or made as a retake.
func (q *Quiz) FromSheet() bool { return q.sheet != nil }
