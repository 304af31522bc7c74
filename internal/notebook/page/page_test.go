package page

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/notebook"
	"example.com/dotcross/internal/words"
	layout "example.com/dotcross/templates/notebook"
)

func prose(src string) notebook.Cell { return notebook.Cell{Type: notebook.Markdown, Source: src} }

func source(name string, cells ...notebook.Cell) Source {
	files := fstest.MapFS{"art/a b.png": {Data: []byte("png")}}
	return Source{Name: name, Lang: "th", Notebook: &notebook.Notebook{Cells: cells}, Files: files}
}

func expect(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestPages(t *testing.T) {
	t.Parallel()
	figure := map[string]string{svgType: "<svg/>", "text/plain": `a "circle"`}
	pages := Render([]Source{
		source("one",
			prose("# A \\<b>\nFirst *words*.\n\n## Go on\n## Go on\n[2](two%20%232.ipynb#x) [3](three.ipynb) ![](art/a%20b.png) ![](lost.png)"),
			notebook.Cell{Type: notebook.Code, Source: "x", Count: 7, Outputs: []notebook.Output{
				{Type: notebook.Stream, Name: "stdout", Text: "10%\r\x1b[1m100% <i>\r\n"},
				{Type: notebook.Display, Data: figure},
				{Type: notebook.Display, Data: map[string]string{"text/html": "<script>play()</script>", svgType: "<svg>still</svg>"}},
			}}),
		source("two #2", notebook.Cell{Type: notebook.Code, Source: "m", Outputs: []notebook.Output{
			{Type: notebook.Result, Data: map[string]string{"text/latex": "$$x$$"}},
		}}),
	})
	var one, two, index strings.Builder
	for _, err := range []error{pages[0].Write(&one), pages[1].Write(&two), WriteIndex(&index, pages)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	expect(t, one.String(), "<title>A &lt;b&gt;</title>", `<h2 id="Go-on">`, `<h2 id="Go-on_">`, `<a href="#Go-on_">`,
		`href="two%20%232.html#x"`, "</a> 3 <img", `src="data:image/png;base64,cG5n"`, "[7]", "<pre>\n100% &lt;i&gt;\n</pre>",
		`<img src="data:image/svg+xml;base64,PHN2Zy8+" alt="a &#34;circle&#34;">`, "<script>play()</script>", `rel="next" href="./two%20%232.html"`, "ถัดไป")
	expect(t, two.String(), "<title>two #2</title>", `<math display="block"><mi>x</mi></math>`, "@font-face", `rel="prev"`, `href="index.html"`)
	expect(t, index.String(), `href="./one.html"`, "First <em>words</em>.", "base64,PHN2Zy8")
	if strings.Contains(one.String()+index.String(), "@font-face") {
		t.Error("a page without maths carries the maths font")
	}
	if w := pages[0].Warnings; len(w) != 1 || !strings.HasPrefix(w[0], "cell 1: the picture lost.png") {
		t.Errorf("warnings: %q", w)
	}
}

func TestEveryLanguageHasEveryWord(t *testing.T) {
	t.Parallel()
	named := regexp.MustCompile(`\.Word "([^"]*)"`).FindAllStringSubmatch(layout.Layout, -1)
	if len(named) == 0 || len(named) != strings.Count(layout.Layout, ".Word") {
		t.Errorf("the layout must name each word with a quoted key; found %q", named)
	}
	for _, lang := range courselang.All() {
		for _, m := range named {
			if _, ok := words.Lookup(lang, "notebook."+m[1]); !ok {
				t.Errorf("the layout names %q, which %s/notebook.json lacks", m[1], lang)
			}
		}
	}
}

func TestAnUnknownLanguageGetsEnglishWords(t *testing.T) {
	t.Parallel()
	for lang, want := range map[string]string{"ja": "次へ", "xx": "Next", "": "Next"} {
		if got := (&Page{Lang: lang}).Word("next"); got != want {
			t.Errorf("in %q got %q, want %q", lang, got, want)
		}
	}
}

const sampleCode = "!echo `it's\n%%\nif f(1) < 2 { s = `a\n!b` } // 行"

func TestHighlight(t *testing.T) {
	t.Parallel()
	got := strings.NewReplacer(`<span class="go-`, "[", `">`, " ", "</span>", "]").Replace(highlight(sampleCode, "go"))
	expect(t, got, "[magic !echo `it&#39;s]\n[magic %%]\n[keyword if] [call f]([number 1]) &lt; [number 2] { s = [string `a\n!b`] } [comment // 行]")
}

func FuzzHighlight(f *testing.F) {
	f.Add(sampleCode)
	f.Add("x /* a\nb */ y\n//line :9\n'")
	f.Fuzz(func(t *testing.T, code string) {
		if got, want := tagPattern.ReplaceAllString(highlight(code, "go"), ""), tagPattern.ReplaceAllString(highlight(code, ""), ""); got != want {
			t.Fatalf("colouring changes %q to %q", want, got)
		}
	})
}
