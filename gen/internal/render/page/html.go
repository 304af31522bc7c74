// Package page writes papers and keys as HTML and as Markdown.
package page

import (
	"bytes"
	"context"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/templates"
)

// A Job is some of a quiz's papers, to be written in one language.
type Job struct {
	Quiz     *quiz.Record
	Texts    quiz.Texts
	Papers   []quiz.Paper
	Language string
	Size     string // of the printed page, as CSS names it; empty means A4
	Done     func() // if set, is called as each paper is finished
	// QR, if set, draws the code of an address as SVG. Each paper then links to its homework page, if that has an address.
	QR func(address string) (string, error)
	// Locate makes each place that a student writes in a link, which [ParseArea] reads. It is for PDF, and takes LocateCSS.
	Locate bool
	// Rendered, if set, is given each paper's questions once they are rendered, on any goroutine.
	Rendered func(paper quiz.Paper, questions []*question.Question) error
}

var layouts = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"word": words.Get, "layout": (*Problem).layout}).ParseFS(templates.FS, "page/paper.html"))
})

// CSS returns the rules for papers and problems. They touch nothing outside
// an element of class "dotcross", and need markdown.MathCSS beside them.
func CSS() string {
	return styles("paper", "text", "fit")
}

// styles returns some of the layouts' style sheets, by name.
func styles(names ...string) string {
	var css strings.Builder
	for _, name := range names {
		rules, _ := templates.FS.ReadFile("page/" + name + ".css")
		css.Write(rules)
	}
	return css.String()
}

// LayoutCSS returns the rules that the quiz's layout adds to CSS.
func (j Job) LayoutCSS() string {
	switch j.Quiz.Layout {
	case quiz.Compact:
		return styles("compact")
	case quiz.AnswerSheet:
		return styles("compact", "answer-sheet")
	}
	return ""
}

// problemLayout is what the layout of a problem is given, with its words
// ready, since calls from a template are slow.
type problemLayout struct {
	Key                            bool
	Language, Number, Points       string
	Room                           int
	Title, Question, Solution      template.HTML
	SketchLink                     template.HTML
	Hints                          []template.HTML
	RoomWord, StepsWord, HintsWord string
}

func (p *Problem) layout(side Side) problemLayout {
	word := func(key string, n int) string { return words.Get(p.Language, key, strconv.Itoa(n)) }
	points := word("page.points", p.Points)
	if p.Points == 1 {
		points = words.Get(p.Language, "page.point")
	}
	return problemLayout{
		Key: side == Key, Language: p.Language, Number: word("page.problem", p.Number), Points: points, Room: p.Room,
		Title: p.Title, Question: p.Question[side], Solution: p.Solution, Hints: p.Hints, SketchLink: p.sketchLink,
		RoomWord: words.Get(p.Language, "page.room"), StepsWord: words.Get(p.Language, "page.solution"), HintsWord: words.Get(p.Language, "page.mistakes"),
	}
}

// paperLayout is what the layout of a paper is given.
type paperLayout struct {
	paperTop
	Side     Side
	Paper    quiz.Paper
	Index    int
	Owner    string
	Compact  bool
	Problems []*Problem
	Bands    []band
	Link     *link         // or nil
	NameLink template.HTML // covers each field in which the student says who they are
	// HasAnswerPage is set if the blanks are apart from the questions, and OnAnswerPage for the head of their page.
	HasAnswerPage, OnAnswerPage bool
}

// AnswerPage returns what the head of the answer page is given.
func (l paperLayout) AnswerPage() paperLayout {
	l.OnAnswerPage, l.Link, l.School, l.Date, l.Logo = true, nil, "", "", ""
	return l
}

// Questions returns the questions of one paper.
func (j Job) Questions(paper quiz.Paper) (questions []*question.Question, err error) {
	questions = make([]*question.Question, len(paper.Problems))
	for i, e := range paper.Problems {
		if questions[i], err = j.Texts.Question(e, j.Language); err != nil {
			return nil, err
		}
	}
	return questions, nil
}

// Problems renders the problems of one paper.
func (j Job) Problems(paper quiz.Paper) ([]*Problem, error) {
	questions, err := j.Questions(paper)
	if err != nil {
		return nil, err
	}
	return j.render(paper, questions)
}

