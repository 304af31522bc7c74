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
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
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

func newRow(job page.Job, paper quiz.Paper, views []*problem.View) (row, error) {
	r := row{Owner: page.Owner(job.Language, paper), Code: paper.Code, Cells: make([]cell, len(job.Quiz.Problems))}
	for i, e := range paper.Problems {
		c, err := newCell(views[i])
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
func newCell(view *problem.View) (c cell, err error) {
	title, err := view.Title()
	if err != nil {
		return c, err
	}
	heading, err := page.Inline(title.Markdown)
	if err != nil {
		return c, err
	}
	question, err := view.Question()
	if err != nil {
		return c, err
	}
	for _, slot := range question.Slots {
		if slot.Blank == nil || slot.Blank.Cell != nil {
			continue
		}
		text, width, err := blankHTML(view, slot.Blank)
		if err != nil {
			return c, err
		}
		c.Answers, c.width = append(c.Answers, template.HTML(text)), c.width+min(width, widestAnswer)+gapWidth
	}
	c.title, c.width = template.HTML(heading), max(c.width, narrowest)
	return c, nil
}

func blankHTML(view *problem.View, b *script.Blank) (text string, width float64, err error) {
	switch a := b.Answer; {
	case a.ByHand():
		text, width = "<i>"+html.EscapeString(words.Get(view.Language, "class.by-hand"))+"</i>", 12*charWidth
	case a.IsChoice():
		text, width = "<b>"+a.Letter(a.Value)+"</b>", 2*charWidth
	default:
		text, width, err = valueHTML(view, a.Value)
		text += html.EscapeString(a.Unit)
	}
	if b.Label == "" || err != nil || b.Answer.Value.Kind() == answer.KindTable {
		return text, width, err
	}
	label, err := tex.MathML(b.Label, false)
	return `<span class="label">` + label + "</span><span>" + text + "</span>", width + labelWidth, err
}

// valueHTML writes numbers as text, which is a line lower than typeset fractions.
func valueHTML(view *problem.View, v answer.Value) (string, float64, error) {
	switch v := v.(type) {
	case answer.Matrix:
		var rows [][]answer.Value
		for _, r := range answer.Parts(v) {
			rows = append(rows, answer.Parts(r))
		}
		return gridHTML(view, "matrix", rows)
	case answer.Table:
		return gridHTML(view, "entries", v)
	case answer.Word:
		text, err := page.ValueHTML(view, v)
		return text, charWidth * float64(min(len(text), 20)), err
	}
	text := answer.Pretty(v)
	return html.EscapeString(text), charWidth * float64(utf8.RuneCountInString(text)), nil
}

func gridHTML(view *problem.View, class string, rows [][]answer.Value) (string, float64, error) {
	var entries strings.Builder
	var widths []float64
	for _, r := range rows {
		for j, v := range r {
			text, width, err := valueHTML(view, v)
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
