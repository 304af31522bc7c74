package tex_test

import (
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/testenv/chrome"
	"example.com/dotcross/internal/tex"
)

func terms(format, between string, n int) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = fmt.Sprintf(format, 100+i)
	}
	return strings.Join(parts, between)
}

var (
	breakable = []string{
		terms("%d", " + ", 34) + " + 987654",
		"x = -" + terms("%d", " - ", 12) + " = " + terms(`\frac{1}{%d}`, ` \times `, 9),
		terms("a_{%d} = 1", `, \qquad `, 6),
		terms("x < %d", ` \quad\Rightarrow\quad `, 5),
		`S = \{` + terms("%d", ", ", 20) + `\}`,
		terms("(x - %d)", "", 8),
		`\displaystyle ` + terms(`\frac{%d}{7}`, " + ", 12),
		`2\left(` + terms("%d", " - ", 14) + `\right)`,
		`\color{red} {` + terms(`\sin %d^\circ`, " + ", 9) + `} \le 1,000,000`,
		terms(`\begin{pmatrix} 1 & 0 & %d \\ 0 & 1 & \cos\theta \end{pmatrix}`, "", 4),
		`P(A \mid B) := ` + terms(`\sum_{k=1}^{%d} |k - 1|`, ` \cdot `, 6),
	}
	unbreakable = []string{
		`M = \begin{pmatrix}` + terms("%d", " & ", 16) + `\end{pmatrix}`,
		`\frac{` + terms("%d", " + ", 14) + `}{2}`,
		`\sqrt{` + terms("x_{%d}^2", " + ", 12) + `}`,
		`\begin{aligned} y &= ` + terms(`%d\cos\theta`, " - ", 7) + `\\ &= 0 \end{aligned}`,
		`\text{the distance from the guard to the player, measured along the floor}`,
		`\frac{\text{プレイヤーから敵までの距離を床に沿って測った長さと壁の高さの合計}}{\text{ระยะทาง}}`,
	}
)

// The browser is the reference: for where the characters of an uncut formula stand, and for its width.
func TestFormulasInABrowser(t *testing.T) {
	t.Parallel()
	tab := chrome.New(t)
	open := func(body string) {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprint(w, `<!DOCTYPE html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>`, markdown.MathCSS(), "</style>", body)
		}))
		t.Cleanup(server.Close)
		if err := chromedp.Do(tab, chromedp.Navigate(server.URL)); err != nil {
			t.Fatal(err)
		}
		chrome.Until(t, tab, `document.body.offsetWidth && document.fonts.status == "loaded"`)
	}
	var names, markups []string
	var pairs strings.Builder
	for _, src := range slices.Concat(breakable, unbreakable) {
		for _, display := range []bool{false, true} {
			markup, err := tex.MathML(src, display)
			if err != nil {
				t.Fatal(err)
			}
			names, markups = append(names, fmt.Sprintf("%.50s (display: %v)", src, display)), append(markups, markup)
			fmt.Fprintf(&pairs, `<div style="width:9000px;font-size:40px"><p>%s</p><p>%s</p></div>`, tex.InOnePiece(src, display), markup)
		}
	}
	open(pairs.String())
	// For each pair: the width in ems, and how far any character has moved from its place.
	measured, err := chromedp.Run(tab, chromedp.Evaluate[[][2]float64](`[...document.querySelectorAll("div")].map(div => {
		const [a, b] = [...div.children].map(p => [...p.querySelectorAll("mi,mn,mo,mtext")].map(e => e.getBoundingClientRect()));
		const shift = (r, s) => [(r.left + r.right - s.left - s.right) / 2, (r.top + r.bottom - s.top - s.bottom) / 2];
		const [x0, y0] = shift(a[0], b[0]);
		const moved = a.map((r, i) => shift(r, b[i])).map(([x, y]) => Math.hypot(x - x0, y - y0));
		return [Math.max(...a.map(r => r.right)) - Math.min(...a.map(r => r.left)), Math.max(...moved)].map(px => px / 40 / 1.08);
	})`))
	if err != nil || len(measured) != len(names) {
		t.Fatal(len(measured), err)
	}
	for i, m := range measured {
		if !(m[1] < .1) {
			t.Errorf("cutting %s moves a character by %.2f em", names[i], m[1])
		}
		if estimate := tex.Width(markups[i]); !(math.Abs(estimate/m[0]-1) < .12) {
			t.Errorf("%s is %.1f em wide, and its estimate is %.1f", names[i], m[0], estimate)
		}
	}

	for _, c := range []struct {
		sources []string
		boxes   int
	}{{breakable, 0}, {unbreakable, 3*len(unbreakable) + 1}} {
		var text strings.Builder
		for _, src := range c.sources {
			fmt.Fprintf(&text, "- So $%s$ and 式（$%[1]s$）、\n\n  $$%[1]s$$\n\n", src)
		}
		if c.boxes > 0 {
			fmt.Fprintf(&text, "|%s|\n|%s|\n", terms("roll%d", "|", 22), strings.Repeat("-|", 21)+"-")
		}
		body, err := markdown.HTML(text.String(), markdown.Options{})
		if err != nil {
			t.Fatal(err)
		}
		open(body)
		if faults := chrome.Clipped(t, tab, chrome.Phone); len(faults) > 0 {
			t.Errorf("on a phone:\n%s", strings.Join(faults, "\n"))
		}
		if boxes := chrome.Scrolling(t, tab, chrome.Phone); len(boxes) != c.boxes {
			t.Errorf("%d boxes scroll, want %d:\n%s", len(boxes), c.boxes, strings.Join(boxes, "\n"))
		}
	}
}