func (j Job) render(paper quiz.Paper, questions []*question.Question) (problems []*Problem, err error) {
	problems = make([]*Problem, len(questions))
	for i, q := range questions {
		if problems[i], err = renderProblem(q, i+1, j.Quiz.Layout, j.Locate); err != nil {
			return nil, err
		}
	}
	if j.Rendered != nil {
		err = j.Rendered(paper, questions)
	}
	return problems, err
}

// HTML returns one problem as one side shows it, for use in a page that has CSS.
func (p *Problem) HTML(side Side) (string, error) {
	var out strings.Builder
	err := layouts().ExecuteTemplate(&out, "problem", p.layout(side))
	return out.String(), err
}

// Articles renders each paper, and passes its two sides to use in order.
// Each is one article element, for use in a page that has CSS. The first that
// shows a picture holds its data, so all of one side must go in the same page.
func (j Job) Articles(ctx context.Context, use func(i int, sides [2][]byte) error) error {
	front, err := j.frontMatter()
	if err != nil {
		return err
	}
	f, err := j.top(front.preamble)
	if err != nil {
		return err
	}
	embedders := [2]*picture.Embedder{j.Quiz.Pictures.Embedder(), j.Quiz.Pictures.Embedder()}
	return parallel.InOrder(ctx, len(j.Papers), func(i int) (sides [2][]byte, err error) {
		questions, err := j.Questions(j.Papers[i])
		if err != nil {
			return sides, err
		}
		var links [2]*link
		if links[Paper], err = j.link(j.Papers[i]); err != nil {
			return sides, err
		}
		problems, err := j.render(j.Papers[i], questions)
		front := front.on(j.Quiz, j.Papers[i])
		for side := Paper; side <= Key && err == nil; side++ {
			top := f
			if !StatesConvention(side, front.conventional(), questions...) {
				top.Convention = ""
			}
			out := bytes.NewBuffer(make([]byte, 0, 64<<10))
			err = layouts().ExecuteTemplate(out, "paper", paperLayout{
				paperTop: top, Side: side, Paper: j.Papers[i], Index: i + 1, Owner: j.owner(j.Papers[i]), Compact: isCompact(j.Quiz.Layout),
				Problems: problems, Bands: j.bands(side, problems, front), Link: links[side], NameLink: j.nameLink(side, j.Papers[i]),
				HasAnswerPage: j.Quiz.Layout == quiz.AnswerSheet && slices.ContainsFunc(problems, func(p *Problem) bool { return p.Answers[side] != "" }),
			})
			if sides[side] = out.Bytes(); j.Locate && side == Paper {
				sides[side] = locateCells(sides[side])
			}
		}
		return sides, err
	}, func(i int, sides [2][]byte) error {
		j.done()
		for side, e := range embedders {
			sides[side] = e.Embed(sides[side])
		}
		return use(i, sides)
	})
}

func (j Job) done() {
	if j.Done != nil {
		j.Done()
	}
}

// WriteHTML writes the papers and the keys, each as one self-contained page.
func (j Job) WriteHTML(ctx context.Context, papers, keys io.Writer) error {
	files := [2]io.Writer{papers, keys}
	for side, w := range files {
		if _, err := io.WriteString(w, j.Opening(Side(side), nil)); err != nil {
			return err
		}
	}
	err := j.Articles(ctx, func(_ int, sides [2][]byte) error { return writeSides(files, sides) })
	if err != nil {
		return err
	}
	return writeSides(files, [2][]byte{[]byte(Closing), []byte(Closing)})
}

func writeSides(files [2]io.Writer, sides [2][]byte) error {
	for side, w := range files {
		if _, err := w.Write(sides[side]); err != nil {
			return err
		}
	}
	return nil
}

// Closing ends a page that Opening began.
const Closing = "</body>\n</html>\n"

// Opening returns a page up to its first article. If pages gives the number of
// printed pages of each paper, their feet read "2 / 4" rather than "2".
func (j Job) Opening(side Side, pages []int) string {
	title := j.Quiz.Sheet.Title.In(j.Language)
	if side == Key {
		title += " – " + words.Get(j.Language, "page.key")
	}
	return Opening(j.Language, title, j.pageRules(side, pages))
}

// Opening returns the start of a self-contained page with CSS, the maths font and further rules.
func Opening(language, title, css string) string {
	return `<!DOCTYPE html>
<html lang="` + language + `">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>` + template.HTMLEscapeString(title) + `</title>
<style>
` + markdown.MathCSS() + CSS() + css + `</style>
</head>
<body class="dotcross">
`
}
