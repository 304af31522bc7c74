package tex

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"
)

// The expected markup follows the MathML Core specification and the TeXbook's
// rules of spacing; the alphabets follow Unicode's chart U+1D400.
func TestMathML(t *testing.T) {
	t.Parallel()
	const unary = `<mo lspace="0" rspace="0">−</mo>`
	for src, want := range map[string]string{
		`x+12.5`:             `<mi>x</mi><mo>+</mo><mn>12.5</mn>`,
		`-x`:                 unary + `<mi>x</mi>`,
		`a=-1`:               `<mi>a</mi><mo>=</mo>` + unary + `<mn>1</mn>`,
		`|-1|-2`:             `<mi>|</mi>` + unary + `<mn>1</mn><mi>|</mi><mo>−</mo><mn>2</mn>`,
		`\frac12 3`:          `<mfrac><mn>1</mn><mn>2</mn></mfrac><mn>3</mn>`,
		`x^23`:               `<msup><mi>x</mi><mn>2</mn></msup><mn>3</mn>`,
		`x^a_b`:              `<msubsup><mi>x</mi><mi>b</mi><mi>a</mi></msubsup>`,
		`x_{n-1}`:            `<msub><mi>x</mi><mrow><mi>n</mi>` + unary + `<mn>1</mn></mrow></msub>`,
		`x''_1`:              `<msubsup><mi>x</mi><mn>1</mn><mi class="tx-prime">′′</mi></msubsup>`,
		`\sqrt[3]x`:          `<mroot><mi>x</mi><mn>3</mn></mroot>`,
		`2\sin x`:            `<mn>2</mn>` + thinSpace + `<mi>sin</mi>` + thinSpace + `<mi>x</mi>`,
		`30^{\circ}`:         `<mrow><mn>30</mn><mi>°</mi></mrow>`,
		`a<b`:                `<mi>a</mi><mo>&lt;</mo><mi>b</mi>`,
		`\mathbb{RA1}`:       `<mrow><mi>ℝ</mi><mi>𝔸</mi><mn>𝟙</mn></mrow>`,
		`\mathbf v\bm\omega`: `<mi>𝐯</mi><mi>𝝎</mi>`,
		`\mathrm{km}x`:       `<mi>km</mi><mi>x</mi>`,
		`\text{<b> 行 น้ำ}`:   "<mtext>&lt;b&gt;\u00a0行\u00a0น้ำ</mtext>",
		`速さ`:                 `<mtext>速さ</mtext>`,
		"\ue001":             "<mi>\ue001</mi>",
		`\left(x\right.`:     `<mrow><mo>(</mo><mi>x</mi></mrow>`,
		`\sum_i`:             `<msub><mo movablelimits="false">∑</mo><mi>i</mi></msub>`,
		`\max\limits_i`:      `<munder><mi>max</mi><mi>i</mi></munder>`,
		`{\color{red}x}y`:    `<mrow mathcolor="red"><mi>x</mi></mrow><mi>y</mi>`,
		`\begin{bmatrix}1&2\\ [3]\\\end{bmatrix}`: `<mrow><mo>[</mo><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr>` +
			`<mtr><mtd><mo stretchy="false">[</mo><mn>3</mn><mo stretchy="false">]</mo></mtd></mtr></mtable><mo>]</mo></mrow>`,
		`\begin{aligned}&-b\end{aligned}`: `<mtable class="tx-aligned" displaystyle="true"><mtr><mtd></mtd><mtd><mi/><mo>−</mo><mi>b</mi></mtd></mtr></mtable>`,
		`\begin{array}{r|l}1\\\hline\end{array}`: `<mtable class="tx-array"><mtr class="tx-rule-b"><mtd class="tx-r tx-rule-r"><mn>1</mn></mtd>` +
			`<mtd class="tx-l"/></mtr></mtable>`,
	} {
		if got, err := MathML(src, false); err != nil || got != "<math>"+want+"</math>" {
			t.Errorf("MathML(%q) = %s, %v\nwant %s", src, got, err, want)
		}
	}
}

