// Package feedback writes what marking found: a slip for each student, and a report on the class.
package feedback

import (
	"bytes"
	"fmt"
	"html/template"
	"image"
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
	// Picture, if set, returns a scanned page's JPEG file and what that shows, or nil if they cannot be had. It is called on any goroutine.
	Picture func(page string) ([]byte, image.Image)
}

var layouts = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "page/feedback.html", "page/marked-page.html"))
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

// A comment is what a teacher has said of an answer, with the words that introduce it.
type comment struct{ Label, Text string }

// Comment returns what the layout of a comment is given.
func (j Job) Comment(text string) comment { return comment{j.Word("marked.comment"), text} }

// open returns a page up to its body's contents, with any further style sheets.
func (j Job) open(titleKey string, styles ...string) *bytes.Buffer {
	var css []byte
	for _, name := range append([]string{"feedback"}, styles...) {
		rules, _ := templates.FS.ReadFile("page/" + name + ".css")
		css = append(css, rules...)
	}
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
