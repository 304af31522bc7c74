package deal

import (
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/words"
)

// These methods make a Quiz a quiz.Texts.

// Question returns one problem of a paper.
func (q *Quiz) Question(e quiz.Entry, language string) (*question.Question, error) {
	return q.question(e, language, (*problem.View).Question)
}

// Wording is Question with no solution, and with its figures empty.
func (q *Quiz) Wording(e quiz.Entry, language string) (*question.Question, error) {
	asked, err := q.question(e, language, (*problem.View).Wording)
	if err == nil && q.Source(e.ID).Ask && asked.Title.Markdown == "" { // a slip or a report names it without its text
		asked.Title.Markdown = q.Title(e.ID, language)
	}
	return asked, err
}

// question builds an entry's question. That of a void problem says so in its title, and never fails.
func (q *Quiz) question(e quiz.Entry, language string, build func(*problem.View) (*question.Question, error)) (*question.Question, error) {
	var asked *question.Question
	err := q.unreadable[e.ID]
	if err == nil {
		asked, err = q.build(e, q.problems[e.ID], language, build)
	}
	if !q.Source(e.ID).Void {
		return asked, err
	}
	if err != nil { // which may be why it was voided
		asked = question.TitleOnly(e.ID, markdown.Escape(q.Title(e.ID, language)), language)
	}
	asked.Title.Markdown = strings.TrimSpace(words.Get(asked.Language, "page.void", asked.Title.Markdown))
	return asked, nil
}

// build returns the question that p gives with an entry's numbers.
func (q *Quiz) build(e quiz.Entry, p *problem.Problem, language string, build func(*problem.View) (*question.Question, error)) (*question.Question, error) {
	v, err := p.ReplayGiven(e.Choices)
	if err != nil {
		return nil, err
	}
	asked, err := build(v.View(language, q.Convention))
	if err != nil {
		return nil, err
	}
	task := q.task(e.ID)
	scored, _ := task.Score(v.Answers(q.Convention))
	for i, a := range scored {
		asked.Blanks[i].Answer = q.asSet(e, a)
	}
	if task.Room != nil {
		asked.Room = *task.Room
	}
	return asked, nil
}

// Preamble returns what stands above the problems, or nil.
func (q *Quiz) Preamble(language string) (*question.Passage, error) {
	return q.texts.Preamble.Passage(language, q.Convention)
}

// Inserts returns the texts and page breaks that stand among the problems.
func (q *Quiz) Inserts(language string) (inserts []question.Insert, err error) {
	for i, t := range q.texts.Inserts {
		text, err := t.Passage(language, q.Convention)
		if err != nil {
			return nil, err
		}
		inserts = append(inserts, question.Insert{Before: q.Sheet.Inserts[i].Before, Text: text})
	}
	return inserts, nil
}

// Title returns a problem's title as its author typed it.
func (q *Quiz) Title(id, language string) string {
	if q.unreadable[id] != nil {
		return id
	}
	if q.Source(id).Ask {
		return words.Get(language, "sheet.ask")
	}
	return q.problems[id].Title(language)
}

// UsesConvention reports whether the problems that are worked in class, which are the first spare's, need the convention stated.
func (q *Quiz) UsesConvention(language string) bool {
	worked := slices.Concat(q.Spares[:min(1, len(q.Spares))], q.Papers[:min(1, len(q.Papers))])
	return len(worked) > 0 && slices.ContainsFunc(worked[0].Problems, func(e quiz.Entry) bool {
		asked, err := q.Question(e, language)
		return err != nil || asked.ConventionUse.Key
	})
}
