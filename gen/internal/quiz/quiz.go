// Package quiz deals a sheet's problems out to papers, and keeps the record of it.
package quiz

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/mathkit"
)

const (
	// MaxPapers is the most papers that a quiz may have.
	MaxPapers = 10_000
	// MaxVersions is the most papers that can be named by a letter.
	MaxVersions = 26
	maxVariant  = 10 * MaxPapers // retakes go on down the deck
	maxEntries  = 150_000        // papers times problems
)

// A Quiz is a record with its problems parsed.
type Quiz struct {
	Record
	Warnings []string // from dealing: problems that had to repeat

	problems map[string]*problem.Problem
}

// New returns a quiz on the sheet, with no papers yet.
func New(s *sheet.Sheet, seed, language string, c mathkit.Convention) (*Quiz, error) {
	problems, err := s.Problems(seed)
	if err != nil {
		return nil, err
	}
	q := &Quiz{
		Record:   Record{Format: Format, Seed: seed, Language: language, Convention: c, Sheet: s.Heading},
		problems: map[string]*problem.Problem{},
	}
	for _, p := range problems {
		q.Problems = append(q.Problems, Source{p.ID, p.Source})
		q.problems[p.ID] = p
	}
	return q, nil
}

// Problem returns the quiz's problem with the given id.
func (q *Quiz) Problem(id string) *problem.Problem { return q.problems[id] }

// View returns a paper's problem in a language, and in the quiz's convention.
func (q *Quiz) View(e Entry, language string) (*problem.View, error) {
	v, err := q.problems[e.ID].Replay(e.Choices)
	if err != nil {
		return nil, err
	}
	return v.View(language, q.Convention), nil
}

// Points returns the most that a paper can score.
func (p Paper) Points() (sum int) {
	for _, e := range p.Problems {
		for _, a := range e.Answers {
			sum += a.Points
		}
	}
	return sum
}

// AddPapers adds a paper for each student, with variants that no paper has yet.
func (q *Quiz) AddPapers(ctx context.Context, students []Student) error {
	if n := len(q.Papers) + len(students); n > MaxPapers {
		return fmt.Errorf("%d papers are more than the %d that a quiz can have; make a quiz for each class", n, MaxPapers)
	} else if n*len(q.Problems) > maxEntries {
		return fmt.Errorf("%d papers of %d problems are more than the %d problems in all that a quiz can have; make a quiz for each class, or split the sheet", n, len(q.Problems), maxEntries)
	}
	papers, err := q.deal(ctx, len(students), true)
	if err != nil {
		return err
	}
	codes := q.codes()
	for i, student := range students {
		paper := Paper{Number: len(q.Papers) + 1, Student: student, Problems: papers[i]}
		paper.Code = codes.add(q.Seed, fmt.Sprint("paper/", paper.Number))
		q.Papers = append(q.Papers, paper)
	}
	return nil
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
	q.Spares = append(q.Spares, Paper{Number: number, Code: q.codes().add(q.Seed, fmt.Sprint("spare/", number)), Problems: papers[0]})
	return nil
}

// deal returns the entries of n papers.
func (q *Quiz) deal(ctx context.Context, n int, warn bool) ([][]Entry, error) {
	papers := make([][]Entry, n)
	for i := range papers {
		papers[i] = make([]Entry, len(q.Problems))
	}
	type dealt struct {
		entries []Entry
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
func (q *Quiz) Deal(ctx context.Context, id string, n int) (entries []Entry, warning string, err error) {
	p, first := q.problems[id], q.firstUnused(id)
	deck := p.Deck(q.Seed)
	for k := range first + n {
		draw, err := deck.At(ctx, k)
		if err != nil {
			return nil, "", err
		}
		if k >= first {
			entries = append(entries, Entry{ID: id, Variant: k, Choices: append([]int{}, draw.Choices...), Answers: Answers(draw.Answers(q.Convention))})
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
	for _, papers := range [][]Paper{q.Papers, q.Spares} {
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

// Answers returns answers as a record stores them.
func Answers(answers []answer.Answer) []Answer {
	stored := make([]Answer, len(answers))
	for i, a := range answers {
		stored[i] = Answer{Name: a.Name, Kind: string(a.Value.Kind()), Points: a.Points, Value: []byte(answer.JSON(a.Value))}
		if a.IsChoice() {
			stored[i].Option = a.Letter(a.Value)
		}
	}
	return stored
}

// Code returns a code such as K7M-3Q that depends on the seed and the name
// alone. It has no characters that look alike, and a spreadsheet keeps it as text.
func Code(seed, name string) string {
	const letters, digits = "CFGHKLMPQRTWXYZ", "2345679"
	stream := problem.NewStream(seed, name)
	var code strings.Builder
	for _, from := range []string{letters, digits, letters, "-", letters + digits, letters} {
		code.WriteByte(from[stream.Below(len(from))])
	}
	return code.String()
}

// codeForm keeps a code that was read fit for the name of a file.
var codeForm = regexp.MustCompile(`^[A-Z0-9-]{1,16}$`)

// A codeSet holds the codes that are taken.
type codeSet map[string]bool

func (q *Quiz) codes() codeSet {
	codes := codeSet{}
	for _, p := range slices.Concat(q.Papers, q.Spares) {
		codes[p.Code] = true
	}
	return codes
}

// add takes the code for a name or, if that is taken, the next that is free.
func (c codeSet) add(seed, name string) string {
	code := Code(seed, name)
	for try := 1; c[code]; try++ {
		code = Code(seed, fmt.Sprint(name, "/", try))
	}
	c[code] = true
	return code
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
