package desk

import (
	"cmp"
	"iter"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/internal/words"
)

// The limits on the comments on one answer.
const (
	MaxComments = 20
	MaxComment  = 1000 // characters
)

// A subject is an answer that a teacher marks by eye.
type subject struct {
	*grade.Answer
	result  *grade.Result
	problem *grade.Problem
	place   int // among its problem's answers
}

func (s subject) id() string { return s.Subject.Answer + "-" + s.Subject.Key }

func (s subject) pending() bool { return s.Pending > 0 }

// subjects yields them paper by paper. A problem that has a typed mark as a whole has none.
func (d *Desk) subjects() iter.Seq[subject] {
	return func(yield func(subject) bool) {
		results := d.class().Results
		for i := range results {
			for j := range results[i].Problems {
				p := &results[i].Problems[j]
				for k := range p.Answers {
					if a := &p.Answers[k]; a.Subject != (grade.Subject{}) && !p.Whole && !yield(subject{a, &results[i], p, k}) {
						return
					}
				}
			}
		}
	}
}

func (d *Desk) subject(id string) (subject, error) {
	for s := range d.subjects() {
		if s.id() == id {
			return s, nil
		}
	}
	return subject{}, refuse(Stale, "the answer %.40q has changed, or no longer needs a mark; load the desk again", id)
}

// Questions returns what is marked by eye, in the order of the quiz.
func (d *Desk) Questions() (questions []Question) {
	d.mu.Lock()
	defer d.mu.Unlock()
	all := slices.SortedStableFunc(d.subjects(), func(a, b subject) int {
		return cmp.Or(a.Column.Number-b.Column.Number, a.place-b.place)
	})
	places := map[string]int{}
	for _, s := range all {
		if _, seen := places[s.Key.ID]; !seen {
			number := s.Column.Number
			if d.answers.Quiz.Individual() {
				number = 0 // each paper of a retake numbers its own problems
			}
			places[s.Key.ID] = len(questions)
			questions = append(questions, Question{ID: s.Key.ID, Title: answerName(d.answers.Texts, number, s.Column.Problem, s.Column.Answer, d.language)})
		}
		q := &questions[places[s.Key.ID]]
		q.Answers = append(q.Answers, d.answer(s))
	}
	for i := range questions {
		questions[i].Comments = usedComments(questions[i].Answers)
	}
	return questions
}

func (d *Desk) answer(s subject) Answer {
	a := Answer{ID: s.id(), Who: d.who(s.result.Paper, s.result.Student), Places: s.Places, Text: s.Text, Points: int(s.Max / grade.Point), Comments: s.Comments, TypedIn: d.typedIn(s)}
	switch {
	case s.Review == grade.TwoAnswers:
		a.Why = words.Get(d.language, "scanned.two-answers", s.AlsoHandedIn)
	case s.Review == grade.Drawn && len(s.Places) > 0, s.Review == grade.Written: // which is no fault
	default:
		a.Why, _ = words.Lookup(d.language, "marking."+string(s.Review))
	}
	if !s.pending() {
		a.Mark = new(s.Earned.Float())
	}
	return a
}

// typedIn returns the name of the spreadsheet that has a mark for the answer, if one has.
func (d *Desk) typedIn(s subject) string {
	switch {
	case !s.Marked() || s.AtDesk:
		return ""
	case s.Ref != "" && s.Mark == d.answers.Homework.Marks[s.Ref]:
		return answersheet.ReviewName
	}
	return filepath.Base(d.answers.Sheet.File) + " " + s.Mark.Address
}

func usedComments(answers []Answer) []Comment {
	used := []Comment{}
	for _, a := range answers {
		for _, text := range a.Comments {
			i := slices.IndexFunc(used, func(c Comment) bool { return c.Text == text })
			if i < 0 {
				i, used = len(used), append(used, Comment{Text: text})
			}
			used[i].Uses++
		}
	}
	slices.SortStableFunc(used, func(a, b Comment) int { return b.Uses - a.Uses })
	return used
}

// Mark gives an answer its points.
func (d *Desk) Mark(answerID string, points float64) error {
	return d.decide(func() (a journal.Action, _ error) {
		s, err := d.subject(answerID)
		if err != nil {
			return a, err
		}
		if where := d.typedIn(s); where != "" {
			return a, refuse(TypedMark, "the mark for this answer is typed in %s, which overrules the desk; change it or clear it there", where)
		}
		hundredths := math.Round(points * float64(grade.Point))
		if exact := math.Abs(hundredths-points*float64(grade.Point)) < 1e-6; !exact || points < 0 || points > s.Max.Float() {
			return a, refuse(BadMark, "the mark %v is not from 0 to %v, with at most two decimal places", points, s.Max)
		}
		a.Mark = &journal.Mark{Answer: s.Subject.Answer, Key: s.Subject.Key, Hundredths: int64(hundredths)}
		return a, nil
	})
}

// Comment replaces the comments on an answer.
func (d *Desk) Comment(answerID string, comments []string) error {
	texts := []string{}
	for _, text := range comments {
		if text = strings.TrimSpace(text); text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
		if len(texts) > MaxComments || utf8.RuneCountInString(text) > MaxComment {
			return refuse(TooLong, "an answer may have at most %d comments, each of at most %d characters", MaxComments, MaxComment)
		}
	}
	return d.decide(func() (a journal.Action, _ error) {
		s, err := d.subject(answerID)
		if err != nil {
			return a, err
		}
		return journal.Action{Comments: &journal.Comments{Answer: s.Subject.Answer, Texts: texts}}, nil
	})
}
