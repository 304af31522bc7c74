package gen

import (
	"context"

	"example.com/dotcross/gen/internal/folder"
)

// AmendOptions say who hears about an amendment, and how homework pages are written again, as in SaveOptions.
type AmendOptions struct {
	Progress func(task string, done, total int)
	Warn     func(message string)
	Reader   func(context.Context) (WebReader, error) // as in WebOptions
}

func (o AmendOptions) internal() folder.Options {
	return SaveOptions{Progress: o.Progress, Warn: o.Warn, Web: WebOptions{Reader: o.Reader}}.internal()
}

// An Amendment is what Amend or Void changed in one folder.
type Amendment struct {
	Dir     string
	Problem string // its id
	// WasVoid and IsVoid say whether the problem counted for nobody before, and does now.
	WasVoid, IsVoid bool
	Keys            []KeyChange
	// Answers is the folder's filled-in sheet, if it has one and points may have
	// changed. Scores has each student whose score from it is now another.
	Answers string
	Scores  []ScoreChange
	Paths   []string // of the files that were written
}

// A KeyChange is one answer on one paper that is now marked otherwise.
type KeyChange struct {
	Paper   int // its number
	Code    string
	Version string // if the quiz has versions
	Student Student
	Answer  string // its name
	Was, Is string // the right value as it is typed, with its points or tolerance if they changed
	Problem string // its id on the paper, which for a repeat is such as rotate-2d~2
}

// A ScoreChange is one student's score before an amendment and after it.
type ScoreChange struct{ Was, Is Score }

// Amend corrects a problem of the quiz in dir after its papers were given out, and
// writes its record and keys again. Every paper keeps its numbers and its code, and
// the record keeps the earlier version. Saved marks are set aside: call Grade again.
//
// The first Amendment is dir's. The rest are those of its first quiz and its retakes
// that have the problem. If the correction changes what any paper asks, nothing is changed.
// A problem that was void in dir counts again. The error may wrap ErrNoBrowser, as Save's does.
func Amend(ctx context.Context, dir string, corrected *Problem, o AmendOptions) ([]Amendment, error) {
	return amendments(folder.Correct(ctx, dir, corrected.problem, o.internal()))
}

// AmendFromSheet is Amend for what the quiz's sheet has changed since: the points of a problem, the model
// answer of a written question, and the teacher's own problem files. An Amendment names the first of those problems.
func AmendFromSheet(ctx context.Context, dir string, corrected *Sheet, o AmendOptions) ([]Amendment, error) {
	return amendments(folder.CorrectFromSheet(ctx, dir, corrected.sheet, o.internal()))
}

// Void is Amend for a problem that cannot be corrected: it makes the problem with
// that id or number count for nobody, in dir alone.
func Void(ctx context.Context, dir, problem string, o AmendOptions) ([]Amendment, error) {
	return amendments(folder.Void(ctx, dir, problem, o.internal()))
}

func amendments(made []*folder.Amendment, err error) ([]Amendment, error) {
	var all []Amendment
	for _, m := range made {
		if m.Paths == nil {
			continue
		}
		a := Amendment{Dir: m.Dir, Problem: m.Problem, WasVoid: m.WasVoid, IsVoid: m.Quiz.Source(m.Problem).Void, Paths: m.Paths}
		for _, k := range m.Keys {
			a.Keys = append(a.Keys, KeyChange{k.Paper.Number, k.Paper.Code, k.Paper.Version, Student(k.Paper.Student), k.Answer, k.Was, k.Is, k.Problem})
		}
		if m.After != nil {
			a.Answers = m.After.Sheet.File
			for i, after := range m.After.Results {
				if was, is := score(m.Before.Results[i]), score(after); was != is && !is.Absent {
					a.Scores = append(a.Scores, ScoreChange{was, is})
				}
			}
		}
		all = append(all, a)
	}
	return all, err
}
