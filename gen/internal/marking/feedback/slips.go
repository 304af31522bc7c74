package feedback

import (
	"bytes"
	"context"
	"html/template"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/tex"
)

// A slip is what one student is handed back.
type slip struct {
	Job
	Result grade.Result
	Missed []missedProblem
}

type missedProblem struct {
	grade.Problem
	Title template.HTML
	Lines []line
}

// A line is about one answer that lost points.
type line struct {
	Label template.HTML
	Typed string
	Read  template.HTML // stands in for Typed where that is hard to compare with the Key
	Key   template.HTML
	Why   template.HTML // the named mistake, unless the line above has it
	Prose bool          // Key is a model answer in words
	Note  string        // stands in for what was typed
}

// Slips returns a page with a slip for each student who sat the quiz.
func (j Job) Slips(ctx context.Context) ([]byte, error) {
	out, present := j.open("marking.feedback"), j.Class.Present()
	err := parallel.InOrder(ctx, len(present), func(i int) ([]byte, error) {
		s := slip{Job: j, Result: present[i]}
		for _, p := range s.Result.Problems {
			if !p.Missed() {
				continue
			}
			missed, err := j.missed(p)
			if err != nil {
				return nil, err
			}
			s.Missed = append(s.Missed, missed)
		}
		var html bytes.Buffer
		err := layouts().ExecuteTemplate(&html, "slip", s)
		return html.Bytes(), err
	}, func(_ int, html []byte) error {
		_, err := out.Write(html)
		return err
	})
	out.WriteString(page.Closing)
	return out.Bytes(), err
}

func (j Job) missed(p grade.Problem) (m missedProblem, err error) {
	m.Problem = p
	q, err := j.wording(p.Entry)
	if err != nil {
		return m, err
	}
	if m.Title, err = inline(q.Title.Markdown); err != nil {
		return m, err
	}
	var said []string
	for _, a := range p.Answers {
		// Under one mark for the whole problem, any answer not known to be right may be where the points went.
		if !a.Missed() && (!p.Whole || a.Verdict == mark.Right) {
			continue
		}
		l, err := j.line(q, p, a)
		if err == nil && a.Mistake != "" && !slices.Contains(said, a.Mistake) {
			said = append(said, a.Mistake)
			l.Why, err = inline(q.Mistake(a.Mistake))
		}
		if err != nil {
			return m, err
		}
		m.Lines = append(m.Lines, l)
	}
	return m, nil
}

func (j Job) line(q *question.Question, p grade.Problem, a grade.Answer) (l line, err error) {
	l = line{Typed: a.Text, Prose: a.Key.ByHand()}
	switch {
	case a.Marked:
		l.Note = j.Word("marking.given", a.Earned, a.Max)
	case a.Text == "" && !p.Whole:
		l.Note = j.Word("marking.blank")
	}
	if l.Label, err = label(q, a.Key.Name); err != nil {
		return l, err
	}
	if a.Doubt != "" {
		return l, nil // no answer is given as right
	}
	// The record has a value, and the question the way in which the key writes it.
	key, read := a.Key, a.Read
	if b := q.Blank(key.Name); b != nil && b.Input() == key.Input() && (b.ByHand() || answer.Equal(b.Value, key.Value) && slices.EqualFunc(b.Options, key.Options, answer.Equal)) {
		if key = b; read != nil && key.IsChoice() {
			read = key.Options[slices.IndexFunc(key.Options, func(o answer.Value) bool { return answer.Equal(o, read) })]
		}
	}
	if matrix, ok := read.(answer.Matrix); ok && !key.IsChoice() {
		matrix.Decimal = strings.ContainsAny(a.Text, ".．")
		l.Read, err = j.value(q, key, matrix)
	} else if read != nil && key.IsChoice() {
		l.Read, err = j.value(q, key, read)
	}
	if err == nil {
		l.Key, err = j.value(q, key, key.Value)
	}
	return l, err
}

// label returns what the paper prints before an answer's blank. An answer's
// name is in no particular language, so a blank with no label has none here.
func label(q *question.Question, name string) (template.HTML, error) {
	for _, s := range q.Text.Blanks() {
		if s.Answer == name && s.Label != "" {
			text, err := tex.MathML(s.Label, false)
			return template.HTML(text), err
		}
	}
	return "", nil
}

// value returns v as an answer to a.
func (j Job) value(q *question.Question, a *question.Blank, v answer.Value) (template.HTML, error) {
	if a.Input() == question.Drawing {
		return template.HTML(template.HTMLEscapeString(j.Word("marking.drawing"))), nil
	}
	html, err := inline(q.Markdown(v))
	if a.IsChoice() {
		html = template.HTML("("+a.Letter(v)+") ") + html
	}
	return html + template.HTML(template.HTMLEscapeString(a.Unit)), err
}
