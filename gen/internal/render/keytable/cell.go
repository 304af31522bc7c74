package keytable

import (
	"fmt"
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/tex"
	"example.com/dotcross/internal/words"
)

// Estimated widths in millimetres. They decide only which problems share a
// table: a cell that is given less wraps.
const (
	charWidth    = 1.2
	labelWidth   = 6
	gapWidth     = 2.5
	widestAnswer = 50
	narrowest    = 22
)

// A cell holds one problem's answers on one paper.
type cell struct {
	Number  string // of the problem, where that differs from paper to paper
	Answers []template.HTML
	title   template.HTML
	width   float64
}

func newRow(job page.Job, paper quiz.Paper, questions []*question.Question) (row, error) {
	r := row{Owner: page.Owner(job.Language, paper), Code: paper.Code, Cells: make([]cell, len(job.Quiz.Problems))}
	for i, e := range paper.Problems {
		c, err := newCell(questions[i])
		if err != nil {
			return r, err
		}
		if job.Quiz.Origin != nil {
			c.Number, c.width = words.Get(job.Language, "page.problem", strconv.Itoa(i+1)), c.width+labelWidth
		}
		r.Cells[slices.IndexFunc(job.Quiz.Problems, func(s quiz.Source) bool { return s.ID == e.ID })] = c
	}
	return r, nil
}

// newCell lists the answers in the order of their blanks, with the same labels.
func newCell(q *question.Question) (c cell, err error) {
	heading, err := page.Inline(q.Title.Markdown)
	if err != nil {
		return c, err
	}
	for _, slot := range q.Text.Blanks() {
		text, width, err := blankHTML(q, slot)
		if err != nil {
			return c, err
		}
		c.Answers, c.width = append(c.Answers, template.HTML(text)), c.width+min(width, widestAnswer)+gapWidth
	}
	c.title, c.width = template.HTML(heading), max(c.width, narrowest)
	return c, nil
}

func blankHTML(q *question.Question, s question.Slot) (text string, width float64, err error) {
	b := q.Blank(s.Answer)
	text, width, err = inputs[b.Input()](q, b)
	if !b.ByHand() && !b.IsChoice() {
		text += html.EscapeString(b.Unit)
	}
	if s.Label == "" || err != nil || b.Input() == question.Table {
		return text, width, err
	}
	label, err := tex.MathML(s.Label, false)
	return `<span class="label">` + label + "</span><span>" + text + "</span>", width + labelWidth, err
}

// inputs writes what is right in each input, and estimates its width.
var inputs = map[question.Input]func(*question.Question, *question.Blank) (string, float64, error){
	question.Number:  lineHTML,
	question.Vector:  lineHTML,
	question.Cells:   lineHTML,
	question.Written: byHandHTML,
	question.Drawing: byHandHTML,
	question.Choice: func(_ *question.Question, b *question.Blank) (string, float64, error) {
		return "<b>" + b.Letter(b.Fields[0].Value) + "</b>", 2 * charWidth, nil
	},
	question.Table: func(q *question.Question, b *question.Blank) (string, float64, error) {
		return gridHTML(q, "entries", b.Value.(answer.Table))
	},
	question.Matrix: func(q *question.Question, b *question.Blank) (string, float64, error) {
		rows := make([][]answer.Value, len(b.Rows()))
		for _, field := range b.Fields {
			rows[field.Path[0]] = append(rows[field.Path[0]], field.Value)
		}
		return gridHTML(q, "matrix", rows)
	},
}

func lineHTML(q *question.Question, b *question.Blank) (string, float64, error) {
	return valueHTML(q, b.Value)
}

func byHandHTML(q *question.Question, _ *question.Blank) (string, float64, error) {
	return "<i>" + html.EscapeString(words.Get(q.Language, "class.by-hand")) + "</i>", 12 * charWidth, nil
}

// valueHTML writes numbers as text, which is a line lower than typeset fractions.
func valueHTML(q *question.Question, v answer.Value) (string, float64, error) {
	if v.Kind() == answer.KindWord {
		text, err := page.ValueHTML(q, v)
		return text, charWidth * float64(min(len(text), 20)), err
	}
	text := answer.Pretty(v)
	return html.EscapeString(text), charWidth * float64(utf8.RuneCountInString(text)), nil
}

func gridHTML(q *question.Question, class string, rows [][]answer.Value) (string, float64, error) {
	var entries strings.Builder
	var widths []float64
	for _, r := range rows {
		for j, v := range r {
			text, width, err := valueHTML(q, v)
			if err != nil {
				return "", 0, err
			}
			if entries.WriteString("<span>" + text + "</span>"); j == len(widths) {
				widths = append(widths, 0)
			}
			widths[j] = max(widths[j], width+charWidth)
		}
	}
	total := 0.0
	for _, width := range widths {
		total += width
	}
	return fmt.Sprintf(`<span class="%s" style="--n:%d">%s</span>`, class, len(widths), &entries), total, nil
}
