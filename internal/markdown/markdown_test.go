package markdown

import (
	"errors"
	"html"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/yuin/goldmark/v2/parser"
	goldhtml "github.com/yuin/goldmark/v2/renderer/html"
	"pgregory.net/rapid"
)

// bracketed shows what the parser hands over as maths.
var bracketed = Options{Math: func(tex string, display bool) (string, error) {
	if display {
		return "[[" + tex + "]]", nil
	}
	return "[" + tex + "]", nil
}}

func TestHTML(t *testing.T) {
	t.Parallel()
	for src, want := range map[string]string{
		`$a_1 * b_2 * \\$ and $ x = $`:       `<p>[a_1 * b_2 * \\] and [x =]</p>`,
		"$5 or $6, \\$x\\$ and `$y$`":        "<p>$5 or $6, $x$ and <code>$y$</code></p>",
		"$5 for $x$":                         "<p>$5 for [x]</p>",
		"$$\na\n=\n- b\n$$\nafter":           "[[a\n=\n- b]]\n<p>after</p>",
		"so\n$$x$$\n$$y$$ and $$z$$":         "<p>so</p>\n[[x]]\n<p>[[y]] and [[z]]</p>",
		"so $$\nx\n$$\nthen":                 "<p>so [[x]]\nthen</p>",
		"$$\r\nx\r\n$$ then\r\n":             "[[x]]\n<p>then</p>",
		"1. a\n   $$\n   x\n   $$\n2. $$y$$": "<ol>\n<li>a\n[[x]]\n</li>\n<li>\n[[y]]\n</li>\n</ol>",
		"> $$\n> x\n> y\n> $$":               "<blockquote>\n[[x\ny]]\n</blockquote>",
		"|$|v|$|b|\n|-|-|":                   "<div class=\"table-box\">\n<table>\n<thead>\n<tr>\n<th>[|v|]</th>\n<th>b</th>\n</tr>\n</thead>\n</table>\n</div>",
		"`$a|b$`":                            "<p><code>$a|b$</code></p>",
		"\ufeff# **「行」**です":                  "<h1><strong>「行」</strong>です</h1>",
		"行です。\n列です":                          "<p>行です。列です</p>",
		"a_b_c _d_, 1~6 or 2~3 ~~e~~":        "<p>a_b_c <em>d</em>, 1~6 or 2~3 <del>e</del></p>",
		"<script>*a*</script>":               "<p>&lt;script&gt;<em>a</em>&lt;/script&gt;</p>",
		"[a](javascript:alert(1))":           `<p><a href="">a</a></p>`,
		"**\ue000**\ue0ff_a_ $\ue001$":       "<p><strong>\ue000</strong>\ue0ff_a_ [\ue001]</p>",
	} {
		if got, err := HTML(src, bracketed); err != nil || got != want+"\n" {
			t.Errorf("HTML(%q) = %q, %v\nwant %q", src, got, err, want)
		}
	}
}

