// Package feedback writes what marking found: a slip for each student, and a report on the class.
package feedback

import (
	"bytes"
	"fmt"
	"html/template"
	"sync"

	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/templates"
)

// A Job is a marked class, to be written in one language.
type Job struct {
	Class    *grade.Class
	Texts    quiz.Texts
	Language string
	// Unworded, if set, is told on any goroutine why a problem's wording could not be had.
	// The pages are then written without it, and otherwise that is an error.
	Unworded func(fault error)
}

var layouts = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "page/feedback.html"))
})

// Word returns one of the fixed words, with the values in it. The layouts call it.
func (j Job) Word(key string, values ...any) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = fmt.Sprint(v)
	}
	return words.Get(j.Language, key, texts...)
}

// Title returns the quiz's title.
func (j Job) Title() string { return j.Class.Quiz.Sheet.Title.In(j.Language) }

// Subtitle returns the quiz's subtitle.
func (j Job) Subtitle() string { return j.Class.Quiz.Sheet.Subtitle.In(j.Language) }

// Owner names whose a result is.
func (j Job) Owner(r grade.Result) string {
	paper := *r.Paper
	if paper.Student = r.Student; r.Student != (quiz.Student{}) {
		paper.Version = ""
	}
	return page.Owner(j.Language, paper)
}

// open returns a page up to its body's contents.
func (j Job) open(titleKey string) *bytes.Buffer {
	css, _ := templates.FS.ReadFile("page/feedback.css")
	return bytes.NewBufferString(page.Opening(j.Language, j.Title()+" – "+j.Word(titleKey), fmt.Sprintf("%s@page{size:%s}\n", css, page.PageSize(j.Class.Quiz.PageSize))))
}

// wording returns a problem's words or, failing that, a question that has only the record's names and values.
func (j Job) wording(e quiz.Entry) (*question.Question, error) {
	q, err := j.Texts.Wording(e, j.Language)
	if err == nil || j.Unworded == nil {
		return q, err
	}
	j.Unworded(err)
	return question.TitleOnly(e.ID, markdown.Escape(j.Texts.Title(e.ID, j.Language)), j.Language), nil
}

// inline renders a phrase of Markdown.
func inline(markdown string) (template.HTML, error) {
	text, err := page.Inline(markdown)
	return template.HTML(text), err
}
