package feedback

import (
	"bytes"
	"cmp"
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
)

// A slip is what one student is handed back.
type slip struct {
	Job
	Result grade.Result
	Missed []missedProblem // and those that have a comment
}

type missedProblem struct {
	grade.Problem
	Title template.HTML
	Lines []line
}

// Boxed reports whether some entry is marked as wrong.
func (s slip) Boxed() bool {
	return slices.ContainsFunc(s.Missed, func(p missedProblem) bool {
		return slices.ContainsFunc(p.Lines, func(l line) bool {
			return l.Entries != nil && l.Entries.anyWrong() || l.Table != nil && l.Table.anyWrong()
		})
	})
}

// Long reports whether the slip may run on to a second page, which then has to say whose it is.
func (s slip) Long() bool { return len(s.Missed) > 3 }

// A line is about one answer that lost points, or has a comment.
type line struct {
	place
	Typed     string
	Read      template.HTML // stands in for Typed where that is an option's letter
	Entries   *entries      // stands in for Typed where that has parts, to mark the wrong ones
	Key       template.HTML
	KeyGrid   *entries        // stands in for Key where that is a matrix or a vector, to look like Entries
	Table     *entries        // stands in for Key, and for Typed too if that could be read
	Unit      string          // after the right answer
	Why       []template.HTML // the named mistakes that no line above has
	Prose     bool            // Key is a model answer in words
	Note      string          // says what was given, or that nothing was typed
	Corrected bool            // Table is the student's, and not the key
	Comments  []string

	mistakes []string
}

// Labelled reports whether what was typed needs its label, which the student may have written too.
func (l line) Labelled() bool {
	return l.Entries != nil || l.Read != "" || !strings.ContainsAny(l.Typed, "=＝")
}

// Slips returns a page with a slip for each student who sat the quiz.
func (j Job) Slips(ctx context.Context) ([]byte, error) {
	out, present := j.open("marking.feedback"), j.Class.Present()
	err := parallel.InOrder(ctx, len(present), func(i int) ([]byte, error) { return j.slip(present[i]) }, func(_ int, html []byte) error {
		_, err := out.Write(html)
		return err
	})
	out.WriteString(page.Closing)
	return j.Class.Quiz.Pictures.Embed(out.Bytes()), err
}

// Slip returns a page with one student's slip and then their scanned pages, marked, and nothing about any other student.
func (j Job) Slip(r grade.Result) ([]byte, error) {
	var styles []string
	scanned := j.Picture != nil && len(r.Pages) > 0
	if scanned {
		styles = append(styles, "marked-page")
	}
	out := j.open("marking.feedback", styles...)
	html, err := j.slip(r)
	if out.Write(html); err == nil && scanned {
		err = j.writeMarkedPages(out, r)
	}
	out.WriteString(page.Closing)
	return j.Class.Quiz.Pictures.Embed(out.Bytes()), err
}

// lost reports whether an answer is shown as having lost points. Under one mark for
// the whole problem, any answer not known to be right may be where the points went.
func lost(p grade.Problem, a grade.Answer) bool {
	return a.Missed() || p.Whole && p.Missed() && !a.Full
}

func hasComments(a grade.Answer) bool { return len(a.Comments) > 0 }

