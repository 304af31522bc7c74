// Package projector writes a paper as slides that reveal each solution step by step.
package projector

import (
	"html/template"
	"io"
	"strconv"
	"sync"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/templates"
)

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "page/projector.html"))
})

// slides is what the layout is given.
type slides struct {
	Title      string
	Convention template.HTML
	Problems   []*page.Problem
	Script     template.JS
	language   string
}

// Word returns a fixed word in the page's language.
func (s slides) Word(key string) string { return words.Get(s.language, key) }

// Label returns what a problem's number is printed as.
func (s slides) Label(p *page.Problem) string {
	return words.Get(s.language, "page.problem", strconv.Itoa(p.Number))
}

// Write writes a self-contained page with a slide for each of the paper's problems.
func Write(job page.Job, paper quiz.Paper, w io.Writer) error {
	problems, err := job.Problems(paper)
	if err != nil {
		return err
	}
	convention, err := page.Inline(page.Convention(job.Language, job.Quiz.Convention))
	if err != nil {
		return err
	}
	css, _ := templates.FS.ReadFile("page/projector.css")
	script, _ := templates.FS.ReadFile("page/projector.js")
	title := job.Quiz.Sheet.Title.In(job.Language) + " – " + words.Get(job.Language, "class.example")
	if _, err := io.WriteString(w, page.Opening(job.Language, title, string(css))); err != nil {
		return err
	}
	if err := layout().Execute(w, slides{title, template.HTML(convention), problems, template.JS(script), job.Language}); err != nil {
		return err
	}
	_, err = io.WriteString(w, page.Closing)
	return err
}
