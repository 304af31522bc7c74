package gen

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/testenv/chrome"
)

// visibleText is a script that gives the text that a reader can see.
const visibleText = `(() => {
	let text = "";
	for (const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); walk.nextNode();)
		if (walk.currentNode.parentElement.checkVisibility({visibilityProperty: true})) text += walk.currentNode.data;
	return text;
})()`

func evaluate[T any](t *testing.T, tab context.Context, script string, before ...chromedp.Action[chromedp.Void]) T {
	t.Helper()
	if err := chromedp.Do(tab, before...); err != nil {
		t.Fatal(err)
	}
	value, err := chromedp.Run(tab, chromedp.Evaluate[T](script))
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func TestTheProjectorRevealsOneStepAtATime(t *testing.T) {
	t.Parallel()
	const script = "```starlark\nn = pick(1, 50)\nanswer(\"a\", 7700 + n, mistakes={\"slip\": n})\n```\n"
	sheet := ownSheet(t,
		"one", script+"# en: One\nASK @{n} @{blank(\"a\")}\n\n## Solution\nALPHA is $1.5$. BETA follows.\n\n- GAMMA\n- DELTA\n\n## Mistakes\n- slip: SLIP\n",
		"two", script+"# en: Two\nNEXT @{n} @{blank(\"a\")}\n\n## Mistakes\n- slip: SLIP\n")
	dir, tab := t.TempDir(), chrome.New(t)
	saveQuiz(t, drawQuiz(t, sheet, Options{Papers: 1}), dir, HTML)
	if text := evaluate[string](t, tab, visibleText, chromedp.Navigate(browser.FileURL(filepath.Join(dir, "projector.html")))); strings.Contains(text, "ALPHA") {
		t.Fatal("the page opens with its solution showing")
	}
	click := func(selector string) chromedp.Action[chromedp.Void] {
		box := evaluate[struct{ X, Y float64 }](t, tab, `document.querySelector("`+selector+`").getBoundingClientRect().toJSON()`)
		return chromedp.MouseClickXY(box.X+8, box.Y+8)
	}
	for i, c := range []struct {
		action chromedp.Action[chromedp.Void]
		want   string
	}{
		{chromedp.KeyEvent(kb.ArrowLeft), "ASK"},
		{chromedp.KeyEvent(kb.ArrowRight), "ASK ALPHA"},
		{chromedp.KeyEvent(" "), "ASK ALPHA BETA"},
		{chromedp.MouseClickXY(300, 300), "ASK ALPHA BETA GAMMA"},
		{click("#next"), "ASK ALPHA BETA GAMMA DELTA"},
		{chromedp.KeyEvent(" "), "ASK ALPHA BETA GAMMA DELTA 77"},
		{chromedp.KeyEvent(kb.PageDown), "ASK ALPHA BETA GAMMA DELTA 77 SLIP"},
		{chromedp.KeyEvent(kb.Enter), "NEXT"},
		{chromedp.KeyEvent(kb.ArrowRight), "77 NEXT"},
		{chromedp.KeyEvent(kb.End), "77 SLIP NEXT"},
		{chromedp.KeyEvent(kb.ArrowRight), "77 SLIP NEXT"},
		{chromedp.KeyEvent(kb.Home), "NEXT"},
		{click("#back"), "ASK ALPHA BETA GAMMA DELTA 77 SLIP"},
		{chromedp.KeyEvent(kb.ArrowLeft), "ASK ALPHA BETA GAMMA DELTA 77"},
		{click("button.go"), "ASK"},
	} {
		text := evaluate[string](t, tab, visibleText, c.action)
		var seen []string
		for _, word := range strings.Fields("ASK ALPHA BETA GAMMA DELTA 77 SLIP NEXT") {
			if strings.Contains(text, word) {
				seen = append(seen, word)
			}
		}
		if got := strings.Join(seen, " "); got != c.want {
			t.Fatalf("step %d shows %q, want %q", i, got, c.want)
		}
	}
}

func TestAPageIsSmallAndKeepsToItsCellOnADarkTheme(t *testing.T) {
	t.Parallel()
	sheet, err := LoadSheet("affine")
	if err != nil {
		t.Fatal(err)
	}
	q := drawQuiz(t, sheet, Options{Papers: 1})
	if _, err := q.Key(2); err == nil {
		t.Error("there is a key for a paper that the quiz lacks")
	}
	key, err := q.Key(1)
	if err != nil {
		t.Fatal(err)
	}
	fragment, err := key.HTML()
	if err != nil || len(fragment) > 200<<10 || strings.Contains(key.Markdown(), "-figures/") {
		t.Fatalf("the key has %d bytes of HTML, or its Markdown needs files: %v", len(fragment), err)
	}
	const cells = `<!DOCTYPE html><meta charset="utf-8"><style>body { background: #111; color: #eee } .cell-output h2 { color: #eee }</style>` +
		`<div id="other"><h2>a</h2><p class="problem">b</p><table><td>c</table><math><mfrac><mi>x</mi><mi>y</mi></mfrac></math></div><div class="cell-output">`
	const styles = `[...document.querySelectorAll("body, #other *")].map(e => { const s = getComputedStyle(e); return [s.color, s.font, s.padding, s.margin, s.border] }).join()`
	tab := chrome.New(t)
	show := func(name, output string) string {
		file := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(file, []byte(cells+output), 0o600); err != nil {
			t.Fatal(err)
		}
		return evaluate[string](t, tab, styles, chromedp.Navigate(browser.FileURL(file)))
	}
	if show("without.html", "") != show("with.html", fragment) {
		t.Error("the key's style reaches other cells")
	}
	const inks = `getComputedStyle(document.querySelector(".dotcross h2 .title")).color + " on " + getComputedStyle(document.querySelector(".dotcross")).backgroundColor`
	if got := evaluate[string](t, tab, inks); got != "rgb(17, 17, 17) on rgb(255, 255, 255)" {
		t.Errorf("a title is %s", got)
	}
}