func TestSpellingsAgree(t *testing.T) {
	t.Parallel()
	for _, pair := range [][2]string{
		{`θ ≤ π × Δ − 1`, `\theta \le \pi \times \Delta - 1`},
		{`\{a\,b\} < |c| * \|d\|`, `\lbrace a\thinspace b\rbrace \lt \vert c\vert \ast \Vert d\Vert`},
		{`a\\b`, `\begin{gathered}a\cr b\end{gathered}`},
		{`a \not= b`, `a \ne b`},
		{`ａ＝（1＋2）`, `ａ=(1+2)`},
		{`x′`, `x'`},
	} {
		a, errA := MathML(pair[0], true)
		b, errB := MathML(pair[1], true)
		b = strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(b, ` class="tx-wrap"`, ""), "<mrow>", ""), "</mrow>", "")
		if errA != nil || errB != nil || a != b {
			t.Errorf("%q gives %s, %v\n%q gives %s, %v", pair[0], a, errA, pair[1], b, errB)
		}
	}
}

func TestLongFormulasCanBreakAtRelations(t *testing.T) {
	t.Parallel()
	const src = `P(a = b) = 1000000 + 2000000 + 3000000 = 6000000 + 0`
	inline, _ := MathML(src, false)
	if n := strings.Count(inline, "<mo>=</mo></math><wbr><math>"); n != 2 {
		t.Errorf("%d breaks in %s, want 2", n, inline)
	}
	display, _ := MathML(src, true)
	if n := strings.Count(display, "</mrow><mrow><mo>=</mo>"); n != 2 {
		t.Errorf("%d breaks in %s, want 2", n, display)
	}
}

