package gen

import (
	"context"
	"encoding/base64"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/templates"
)

// A Page is one paper or its key, which display.Show can put in a notebook.
type Page struct{ article, markdown, description, language string }

// Paper returns the paper with the given number, counting from 1.
func (q *Quiz) Paper(number int) (Page, error) { return q.page(number, page.Paper) }

// Key returns the worked key of the paper with the given number.
func (q *Quiz) Key(number int) (Page, error) { return q.page(number, page.Key) }

func (q *Quiz) page(number int, side page.Side) (p Page, err error) {
	paper, err := q.paper(number)
	if err != nil {
		return Page{}, err
	}
	job := page.Job{Quiz: q.quiz, Papers: []quiz.Paper{paper}, Language: q.quiz.Language}
	err = job.Articles(context.Background(), func(_ int, sides [2][]byte) error {
		p.article = string(sides[side])
		return nil
	})
	if err != nil {
		return Page{}, err
	}
	var sides [2]strings.Builder
	var figures []string
	err = job.WriteMarkdown(context.Background(), &sides[page.Paper], &sides[page.Key], func(f page.File) error {
		figures = append(figures, "]("+f.Path+")", "](data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString([]byte(f.SVG))+")")
		return nil
	})
	p.markdown = strings.NewReplacer(figures...).Replace(sides[side].String())
	p.description = q.quiz.Sheet.Title.In(job.Language) + ": " + page.Owner(job.Language, paper)
	p.language = job.Language
	return p, err
}

// HTML returns the page as a fragment whose style touches nothing outside it.
// To stay small it uses a maths font of the reader's system.
func (p Page) HTML() (string, error) {
	_, mathRules, _ := strings.Cut(markdown.MathCSS(), "\n") // the first line is the font
	css, err := templates.FS.ReadFile("page/notebook.css")
	return "<style>.dotcross{" + mathRules + "}\n" + page.CSS() + string(css) + "</style>\n" +
		`<div class="dotcross cell-paper" lang="` + p.language + `">` + p.article + "</div>", err
}

// Markdown returns the page for viewers that show no styled HTML, such as GitHub's.
func (p Page) Markdown() string { return p.markdown }

// Description returns the title and whose paper it is.
func (p Page) Description() string { return p.description }
