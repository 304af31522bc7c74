// Package termfolder reads the folders of a term's quizzes, and writes the term's own: the gradebook, its page and review papers.
package termfolder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"html/template"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/marking/feedback"
	"example.com/dotcross/gen/internal/marking/term"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
)

// Options say how the folders are joined.
type Options struct {
	Rule     term.Rule
	Language string // that of most quizzes if empty
	Matches  string // the path of the teacher's corrections, which need not be there
	Progress func(done, total int)
}

// A Term is the book of some folders.
type Term struct {
	*term.Book
	Language string
	LeftOut  []string // the folders whose record cannot be read

	quizzes map[*term.Sitting]*deal.Quiz
	matches *matches
}

// A reader reads each folder once, and those of its retakes and its first quiz.
type reader struct {
	finder
	*Term
	sittings []*term.Sitting // by the finder's places; nil for one that is left out
	related  map[[2]int]bool // the places of a first quiz and of a retake, if one names the other's folder
}

// Read joins the quizzes in or under the paths. It writes nothing.
func Read(ctx context.Context, paths []string, o Options) (*Term, error) {
	if o.Rule = cmp.Or(o.Rule, term.Best); !slices.Contains([]term.Rule{term.Best, term.Latest, term.First}, o.Rule) {
		return nil, fmt.Errorf("unknown rule %q for retakes; use best, latest or first", o.Rule)
	}
	if o.Language != "" && !slices.Contains(courselang.All(), o.Language) {
		return nil, fmt.Errorf("unknown language %q; use %s", o.Language, courselang.Choices())
	}
	r := reader{Term: &Term{Language: o.Language, quizzes: map[*term.Sitting]*deal.Quiz{}}, related: map[[2]int]bool{}}
	var err error
	if r.matches, err = readMatches(o.Matches); err != nil {
		return nil, err
	}
	if err := r.find(ctx, paths); err != nil {
		return nil, err
	}
	for i := 0; i < len(r.dirs); i++ { // which grows
		if o.Progress != nil {
			o.Progress(i, len(r.dirs))
		}
		if err := r.read(ctx, i); err != nil {
			return nil, err
		}
	}
	if o.Progress != nil {
		o.Progress(len(r.dirs), len(r.dirs))
	}
	firsts := r.families()
	if len(firsts) == 0 {
		lines := []string{"there is no quiz with marks to read:"}
		for _, note := range r.notes {
			lines = append(lines, note.Text(courselang.English))
		}
		return nil, errors.New(strings.Join(lines, "\n"))
	}
	r.notes = append(r.notes, r.matches.unused(r.quizzes)...)
	r.Language = cmp.Or(r.Language, commonest(firsts, func(s *term.Sitting) string { return s.Record.Language }))
	r.Book = term.Join(firsts, o.Rule, r.matches.corrections())
	r.Notes = append(r.notes, r.Notes...)
	return r.Term, nil
}

func (r *reader) note(kind string, values ...string) {
	r.notes = append(r.notes, term.NewNote(kind, values...))
}

func (r *reader) read(ctx context.Context, i int) error {
	dir := r.dirs[i]
	r.sittings = append(r.sittings, nil)
	marks, err := folder.ReadCurrentMarks(ctx, dir)
	if ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		r.LeftOut = append(r.LeftOut, dir)
		r.note("left-out", dir, err.Error())
		return nil
	}
	q := marks.Quiz
	if len(q.Problems) == 0 {
		r.note("handout", dir)
		return nil
	}
	abs, _ := filepath.Abs(dir)
	s := &term.Sitting{Path: filepath.ToSlash(abs), Record: &q.Record, Topics: map[string]string{}, Saved: marks.Saved, Disputed: len(marks.Disputed) > 0}
	for _, id := range q.ProblemIDs() {
		if p := q.Problem(id); p != nil {
			s.Topics[id] = p.Topic
		}
	}
	s.Explain = func(name string, variants []quiz.Entry) (why, title template.HTML) {
		return feedback.Explain(&q.Record, q, r.Language, name, variants)
	}
	s.AddRows(marks.Results)
	r.sittings[i], r.quizzes[s] = s, q
	r.noteMarks(dir, marks)
	return r.addRelatives(i, q)
}

