package web

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"maps"
	"strings"
	"sync"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/web/reading"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/internal/words"
	files "example.com/dotcross/templates/web"
)

var layouts = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files.FS, "homework/*.html"))
})

// A Reader is the program in gen/internal/wasm/reader. Pages that have the zero Reader point out only empty boxes.
type Reader struct {
	Gzipped  []byte // the WebAssembly module
	Support  []byte // the wasm_exec.js that goes with it
	Licences []byte // of all that it links
}

// heading is what the layouts know of the whole quiz.
type heading struct{ Language, Title, Subtitle string }

// Word returns a fixed word in the page's language.
func (h heading) Word(key string, values ...string) string {
	return words.Get(h.Language, key, values...)
}

// homework is what the layout of a page is given.
type homework struct {
	heading
	CSS                  template.CSS
	ImportMap            template.HTML
	Convention, Preamble template.HTML
	School, Date         string
	Logo                 template.HTML
	Problems             []template.HTML // with the texts among them
	TextAlone            bool            // there is nothing to hand in
	Settings             settings

	preamble *question.Passage // or nil
	inserts  []question.Insert
	texts    map[*question.Passage]template.HTML // of those
}

// settings is what a page's scripts are given.
type settings struct {
	Page      string                   `json:"page"`
	Code      string                   `json:"code"`
	HandInURL string                   `json:"handInURL"`
	Words     map[string]string        `json:"words"`
	Readers   map[string][]reading.Box `json:"readers"` // by blank
}

// WritePages renders a self-contained page for each of the job's papers, and passes each to save in order.
// The quiz must have its Web. The warnings are for the teacher.
func WritePages(ctx context.Context, job page.Job, reader Reader, save func(quiz.Paper, io.Reader) error) (warnings []string, err error) {
	shared, err := newHomework(job)
	if err != nil {
		return nil, err
	}
	end, err := ending(reader)
	if err != nil {
		return nil, err
	}
	type rendered struct {
		questions []*question.Question
		start     []byte
	}
	shapes := tableShapes{seen: map[tableCell]cellShape{}}
	err = parallel.InOrder(ctx, len(job.Papers), func(i int) (r rendered, err error) {
		if r.questions, err = job.Questions(job.Papers[i]); err == nil {
			r.start, err = shared.render(job, job.Papers[i], r.questions)
		}
		return r, err
	}, func(i int, r rendered) error {
		if shapes.add(r.questions); job.Done != nil {
			job.Done()
		}
		return save(job.Papers[i], io.MultiReader(bytes.NewReader(r.start), strings.NewReader(end)))
	})
	return shapes.warnings(), err
}

// newHomework returns what all of a quiz's pages have in common.
func newHomework(job page.Job) (h homework, err error) {
	sheet := job.Quiz.Sheet
	h.heading = heading{job.Language, sheet.Title.In(job.Language), sheet.Subtitle.In(job.Language)}
	h.School, h.Date, h.Logo = sheet.School.In(job.Language), sheet.Date, page.LogoHTML(job.Quiz)
	h.TextAlone = len(job.Quiz.Problems) == 0
	if err := h.renderTexts(job); err != nil {
		return h, err
	}
	_, mathRules := mathCSS()
	h.CSS = template.CSS(mathRules + CSS() + asset("homework/page.css"))
	if h.ImportMap, err = importMap(); err != nil {
		return h, err
	}
	h.Settings.HandInURL = job.Quiz.Web.HandInURL
	h.Settings.Words = words.Area(job.Language, "web")
	convention, err := page.Inline(page.Convention(job.Language, job.Quiz.Convention))
	if err != nil {
		return h, err
	}
	h.Convention = template.HTML(convention)
	if h.preamble, err = job.Texts.Preamble(job.Language); h.preamble == nil {
		return h, err
	}
	h.Preamble, err = Form(&question.Question{Text: h.preamble}, 0)
	return h, err
}

// renderTexts renders the sheet's texts. A screen has no page breaks.
func (h *homework) renderTexts(job page.Job) error {
	inserts, err := job.Texts.Inserts(job.Language)
	h.texts = map[*question.Passage]template.HTML{}
	for _, in := range inserts {
		if in.Text == nil {
			continue
		}
		text, err := page.TextHTML(in.Text)
		if err != nil {
			return err
		}
		h.inserts, h.texts[in.Text] = append(h.inserts, in), `<div class="sheet-text">`+text+"</div>\n"
	}
	return err
}

// render returns a paper's page, up to its ending.
func (h homework) render(job page.Job, paper quiz.Paper, questions []*question.Question) ([]byte, error) {
	h.Settings.Page, h.Settings.Code, h.Settings.Readers = job.Quiz.Web.PageName(paper), paper.Code, map[string][]reading.Box{}
	conventional := page.StatesConvention(page.Paper, h.preamble, questions...)
	inserts := job.Quiz.InsertsOn(paper, h.inserts)
	addTexts := func(before int) {
		for _, in := range inserts {
			if in.Before == before {
				h.Problems, conventional = append(h.Problems, h.texts[in.Text]), conventional || in.Text.UsesConvention
			}
		}
	}
	for i, q := range questions {
		addTexts(i)
		problem, err := Problem(q, i+1)
		if err != nil {
			return nil, err
		}
		h.Problems = append(h.Problems, problem)
		for j := range q.Blanks {
			h.Settings.Readers[q.Blanks[j].ID] = readers(&q.Blanks[j])
		}
	}
	if addTexts(len(questions)); !conventional {
		h.Convention = ""
	}
	var out bytes.Buffer
	err := layouts().ExecuteTemplate(&out, "page.html", h)
	return job.Quiz.Pictures.Embed(out.Bytes()), err
}

// ending returns the end of every page. It has all that is large, so that a student can start before it has arrived.
func ending(reader Reader) (string, error) {
	font, _ := mathCSS()
	var out strings.Builder
	err := layouts().ExecuteTemplate(&out, "ending.html", struct {
		Font    template.CSS
		Support template.JS
		Module  template.HTML // a script element would have it quoted
	}{template.CSS(font), template.JS(reader.Support), template.HTML(base64.StdEncoding.EncodeToString(reader.Gzipped))})
	return out.String(), err
}

func mathCSS() (font, rules string) {
	font, rules, _ = strings.Cut(markdown.MathCSS(), "\n")
	return font, rules
}

// importMap holds the modules themselves, so that they can import each other within one file.
func importMap() (template.HTML, error) {
	sources, imports := Modules(), map[string]string{}
	maps.Copy(sources, scripts("homework/*.js"))
	for name, source := range sources {
		imports[ImportPrefix+name] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString([]byte(source))
	}
	text, err := json.Marshal(map[string]map[string]string{"imports": imports})
	return template.HTML(text), err
}

// IndexMark is in the index that WriteIndex writes, and tells it from a page of the teacher's own.
const IndexMark = `<meta name="generator" content="dotcross">`

// WriteIndex writes the page that a host shows in place of a list of the folder. It names no page.
func WriteIndex(w io.Writer, language string) error {
	return layouts().ExecuteTemplate(w, "index.html", heading{Language: language})
}