func TestErrors(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		src    string
		offset int
		says   string
	}{
		{`1+\farc12`, 2, `did you mean \frac?`},
		{`\Sin x`, 0, `did you mean \sin?`},
		{`\cosx`, 0, `\cos x with a space`},
		{`\lerpish`, 0, `\operatorname{lerpish}`},
		{`50% of`, 2, `write \%`},
		{`\text{50% of}`, 8, `write \%`},
		{`a^{2`, 2, "never closed"},
		{`a}`, 1, "closes nothing"},
		{`\frac{1}`, 8, `\frac lacks an argument`},
		{`x^1^2`, 3, "two superscripts"},
		{`a_b_c`, 3, "two subscripts"},
		{`a & b`, 2, `\begin{aligned}`},
		{`\left( x`, 0, `no \right`},
		{`x \right)`, 2, `no \left`},
		{`\left x\right)`, 5, "needs a bracket"},
		{`\begin{pmatirx}`, 0, "did you mean pmatrix?"},
		{`\begin{matrix}1`, 0, `add \end{matrix}`},
		{`\begin{matrix}1\end{cases}`, 15, "the same name"},
		{`\begin{array}{x}1\end{array}`, 13, "columns cannot hold"},
		{`a \over b \over c`, 7, "ambiguous"},
		{`a \tag1 \tag2`, 8, "two tags"},
		{`\bbox[background:url(x)]{a}`, 0, "cannot take"},
		{`\color{"><b}x`, 6, "not a colour"},
		{`\hspace{wide}`, 0, "needs a length"},
		{`\text{\alpha}`, 6, "close the braces"},
		{`¥frac12`, 0, "yen sign"},
		{"\frac12", 0, "control character"},
		{`x\`, 1, "backslash ends"},
		{"\xff", 0, "UTF-8"},
		{strings.Repeat("{", 1000), maxDepth, "nested"},
		{strings.Repeat("x", maxBytes+1), 0, "longer"},
	} {
		_, err := MathML(c.src, false)
		if e, ok := errors.AsType[*Error](err); !ok || e.Offset != c.offset || !strings.Contains(e.Msg, c.says) {
			t.Errorf("MathML(%.40q) fails with %#v, want offset %d and %q", c.src, err, c.offset, c.says)
		}
	}
}

// arity is the number of children that MathML demands. With any other number a
// browser lays them out as a plain row, which would change the meaning.
var arity = map[string]int{"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2, "msubsup": 3, "munderover": 3}

func checkWellFormed(t *testing.T, src, markup string) {
	t.Helper()
	decoder := xml.NewDecoder(strings.NewReader(strings.ReplaceAll(markup, "<wbr>", "")))
	children := []int{0}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			t.Fatalf("%q gives %s: %v", src, markup, err)
		}
		last := len(children) - 1
		switch token := token.(type) {
		case xml.StartElement:
			if token.Name.Local[0] != 'm' && (token.Name.Local != "span" || last > 0) {
				t.Fatalf("%q gives an element %s", src, token.Name.Local)
			}
			children[last]++
			children = append(children, 0)
		case xml.EndElement:
			if want, ok := arity[token.Name.Local]; ok && children[last] != want {
				t.Fatalf("%q gives %s with %d children: %s", src, token.Name.Local, children[last], markup)
			}
			children = children[:last]
		}
	}
}

func TestEveryCommandWorks(t *testing.T) {
	t.Parallel()
	arguments := map[string]string{
		`\left`: `(x\right)`, `\begin`: `{cases}a&b\end{cases}`, `\not`: "=", `\textcolor`: "{red}{+}",
		`\hspace`: "{1em}", `\kern`: "-2pt", `\mkern`: "4mu", `\rule`: "{1em}{1pt}", `\unicode`: "{x3c}",
		`\colorbox`: "{red}{a}", `\fcolorbox`: "{red}{blue}{a}", `\genfrac`: "[]{0pt}{1}ab",
		`\enclose`: "{box,circle}{a}", `\raise`: "1pt{a}", `\lower`: "-1pt{a}", `\mathchoice`: " abcd", `\verb`: "|<|",
	}
	var sources []string
	for name := range handlers {
		argument, ok := arguments[name]
		if _, big := bigSizes[strings.TrimRight(name, "lrm")]; big {
			argument = "("
		} else if !ok {
			argument = "{a+b}{c}"
		}
		sources = append(sources, name+argument)
	}
	for name := range symbols {
		sources = append(sources, name+" ")
	}
	for _, src := range sources {
		if !strings.HasPrefix(src, `\tag`) {
			src = `\frac{` + src + `}{2}` + src + "_1^2"
		}
		markup, err := MathML(src, true)
		if err != nil {
			t.Errorf("%q: %v", src, err)
		}
		checkWellFormed(t, src, markup)
	}
}

var samples = []string{
	`P' = (3, -2)`, `x`, `\theta = 30^\circ`, `2 \times (-3) + \frac{\sqrt{3}}{2} = \sin\theta`,
	`M = \begin{pmatrix} 2 & 0 & 0 \\ 0 & 3 & 0 \\ -5 & \frac12 & 1 \end{pmatrix}`,
}

func FuzzMathML(f *testing.F) {
	for _, s := range samples {
		f.Add(s)
	}
	f.Add(`\text{a $b$ \textbf{c}}\xrightarrow[a]{b}\begin{array}{|c}\hline\rm a\\[1em]\end{array}\left|a\middle|\right|`)
	f.Add(`\def\a#1,{#1\over\b}\newcommand\b[1][x]{\tag#1}{\a1,}\begin{array}{*2c}\cellcolor{red}\verb|a|&\end{array}`)
	f.Fuzz(func(t *testing.T, src string) {
		markup, err := MathML(src, len(src)%2 == 0)
		if e, ok := errors.AsType[*Error](err); ok {
			if e.Offset < 0 || e.Offset > len(src) {
				t.Fatalf("%q: offset %d", src, e.Offset)
			}
		} else if !strings.ContainsAny(src, "\ufffe\uffff") { // which HTML allows and XML does not
			checkWellFormed(t, src, markup)
		}
	})
}

// BenchmarkPaper converts 200 formulas, as many as a paper and its key hold.
func BenchmarkPaper(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		for i := range 200 {
			if _, err := MathML(samples[i%len(samples)], false); err != nil {
				b.Fatal(err)
			}
		}
	}
}