// noteMarks says where a folder's marks may not be what the teacher takes them for.
func (r *reader) noteMarks(dir string, m *folder.CurrentMarks) {
	const mostNames = 6
	if m.TableFault != nil {
		r.note("table-fault", dir, m.TableFault.Error())
	}
	if m.Edited {
		r.note("edited", dir)
	}
	switch {
	case m.AnswerFault != nil && m.Unchecked:
		r.note("unchecked", dir, m.AnswerFault.Error())
	case m.AnswerFault != nil:
		r.note("answer-fault", dir, m.AnswerFault.Error())
	case m.Unchecked:
		r.note("no-answers", dir)
	case m.Sheet != "":
		r.note("other-sheet", dir, m.Sheet)
	case m.Results == nil && !m.Quiz.Individual():
		r.note("not-marked", dir)
	case m.Results != nil && m.Saved.IsZero() && m.TableFault == nil:
		r.note("not-graded", dir)
	}
	if len(m.Disputed) > 0 {
		r.note("disputed", dir, fmt.Sprint(len(m.Disputed)), diagnostic.FirstFew(m.Disputed, mostNames))
	}
	if len(m.Further) > 0 {
		r.note("further", dir, fmt.Sprint(len(m.Further)), diagnostic.FirstFew(m.Further, mostNames))
	}
	if m.Unsettled > 0 {
		r.note("unsettled", dir, fmt.Sprint(m.Unsettled))
	}
}

// addRelatives lists the folders of a first quiz's retakes, or that of a retake's first quiz.
func (r *reader) addRelatives(i int, q *deal.Quiz) error {
	if q.Origin != nil {
		if dir := q.Origin.Path(r.dirs[i]); isFirstOf(dir, q) {
			first, err := r.add(dir)
			r.related[[2]int{first, i}] = true
			return err
		}
	}
	for _, note := range q.Retakes {
		if dir := note.Path(r.dirs[i]); holdsQuiz(dir) {
			retake, err := r.add(dir)
			if err != nil {
				return err
			}
			r.related[[2]int{i, retake}] = true
		}
	}
	return nil
}

// isFirstOf reports whether dir holds a retake's first quiz, or a record that is too damaged to tell.
func isFirstOf(dir string, retake *deal.Quiz) bool {
	data, err := quiz.Read(dir)
	if err != nil {
		return false
	}
	first, err := quiz.Parse(dir, data)
	return err != nil || first.Notes(&retake.Record)
}

// families returns the first quizzes, each with its retakes.
func (r *reader) families() (firsts []*term.Sitting) {
	var read []*term.Sitting
	var paths []string
	for _, s := range r.sittings {
		if s != nil {
			read, paths = append(read, s), append(paths, s.Path)
		}
	}
	for i, label := range labels(paths, func(i int) bool { return read[i].Record.Origin != nil }) {
		read[i].Label = label
	}
	for i, s := range r.sittings {
		if s == nil {
			continue
		}
		if first := r.firstOf(i); first != nil {
			first.Retakes = append(first.Retakes, s)
			continue
		}
		if firsts = append(firsts, s); s.Record.Origin != nil {
			r.note("no-first", r.dirs[i], s.Record.Origin.Path(r.dirs[i]))
		}
	}
	for i, s := range r.sittings {
		if s == nil {
			continue
		}
		slices.SortStableFunc(s.Retakes, func(a, b *term.Sitting) int { return a.Record.Origin.Number - b.Record.Origin.Number })
		for n, note := range s.Record.Retakes {
			replaced := slices.ContainsFunc(s.Record.Retakes[n+1:], func(later quiz.Retake) bool { return later.Folder == note.Folder })
			if !replaced && !slices.ContainsFunc(read, func(t *term.Sitting) bool { return s.Record.Notes(t.Record) && t.Record.Origin.Number == n+1 }) {
				r.note("no-retake", r.dirs[i], note.Path(r.dirs[i]))
			}
		}
	}
	return firsts
}

// firstOf returns the first quiz of the retake at a place, or nil. If either has been moved, it is the quiz that noted
// the retake's variants and has its students, since two classes may have had the same seed.
func (r *reader) firstOf(i int) (moved *term.Sitting) {
	retake := r.sittings[i].Record
	for j, s := range r.sittings {
		if s == nil || !s.Record.Notes(retake) {
			continue
		}
		hasStudents := !slices.ContainsFunc(retake.Papers, func(p quiz.Paper) bool {
			return p.Student != quiz.Student{} && !slices.ContainsFunc(s.Rows, func(row *term.Row) bool { return row.Written == p.Student })
		})
		if r.related[[2]int{j, i}] {
			return s
		} else if hasStudents && moved == nil {
			moved = s
		}
	}
	return moved
}

// commonest returns the value that most sittings have, or of several the last to reach that count.
func commonest[T comparable](sittings []*term.Sitting, value func(*term.Sitting) T) (most T) {
	counts := map[T]int{}
	for _, s := range sittings {
		if counts[value(s)]++; counts[value(s)] >= counts[most] {
			most = value(s)
		}
	}
	return most
}
