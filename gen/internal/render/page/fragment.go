package page

import (
	"context"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/templates"
)

// A Fragment is one side of one paper, to be shown within a notebook.
type Fragment struct {
	Markdown    string // with its figures inside it
	Description string // the title, and whose paper it is

	article, language, css string
}

// Fragment renders one side of a paper.
func (j Job) Fragment(ctx context.Context, paper quiz.Paper, side Side) (Fragment, error) {
	j.Papers = []quiz.Paper{paper}
	f := Fragment{Description: j.Quiz.Sheet.Title.In(j.Language) + ": " + Owner(j.Language, paper), language: j.Language, css: j.LayoutCSS()}
	if isMaster(paper) {
		f.Description = j.Quiz.Sheet.Title.In(j.Language)
	}
	err := j.Articles(ctx, func(_ int, sides [2][]byte) error {
		f.article = string(sides[side])
		return nil
	})
	if err != nil {
		return Fragment{}, err
	}
	var sides [2]strings.Builder
	var figures []string
	err = j.WriteMarkdown(ctx, &sides[Paper], &sides[Key], func(file File) error {
		figures = append(figures, "]("+file.Path+")", "]("+file.DataURL()+")")
		return nil
	})
	f.Markdown = strings.NewReplacer(figures...).Replace(sides[side].String())
	return f, err
}

// HTML returns the fragment with a style that touches nothing outside it, and with no font.
func (f Fragment) HTML() (string, error) {
	_, mathRules, _ := strings.Cut(markdown.MathCSS(), "\n") // the first line is the font
	css, err := templates.FS.ReadFile("page/notebook.css")
	return "<style>.dotcross{" + mathRules + "}\n" + CSS() + f.css + string(css) + "</style>\n" +
		`<div class="dotcross cell-paper" lang="` + f.language + `">` + f.article + "</div>", err
}
