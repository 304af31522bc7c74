// Package projector writes a paper as slides that reveal each solution step by step.
package projector

import (
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/templates"
)

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "page/projector.html"))
})

// A slide is one problem or one of the sheet's texts. Step 0 is a problem's question; then come
// the steps of its working, one step for its answers, and one for each named mistake.
type slide struct {
	*page.Problem  // or nil
	Text           *text
	AnswerStep     int
	UsesConvention bool
}

// HintStep returns the step that shows named mistake i.
func (s slide) HintStep(i int) int { return s.AnswerStep + 1 + i }

func newSlide(q question.Question, number int) (slide, error) {
	if q.Solution != nil {
		solution := *q.Solution
		solution.Markdown = markLineEnds(solution.Markdown)
		q.Solution = &solution
	}
	problem, err := page.RenderProblem(&q, number)
	if err != nil {
		return slide{}, err
	}
	working, steps, err := numberSteps(string(problem.Solution))
	problem.Solution = template.HTML(working)
	return slide{Problem: problem, AnswerStep: steps + 1, UsesConvention: q.ConventionUse.Key}, err
}

func slides(job page.Job, paper quiz.Paper, questions []*question.Question) (all []slide, err error) {
	inserts, err := job.Texts.Inserts(job.Language)
	if err != nil {
		return nil, err
	}
	inserts = job.Quiz.InsertsOn(paper, inserts)
	heading := template.HTML(template.HTMLEscapeString(job.Quiz.Sheet.Title.In(job.Language)))
	for i := range len(questions) + 1 {
		for _, in := range inserts {
			if in.Before != i || in.Text == nil {
				continue
			}
			rendered, err := page.TextHTML(in.Text)
			if err != nil {
				return nil, err
			}
			for _, t := range splitAtHeadings(rendered, heading) {
				all, heading = append(all, slide{Text: &t, UsesConvention: in.Text.UsesConvention}), t.Heading
			}
		}
		if i < len(questions) {
			s, err := newSlide(*questions[i], i+1)
			if err != nil {
				return nil, err
			}
			all = append(all, s)
		}
	}
	return all, nil
}

// deck is what the layout is given.
type deck struct {
	Title      string
	Convention template.HTML // empty if no slide depends on it
	Slides     []slide
	Problems   int // how many of the slides are
	language   string
}

// Word returns a fixed word in the page's language.
func (d deck) Word(key string) string { return words.Get(d.language, key) }

// Label returns what a problem's number is printed as.
func (d deck) Label(number int) string {
	return words.Get(d.language, "page.problem", strconv.Itoa(number))
}

// Script binds the page's keys and buttons.
func (deck) Script() (template.JS, error) {
	source, err := templates.FS.ReadFile("page/projector.js")
	return template.JS(source), err
}

// ImportMap holds the page's modules, so that they can import each other within one file.
// It gives them the names that package.json gives them for Node.js.
func (deck) ImportMap() (template.HTML, error) {
	files, _ := fs.Glob(templates.FS, "page/projector/*.js") // the pattern is valid
	imports := map[string]string{}
	for _, file := range files {
		source, err := templates.FS.ReadFile(file)
		if err != nil {
			return "", err
		}
		imports["#"+strings.TrimPrefix(file, "page/")] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString(source)
	}
	text, err := json.Marshal(map[string]map[string]string{"imports": imports})
	return template.HTML(text), err
}

// Write writes a self-contained page with a slide for each of the paper's problems, and for the texts among them.
func Write(job page.Job, paper quiz.Paper, w io.Writer) error {
	questions, err := job.Questions(paper)
	if err != nil {
		return err
	}
	d := deck{
		Title:    job.Quiz.Sheet.Title.In(job.Language) + " – " + words.Get(job.Language, "class.example"),
		Problems: len(questions),
		language: job.Language,
	}
	if d.Slides, err = slides(job, paper, questions); err != nil {
		return err
	}
	if slices.ContainsFunc(d.Slides, func(s slide) bool { return s.UsesConvention }) {
		convention, err := page.Inline(page.Convention(job.Language, job.Quiz.Convention))
		if err != nil {
			return err
		}
		d.Convention = template.HTML(convention)
	}
	css, _ := templates.FS.ReadFile("page/projector.css")
	if _, err := io.WriteString(w, page.Opening(job.Language, d.Title, string(css))); err != nil {
		return err
	}
	if err := layout().Execute(w, d); err != nil {
		return err
	}
	_, err = io.WriteString(w, page.Closing)
	return err
}
