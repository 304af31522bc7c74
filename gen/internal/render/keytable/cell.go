package keytable

import (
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
	cellFrame    = 3
	// textScale is the size of the table's text, against that of a paper's.
	textScale = 0.75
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
	if paper.Code == "" { // the copier's
		r.Owner = words.Get(job.Language, "sheet.every-paper")
	}
	for i, e := range paper.Problems {
		c, err := newCell(questions[i])
		if err != nil {
			return r, err
		}
		if c.title == "" {
			c.title = template.HTML(template.HTMLEscapeString(job.Texts.Title(e.ID, job.Language)))
		}
		if job.Quiz.Individual() {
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
	heading, least := page.InCell(heading)
	for _, slot := range q.Text.Blanks() {
		p, err := blankHTML(q, slot)
		if err != nil {
			return c, err
		}
		c.Answers, c.width = append(c.Answers, template.HTML(p.html)), c.width+min(p.width, widestAnswer)+gapWidth
		least = max(least, p.least)
	}
	c.title, c.width = template.HTML(heading), max(c.width, narrowest, least*textScale+cellFrame)
	return c, nil
}

// A phrase is an answer, or a part of one, as the table shows it.
type phrase struct {
	html  string
	width float64 // on one line
	least float64 // if it wraps wherever it can, and at the size of a paper's text
}

func newPhrase(markup string, letters int) phrase {
	markup, least := page.InCell(markup)
	return phrase{markup, charWidth * float64(letters), least}
}

func blankHTML(q *question.Question, s question.Slot) (phrase, error) {
	b := q.Blank(s.Answer)
	p, err := inputs[b.Input()](q, b)
	if !b.ByHand() && !b.IsChoice() {
		p.html += html.EscapeString(b.Unit)
	}
	if parts := page.PartMarks(q.Language, b.Answer); parts != "" {
		p.html = "<span>" + p.html + "<br><i>" + html.EscapeString(parts) + "</i></span>"
	}
	if s.Label == "" || err != nil || b.Input() == question.Table {
		return p, err
	}
	label, err := tex.MathML(s.Label, false)
	label, least := page.InCell(label)
	return phrase{`<span class="label">` + label + "</span><span>" + p.html + "</span>", p.width + labelWidth, p.least + least}, err
}

// inputs writes what is right in each input.
var inputs = map[question.Input]func(*question.Question, *question.Blank) (phrase, error){
	question.Number:  lineHTML,
	question.Vector:  lineHTML,
	question.Formula: lineHTML,
	question.Cells:   lineHTML,
	question.Written: byHandHTML,
	question.Drawing: byHandHTML,
	question.Choice: func(_ *question.Question, b *question.Blank) (phrase, error) {
		return newPhrase("<b>"+b.Letter(b.Fields[0].Value)+"</b>", 2), nil
	},
	question.Table: func(q *question.Question, b *question.Blank) (phrase, error) {
		return gridHTML(q, "entries", b.Value.(answer.Table))
	},
	question.Matrix: func(q *question.Question, b *question.Blank) (phrase, error) {
		rows := make([][]answer.Value, len(b.Rows()))
		for _, field := range b.Fields {
			rows[field.Path[0]] = append(rows[field.Path[0]], field.Value)
		}
		return gridHTML(q, "matrix", rows)
	},
}

func lineHTML(q *question.Question, b *question.Blank) (phrase, error) {
	return valueHTML(q, b.Value)
}

func byHandHTML(q *question.Question, _ *question.Blank) (phrase, error) {
	return newPhrase("<i>"+html.EscapeString(words.Get(q.Language, "class.by-hand"))+"</i>", 12), nil
}

// valueHTML writes numbers as text, which is a line lower than typeset fractions.
func valueHTML(q *question.Question, v answer.Value) (phrase, error) {
	if v.Kind() == answer.KindWord {
		text, err := page.ValueHTML(q, v)
		return newPhrase(text, min(len(text), 20)), err
	}
	text := answer.Pretty(v)
	return newPhrase(html.EscapeString(text), utf8.RuneCountInString(text)), nil
}

func gridHTML(q *question.Question, class string, rows [][]answer.Value) (grid phrase, err error) {
	const gap = 1.9 // between columns, at the size of a paper's text
	var entries strings.Builder
	var columns []phrase
	for _, r := range rows {
		for j, v := range r {
			p, err := valueHTML(q, v)
			if err != nil {
				return grid, err
			}
			if class == "matrix" { // whose entries do not wrap
				_, p.least = page.InCell(strings.ReplaceAll(p.html, " ", "."))
			}
			if entries.WriteString("<span>" + p.html + "</span>"); j == len(columns) {
				columns = append(columns, phrase{})
			}
			columns[j].width, columns[j].least = max(columns[j].width, p.width+charWidth), max(columns[j].least, p.least+gap)
		}
	}
	for _, c := range columns {
		grid.width, grid.least = grid.width+c.width, grid.least+c.least
	}
	grid.html = "<span" + page.FitAttributes(class, len(columns), grid.least) + ">" + entries.String() + "</span>"
	return grid, nil
}
