// Package term joins the marks of a term's quizzes by student: a gradebook, a page of each topic's
// mastery over time, and review papers. It reads the quizzes' folders, and never writes in them.
package term

import (
	"context"
	"fmt"

	"example.com/dotcross/gen"
	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/marking/term"
	"example.com/dotcross/gen/internal/termfolder"
	"example.com/dotcross/internal/courselang"
)

// A Rule says which of a student's tries at a problem counts, when a quiz has retakes.
type Rule string

// The rules. Under each, one who was absent at first has the marks of the retake.
const (
	Best   Rule = "best"
	Latest Rule = "latest"
	First  Rule = "first"
)

// MatchesName is the file in which [Term.Save] lists the students who cannot be matched.
const MatchesName = termfolder.MatchesName

// Options say how the quizzes are joined.
type Options struct {
	Retakes  Rule   // Best if empty
	Language string // of the page and the review papers; that of most quizzes if empty
	// Matches is the path of a file of corrections to ids and names, as Save writes it. It need not be there.
	Matches  string
	Progress func(done, total int) // of the folders
}

// A Term is the marks of many quizzes.
type Term struct{ term *termfolder.Term }

// Read joins the quizzes that the paths stand for, with their retakes. A path is a quiz's folder, a folder that has
// quizzes under it, or a pattern such as week*. A folder that cannot be read is no error; see [Term.LeftOut].
func Read(ctx context.Context, paths []string, o Options) (*Term, error) {
	t, err := termfolder.Read(ctx, paths, termfolder.Options{Rule: term.Rule(o.Retakes), Language: o.Language, Matches: o.Matches, Progress: o.Progress})
	if err != nil {
		return nil, err
	}
	return &Term{t}, nil
}

// LeftOut returns the folders whose record cannot be read, and whose marks every total lacks. [Term.Notices] says why.
func (t *Term) LeftOut() []string { return append([]string(nil), t.term.LeftOut...) }

// Notices returns what a teacher should know of the folders and of how they were joined.
func (t *Term) Notices() (notices []string) {
	for _, note := range t.term.Notes {
		notices = append(notices, handin.Visible(note.Text(courselang.English)))
	}
	return notices
}

// Unmatched returns a line for each student who may be another too, and so has a row of their own.
func (t *Term) Unmatched() (lines []string) {
	for _, u := range t.term.Unmatched {
		lines = append(lines, handin.OneLine(u.Student.Who()+": "+u.Why.Text(courselang.English)))
	}
	return lines
}

// A Quiz is a column of the gradebook. One that was set to several classes from several folders is one column.
type Quiz struct {
	Label  string
	OutOf  float64 // for most students
	Review bool    // it is review papers, which add to no total
}

// Quizzes returns them in the order of time.
func (t *Term) Quizzes() (quizzes []Quiz) {
	for _, q := range t.term.Quizzes {
		quizzes = append(quizzes, Quiz{q.Label, q.OutOf.Float(), q.IsReview()})
	}
	return quizzes
}

// A State says what a student has for a quiz.
type State string

// The states. Only with the first two is anything earned.
const (
	Marked    = State(term.Marked)
	Pending   = State(term.Pending) // some points are still to be decided
	Absent    = State(term.Absent)
	NotMarked = State(term.NotMarked)
	NoPaper   = State(term.NoPaper) // the papers were printed for nobody, and none has this student's name
	NotSet    = State(term.NotSet)
)

// A Score is the points that were earned and that are pending, of the most that could be.
type Score struct{ Earned, Pending, OutOf float64 }

// A Mark is what a student has for one quiz, with its retakes combined.
type Mark struct {
	State State
	Score
}

// A Student is a row of the gradebook.
type Student struct {
	gen.Student
	Marks     []Mark             // one for each of the Quizzes
	Total     Score              // of the quizzes that were sat
	Mastery   map[string]float64 // in per cent, by topic, of those that have decided points
	Unmatched bool
}

// Students returns them by class and id.
func (t *Term) Students() (students []Student) {
	topics := t.term.Topics()
	for _, s := range t.term.Students {
		total := t.term.Totals(s)
		student := Student{Student: gen.Student(s.Student), Total: Score{total.Earned.Float(), total.Pending.Float(), total.Max.Float()}, Mastery: map[string]float64{}, Unmatched: s.Unmatched}
		for _, c := range s.Cells {
			student.Marks = append(student.Marks, Mark{State(c.State), Score{c.Earned.Float(), c.Pending.Float(), c.Max.Float()}})
		}
		for _, topic := range topics {
			if percent, ok := s.Curve(topic).Now(); ok {
				student.Mastery[topic] = percent
			}
		}
		students = append(students, student)
	}
	return students
}

// SaveOptions say what else is written, and who hears about it.
type SaveOptions struct {
	Canvas bool // also canvas.csv, in the form that Canvas imports
	Warn   func(message string)
}

// Save writes term.csv, term.xlsx and term.html into dir, all or none of them, and returns their paths. If some
// students cannot be matched it writes [MatchesName] too. A file that was changed by hand is kept under another name.
func (t *Term) Save(dir string, o SaveOptions) ([]string, error) {
	paths, warnings, err := t.term.Save(dir, o.Canvas)
	for _, warning := range warnings {
		if o.Warn != nil {
			o.Warn(warning)
		}
	}
	return paths, err
}

// ReviewOptions say how review papers are made.
type ReviewOptions struct {
	Problems int          // the most on a paper; 4 if it is 0
	Seed     string       // a long random one if empty
	Formats  []gen.Format // of Markdown, HTML and PDF; the first two if empty
	Progress func(task string, done, total int)
	Warn     func(message string)
}

// A Review is the review papers that were written.
type Review struct {
	Dir    string // an ordinary quiz's folder; empty if nobody has anything to review
	Papers int
	Paths  []string
}

// SaveReview writes each student a paper on their weakest topics, with new numbers, into the folder "review"
// in dir. Other papers that are there are never replaced: the new ones go into "review-2", and so on.
func (t *Term) SaveReview(ctx context.Context, dir string, o ReviewOptions) (Review, error) {
	save := folder.Options{Progress: o.Progress, Warn: o.Warn}
	for _, f := range o.Formats {
		if f != gen.Markdown && f != gen.HTML && f != gen.PDF {
			return Review{}, fmt.Errorf("review papers cannot be written as %q; use md, html or pdf", f)
		}
		save.Formats = append(save.Formats, folder.Format(f))
	}
	r, err := t.term.SaveReview(ctx, dir, termfolder.ReviewOptions{Problems: o.Problems, Seed: o.Seed, Folder: save})
	for _, notice := range r.Notices {
		if o.Warn != nil {
			o.Warn(notice)
		}
	}
	return Review{r.Dir, r.Papers, r.Paths}, err
}
