package notebooks_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dotcross/internal/course"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/notebook/page"
	"example.com/dotcross/internal/testenv/chrome"
)

// wideNotebook has what a teacher's own notebook may hold, and no lesson does.
func wideNotebook() *notebook.Notebook {
	long := strings.Repeat("unbroken", 12)
	table := "<table><tr>" + strings.Repeat("<td>column</td>", 20) + "</tr></table>"
	const picture = `src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='900' height='300'/%3E"`
	nb := &notebook.Notebook{}
	for _, src := range []string{
		"# " + long, "`" + long + "` <https://example.com/" + long + ">", table, "> - " + table,
		strings.Repeat("|column", 20) + "|\n" + strings.Repeat("|-", 20) + "|",
		`<img align="right" width="240" ` + picture + ">\n\n" + strings.Repeat("Words beside a figure. ", 9),
		`<div style="float:left;width:250px"><img ` + picture + "></div>\n\n" + strings.Repeat("Words beside a figure. ", 9),
		`<svg width="900" height="40" viewBox="0 0 900 40"><text x="800" y="20">end</text></svg>`,
		`<iframe width="560" height="315"></iframe> <video width="640" controls></video>`,
		`<div style="width:700px;border:1px solid">A box of a set width.</div>`,
		`$\farc{` + long + `}$`, `\begin{align}x &= ` + strings.Repeat("1000 + ", 20) + `1\end{align}`,
	} {
		nb.Cells = append(nb.Cells, notebook.Cell{Type: notebook.Markdown, Source: src})
	}
	nb.Cells = append(nb.Cells, notebook.Cell{Type: notebook.Code, Source: long, Outputs: []notebook.Output{
		{Type: notebook.Stream, Name: "stdout", Text: long},
		{Type: notebook.Display, Data: map[string]string{"text/html": table}},
	}})
	return nb
}

func TestLessonsAreWholeOnAPhone(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	site := http.NewServeMux()
	server := httptest.NewServer(site)
	defer server.Close()
	check := func(path string, write func(io.Writer) error) {
		site.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			if err := write(w); err != nil {
				t.Error(err)
			}
		})
		const unfold = `document.querySelectorAll("details").forEach(d => { d.open = true }), true`
		if err := chromedp.Do(tab, chrome.Phone.Emulate(), chromedp.Navigate(server.URL+path)); err != nil {
			t.Fatal(err)
		}
		chrome.Until(t, tab, unfold)
		if faults := chrome.Clipped(t, tab, chrome.Phone); len(faults) > 0 {
			t.Errorf("%s:\n%s", path, strings.Join(faults, "\n"))
		}
	}
	for _, lang := range courselang.All() {
		var sources []page.Source
		for _, name := range course.Shipped().Names() {
			sources = append(sources, page.Source{Name: strings.TrimSuffix(name, ".ipynb"), Notebook: must(course.Shipped().Lesson(name, lang))(t), Lang: lang})
		}
		pages := page.Render(sources)
		for i, p := range pages {
			check("/"+lang+"/"+sources[i].Name, p.Write)
		}
		check("/"+lang+"/index", func(w io.Writer) error { return page.WriteIndex(w, pages) })
	}
	wide := page.Render([]page.Source{{Name: "one", Notebook: wideNotebook()}, {Name: "two", Notebook: wideNotebook()}})
	check("/wide", wide[0].Write)
	check("/wide-index", func(w io.Writer) error { return page.WriteIndex(w, wide) })
}
