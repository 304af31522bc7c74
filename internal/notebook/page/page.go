// Package page turns notebooks into HTML pages that need no other file and no network.
//
// A notebook is code that its reader has chosen to run, so the HTML in its
// prose and outputs goes into the page as it is, scripts included.
package page

import (
	"cmp"
	"html/template"
	"io"
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"sync"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/tex"
	"example.com/dotcross/internal/words"
	layout "example.com/dotcross/templates/notebook"
)

// IndexName is the Name that the index of several pages takes.
const IndexName = "index"

// A Source is a notebook to make a page of.
type Source struct {
	Name     string // of its file, without .ipynb; the page is Name.html
	Notebook *notebook.Notebook
	Lang     string
	Dir      string // the path of its folder, for links to notebooks in other folders
	Files    fs.FS  // its folder, for the pictures that its prose names
}

// A Page is a notebook as HTML. Its fields are for the layout.
type Page struct {
	Lang, Title, Link string
	Summary           template.HTML // the first paragraph
	Picture           template.URL  // the first figure
	Cells             []cell
	Sections          []section
	Index             string
	Previous, Next    *Page
	Frame             *Frame // or nil, for a page that stands alone
	// Warnings lists what could not be typeset or found, and is shown as it was written.
	Warnings []string
	hasMaths bool
}

// A Frame is what a site puts round a page. Its Head brings the maths font, which the site's pages share.
type Frame struct {
	Head   template.HTML
	Header template.HTML // at the top of the body
	Tools  template.HTML // above the first cell
}

type cell struct {
	Prose, Code template.HTML
	Count       int
	SetUp       bool
	Outputs     []template.HTML
}

type section struct {
	ID    string
	Title template.HTML
}

// Render makes a page of each source. Several are linked in order, and to their index.
func Render(sources []Source) []*Page {
	names := map[string]string{}
	for _, s := range sources {
		names[s.Name] = s.Dir
	}
	pages := make([]*Page, len(sources))
	for i, s := range sources {
		p := &Page{Lang: s.Lang, Link: "./" + url.PathEscape(s.Name) + ".html"}
		r := renderer{Source: s, page: p, siblings: names, ids: map[string]bool{}}
		r.cells()
		p.Title = cmp.Or(p.Title, s.Name)
		if len(sources) > 1 {
			p.Index = IndexName + ".html"
		}
		if i > 0 {
			p.Previous, pages[i-1].Next = pages[i-1], p
		}
		pages[i] = p
	}
	return pages
}

// Write writes the page.
func (p *Page) Write(w io.Writer) error { return templates().ExecuteTemplate(w, "page", p) }

// CSS returns the page's style, with the maths font only if it is needed.
func (p *Page) CSS() template.CSS {
	rules := markdown.MathCSS()
	if !p.hasMaths || p.Frame != nil {
		_, rules, _ = strings.Cut(rules, "\n") // the first line is the font
	}
	return template.CSS(layout.CSS + rules)
}

// Word returns a word of the area "notebook" in the page's language, or else in English.
func (p *Page) Word(key string) string {
	if text, ok := words.Lookup(p.Lang, "notebook."+key); ok {
		return text
	}
	return words.Get(courselang.English, "notebook."+key)
}

// WriteIndex writes a page that lists pages, of which there is at least one.
func WriteIndex(w io.Writer, pages []*Page) error {
	index := &Page{Lang: pages[0].Lang, Title: pages[0].Word("index")}
	index.hasMaths = slices.ContainsFunc(pages, func(p *Page) bool { return strings.Contains(string(p.Summary), "<math") })
	return templates().ExecuteTemplate(w, "index", struct {
		*Page
		Entries []*Page
	}{index, pages})
}

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(layout.Layout)) })

// A renderer fills in one page.
type renderer struct {
	Source
	page     *Page
	siblings map[string]string // the folder of each notebook that has a page
	macros   tex.Macros        // which last from cell to cell
	ids      map[string]bool   // of the headings so far
	current  int               // the index of the cell in hand
	part     string            // of that cell, as a warning names it, unless it is the source
}

func (r *renderer) warn(message string) {
	r.page.Warnings = append(r.page.Warnings, r.Notebook.Label(r.current)+r.part+": "+message)
}

func (r *renderer) cells() {
	for i, c := range r.Notebook.Cells {
		r.current, r.part = i, ""
		var out cell
		switch {
		case strings.TrimSpace(c.Source) == "":
			continue
		case c.Type == notebook.Markdown:
			if out.Prose = template.HTML(r.outline(r.markdown(c.Source))); out.Prose == "" {
				continue
			}
		case c.Type == notebook.Raw:
			out.Prose = template.HTML(pre("", c.Source))
		default:
			out = cell{Code: template.HTML(highlight(c.Source, "go")), Count: c.Count, SetUp: isSetUp(c.Source)}
			r.part = ", in its output"
			for _, o := range c.Outputs {
				out.Outputs = append(out.Outputs, template.HTML(r.output(o)))
			}
		}
		r.page.Cells = append(r.page.Cells, out)
	}
}

// isSetUp reports whether code is only the lines that show GoNB where the kit is.
func isSetUp(code string) bool {
	return strings.HasPrefix(code, "!*rm -f go.work;") && strings.Count(strings.TrimSpace(code), "\n") < 2
}
