package page

import (
	"html"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/notebook"
)

// seen returns the characters that each cell of prose shows.
func seen(p *Page) (cells []string) {
	for _, c := range p.Cells {
		cells = append(cells, strings.Join(strings.Fields(html.UnescapeString(tagPattern.ReplaceAllString(string(c.Prose), ""))), ""))
	}
	return cells
}

func TestEveryCellIsTypesetAsInJupyter(t *testing.T) {
	t.Parallel()
	nb, err := notebook.ReadFile("testdata/maths.ipynb")
	if err != nil {
		t.Fatal(err)
	}
	p := Render([]Source{{Notebook: nb}})[0]
	want := []string{"u=3v=4", "Someproseandx2.a+b=c", "(ab)", "𝐯+𝐯", "12,(nk),x", "a=b"}
	if got := seen(p); !slices.Equal(got, want) || p.Warnings != nil {
		t.Fatalf("the cells show %q, with warnings %q\nwant %q", got, p.Warnings, want)
	}
	for i, markup := range []string{"</mtr><mtr>", `<math display="block">`, "<mtd", "<math>", "<mfrac><mn>1</mn><mn>2</mn>", "<mtd"} {
		expect(t, string(p.Cells[i].Prose), markup)
	}
}

func TestMacrosLastToTheEndOfTheirNotebook(t *testing.T) {
	t.Parallel()
	output := notebook.Cell{Type: notebook.Code, Source: "m", Outputs: []notebook.Output{
		{Type: notebook.Result, Data: map[string]string{"text/latex": `\begin{equation}\len w\end{equation}`}},
	}}
	pages := Render([]Source{
		source("one", prose(`$$\newcommand{\len}[1]{|#1|} \DeclareMathOperator{\lerp}{lerp}$$`), prose(`$\lerp \len{v}$`), output),
		source("two", prose(`$\len v$`)),
	})
	if got := seen(pages[0]); !slices.Contains(got, "lerp|v|") || pages[0].Warnings != nil {
		t.Errorf("the cells show %q, with warnings %q", got, pages[0].Warnings)
	}
	expect(t, string(pages[0].Cells[len(pages[0].Cells)-1].Outputs[0]), "<mi>|</mi><mi>w</mi><mi>|</mi>")
	expect(t, strings.Join(pages[1].Warnings, ""), `unknown command \len`)
}

func TestABadFormulaIsShownAsWrittenWithAWarning(t *testing.T) {
	t.Parallel()
	p := Render([]Source{source("one",
		prose("**a** $b$\n\n$\\farc<1$ and $c$"),
		prose("$d$\n\n\\begin{align}\ne &= 1"),
		prose("Let $f = 1 and $g = 2$."),
	)})[0]
	expect(t, string(p.Cells[0].Prose), "<strong>a</strong> <math><mi>b</mi>", `<code class="nb-fault">$\farc&lt;1$</code> and <math><mi>c</mi>`)
	expect(t, string(p.Cells[1].Prose), "<math><mi>d</mi>", "e &amp;= 1")
	if len(p.Warnings) != 3 {
		t.Fatalf("warnings: %q", p.Warnings)
	}
	expect(t, p.Warnings[0], "cell 1: line 3:", `did you mean \frac`)
	expect(t, p.Warnings[1], "cell 2: line 3:", `end the formula with \end{align}`)
	expect(t, p.Warnings[2], "cell 3: line 1:", "add the missing $")
}

func TestOnlyLinksToExportedNotebooksStay(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{
		"[a](two.ipynb#Go-on)":                 `<a href="two.html#Go-on">a</a>`,
		`[a](./two.ipynb "Next")`:              `<a href="two.html" title="Next">a</a>`,
		"[a](../other/far.ipynb)":              `<a href="far.html">a</a>`,
		"<a class='x' href='two.ipynb'>a</a>":  `<a class='x' href="two.html">a</a>`,
		"[a](https://example.com/three.ipynb)": `<a href="https://example.com/three.ipynb">a</a>`,
		"[**a** b](three.ipynb#x)":             "<strong>a</strong> b",
		"[a][3]\n\n[3]: three.ipynb":           "a",
		"[a](../other/two.ipynb)":              "a",
		"[a](far.ipynb)":                       `<a href="far.html">a</a>`,
	} {
		one, two, far := source("one", prose(link)), source("two"), source("far")
		one.Dir, two.Dir, far.Dir = "/class/work", "/class/work", "/class/other"
		if got := Render([]Source{one, two, far})[0].Cells[0].Prose; string(got) != "<p>"+want+"</p>\n" {
			t.Errorf("%s gives %s, want %s", link, got, want)
		}
	}
}