func TestOptions(t *testing.T) {
	t.Parallel()
	got, err := HTML("<i>a</i> ![b](c.png)\n\n```go\nx\n```", Options{
		RawHTML: true,
		Code:    func(code, language string) string { return language + ":" + code },
	})
	if want := "<p><i>a</i> <img src=\"c.png\" alt=\"b\"></p>\ngo:x\n\n"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestMathsAmongWords(t *testing.T) {
	t.Parallel()
	const x = "<math><mi>x</mi></math>"
	got, _ := HTML("点$x$を $x$, &amp; $x$ ", Options{})
	want := `<p>点<span class="tx-inline tx-before tx-after">` + x + `</span>を <span class="tx-inline">` + x + ",</span> &amp; " + x + "</p>\n"
	if got != want {
		t.Errorf("got %s want %s", got, want)
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		src  string
		line int
		says string
	}{
		{"a\n\nb $50%$", 3, `\%`},
		{"a\n- b\n\n  $$\n  x\n  \\farc\n  $$", 6, `\frac`},
		{"\ufeffa\r\n$x +\r\n\\alpah$", 3, `\alpha`},
		{"a\n\n$$\nx\n\ny $z$", 3, "$$ is never closed"},
		{"a\nb $\\frac12 of it", 2, "$ is never closed"},
		{"a\n\x82\xa0\nb", 2, "UTF-8"},
		{"a\n" + strings.Repeat(">", 200), 2, "nested"},
		{"a\n\n" + strings.Repeat("[a](", 12_000), 3, "split it with an empty line"},
		{strings.Repeat("|a", 9999) + "\n" + strings.Repeat("|-", 9999) + strings.Repeat("\nx", 99), 51, "table cells"},
	} {
		_, err := HTML(c.src, Options{})
		if e, ok := errors.AsType[*Error](err); !ok || e.Line != c.line || !strings.Contains(e.Msg, c.says) {
			t.Errorf("HTML(%.60q) fails with %v, want line %d and %q", c.src, err, c.line, c.says)
		}
	}
}

func TestARowOfNumbersIsNoNestedList(t *testing.T) {
	t.Parallel()
	row := strings.Repeat("1 -2 3.5 ", 99) + "4"
	if got, err := HTML(row, Options{}); err != nil || got != "<p>"+row+"</p>\n" {
		t.Errorf("got %.60q, %v", got, err)
	}
}

func TestSpans(t *testing.T) {
	t.Parallel()
	const src = "\ufeff$\\nonsense$ ``a`b`` $5\n\n$$\nx\n$$\n```\n$y$\n```\n|h|\n|-|\n|`c\\|d`|"
	var got []string
	for _, s := range Spans(src) {
		got = append(got, " IDC"[s.Kind:s.Kind+1]+src[s.Start:s.End])
	}
	if want := []string{`I\nonsense`, "Ca`b", "D\nx\n", "C$y$\n", `Cc\|d`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The rules are those reported in github/markup's issues 1688, 1742 and 1746.
var portableCases = map[string]string{
	"点$P$を、$Q$。จุด$R$คือ ($x$) **$y$**": "点 $P$ を、 $Q$。จุด $R$ คือ ($x$) **$y$**",
	`$ \{a\,b\} < |c|^* $`:                       `$\lbrace a\thinspace b\rbrace \lt \vert c\vert ^\ast$`,
	`$\vec{a}_1 + b_{2}$ $5\%$`:                  `$\vec{a}_ 1 + b_{2}$ $5\text{％}$`,
	`$\operatorname{f}(x) \text{a<b}$`:           `$\mathop{\mathrm{f}}\nolimits (x) \text{a＜b}$`,
	`$$\begin{array}{c|c}1\\[2pt]2\end{array}$$`: `$$\begin{array}{c|c}1\cr 2\end{array}$$`,
	"so\n$$\na\n=\nb\n$$\n$$c$$\nthen":           "so\n\n$$a = b$$\n\n$$c$$\n\nthen",
	"1. so $$a$$ $$b$$ then\n2. $$c$$":           "1. so\n\n   $$a$$\n\n   $$b$$\n\n   then\n2. $$c$$",
	"> so\n> $$a$$\n> then":                      "> so\n>\n> $$a$$\n>\n> then",
	"これは**「行」**です。**注意。**次":                      "これは「**行**」です。**注意**。次",
	"これは**$x$**です":                               "これは **$x$** です",
	"<b>a</b> < $5, `<i>$`, 1~6":                 "\\<b>a\\</b> < \\$5, `<i>$`, 1\\~6",
}

func TestPortable(t *testing.T) {
	t.Parallel()
	for src, want := range portableCases {
		got := Portable(src)
		if got != want {
			t.Errorf("Portable(%q)\n = %q\nwant %q", src, got, want)
		}
		if again := Portable(got); again != got {
			t.Errorf("Portable(%q) changes again, to %q", got, again)
		}
		if _, err := HTML(got, Options{}); err != nil {
			t.Errorf("HTML(%q): %v", got, err)
		}
		// GitHub runs plain CommonMark first: each formula must come through it whole.
		var plain strings.Builder
		if err := goldhtml.New().RenderStringSource(&plain, got, parser.New().ParseStringSource(got)); err != nil {
			t.Fatal(err)
		}
		for _, s := range Spans(got) {
			if tex := got[s.Start:s.End]; !strings.Contains(html.UnescapeString(plain.String()), tex) {
				t.Errorf("CommonMark spoils %q: %s", tex, plain.String())
			}
		}
		if strings.Contains(plain.String(), "**") {
			t.Errorf("CommonMark leaves stars: %s", plain.String())
		}
	}
}

func TestMendEmphasis(t *testing.T) {
	t.Parallel()
	const rest = `<b>$\{a\}$</b>`
	if got, want := MendEmphasis("は**「行」**です"+rest), "は「**行**」です"+rest; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEscapedTextStaysText(t *testing.T) {
	t.Parallel()
	pieces := rapid.SliceOfN(rapid.SampledFrom(append(strings.Split("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ 1a行", ""), "&amp;", "1. ", "---")), 1, 8)
	for seed := range 2000 {
		text := strings.TrimSpace(strings.Join(pieces.Example(seed), ""))
		if text == "" {
			continue
		}
		for _, place := range [][2]string{{"?", "<p>?</p>"}, {"# ?", "<h1>?</h1>"}, {"| ? |\n|-|", "<th>?</th>"}} {
			got, err := HTML(strings.Replace(place[0], "?", Escape(text), 1), Options{RawHTML: true})
			if want := strings.Replace(place[1], "?", text, 1); err != nil || !strings.Contains(html.UnescapeString(got), want) {
				t.Fatalf("%q in %q gives %q, %v", text, place[0], got, err)
			}
		}
	}
	if got := Escape("a\n\n# b"); got != `a  \# b` {
		t.Errorf("line ends give %q", got)
	}
}

func FuzzMarkdown(f *testing.F) {
	for src := range portableCases {
		f.Add(src)
	}
	f.Add("-\t$$\n\tx\n\t$$\n\n|`a`|$|$|\n|-|-|\n***a** `b`*")
	f.Fuzz(func(t *testing.T, src string) {
		out, err := HTML(src, Options{})
		if e, ok := errors.AsType[*Error](err); ok && (e.Line < 1 || e.Line > 1+strings.Count(src, "\n")) {
			t.Fatalf("line %d", e.Line)
		}
		if strings.Contains(out, "<script") {
			t.Fatalf("a script got through: %s", out)
		}
		end := 0
		for _, s := range Spans(src) {
			if s.Start < end || s.End < s.Start || s.End > len(src) {
				t.Fatalf("span %v after %d", s, end)
			}
			end = s.End
		}
		japanese := func(s string) string {
			return strings.Map(func(r rune) rune {
				if unicode.In(r, unicode.Han, unicode.Hiragana) {
					return r
				}
				return -1
			}, s)
		}
		if got := Portable(src); japanese(got) != japanese(src) {
			t.Fatalf("Portable changes the words: %q", got)
		}
	})
}

// BenchmarkPaper renders about as much as a paper and its key: 200 formulas.
func BenchmarkPaper(b *testing.B) {
	src := strings.Repeat("## Move\nThe corner $P' = (3, -2)$ turns by $\\theta = 30^\\circ$ about **the origin**, along $x$.\n\n"+
		"1. So $2 \\times (-3) + \\frac{\\sqrt{3}}{2} = \\sin\\theta$.\n\n"+
		"$$M = \\begin{pmatrix} 2 & 0 & 0 \\\\ 0 & 3 & 0 \\\\ -5 & \\frac12 & 1 \\end{pmatrix}$$\n\n", 40)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := HTML(src, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
