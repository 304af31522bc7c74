// Package keytable writes the class's answers as one compact table to mark from.
package keytable

import (
	"bytes"
	"context"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strconv"
	"sync"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/templates"
)

// A large class is cut into parts of this many papers, each with its own tables.
const partPapers = 100

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "page/key-table.html"))
})

// A table has a row for each paper, and as many problems as fit across a page.
type table struct {
	Title, Corner string
	Columns       []column
	Rows          []row
}

type column struct {
	Number string
	Title  template.HTML
}

type row struct {
	Owner, Code string
	Cells       []cell // by the quiz's problems; empty where the paper lacks one
}

// A Class is the table of one quiz's papers in one language. The zero value is ready to use.
type Class struct {
	mu   sync.Mutex
	rows map[int]row // made ahead, by the paper's number
}

// Follow returns the job changed so that rendering its papers also makes their
// rows, which saves running every script again.
func (c *Class) Follow(job page.Job) page.Job {
	c.rows = map[int]row{}
	job.Rendered = func(paper quiz.Paper, questions []*question.Question) error {
		r, err := newRow(job, paper, questions)
		c.mu.Lock()
		defer c.mu.Unlock()
		c.rows[paper.Number] = r
		return err
	}
	return job
}

func (c *Class) row(job page.Job, paper quiz.Paper) (row, error) {
	if r, ok := c.rows[paper.Number]; ok {
		return r, nil
	}
	questions := make([]*question.Question, len(paper.Problems))
	for i, e := range paper.Problems {
		var err error
		if questions[i], err = job.Texts.Wording(e, job.Language); err != nil {
			return row{}, err
		}
	}
	return newRow(job, paper, questions)
}

// WriteHTML writes the table as a self-contained page.
func (c *Class) WriteHTML(ctx context.Context, job page.Job, w io.Writer) error {
	w = job.Quiz.Pictures.Writer(w)
	if _, err := io.WriteString(w, opening(job)); err != nil {
		return err
	}
	for papers := range slices.Chunk(job.Papers, partPapers) {
		if err := c.writePart(ctx, job, papers, w); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, page.Closing)
	return err
}

// WritePDF prints the table.
func (c *Class) WritePDF(ctx context.Context, printer *browser.Printer, job page.Job, w io.Writer) error {
	file := browser.NewJoiner(w)
	for papers := range slices.Chunk(job.Papers, partPapers) {
		part := job
		part.Papers = papers
		var html bytes.Buffer
		if err := c.WriteHTML(ctx, part, &html); err != nil {
			return err
		}
		pdf, err := printer.Print(ctx, html.Bytes())
		if err != nil {
			return err
		}
		if err := file.Add(pdf); err != nil {
			return err
		}
	}
	return file.Close(title(job))
}

func title(job page.Job) string {
	title := job.Quiz.Sheet.Title.In(job.Language) + " – " + words.Get(job.Language, "class.table")
	if origin := job.Quiz.Origin; origin != nil {
		title += " · " + words.Get(job.Language, "class.retake", strconv.Itoa(origin.Number))
	}
	return title
}

func opening(job page.Job) string {
	css, _ := templates.FS.ReadFile("page/key-table.css")
	return page.Opening(job.Language, title(job), fmt.Sprintf("%s@page{size:%s landscape}\n", css, page.PageSize(job.Quiz.PageSize)))
}

func (c *Class) writePart(ctx context.Context, job page.Job, papers []quiz.Paper, w io.Writer) error {
	var rows []row
	widths := make([]float64, len(job.Quiz.Problems))
	err := parallel.InOrder(ctx, len(papers), func(i int) (row, error) { return c.row(job, papers[i]) }, func(_ int, r row) error {
		for j, cell := range r.Cells {
			widths[j] = max(widths[j], cell.width)
		}
		if rows = append(rows, r); job.Done != nil {
			job.Done()
		}
		return nil
	})
	for from := 0; from < len(widths) && err == nil; {
		to := from + fitting(widths[from:], room(job.Quiz.PageSize))
		err = layout().Execute(w, newTable(job, rows, from, to))
		from = to
	}
	return err
}

// room returns the millimetres across a page that are left for answers.
func room(pageSize string) float64 {
	const marginsAndNames = 60
	longSide := map[string]float64{"": 297, "a4": 297, "b5": 257, "letter": 279}
	return longSide[pageSize] - marginsAndNames
}

// fitting returns how many of the columns fit in the room; always at least one.
func fitting(widths []float64, room float64) int {
	for n, width := range widths {
		if room -= width; room < 0 {
			return max(n, 1)
		}
	}
	return len(widths)
}

func newTable(job page.Job, rows []row, from, to int) table {
	t := table{Title: title(job), Corner: words.Get(job.Language, "class.paper")}
	for j := from; j < to; j++ {
		c := column{Title: rowsTitle(rows, j)}
		if !job.Quiz.Individual() {
			c.Number = words.Get(job.Language, "page.problem", strconv.Itoa(j+1))
		}
		t.Columns = append(t.Columns, c)
	}
	for _, r := range rows {
		if r.Cells = r.Cells[from:to]; slices.ContainsFunc(r.Cells, func(c cell) bool { return c.width > 0 }) {
			t.Rows = append(t.Rows, r)
		}
	}
	return t
}

// rowsTitle returns the title of problem j on the first paper that has it.
func rowsTitle(rows []row, j int) template.HTML {
	for _, r := range rows {
		if r.Cells[j].title != "" {
			return r.Cells[j].title
		}
	}
	return ""
}