func (j Job) slip(r grade.Result) ([]byte, error) {
	s := slip{Job: j, Result: r}
	for _, p := range r.Problems {
		if !p.Missed() && !slices.ContainsFunc(p.Answers, hasComments) {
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
}

func (j Job) wordingWithPlaces(p grade.Problem) (*question.Question, map[string]place, error) {
	q, err := j.wording(p.Entry)
	if err != nil {
		return nil, nil, err
	}
	places, err := j.places(q)
	return q, places, err
}

func (j Job) missed(p grade.Problem) (m missedProblem, err error) {
	m.Problem = p
	q, places, err := j.wordingWithPlaces(p)
	if err != nil {
		return m, err
	}
	if m.Title, err = inline(q.Title.Markdown); err != nil {
		return m, err
	}
	for _, a := range p.Answers {
		l := line{place: places[a.Key.Name], Comments: a.Comments}
		if !lost(p, a) {
			if hasComments(a) {
				l.Typed = a.Text
				m.Lines = append(m.Lines, l)
			}
			continue
		}
		l.Typed, l.Prose, l.mistakes = a.Text, a.Key.ByHand(), a.Mistakes()
		switch {
		case p.Whole:
		case a.Marked():
			l.Note = j.Word("marking.given", a.Earned, a.Max)
		case a.Text == "":
			l.Note = j.Word("marking.blank")
		case len(a.Parts) > 0:
			l.Note = j.Word("parts.right-"+string(a.Key.PartMarks), a.Count(mark.Right), len(a.Parts), a.Earned, a.Max)
		}
		if a.Doubt == "" { // or no answer is given as right
			if err := j.compare(&l, q, a); err != nil {
				return m, err
			}
		}
		m.Lines = append(m.Lines, l)
	}
	// Below a numbered line, one with no number would seem to be of the same part.
	slices.SortStableFunc(m.Lines, func(a, b line) int {
		return cmp.Or(min(len(a.Part), 1)-min(len(b.Part), 1), a.order-b.order)
	})
	for i, l := range m.Lines {
		for _, name := range l.mistakes {
			if slices.ContainsFunc(m.Lines[:i], func(above line) bool { return slices.Contains(above.mistakes, name) }) {
				continue
			}
			why, err := inline(j.explanation(q, name))
			if err != nil {
				return m, err
			}
			m.Lines[i].Why = append(m.Lines[i].Why, why)
		}
	}
	return m, nil
}

// compareWith returns the comparison with an answer's key. The record has a value, and the question the way in which the key writes it.
func compareWith(q *question.Question, a grade.Answer) *comparison {
	key := a.Key
	if b := q.Blank(key.Name); b != nil && b.Input() == key.Input() && (b.ByHand() || answer.Equal(b.Value, key.Value) && slices.EqualFunc(b.Options, key.Options, answer.Equal)) {
		key = b
	}
	return &comparison{question: q, key: key}
}

// drawingAdvice returns what stands for the right answer if that is a drawing, and else nothing.
func (j Job) drawingAdvice(key *question.Blank) template.HTML {
	if key.Input() != question.Drawing {
		return ""
	}
	return template.HTML(template.HTMLEscapeString(j.Word("marking.drawing")))
}

// compare fills in the student's answer as it was read, and the right one.
func (j Job) compare(l *line, q *question.Question, a grade.Answer) error {
	c := compareWith(q, a)
	key, read := c.key, a.Read
	if read != nil && !key.IsChoice() {
		read = asTyped(read, a.Text)
	}
	l.Unit = key.Unit
	switch key.Input() {
	case question.Drawing:
		l.Key = j.drawingAdvice(key)
	case question.Choice:
		if l.Key = c.option(key.Value); read != nil {
			l.Read = c.option(read)
		}
	case question.Table:
		filled := c.filled(read, a.Cells)
		if filled != nil {
			l.Typed, l.Corrected = "", true
		}
		l.Table = new(c.table(l.table, filled))
	case question.Vector, question.Matrix:
		l.Entries, l.KeyGrid = c.apart(read), c.apart(key.Value)
	case question.Formula:
		if l.Key = c.write(key.Value); read != nil {
			l.Read = c.write(read)
		}
	default:
		l.Entries, l.Key = c.apart(read), c.write(key.Value)
	}
	return c.err
}

// asTyped gives a value decimals if its text has them.
func asTyped(v answer.Value, text string) answer.Value {
	form := answer.Form{Decimal: strings.ContainsAny(text, ".．")}
	return answer.Map(v, func(n answer.Number) answer.Number { return answer.Number{N: n.N, Form: form} })
}

// option returns an option with its letter, as the paper writes it.
func (c *comparison) option(v answer.Value) template.HTML {
	i := slices.IndexFunc(c.key.Options, func(o answer.Value) bool { return answer.Equal(o, v) })
	if i < 0 {
		return c.write(v)
	}
	return template.HTML("("+answer.OptionLetter(i)+") ") + c.write(c.key.Options[i])
}
