package gen

import (
	"context"

	"example.com/dotcross/gen/internal/render/page"
)

// A Page is one paper or its key, which display.Show can put in a notebook.
type Page struct{ fragment page.Fragment }

// Paper returns the paper with the given number, counting from 1.
func (q *Quiz) Paper(number int) (Page, error) { return q.page(number, page.Paper) }

// Key returns the worked key of the paper with the given number.
func (q *Quiz) Key(number int) (Page, error) { return q.page(number, page.Key) }

func (q *Quiz) page(number int, side page.Side) (Page, error) {
	paper, err := q.quiz.Paper(number)
	if err != nil {
		return Page{}, err
	}
	fragment, err := page.Job{Quiz: &q.quiz.Record, Texts: q.quiz, Language: q.quiz.Language}.Fragment(context.Background(), paper, side)
	return Page{fragment}, err
}

// HTML returns the page as a fragment whose style touches nothing outside it.
// To stay small it uses a maths font of the reader's system.
func (p Page) HTML() (string, error) { return p.fragment.HTML() }

// Markdown returns the page for viewers that show no styled HTML, such as GitHub's.
func (p Page) Markdown() string { return p.fragment.Markdown }

// Description returns the title and whose paper it is.
func (p Page) Description() string { return p.fragment.Description }
