package gen

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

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

// withModule returns a script that runs the statements, which may call what a module in testdata exports.
func withModule(t *testing.T, name, statements string) string {
	t.Helper()
	module, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return "(() => {" + strings.ReplaceAll(string(module), "\nexport ", "\n") + "\n" + statements + "})()"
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
